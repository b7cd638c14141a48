// `report --watch`, in a real browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { browser } from "./browser.js";
import { setting } from "./native.js";

/**
 * Writes the files, and opens the preview of a report that is made from them.
 * @param {import("node:test").TestContext} context
 * @param {Record<string, string>} files
 * @param {string[]} flags
 */
async function preview(context, files, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "preview-"));
  mkdirSync(join(folder, "looks"));
  /** As editors do, in a new file that takes the old one's name. @param {string} name @param {string} text */
  const save = (name, text) => {
    writeFileSync(join(folder, "saving"), text);
    renameSync(join(folder, "saving"), join(folder, name));
  };
  for (const [name, text] of Object.entries(files)) save(name, text);
  const report = spawn(setting("REPORT"), [...flags, "--watch", "--no-open"], { cwd: folder });
  const page = await browser.newPage();
  context.after(async () => {
    await page.close();
    report.kill();
    await once(report, "exit");
    rmSync(folder, { recursive: true });
  });
  const address = String((await once(report.stdout, "data"))[0]).trim();
  await page.goto(address);
  return { page, save, address };
}

/** @param {number} width */
const picture = (width) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="300"><rect width="9" height="9"/></svg>`;
const PROSE = Array.from({ length: 80 }, (_, n) => `Paragraph ${n} of mine.`).join("\n\n");

test("a save renews the page, and the reader keeps their place", async (context) => {
  const files = { "paper.md": `![A box](box.svg)\n\n${PROSE}`, "box.svg": picture(100) };
  const { page, save } = await preview(context, files, "--from", "paper.md");
  const middle = page.getByText("Paragraph 40 of");
  await middle.scrollIntoViewIfNeeded();
  const before = await middle.boundingBox();
  save("paper.md", `${"New at the top.\n\n".repeat(9)}${files["paper.md"]}\n\nNew at the end.`);
  await page.getByText("New at the end.").waitFor({ state: "attached" });
  const after = await middle.boundingBox();
  assert.ok(before && after && Math.abs(after.y - before.y) < 2, `${before?.y} to ${after?.y}`);
});

test("so does a picture, a table or a template, even one that was not there", async (context) => {
  const text = "![A box](box.svg)\n\n![Gains](gains.csv)";
  const files = { "paper.md": text, "box.svg": picture(100), "gains.csv": "pick,gain\n23,22" };
  const { page, save } = await preview(
    context,
    files,
    "--from",
    "paper.md",
    "--templates",
    "looks",
  );
  save("gains.csv", "pick,gain\n29,28");
  await page.getByRole("cell", { name: "28" }).waitFor();
  save("box.svg", picture(200));
  await page.waitForFunction(() => document.querySelector("img")?.naturalWidth === 200);
  save("looks/style.css", "body { color: rgb(1, 2, 3) }");
  await page.waitForFunction(() => getComputedStyle(document.body).color === "rgb(1, 2, 3)");
});

test("an error shows over the last good paper, and watching goes on", async (context) => {
  const { page, save } = await preview(context, { "paper.md": "Good." }, "--from", "paper.md");
  save("paper.md", "Better.\n\n![A box](<b>box.svg)\n\n![A box](box.svg)");
  assert.match(await page.getByRole("alert").innerText(), /paper\.md, line \d.*box\.svg/);
  assert.equal(await page.locator("main").innerText(), "Good.");
  save("paper.md", "Better.\n\n![A box](box.svg)");
  await page.getByRole("alert").filter({ hasText: "line 3" }).waitFor();
  save("box.svg", picture(100));
  await page.getByText("Better.").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a paper file is watched with its sections, and nothing else is served", async (context) => {
  const section = '[[sections]]\ntitle = "Mine"\nfile = "mine.md"\n';
  const files = { "paper.toml": `papers = "frogs"\n${section}`, "mine.md": "First." };
  const { page, save, address } = await preview(context, files, "--paper", "paper.toml");
  save("mine.md", "Second thoughts.");
  await page.getByText("Second thoughts.").waitFor();
  save("paper.toml", `papers = "frogs"\ntitle = "Hopping"\n${section}`);
  await page.getByRole("heading", { name: "Hopping" }).waitFor();

  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/);
  assert.equal((await fetch(`${address}index.html`)).status, 200);
  for (const path of ["/", "/frogs.html", "mine.md", "..%2Fpaper.toml", ".mathgames-manifest"]) {
    assert.equal((await fetch(new URL(path, address))).status, 404, path);
  }
});
