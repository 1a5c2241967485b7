// Times the built playground in Chromium: until its first replay is drawn, and from an edit to the new replay.

import { statSync } from "node:fs";

import { launch } from "../../trace/page-tests/browser.js";

const ADDRESS = new URL("../build/index.html", import.meta.url);
const [LOADS, EDITS] = [10, 40];

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  console.log(`${name}: median ${sorted[times.length >> 1]} ms, slowest ${sorted.at(-1)} ms, of ${times.length}`);
}

/** Runs in the page. Each replay writes its counters as it is drawn; the time is taken after that frame. */
function watchReplays() {
  window.nextReplay = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver((changes) => {
        if (!changes.some(({ target }) => target.matches?.(".expanded"))) return;
        observer.disconnect();
        setTimeout(() => resolve(performance.now()));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.ready = window.nextReplay();
}

async function load() {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(watchReplays);
  await page.goto(ADDRESS.href);
  return { browser, page, ready: await page.evaluate(() => window.ready) };
}

/** Runs in the page. It flips a wall with the keyboard, which draws nothing before the new replay. */
async function timeEdit(nth) {
  const key = (key) => document.querySelector(".board canvas").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  key(nth % 2 ? "ArrowRight" : "ArrowDown");
  await new Promise((resolve) => setTimeout(resolve, 200));
  const [before, drawn] = [performance.now(), window.nextReplay()];
  key("Enter");
  let after = await drawn;
  // A search that was too slow for its preview comes later.
  while (document.querySelector("#position").textContent !== "Result") after = await window.nextReplay();
  return after - before;
}

console.log(`${statSync(ADDRESS).size.toLocaleString("en")} bytes`);
const loads = [];
for (let nth = 0; nth < LOADS; nth++) {
  const { browser, ready } = await load();
  loads.push(ready);
  await browser.close();
}
report("ready, in a new browser", loads);

for (const [first, second] of [["astar", ""], ["bfs", "astar"]]) {
  const { browser, page } = await load();
  await page.click("#show-gallery");
  await page.click(".sample[value=field]");
  await page.waitForSelector("body:not(.busy)");
  await page.selectOption("#strategy", first);
  await page.selectOption("#second-strategy", second);
  await page.waitForSelector("body:not(.busy)");
  const times = [];
  for (let nth = 0; nth < EDITS; nth++) times.push(await page.evaluate(timeEdit, nth));
  report(`an edit to a 50×50 maze, with ${[first, second].filter(Boolean).join(" and ")}`, times);
  await browser.close();
}
