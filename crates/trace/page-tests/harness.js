// Opens pages as a reader would: from a file, with keys and clicks.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { launch } from "./browser.js";

/** Where a test file writes its pages. */
export const folder = mkdtempSync(join(tmpdir(), "trace-pages-"));
let browser;

/**
 * Has the command write a page. Its exit status 1 only says that the puzzle is flawed.
 * BACKTREK may name a binary that has been built already.
 */
export function write(name, command) {
  const root = fileURLToPath(new URL("../../..", import.meta.url));
  const [program, ...first] = process.env.BACKTREK ? [process.env.BACKTREK] : ["cargo", "run", "--quiet", "--"];
  const args = [...first, ...command.split(" "), "-o", join(folder, `${name}.html`)];
  const { status, stderr } = spawnSync(program, args, { cwd: root });
  assert.ok(status === 0 || status === 1, String(stderr));
}

before(async () => (browser = await launch()));

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** A test of one page, which also fails on any console message, dialog or further request. */
export function onPage(name, title, body, options = {}) {
  test(`${name}: ${title}`, async () => {
    const page = await browser.newPage({ viewport: { width: 1600, height: 900 }, ...options });
    const url = pathToFileURL(join(folder, `${name}.html`)).href;
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    try {
      await page.goto(url);
      await drawn(page);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}

export const drawn = (page) => page.evaluate(() => new Promise(requestAnimationFrame));
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const text = async (page, selector) => (await texts(page, selector)).join("|");

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await drawn(page);
}

export async function slideTo(page, step) {
  await page.locator("#slider").fill(String(step));
  await drawn(page);
}
