// What the tab remembers, and what users kept from the first release.
import assert from "node:assert/strict";
import { pageTest } from "./browser.js";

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

/** Games as the first release stored them, each with what it then said. */
const RELEASED = [
  {
    game: "factor",
    fields: { board: "50", opponent: "human", practice: "on", seed: "7" },
    moves: ["49"],
    found: [7],
    news: "7 × 7 = 49",
  },
  {
    game: "frogs",
    fields: { green: "2", blue: "4", seed: "7" },
    moves: ["A2", "B1"],
    found: null,
    news: "B1 hops left",
  },
  {
    game: "wythoff",
    fields: { kittens: "9", puppies: "12", opponent: "random", second: "on", seed: "7" },
    moves: ["1 puppy", "2 of each", "3 kittens"],
    found: null,
    news: "Player 1 takes 3 kittens",
  },
];

for (const { news, ...kept } of RELEASED) {
  pageTest(kept.game, "a game that the first release stored goes on", async (game) => {
    const stored = [`mathgames-${kept.game}`, JSON.stringify({ ...kept, action: "show" })];
    await game.page.evaluate(([key, value]) => sessionStorage.setItem(key, value), stored);
    await game.page.reload();
    await game.says(".news", news);
    assert.equal(await game.text(".remark"), "");
    const [name, size] = Object.entries(kept.fields)[0];
    assert.equal(await game.find(`[name=${name}]`).inputValue(), size);
  });
}
