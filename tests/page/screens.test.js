// Every game in mid-play on a phone and a projector: it fits, and axe finds no barrier to access.
import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { PHONE, PROJECTOR, pageTest } from "./browser.js";

const OPENINGS = {
  factor: [29, 27],
  frogs: ["A3", "B1", "B2"],
  wythoff: ["1 puppy"],
};

for (const [name, moves] of Object.entries(OPENINGS)) {
  for (const [size, screen] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
    /** @param {import("./browser.js").Game} game */
    const look = async (game) => {
      const { page } = game;
      for (const move of moves) {
        await game.play(move);
        await game.myTurn();
      }
      await game.press("Hint");
      await game.find(".advised").waitFor();
      if (process.env.SCREENSHOTS) {
        const path = join(process.env.SCREENSHOTS, `${name}-${size}.png`);
        await page.screenshot({ path, animations: "disabled" });
      }

      for (const summary of await game.find("summary").all()) await summary.click();
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, screen.viewport.width);
      await page.evaluate(axe.source);
      const barriers =
        "axe.run().then(({ violations }) => violations.map((v) => [v.id, v.nodes[0].html]))";
      assert.deepEqual(await page.evaluate(barriers), []);
    };
    pageTest(name, `fits a ${size}`, look, screen);
  }
}

pageTest(
  "factor",
  "a game is kept during a visit to another, and through a reload",
  async (game) => {
    await game.set({ board: "50", opponent: "human" });
    await game.find("[name=practice]").check();
    await game.play(49, 7);
    await game.page.getByRole("link", { name: "Frogs" }).click();
    await game.page.getByRole("heading", { name: "Lucas’s Frogs" }).waitFor();
    assert.ok(await game.section.isHidden());
    await game.page.goBack();
    await game.says(".news", "7 × 7 = 49");

    await game.page.reload();
    await game.says(".news", "7 × 7 = 49");
    assert.equal(await game.find("[name=board]").inputValue(), "50");
    assert.ok(await game.find("[name=practice]").isChecked());
    assert.ok(await game.find("[name=second]").isDisabled());
  },
);

pageTest("frogs", "a browser that refuses storage and the clipboard still plays", async (game) => {
  await game.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "sessionStorage", { get: refuse });
    navigator.clipboard.writeText = refuse;
  });
  await game.page.reload();
  await game.play("A3");
  await game.press("Copy this game");
  await game.says(".note", "The moves are selected");
  assert.match(await game.find("textarea:focus").inputValue(), /1\. A3 slides right/);
});
