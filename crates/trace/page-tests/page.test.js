// The pages that tests/pages.rs writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { drawn, folder, onPage, press, slideTo, text, texts } from "./harness.js";

const env = { ...process.env, TRACE_PAGES: folder };
execFileSync("cargo", ["test", "--quiet", "--workspace", "--test", "pages", "--", "--include-ignored"], { env });

/** All that the page shows, its canvases included. */
function everything(page) {
  return page.evaluate(() => {
    const pictures = [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL());
    return [document.body.innerText, ...pictures].join();
  });
}

/** The text that the board paints for `step`. */
async function painted(page, step) {
  await page.evaluate(() => {
    const pen = document.querySelector(".board canvas").getContext("2d");
    window.painted = [];
    pen.fillText = (text, x, y) => window.painted.push({ text, x, y });
  });
  await slideTo(page, step);
  const marks = await page.evaluate(() => window.painted);
  return marks.sort((a, b) => a.y - b.y || a.x - b.x).map((mark) => mark.text).join("");
}

onPage("romania", "A* is the textbook's, forwards and backwards", async (page) => {
  const steps = [
    ["", "Arad", "0|0"],
    ["Arad", "Sibiu|Timisoara|Zerind", "1|3"],
    ["Sibiu", "Rimnicu|Fagaras|Timisoara|Zerind|Oradea", "2|7"],
    ["Rimnicu", "Fagaras|Pitesti|Timisoara|Zerind|Craiova|Oradea", "3|10"],
    ["Fagaras", "Pitesti|Timisoara|Zerind|Bucharest|Craiova|Oradea", "4|12"],
    ["Pitesti", "Bucharest|Timisoara|Zerind|Craiova|Oradea", "5|15"],
    ["Bucharest", "Timisoara|Zerind|Craiova|Oradea", "5|15"],
  ];
  const parts = [".state", ".lists td:first-child", ".expanded, .generated"];
  const shown = () => Promise.all(parts.map((part) => text(page, part)));
  for (const step of steps) {
    assert.deepEqual(await shown(), step);
    await press(page, "ArrowRight");
  }
  assert.match(await text(page, ".sentence"), /cost of 418\. Arad → Sibiu → Rimnicu → Pitesti → Bucharest$/);
  for (const step of steps.toReversed()) {
    await page.click("#back");
    await drawn(page);
    assert.deepEqual(await shown(), step);
  }
});

for (const name of ["romania-two", "maze", "digits", "tiles", "text"]) {
  onPage(name, "a step looks the same from either side", async (page) => {
    const forwards = [];
    for (let step = 0; step < 5; step++) {
      forwards.push(await everything(page));
      await press(page, "ArrowRight");
    }
    assert.equal(new Set(forwards).size, forwards.length);
    await press(page, "End");
    await slideTo(page, 5);
    for (const expected of forwards.toReversed()) {
      await press(page, "ArrowLeft");
      assert.ok((await everything(page)) === expected, `at ${await text(page, "#position")}`);
    }
  });
}

onPage("romania-all", "every strategy explains itself", async (page) => {
  const stories = Array(13).fill("");
  while ((await text(page, "#position")) !== "Result") {
    await press(page, "ArrowRight");
    (await texts(page, ".sentence")).forEach((sentence, nth) => (stories[nth] += `${sentence}\n`));
  }
  [
    /Take Zerind: it is on top of the stack/,
    /Bucharest is a goal, and is tested on arrival/,
    /Take Fagaras: its estimate h = 176 is the lowest/,
    /Take Zerind: its cost so far, g = 75, is the lowest/,
    /317 \+ 100 = 417 is the lowest\. Replace the dearer path to Bucharest/,
    /f = 140 \+ 2 × 253 = 646/,
    /keeps the best 2 at each depth\. Drop Zerind: outside the beam/,
    /start again with depth ≤ 1[^]*Backtrack and take Sibiu.*not expanded/,
    /start again with f ≤ 393.*Cut off Zerind and Timisoara/,
    /backward queue[^]*they meet/,
    /f = max\(90 \+ 0, 2 × 90\) = 180 is the lowest in either half/,
    /Take Bucharest: it is on top of the stack.*at 418 the best so far/,
    /keeps one node at each depth[^]*at 418 the best so far/,
  ].forEach((expected, nth) => assert.match(stories[nth], expected));
  for (const story of stories) assert.doesNotMatch(story, /undefined|NaN|A limit/);
});

