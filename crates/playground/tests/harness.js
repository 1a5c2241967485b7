// Opens the built playground as a user would, from a file, and runs the command beside it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { launch } from "../../trace/page-tests/browser.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const ADDRESS = new URL("../build/index.html", import.meta.url).href;
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
export const folder = mkdtempSync(join(tmpdir(), "playground-"));
let browser;

before(async () => (browser = await launch()));

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The command's output. BACKTREK may name a binary that has been built already. */
export function command(...args) {
  const [program, ...first] = process.env.BACKTREK ? [process.env.BACKTREK] : ["cargo", "run", "--quiet", "--"];
  const { status, stdout, stderr } = spawnSync(program, [...first, ...args], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(status === 0 || status === 1, stderr);
  return stdout;
}

/** The command's JSON for a file with this name and text. */
export function solve({ name, text }, ...flags) {
  writeFileSync(join(folder, name), text);
  return JSON.parse(command("solve", join(folder, name), "--format", "json", ...flags));
}

/** A test that begins on a sample. It also fails on any console message, dialog or network request. */
export function onSample(id, title, body, options = {}) {
  test(title, async () => {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    const faults = [];
    context.setDefaultTimeout(60_000);
    context.on("console", (message) => options.allows?.test(message.text()) || faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    context.on("request", (request) => /^(file|blob):/.test(request.url()) || options.allows || faults.push(request.url()));
    try {
      const page = await visit(context, ADDRESS);
      if (id) await openSample(page, id);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function visit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await settled(page);
  return page;
}

/** Waits until every search has ended and been drawn. */
export async function settled(page) {
  await page.waitForSelector("body:not(.busy)", { state: "attached" });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

export async function choose(page, selector, value) {
  await page.selectOption(selector, value);
  await settled(page);
}

/** Fills a field, and leaves it. */
export async function fill(page, selector, value) {
  await page.fill(selector, value);
  await page.locator(selector).blur();
  await settled(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

export async function openSample(page, id) {
  await page.click("#show-gallery");
  await click(page, `.sample[value=${id}]`);
}

export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await settled(page);
}

/** Presses one of the download buttons. */
export async function download(page, button) {
  await page.click("#show-share");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  await page.keyboard.press("Escape");
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

export const text = async (page, selector) => (await page.locator(selector).allTextContents()).join("|");
export const source = (page) => page.inputValue("#text");

/** What each search says at its end. */
export async function results(page) {
  await click(page, "#last");
  return page.locator(".sentence").allTextContents();
}

export const costs = async (page) => (await results(page)).map((result) => Number(result.match(/cost of (\d+(\.\d+)?)/)?.[1]));

/** Where a point of a picture of this size is on the screen, if the canvas shows all of it. */
export async function pointIn(page, canvas, [width, height], [x, y]) {
  await page.locator(canvas).first().scrollIntoViewIfNeeded();
  const box = await page.locator(canvas).first().boundingBox();
  const scale = Math.min((box.width - 8) / width, (box.height - 8) / height);
  return [box.x + box.width / 2 + (x - width / 2) * scale, box.y + box.height / 2 + (y - height / 2) * scale];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await settled(page);
}

export async function swipe(page, [x0, y0], [x1, y1]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x: x0, y: y0 }]);
  for (const part of [0.25, 0.5, 0.75, 1]) await touch("touchMove", [{ x: x0 + part * (x1 - x0), y: y0 + part * (y1 - y0) }]);
  await touch("touchEnd", []);
  await settled(page);
}
