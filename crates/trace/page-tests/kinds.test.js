// The command's pages for every built-in kind, from a phone to a projector.

import assert from "node:assert/strict";

import { drawn, onPage, press, slideTo, text, write } from "./harness.js";

const TRACES = {
  graph: "puzzles/graphs/romania.yaml",
  graphs: "puzzles/graphs/romania.yaml -s bfs,astar",
  sudoku: "puzzles/sudoku/easy.txt",
  sudokus: "puzzles/sudoku/easy.txt -s dfs,best-first",
  killer: "puzzles/sudoku/killer.yaml --max-nodes 1500",
  variant: "puzzles/sudoku/variant.yaml --expand propagate",
  mazes: "puzzles/mazes/trap.maze -s bidirectional,astar",
  tiles: "puzzles/tiles/eight.yaml",
  queens: "--kind queens 8",
  sokoban: "puzzles/sokoban/warehouse.xsb",
  tour: "puzzles/tours/deliveries.yaml -s anytime-beam",
};
for (const [name, command] of Object.entries(TRACES)) write(name, `trace ${command}`);
write("comparison", "compare puzzles/tiles/eight.yaml --max-nodes 200000");

const SCREENS = {
  phone: { width: 360, height: 640 },
  "phone on its side": { width: 740, height: 360 },
  desktop: { width: 1280, height: 720 },
  projector: { width: 1920, height: 1080 },
};

/** The texts that the first board paints inside its canvas at this step, with their sizes in pixels. */
async function paintedTexts(page, step) {
  await page.evaluate(() => {
    const canvas = document.querySelector(".board canvas");
    const pen = canvas.getContext("2d");
    window.painted = [];
    pen.fillText = (text, x, y) => {
      const isInside = x > 0 && y > 0 && x < canvas.clientWidth && y < canvas.clientHeight;
      if (isInside) window.painted.push({ text, size: Number(/([\d.]+)px/.exec(pen.font)[1]) });
    };
  });
  await slideTo(page, step);
  return page.evaluate(() => window.painted);
}

/** The visible parts that stick out of the screen. */
function offScreen(page, selector) {
  return page.locator(selector).evaluateAll((parts) => {
    const isOutside = (box) => box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
    return parts.filter((part) => isOutside(part.getBoundingClientRect())).map((part) => part.id || part.className);
  });
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  for (const name of Object.keys(TRACES)) {
    const body = async (page) => {
      const late = Math.floor(0.8 * (await page.getAttribute("#slider", "max")));
      for (const { text, size } of await paintedTexts(page, late)) assert.ok(size >= 7, `${text} is ${size} px`);
      assert.deepEqual(await offScreen(page, "header *, footer > *, footer button, .run, .sentence, .card"), []);
      assert.ok((await page.locator(".board canvas").first().boundingBox()).height >= 120);
    };
    onPage(name, `everything is on a ${screen}'s screen, and legible`, body, { viewport });
  }

  const hasRoom = async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    const widths = await page.locator("table >> nth=1").locator(".bar").evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
    assert.ok(new Set(widths).size >= 7 && Math.min(...widths) > 8, String(widths));
  };
  onPage("comparison", `the bars can be told apart on a ${screen}`, hasRoom, { viewport });
}

const onPhone = { viewport: SCREENS.phone, hasTouch: true };

onPage(
  "graph",
  "a phone follows the selected town, and can show the whole map",
  async (page) => {
    const towns = async (step) => (await paintedTexts(page, step)).filter(({ text }) => /^[A-Z]/.test(text));
    for (const [step, name] of [[1, "Arad"], [6, "Bucharest"]]) {
      assert.ok((await towns(step)).some(({ text, size }) => text === name && size >= 10));
    }
    await page.tap(".board .zoom-fit");
    await drawn(page);
    assert.equal((await towns(2)).length, 20);
  },
  onPhone,
);

onPage(
  "graphs",
  "a phone shows the same card of both searches",
  async (page) => {
    await slideTo(page, 2);
    await page.tap("[data-card=frontier]");
    await drawn(page);
    assert.equal(await text(page, ".card:visible .next td:first-child"), "Timisoara|Rimnicu");
  },
  onPhone,
);

onPage("graph", "a zoomed drawing can be dragged", async (page) => {
  const picture = () => page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
  await page.click(".board .zoom-in", { clickCount: 2 });
  await drawn(page);
  const before = await picture();
  await page.mouse.move(500, 500);
  await page.mouse.down();
  await page.mouse.move(300, 450);
  await page.mouse.up();
  await drawn(page);
  assert.ok((await picture()) !== before);
});

onPage("sudoku", "a dead end marks its cell", async (page) => {
  assert.ok((await paintedTexts(page, 6)).some(({ text }) => text === "×"));
  assert.match(await text(page, ".sentence"), /No digit fits in r1c9: a dead end/);
  assert.ok(!(await paintedTexts(page, 8)).some(({ text }) => text === "×"));
});

onPage("sokoban", "the solution is played push by push", async (page) => {
  await page.click("[data-mode=solution]");
  await press(page, "ArrowRight");
  assert.match(await text(page, ".sentence"), /^After push 1 of 4: .* The player (walks|pushes)/);
});
