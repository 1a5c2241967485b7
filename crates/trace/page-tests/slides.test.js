// The page that `explain` writes.

import assert from "node:assert/strict";

import { drawn, onPage, press, slideTo, text, texts, write } from "./harness.js";

write("steps", "explain puzzles/sudoku/hard.txt");
write("mistake", "hint puzzles/sudoku/attempt.txt --givens puzzles/sudoku/easy.txt");

/** The texts that are painted for this step, and how many dashed lines. */
async function painted(page, step) {
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { clearRect, fillText, setLineDash } = (window.original ??= { clearRect: prototype.clearRect, fillText: prototype.fillText, setLineDash: prototype.setLineDash });
    prototype.clearRect = function (...rest) {
      window.painted = { texts: [], dashed: 0 };
      clearRect.apply(this, rest);
    };
    prototype.fillText = function (words, ...rest) {
      if (!/^[rc]/.test(words)) window.painted.texts.push(words);
      fillText.call(this, words, ...rest);
    };
    prototype.setLineDash = function (dashes) {
      window.painted.dashed += Number(dashes.length > 0);
      setLineDash.call(this, dashes);
    };
  });
  await slideTo(page, step);
  return page.evaluate(() => window.painted);
}

onPage("steps", "the keys and the list move through the steps", async (page) => {
  assert.equal(await text(page, "h2"), "Start");
  await press(page, "ArrowRight");
  assert.equal(await text(page, "h2, .badge, #position"), "Hidden single|1.2|Step 1 of 70");
  assert.match(await text(page, ".text p"), /so r1c1 must be 8\.$/);
  await page.getByRole("button", { name: "3. Hidden single" }).click();
  await drawn(page);
  assert.equal(await text(page, "#position"), "Step 3 of 70");
  await press(page, "End");
  assert.match(await text(page, ".text p"), /^Solved in 70 steps/);
  await page.reload();
  await drawn(page);
  assert.equal(await text(page, "h2"), "Solved");
});

onPage("steps", "candidates fall until only the solution is left", async (page) => {
  const counts = [];
  for (const step of [9, 10, 71]) counts.push((await painted(page, step)).texts.length);
  // Step 9 removes one candidate.
  assert.deepEqual(counts, [counts[1] + 1, counts[1], 81]);
});

onPage("steps", "a chain has arrows, which the legend explains", async (page) => {
  const step = await page.evaluate(() => JSON.parse(document.querySelector("#data").textContent).slides.findIndex(({ title }) => title === "X-chain"));
  assert.equal((await painted(page, 1)).dashed, 0);
  assert.ok((await painted(page, step)).dashed >= 3);
  assert.ok((await texts(page, ".legend li")).includes("forces"));
});

onPage("mistake", "a wrong entry is named", async (page) => {
  await press(page, "End");
  assert.equal(await text(page, ".text p"), "r1c7 is wrong.");
});

for (const viewport of [{ width: 360, height: 640 }, { width: 740, height: 360 }, { width: 1280, height: 720 }]) {
  onPage("steps", `the board and the text fit ${viewport.width} by ${viewport.height}`, async (page) => {
    await slideTo(page, 9);
    for (const part of ["canvas", "article", "footer"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width + 1 && y + height <= viewport.height + 1, part);
    }
    const { width, height } = await page.locator("canvas").boundingBox();
    assert.ok(Math.min(width, height) > 0.65 * Math.min(viewport.width, viewport.height));
  }, { viewport });
}
