import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { verdict } from "./native.js";

/** @param {import("./browser.js").Game} game */
const scores = (game) => game.find(".score b").allInnerTexts();

pageTest("factor", "a whole game against the computer, reviewed and copied", async (game) => {
  await game.press("Board of 25");
  await game.set({ opponent: "perfect" });
  await game.followHintsToTheEnd();
  assert.match(await game.text(".status"), /A wins by 13/);
  await game.says(".review", "was perfect.");
  assert.equal(verdict("factor", "--board 25", await game.copy()), "finished");
  await game.play(13);
  assert.match(await game.text(".words"), /was perfect.*The game is over/s);
  await game.press("Undo");
  assert.ok(await game.find(".review").isHidden());
});

pageTest(
  "factor",
  "an illegal pick costs nothing, and undo takes back both moves",
  async (game) => {
    await game.set({ opponent: "greedy" });
    await game.play(29);
    await game.myTurn();
    assert.deepEqual(await scores(game), ["34", "26"]);
    await game.play(23);
    assert.match(await game.text(".note"), /23 has none: 1 is already circled/);
    assert.deepEqual(await scores(game), ["34", "26"]);
    await game.press("Undo");
    assert.deepEqual(await scores(game), ["0", "0"]);
  },
);

pageTest("factor", "the keyboard plays, and owners differ in name and shape", async (game) => {
  await game.set({ opponent: "human" });
  await game.find("[data-move='1']").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await game.page.keyboard.press(key);
  assert.equal(await game.text(".news"), "A picks 8, and B circles 1, 2 and 4.");
  /** @param {string} name */
  const shape = (name) =>
    game.section
      .getByRole("button", { name, exact: true })
      .evaluate((button) => getComputedStyle(button).borderRadius);
  assert.notEqual(await shape("8, circled by A"), await shape("4, circled by B"));
  await game.page.keyboard.press("Tab");
  assert.equal(await game.text(":focus"), "Undo");
});

pageTest("factor", "in practice, the student finds the factors", async (game) => {
  await game.set({ opponent: "human" });
  await game.find("[name=practice]").check();
  await game.play(6, 1, 4);
  assert.equal(await game.text(".note"), "4 is not a factor of 6.");
  assert.deepEqual(await scores(game), ["6", "1"]);
  assert.doesNotMatch(await game.copy(), /circles/);
  await game.press("Done");
  assert.equal(await game.text(".note"), "Not yet: 6 has 2 more open factors.");
  await game.press("Hint");
  await game.says(".note", "What is 6 ÷ 3?");
  await game.play(2, 3);
  await game.press("Done");
  await game.play(12, 3);
  assert.match(await game.text(".note"), /3 is a factor of 12, but it is already circled/);
  await game.press("Undo");
  assert.deepEqual(await scores(game), ["6", "6"]);
  assert.match(await game.text(".status"), /B to pick/);
});

pageTest(
  "factor",
  "in practice, even the computer’s last pick has to be answered",
  async (game) => {
    await game.find("[name=practice]").check();
    await game.set({ board: "3", second: "on" });
    await game.says(".status", "B (you): circle the open factors of 3");
    await game.press("Hint");
    await game.says(".note", "Which number is a factor of every number?");
    await game.play(1);
    await game.press("Done");
    assert.match(await game.text(".status"), /A wins by 2/);
  },
);

pageTest(
  "factor",
  "the page answers while the computer thinks, and undo stops it",
  async (game) => {
    await game.set({ board: "128", opponent: "perfect" });
    const started = game.page.waitForEvent("worker");
    await game.play(2);
    const stopped = new Promise((resolve) => started.then((worker) => worker.on("close", resolve)));
    await started;
    await game.play(9);
    assert.equal(await game.text(".note"), "The computer is thinking…");
    await game.copy();
    assert.match(await game.text(".note"), /is thinking/);
    await game.press("Undo");
    await stopped;
    assert.deepEqual(await scores(game), ["0", "0"]);
  },
);

pageTest("factor", "bad settings get a message beside them, and the game goes on", async (game) => {
  await game.set({ opponent: "human" });
  await game.play(29);
  const message = ".settings:has([name=board][aria-invalid=true]) .error";
  for (const board of ["1001", "1", "", "2.5", "<b>ten</b>"]) {
    await game.set({ board });
    await game.press("New game");
    assert.match(await game.text(message), /must be from 2 to 1000/);
  }
  assert.match(await game.text(message), /<b>ten<\/b>/);
  await game.set({ board: "1000", opponent: "perfect" });
  assert.match(await game.text(message), /perfect play must be from 2 to 128/);
  await game.set({ opponent: "strong" });
  assert.deepEqual(await scores(game), ["29", "1"]);

  await game.press("New game");
  await game.play(997);
  await game.myTurn();
  assert.match(await game.text(".news"), /A picks 997.*\nB picks/);
  assert.equal(await game.find(".error").count(), 0);
});

pageTest("factor", "a bad pick can lose the turn, also in practice", async (game) => {
  await game.set({ opponent: "human" });
  for (const name of ["practice", "lose-turn"]) await game.find(`[name=${name}]`).check();
  assert.match(await game.text("header"), /With none, you lose the turn/);
  await game.play(29, 1);
  await game.press("Done");
  await game.doubleClick("[data-move='23']");
  assert.equal(await game.text(".news"), "B picks 23 and loses the turn.");
  assert.match(await game.text(".status"), /A to pick/);
  assert.deepEqual(await scores(game), ["29", "1"]);

  await game.page.reload();
  await game.says(".news", "loses the turn");
  assert.ok(await game.find("[name=lose-turn]").isChecked());
  assert.match(await game.record(), /^# mathgames factor --board 30 --lose-turn\n/);
});

pageTest("factor", "a proof shows its progress, stops, and judges every turn", async (game) => {
  await game.set({ board: "128", opponent: "human" });
  await game.play(2, 9);
  const started = game.page.waitForEvent("worker");
  await game.doubleClick(".talk .prove");
  const stopped = new Promise((resolve) => started.then((worker) => worker.on("close", resolve)));
  await game.says(".review", /of 2 turns judged, [\d,]+ positions searched/);
  assert.equal(await game.find(".talk progress").getAttribute("max"), "2");
  await game.press("Stop");
  await stopped;
  assert.match(await game.text(".review"), /^Stopped\..* not judged/);

  await game.set({ board: "30" });
  await game.press("New game");
  await game.play(29);
  await game.press("Prove every turn");
  await game.says(".review", "On move 1, 25 was better than 29, by 7 points.");

  await game.set({ board: "200" });
  await game.press("New game");
  await game.play(199);
  await game.press("Prove every turn");
  await game.says(".review", "can take hours");
  await game.press("Stop");

  await game.set({ board: "257" });
  await game.press("New game");
  await game.play(257);
  await game.press("Prove every turn");
  await game.says(".review", "must be from 2 to 256");
});
