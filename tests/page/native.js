// The native programs, to make pages and to compare the page with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** @param {string} name */
export function setting(name) {
  return process.env[name] ?? assert.fail(`${name} is not set; run scripts/test page`);
}

/** What `mathgames` prints. @param {string[]} words @param {string} input */
export function mathgames(words, input) {
  const { stdout, stderr } = spawnSync(setting("MATHGAMES"), words, { input, encoding: "utf8" });
  assert.ok(stdout, stderr);
  return stdout;
}

/** The verdict of `mathgames check`. @param {string} game @param {string} sizes @param {string} text */
export function verdict(game, sizes, text) {
  return JSON.parse(mathgames([game, "check", "-", "--json", ...sizes.split(" ")], text)).verdict;
}

/** A folder that lasts as long as the test. @param {import("node:test").TestContext} t */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "mathgames-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs `report`, which lies beside `mathgames`. @param {string} out @param {string[]} words */
export function report(out, ...words) {
  const program = join(dirname(setting("MATHGAMES")), "report");
  const { status, stderr } = spawnSync(program, [...words, "--format=html", `--out=${out}`]);
  assert.equal(status, 0, `${stderr}`);
}
