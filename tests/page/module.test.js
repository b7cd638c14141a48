// The committed module against the native program, on the same seeded games.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { mathgames, scratch } from "./native.js";

/** @param {string} name */
const read = (name) => readFileSync(new URL(`../../templates/play/${name}`, import.meta.url));
const packed = read("games.wasm.gz");
const bytes = gunzipSync(packed);
const library = await runInThisContext(`${read("library.js")}; Library`).load(bytes);

/** @type {[game: string, sizes: Record<string, string>, others: Record<string, string>, most?: number][]} */
const GAMES = [
  ["factor", { board: "50" }, { opponent: "random", seed: "1" }],
  ["factor", { board: "49" }, { opponent: "random", seed: "18446744073709551615", second: "on" }],
  ["factor", { board: "30" }, { opponent: "greedy", seed: "2" }],
  ["factor", { board: "45" }, { opponent: "strong", seed: "3" }],
  // Only the first moves, which no search reaches.
  ["factor", { board: "1000" }, { opponent: "strong", seed: "3" }, 12],
  ["factor", { board: "60" }, { opponent: "perfect", seed: "4" }],
  ["factor", { board: "30", "lose-turn": "on" }, { opponent: "greedy", seed: "2" }],
  ["frogs", { green: "4", blue: "5" }, {}],
  ["frogs", { green: "3", blue: "4", "hop-any": "on" }, {}],
  ["frogs", { green: "4", blue: "2", "forward-only": "on" }, {}],
  ["frogs", { green: "15", blue: "9" }, {}],
  ["wythoff", { kittens: "100", puppies: "83" }, { opponent: "random", seed: "5" }],
  ["wythoff", { kittens: "55", puppies: "70" }, { opponent: "perfect", seed: "6", second: "on" }],
];

/** @param {Record<string, string>} fields */
const flags = (fields) =>
  Object.entries(fields).map(([name, value]) => `--${name}${value === "on" ? "" : `=${value}`}`);

/** The fields in which the page sends a move. @param {string} move */
function moveFields(move) {
  /** @param {RegExp} animal */
  const amount = (animal) => (animal.test(move) ? move.split(" ")[0] : "");
  return { move, "take-kittens": amount(/kitten|each/), "take-puppies": amount(/pupp|each/) };
}

for (const [game, sizes, others, most = Infinity] of GAMES) {
  const settings = { ...sizes, ...others };
  test(`the module agrees with ${game} play ${flags(settings).join(" ")}`, (t) => {
    let view = { moves: [], next: "", news: "", status: "", saved: "" };
    /** @param {string} action @param {Record<string, string>} fields */
    const ask = (action, fields = {}) =>
      library.ask({ game, action, fields: { ...settings, ...fields }, moves: view.moves });

    const [typed, said] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
    /** The messages, as someone would copy them from the page at each turn. */
    let printed = "";
    for (view = ask("show").view; view.next !== "nobody" && view.moves.length < most;) {
      if (view.next === "computer") {
        view = ask("reply").view;
      } else {
        const { text, play } = ask("hint").hint;
        typed.push("hint", play);
        said.push(view.status, text);
        printed += `${view.news}\n${view.status}\n`;
        view = ask("move", moveFields(play)).view;
      }
    }
    said.push(view.status);
    if (most === Infinity) said.push(ask("review").review);

    const file = join(scratch(t), "game.txt");
    const output = mathgames([game, "play", ...flags(settings), "--save", file], typed.join("\n"));
    assert.equal(readFileSync(file, "utf8"), view.saved);
    const lines = output.split("\n");
    said.reduce((from, sentence) => {
      assert.ok(lines.includes(sentence, from), `the terminal did not say: ${sentence}`);
      return lines.indexOf(sentence, from) + 1;
    }, 0);

    const { checked } = ask("check", { text: view.saved });
    assert.equal(checked.verdict, most === Infinity ? "finished" : "unfinished");
    printed += `${view.news}\n${view.status}\n`;
    assert.deepEqual(ask("check", { text: printed }).checked.verdict, checked.verdict, printed);
    assert.equal(`${checked.text}\n`, mathgames([game, "check", "-", ...flags(sizes)], view.saved));
  });
}

test("the module proves a position of two words, as the terminal does", () => {
  // These picks leave more than 64 numbers in play.
  const moves = "240 252 210 198 234 208 224 220 216 204".split(" ");
  const fields = { board: "256", opponent: "human", seed: "1" };
  const { text } = library.ask({ game: "factor", action: "hint", fields, moves }).hint;
  assert.match(text, /It is proved best/);
  const output = mathgames(["factor", "play", ...flags(fields)], [...moves, "hint"].join("\n"));
  assert.ok(output.split("\n").includes(text), output);
});

test("the gzipped module is under 300 kB", () => {
  assert.ok(packed.length < 300_000, `${packed.length} bytes`);
});

test("the module holds no path of the machine that built it", () => {
  assert.equal(
    /\/(home|root|Users|tmp)\/|\.cargo|\.rustup/.exec(bytes.toString("latin1"))?.[0],
    undefined,
  );
});
