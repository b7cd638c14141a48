// The native program, to compare the page with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

/** @param {string} name */
export function setting(name) {
  return process.env[name] ?? assert.fail(`${name} is not set; run scripts/test-page`);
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
