// The box for checking a game.
import assert from "node:assert/strict";
import { pageTest } from "./browser.js";

pageTest("factor", "a pasted game is checked, and its moves are shown as read", async (game) => {
  assert.equal(await game.check("29\n25\n"), "unfinished");
  assert.match(await game.text(".verdict"), /moves as read.*A: 29, B: 25/);
  assert.equal(await game.check("29\n23\n"), "illegal");
  assert.match(await game.text(".verdict"), /23 has none/);
  assert.equal(await game.check(""), "unreadable");
  await game.find("[name=lose-turn]").check();
  assert.equal(await game.check("29\n23\n"), "unfinished");
});

pageTest("factor", "each of several pasted games has its own verdict", async (game) => {
  assert.equal(await game.check("Game 1\n29 25\nGame 2\n29 23\n"), "illegal");
  assert.match(await game.text(".verdict"), /^Game 1\s+Legal but.*Game 2\s+Illegal at step 2/s);
});

pageTest("factor", "a verdict goes with its text or sizes, and the text lasts", async (game) => {
  const changes = [
    () => game.find(".checker textarea").press("9"),
    () => game.set({ board: "40" }),
    () => game.press("Board of 50"),
  ];
  for (const change of changes) {
    await game.check("29\n");
    await change();
    assert.equal(await game.text(".verdict"), "");
  }
  await game.page.reload();
  await game.find(".checker textarea").waitFor();
  assert.equal(await game.find(".checker textarea").inputValue(), "29\n");
});

pageTest("factor", "a pasted game is proved", async (game) => {
  await game.set({ board: "128" });
  await game.check("127 125");
  assert.match(await game.text(".verdict"), /not judged/);
  await game.find(".checker .prove").click();
  await game.says(".verdict[data-verdict]", /121 was better than 125, by 30 points/);
});

/** @type {[name: string, sizes: Record<string, string>, ticks: string[], moves: string[]][]} */
const COPIED = [
  ["factor", { board: "49", opponent: "human" }, ["lose-turn"], ["47", "43", "49"]],
  ["frogs", { green: "4", blue: "5" }, ["hop-any"], ["A3", "A4"]],
  ["wythoff", { kittens: "20", puppies: "31", opponent: "human" }, [], ["15 of each"]],
];

for (const [name, sizes, ticks, moves] of COPIED) {
  pageTest(name, "a copied game is checked in a fresh tab as it was played", async (game) => {
    await game.set(sizes);
    for (const tick of ticks) await game.find(`[name=${tick}]`).check();
    await game.play(...moves);
    const copied = await game.copy();
    await game.page.evaluate(() => sessionStorage.clear());
    await game.page.reload();
    assert.equal(await game.check(copied), "unfinished");
    assert.match(await game.text(".verdict"), new RegExp(`after ${moves.length} move`));

    // The settings then play no part, even if they are wrong.
    await game.set({ [Object.keys(sizes)[0]]: "many" });
    assert.equal(await game.check(copied), "unfinished");
  });
}