onPage("decimals", "costs have the digits that the table prints", async (page) => {
  await slideTo(page, 3);
  assert.match(await text(page, ".sentence"), /0\.3 \+ 0\.333333333333 = 0\.633333333333 /);
  assert.equal(await text(page, ".lists td"), "node 3|1234567.425|0.333333333333|1234567.75833");
});

onPage(
  "decimals",
  "long costs leave room for the names",
  async (page) => {
    await slideTo(page, 3);
    assert.equal(await text(page, ".lists td:visible"), "node 3|1234567.75833");
  },
  { viewport: { width: 390, height: 844 } },
);

onPage("stopped", "giving up is not called failure", async (page) => {
  await slideTo(page, 3);
  assert.match(await text(page, ".sentence"), /Take Rimnicu.*A limit stops the search/);
  await press(page, "End");
  assert.match(await text(page, ".sentence"), /A solution may still exist/);
});

onPage("tiles", "shapes are taken away as well as added", async (page) => {
  assert.equal(await painted(page, 2), "41326758");
  assert.equal(await painted(page, 1), "41372658");
  assert.equal(await painted(page, await page.getAttribute("#slider", "max")), "12345678");
});

onPage("text", "a view without a picture gets its text, with the change marked", async (page) => {
  await slideTo(page, 2);
  assert.equal(await text(page, "pre div"), "4 1 3|. 2 6|7 5 8");
  assert.equal(await text(page, "pre mark"), ".|7");
});

onPage("wide", "the type is small enough for a line of wide characters", async (page) => {
  await press(page, "End");
  assert.equal(await text(page, "pre div"), "駅".repeat(16));
  // A wide character is one em across, whether or not a font for it is installed here.
  const ems = await page.locator("pre").evaluate((pre) => pre.clientWidth / parseFloat(pre.style.fontSize));
  assert.ok(ems >= 16, `room for ${ems} characters`);
});

onPage("hostile", "names stay text", async (page) => {
  await press(page, "End");
  assert.equal(await text(page, "h1"), "</title><script>alert(1)</script> @@data@@ &lt;");
  assert.match(await text(page, ".sentence"), /<\/script><script>.*<!--<script> @@script@@ &amp;[^]*<img src=x/);
  assert.equal(await page.locator("img, main script").count(), 0);
  assert.notEqual(await page.title(), "broken");
});

onPage("digits", "it plays, pauses and changes speed", async (page) => {
  const speed = Number(await page.inputValue("#speed"));
  await press(page, "+", "Space");
  assert.ok(Number(await page.inputValue("#speed")) > speed);
  await page.waitForFunction(() => document.querySelector("#slider").value > 5);
  await press(page, "Space");
  const position = await text(page, "#position");
  await page.waitForTimeout(200);
  assert.equal(await text(page, "#position"), position);
});

for (const name of ["long-maze", "deep-maze", "long-digits"]) {
  onPage(name, "a long recording scrubs back to the right step", async (page) => {
    assert.equal(/cut after 20000 steps/.test(await text(page, ".cut")), name !== "deep-maze");
    const times = await page.evaluate(async () => {
      const slider = document.querySelector("#slider");
      const times = [];
      for (let step = slider.max - (slider.max % 500); step > 0; step -= 500) {
        const start = performance.now();
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - start);
      }
      return times.sort((a, b) => a - b);
    });
    const median = times[times.length >> 1];
    // Reported and not asserted, since it depends on the machine.
    console.log(`${name}: a median of ${median.toFixed(0)} ms a frame`);
    assert.equal(await text(page, ".expanded"), "500");
  });
}

