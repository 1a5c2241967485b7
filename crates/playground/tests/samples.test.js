// Each sample gives the command's results, and each lesson's note is true.

import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { ADDRESS, PHONE, choose, click, command, costs, download, folder, onSample, openSample, read, results, source, text } from "./harness.js";

const SAMPLES = JSON.parse(read("crates/playground/samples/index.json"));
const numbers = async (page, selector) => (await text(page, selector)).replaceAll(",", "").split("|").map(Number);

test("the page is at most 3 MB", () => assert.ok(statSync(new URL(ADDRESS)).size <= 3_000_000));

onSample(null, "it opens on a search that is playing", async (page) => {
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  await page.waitForFunction(() => Number(document.querySelector("#slider").value) > 2);
  assert.equal(await text(page, ".run h2"), "Breadth-first|A*");
});

onSample(null, "the gallery has every kind, each with a picture", async (page) => {
  await click(page, "#show-gallery");
  const isBlank = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.every((byte) => byte === 0);
  for (const canvas of await page.locator(".sample canvas").all()) assert.equal(await canvas.evaluate(isBlank), false);
  const files = SAMPLES.filter(({ group }) => group === "puzzles").map(({ path }) => path);
  const kinds = new Set(command("check", ...files, "--format", "json").trim().split("\n").map((line) => JSON.parse(line).kind));
  assert.deepEqual([...kinds].sort(), (await page.locator("#reading select").first().locator("option").allTextContents()).slice(1).sort());
});

for (const { id, path, flags, view } of SAMPLES.filter((sample) => sample.flags.kind !== "script")) {
  onSample(id, `${id}: the replay is the command's`, async (page) => {
    if (view) assert.equal((await download(page, "#download-page")).text, command(view, path, "--format", "html"));
    await click(page, "[data-mode=replay]");
    const expected = command("trace", path, "--format", "html", ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]));
    assert.ok((await download(page, "#download-page")).text === expected);

    writeFileSync(join(folder, "replay.html"), expected);
    const theirs = await page.context().newPage();
    await theirs.goto(pathToFileURL(join(folder, "replay.html")).href);
    assert.deepEqual(await results(page), await results(theirs));
    assert.equal(await text(page, ".counters dd"), await text(theirs, ".counters dd"));
  });
}

onSample("heuristic", "the lessons say what happens", async (page) => {
  const atEnd = async () => ({ cost: await costs(page), expanded: await numbers(page, ".expanded") });
  const next = () => click(page, "#next-lesson").then(atEnd);
  let { cost, expanded } = await atEnd();
  assert.ok(cost[0] === cost[1] && expanded[0] > expanded[1]);
  ({ cost } = await next());
  assert.ok(cost[0] > cost[1]);
  assert.deepEqual((await next()).cost, [12, 8]);
  assert.deepEqual((await next()).cost, [450, 418]);
  assert.deepEqual((await next()).cost, [8, 6]);
  assert.deepEqual((await next()).cost, [6]);
  assert.match(await text(page, "#audit-result"), /It is admissible.*It is not consistent: h\(A\)/);
  await choose(page, "#visited", "");
  assert.deepEqual(await costs(page), [5]);
  ({ cost, expanded } = await next());
  const frontier = await numbers(page, ".waiting");
  assert.ok(cost[0] === cost[1] && expanded[0] < expanded[1] && frontier[0] > 5 * frontier[1]);
  ({ cost, expanded } = await next());
  assert.ok(cost[0] === cost[1] && expanded[0] > 1.4 * expanded[1]);
  assert.ok((await next()).expanded[0] > 2000);
  await choose(page, "#expand", "propagate");
  assert.ok((await numbers(page, ".expanded"))[0] < 5);
  assert.ok(await page.isHidden("#next-lesson"));
});

onSample("romania", "a comparison has the command's runs", async (page) => {
  await click(page, "#compare");
  const cells = async (chart) => page.frameLocator(".comparison").locator(`table:nth-of-type(${chart}) tr:not(.axis) td:last-child`).allTextContents();
  await page.frameLocator(".comparison").locator("table").first().waitFor();
  const runs = command("compare", "puzzles/graphs/romania.yaml", "--format", "json").trim().split("\n").map(JSON.parse);
  assert.deepEqual((await cells(1)).map(Number), runs.map((run) => run.cost));
  assert.deepEqual((await cells(2)).map(Number), runs.map((run) => run.stats.expanded));
});

onSample("costs", "the quiz asks for the next node", async (page) => {
  await choose(page, "#second-strategy", "");
  await click(page, "[data-mode=quiz]");
  await click(page, ".choice:has-text('S')");
  await click(page, ".choice:has-text('C')");
  assert.match(await text(page, ".sentence"), /^Not C/);
  await click(page, ".choice:has-text('A')");
  assert.match(await text(page, ".sentence"), /^Right/);
});

onSample("sudoku", "a sudoku is counted, rated, hinted at and generated as by the command", async (page) => {
  const answer = (button) => click(page, button).then(() => text(page, "#sudoku-result"));
  const json = (verb) => JSON.parse(command(verb, "puzzles/sudoku/hard.txt", "--format", "json"));
  assert.equal(await answer("#solve"), "This is the only solution.");
  assert.equal(await answer("#count"), "It has exactly one solution.");
  assert.match(await answer("#rate"), new RegExp(`${json("rate").rating}.*${json("rate").level}`));
  await click(page, "#hint");
  assert.equal(await text(page, ".slides .text"), json("hint").steps[0].text);
  for (const [rules, flags] of [["", ["--difficulty", "hard"]], ["killer", ["--killer"]]]) {
    await page.selectOption("#rules", rules);
    await page.selectOption("#difficulty", rules ? "" : "hard");
    await click(page, "#generate");
    const [, seed, keys] = (await source(page)).match(/^name: .* (\d+)\n([^]*)/);
    assert.equal(keys, command("generate", "--seed", seed, "--format", "yaml", ...flags));
  }
});

onSample("tiles", "a long search can be stopped, and the page goes on", async (page) => {
  await page.click("#text-pane > summary");
  await page.selectOption("#strategy", "iddfs");
  await page.fill("#text", read("puzzles/tiles/fifteen.yaml"));
  await page.waitForFunction(() => document.querySelector("h1").textContent.includes("15-puzzle"));
  await click(page, "#stop");
  assert.ok(await page.isHidden("#stop"));
  await openSample(page, "romania");
  assert.deepEqual(await costs(page), [418]);
});

for (const colorScheme of ["light", "dark"]) {
  const body = async (page) => {
    for (const id of ["heuristic", "romania", "tiles", "sudoku", "jugs"]) {
      await openSample(page, id);
      const clipped = await page.locator("button, select, input, canvas").evaluateAll((all) =>
        all.filter((part) => part.checkVisibility() && part.getBoundingClientRect().right > innerWidth).map((part) => part.id || part.textContent),
      );
      assert.deepEqual([id, clipped, await page.evaluate(() => document.documentElement.scrollWidth)], [id, [], 390]);
    }
    assert.equal(await page.evaluate(() => document.documentElement.classList.contains("dark")), colorScheme === "dark");
  };
  onSample(null, `nothing is wider than a phone, in ${colorScheme}`, body, { ...PHONE, colorScheme });
}
