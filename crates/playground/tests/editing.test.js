// Editing by hand, with the mouse, by touch and with the keyboard alone.

import assert from "node:assert/strict";

import { PHONE, choose, click, costs, download, drag, fill, onSample, pointIn, press, read, results, settled, solve, source, swipe, text } from "./harness.js";

const BOARD = ".board canvas";
/** A cell of the empty room, which has S at (5, 7) and G at (19, 7). */
const cell = (page, x, y) => pointIn(page, BOARD, [25, 15], [x + 0.5, y + 0.5]);
/** A point among the positions of the new graph: S is at (0, 2), A at (2, 0) and G at (4, 2). */
const spot = (page, x, y) => pointIn(page, BOARD, [5.6, 2.9], [x + 0.8, y + 0.45]);
const sentence = (page) => text(page, ".sentence");
const grid = async (page) => (await source(page)).split("grid: |")[1].split(/\n\w/)[0].replace(/[^\d.]/g, "");

async function tabTo(page, selector) {
  for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
    assert.ok(presses < 80, `Tab never reaches ${selector}`);
    await page.keyboard.press("Tab");
  }
}

for (const [name, stroke, options] of [["mouse", drag, {}], ["touch", swipe, PHONE]]) {
  const body = async (page) => {
    await stroke(page, await cell(page, 12, 0), await cell(page, 12, 10));
    assert.match(await sentence(page), /cost of 22/);
    await stroke(page, await cell(page, 19, 7), await cell(page, 19, 12));
    assert.match(await sentence(page), /cost of 19/);
    assert.equal(solve(await download(page, "#download-puzzle")).cost, 19);
    await stroke(page, await cell(page, 12, 5), await cell(page, 12, 8));
    assert.equal((await source(page)).match(/#/g).length, 7);
    for (const cost of [19, 22, 14]) {
      await click(page, "#undo");
      assert.deepEqual(await costs(page), [cost]);
    }
    await press(page, "Control+Shift+Z");
    assert.deepEqual(await costs(page), [22]);
  };
  onSample("new-maze", `${name}: walls are drawn and erased, the goal is dragged, and each stroke is undone`, body, options);
}

onSample("new-maze", "keyboard: a maze is edited", async (page) => {
  await tabTo(page, BOARD);
  assert.match(await text(page, "#picture-keys"), /Enter sets or clears a wall/);
  await press(page, "g", "ArrowRight", "Enter", "ArrowLeft", "ArrowDown", "Enter");
  assert.match(await source(page), /\n {2}G#\.+\n {2}#\./);
  assert.match(await sentence(page), /no solution/i);
  await press(page, "Control+z");
  assert.match(await sentence(page), /cost of 12/);
  await fill(page, "#maze-width", "4");
  assert.match(await source(page), /\n {2}\.\.\.S\n/);
});

onSample("new-graph", "mouse: nodes are joined, given numbers, added and moved", async (page) => {
  await click(page, "[data-tool=join]");
  await drag(page, await spot(page, 0, 2), await spot(page, 4, 2));
  await page.keyboard.type("4.5");
  await settled(page);
  assert.match(await sentence(page), /cost of 4\.5/);
  await click(page, "[data-tool=move]");
  await page.mouse.click(...(await spot(page, 1, 1)));
  await page.keyboard.type("1");
  await settled(page);
  assert.match(await sentence(page), /cost of 4\b(?!\.5)/);
  await page.mouse.click(...(await spot(page, 2, 0)));
  await page.keyboard.type("9");
  await settled(page);
  assert.match(await sentence(page), /cost of 4\.5/);
  await page.mouse.dblclick(...(await spot(page, 2, 1.2)));
  await settled(page);
  await drag(page, await spot(page, 2, 1.2), await spot(page, 3.6, 0.4));
  const [x, y] = JSON.parse((await source(page)).match(/B: (\[.*\])/)[1]);
  assert.ok(Math.hypot(x - 4.4, y - 0.85) < 0.05, `B is at ${x}, ${y}`);
  const file = await download(page, "#download-puzzle");
  assert.deepEqual([solve(file).cost, solve(file, "-s", "astar").cost], [4, 4.5]);
});

onSample("new-graph", "touch: two taps join two nodes", async (page) => {
  await page.tap("[data-tool=join]");
  await click(page, ".board .zoom-fit");
  for (const [x, y] of [[0, 2], [4, 2]]) {
    await page.touchscreen.tap(...(await spot(page, x, y)));
    await settled(page);
  }
  assert.match(await sentence(page), /cost of 1\b/);
  assert.ok(await page.isVisible("#edge-cost"));
}, PHONE);

onSample("new-graph", "keyboard: a node is added, named, joined and made the goal", async (page) => {
  await tabTo(page, "#graph-add");
  await press(page, "Enter");
  await tabTo(page, "#node-name");
  await page.keyboard.type("<b>: null");
  await press(page, "Tab", "1");
  assert.match(await source(page), /"<b>: null": 1/);
  await tabTo(page, "#node-goal");
  await press(page, "Space");
  await tabTo(page, "#node-join");
  await press(page, "Enter");
  await press(page, "3");
  assert.match(await sentence(page), /cost of 3\. S → <b>: null/);
  await tabTo(page, BOARD);
  await press(page, "n", "Delete");
  assert.match(await text(page, "#alert"), /needs its start/);
  await press(page, "n", "Delete");
  assert.doesNotMatch(await source(page), /\bA\b/);
});

onSample("admissible", "an audit marks its counterexample, and follows each edit", async (page) => {
  const redPixels = () =>
    page.locator(BOARD).first().evaluate((canvas) => {
      // Chromium warns if one canvas is read twice.
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      return pixels.filter((pixel) => pixel === 0xff2b1ec8).length;
    });
  assert.match(await text(page, "#audit-result"), /not admissible: h\(A\) = 9, but a goal is only 4 away/);
  assert.ok((await redPixels()) > 100);
  await choose(page, "#graph-choice", { label: "Node A" });
  await fill(page, "#node-h", "4");
  assert.match(await text(page, "#audit-result"), /^It is admissible.*It is consistent/);
  assert.deepEqual([await redPixels(), await costs(page)], [0, [6, 6]]);
});

onSample("deepening", "tiles slide by pointer and by key, and a shuffle can be solved", async (page) => {
  const canvas = "#tiles-editor canvas";
  await page.mouse.click(...(await pointIn(page, canvas, [3, 3], [0.5, 2.5])));
  await settled(page);
  assert.match(await source(page), /\[0, 5, 8\]/);
  assert.deepEqual(await costs(page), [6, 6]);
  await tabTo(page, canvas);
  await press(page, "ArrowDown");
  assert.deepEqual(await costs(page), [5, 5]);
  await choose(page, "#second-strategy", "");
  await choose(page, "#strategy", "astar");
  await choose(page, "#tiles-side", "4");
  assert.deepEqual(await costs(page), [solve(await download(page, "#download-puzzle")).cost]);
});

onSample("new-sudoku", "a sudoku is typed, and a clash is named", async (page) => {
  const line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  await tabTo(page, "#sudoku-editor canvas");
  await press(page, "5", "5");
  assert.match(await text(page, "#sudoku-conflicts"), /5 twice in row 1/);
  await press(page, "Backspace");
  await page.keyboard.type(line.slice(1).replace(/\.\./g, "0 "));
  await settled(page);
  assert.deepEqual([await grid(page), await text(page, "#sudoku-conflicts")], [line, ""]);
  await click(page, "#solve");
  assert.equal(await text(page, "#sudoku-result"), "This is the only solution.");
});

onSample("variant", "touch: a digit in a variant keeps its rules, and a hint finds a wrong one", async (page) => {
  const { solution } = solve({ name: "link.txt", text: read("puzzles/sudoku/variant-link.txt") });
  await page.tap(`#keypad button:text-is("${solution[0][0]}")`);
  await page.touchscreen.tap(...(await pointIn(page, "#sudoku-editor canvas", [9, 9], [1.5, 0.5])));
  await page.tap(`#keypad button:text-is("${solution[0][2]}")`);
  await click(page, "#hint");
  assert.match(await text(page, ".slides .text"), /r1c2/);
  await click(page, "#undo");
  const edited = solve(await download(page, "#download-puzzle"));
  assert.deepEqual([edited.solution, edited.unique, (await grid(page))[0]], [solution, true, String(solution[0][0])]);
}, PHONE);

onSample("sudoku", "a player's digits leave the givens alone, also on the large picture", async (page) => {
  await click(page, "[data-mode=replay]");
  await page.mouse.click(...(await pointIn(page, BOARD, [9, 9], [0.5, 0.5])));
  await press(page, "2", "1", "ArrowRight", "3");
  assert.deepEqual([(await grid(page)).slice(0, 3), /is a given/.test(await text(page, "#alert"))], ["16.", true]);
  await click(page, "#sudoku-clear");
  assert.equal((await grid(page)).slice(0, 3), ".6.");
  await page.selectOption("#sudoku-size", "4");
  await click(page, "#sudoku-empty");
  await press(page, "1", "2");
  assert.equal(await grid(page), "12..............");
});

onSample("new-maze", "in the quiz, a click on the picture answers and does not edit", async (page) => {
  const before = await source(page);
  await click(page, "[data-mode=quiz]");
  await click(page, "#first");
  for (const [x, y, verdict] of [[5, 7, /^Right/], [4, 7, /^Not/], [6, 7, /^Right/]]) {
    await page.mouse.click(...(await cell(page, x, y)));
    await settled(page);
    assert.match(await sentence(page), verdict);
  }
  assert.equal(await source(page), before);
});

onSample("romania", "the heuristic, a weight and the conventions reach the search", async (page) => {
  await choose(page, "#heuristic", "zero");
  await results(page);
  assert.equal(await text(page, ".expanded"), "12");
  await choose(page, "#heuristic", "");
  await choose(page, "#strategy", "weighted-astar");
  await fill(page, "#weight", "3");
  assert.deepEqual([await text(page, ".run h2"), await costs(page)], ["Weighted A*, weight 3", [450]]);
  await page.click("#conventions summary");
  await fill(page, "#depth-limit", "2");
  assert.match((await results(page))[0], /depth limit/);
  await choose(page, "#strategy", "bidirectional");
  assert.match(await text(page, ".stage-message"), /conventions/);
});