for (const name of ["romania", "romania-two", "maze"]) {
  onPage(name, "a projector needs no scrolling", async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 900);
  });
}

onPage(
  "romania-two",
  "a phone in the dark needs no sideways scrolling",
  async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    const dark = await background();
    await press(page, "t");
    assert.notEqual(await background(), dark);
  },
  { viewport: { width: 390, height: 844 }, colorScheme: "dark" },
);

onPage("romania", "the quiz says why a pick is wrong or right", async (page) => {
  const pick = async (name) => {
    await page.getByRole("button", { name }).click();
    await drawn(page);
    return text(page, ".sentence");
  };
  await slideTo(page, 2);
  await page.click("[data-mode=quiz]");
  await drawn(page);
  assert.equal(await text(page, ".lists button"), "Fagaras|Oradea|Rimnicu|Timisoara|Zerind");
  assert.equal(await pick("Fagaras"), "Not Fagaras: its f = g + h = 239 + 176 = 415 is not the lowest. Try again.");
  assert.match(await pick("Rimnicu"), /^Right\. Take Rimnicu: its f .* is the lowest.* Which node is next\?$/);
  await pick("Fagaras");
  assert.equal(await text(page, "#position, .kind"), "1 of 2 at the first try|Step 4 of 6");
});

onPage("romania-all", "the quiz can be finished under every strategy", async (page) => {
  await page.click("[data-mode=quiz]");
  const wrongPicks = await page.evaluate(async () => {
    const said = [];
    const open = () => [...document.querySelectorAll(".run")].find((run) => run.querySelector(".title").textContent === "Which is next?");
    await new Promise(requestAnimationFrame);
    for (let run = open(); run; run = open()) {
      [...run.querySelectorAll(".choice:not(.wrong)")].at(-1).click();
      await new Promise(requestAnimationFrame);
      if (run.classList.contains("mistaken")) said.push(run.querySelector(".sentence").textContent);
    }
    return said;
  });
  assert.match(await text(page, "#position"), /^Step (\d+) of \1$/);
  assert.ok(wrongPicks.length > 50);
  for (const sentence of wrongPicks) assert.match(sentence, /^Not \w+: [^{]+\. Try again\.$/);
});

onPage("digits", "the step, the mode and the theme survive a reload", async (page) => {
  await slideTo(page, 1200);
  await page.click("[data-mode=quiz]");
  await press(page, "ArrowRight", "t");
  const before = await everything(page);
  await page.reload();
  await drawn(page);
  assert.match(page.url(), /#v=1&step=1201&mode=quiz&theme=dark$/);
  assert.ok((await everything(page)) === before);
});

onPage("deep-maze", "a long solution can be listed and played to its end", async (page) => {
  await page.click("[data-mode=solution]");
  await press(page, "End");
  assert.equal(await text(page, "#position"), "Move 9,659 of 9,659");
  assert.match(await text(page, ".current"), /9,659$/);
  await page.getByText("9,657", { exact: true }).click();
  await drawn(page);
  assert.match(await text(page, ".sentence"), /^After move 9,657 of 9,659/);
});

onPage("tiles", "the solution is drawn move by move", async (page) => {
  await page.click("[data-mode=solution]");
  assert.equal(await painted(page, 0), "41372658");
  assert.equal(await painted(page, await page.getAttribute("#slider", "max")), "12345678");
});

onPage("long-maze", "the whole frontier can be scrolled through, under the node just taken", async (page) => {
  await slideTo(page, 15000);
  const names = await page.locator(".list >> nth=0").evaluate(async (list) => {
    const seen = new Set();
    for (let top = 0; top < list.scrollHeight; top += list.clientHeight / 2) {
      list.scrollTop = top;
      await new Promise(requestAnimationFrame);
      list.querySelectorAll("td:first-child").forEach((cell) => seen.add(cell.textContent));
    }
    return seen.size;
  });
  assert.equal(String(names), await text(page, ".waiting"));
  assert.equal(await text(page, ".taken th:first-child"), await text(page, ".state"));
});
