// Files, pasted text, links and reloads.

import assert from "node:assert/strict";

import { ADDRESS, choose, click, costs, fill, onSample, paste, pointIn, read, results, settled, source, text, visit } from "./harness.js";

const MARKUP = "</script><img src=x onerror=alert(1)>";
/** A link of version 1. It must open in every later release. */
const FIRST_LINK = "#v=1&strategies=bfs%2Cuniform-cost&ties=newest&audit=on&data=eJwdy8EKwyAQBNBfWTwvJUlP9Wb8DPUgaK3UriF6SAn59649zWOYOcUzlygkiL360G5f_ykCQfR49NG-MwUJaffby1Lrfu8SlKVUfZGgLcWQYpNgjEJYERaHYDg1wn1Q_flwztJWW-65Eq9PxY8JYebJypwRJqZmLqO9LInrB2OSLRg";

async function dropFiles(page, files) {
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files).map(([name, bytes]) => [name, typeof bytes === "number" ? bytes : [...Buffer.from(bytes)]]));
  await settled(page);
}

async function link(page) {
  await page.click("#show-share");
  await page.waitForSelector("#share[open]");
  const address = await page.inputValue("#link");
  await page.keyboard.press("Escape");
  return address;
}

onSample(null, "a file in UTF-16 is dropped, and asks for the flags that it lacks", async (page) => {
  await dropFiles(page, { "roads.csv": Buffer.from("\ufefffrom;to;km\r\nKöln;Bonn;2,5\r\nBonn;Trier;4\r\n", "utf16le") });
  assert.match(await text(page, "#faults"), /--start and --goal/);
  await fill(page, "#reading label:has-text('--start') input", "Köln");
  await fill(page, "#reading label:has-text('--goal') input", "Trier");
  assert.deepEqual([await costs(page), await text(page, "#faults")], [[6.5], ""]);
  assert.match(await text(page, "#reading-notes"), /two-way/);
});

onSample(null, "a scenario needs its map beside it", async (page) => {
  const [scenario, map] = ["courtyard.map.scen", "courtyard.map"].map((name) => ({ [name]: read(`puzzles/mazes/${name}`) }));
  await dropFiles(page, scenario);
  assert.match(await text(page, "#faults"), /courtyard\.map/);
  await dropFiles(page, { ...map, ...scenario });
  await fill(page, "#puzzle-number", "2");
  const [cost] = await costs(page);
  assert.ok(Math.abs(cost - Number(scenario["courtyard.map.scen"].split("\n")[2].split("\t").at(-1))) < 1e-4);
});

onSample(null, "a file that is too large or is no text is refused, and the work stays", async (page) => {
  const before = await source(page);
  await dropFiles(page, { "huge.txt": 9 << 20 });
  assert.match(await text(page, "#alert"), /huge\.txt is larger than 8 MiB/i);
  await page.setInputFiles("#files", { name: "photo.png", mimeType: "image/png", buffer: Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1]) });
  await settled(page);
  assert.match(await text(page, "#alert"), /text/);
  assert.equal(await source(page), before);
});

onSample("tiles", "an error is shown in its place, and goes when it is mended", async (page) => {
  await choose(page, "#heuristic", "manhattan");
  await page.click("#text-pane > summary");
  await page.locator("#text").evaluate((box) => box.setSelectionRange(box.value.indexOf("5, 4"), box.value.indexOf("5, 4") + 1));
  await page.locator("#text").press("8");
  await page.click(".excerpt");
  assert.equal(await page.locator("#text").evaluate((box) => box.value.slice(box.selectionStart, box.selectionStart + 4)), "8, 4");
  await page.keyboard.press("5");
  await page.waitForSelector("#faults", { state: "hidden" });
  await settled(page);
  assert.deepEqual(await costs(page), [31]);
  await fill(page, "#text", "S.#\n..G");
  assert.deepEqual(await costs(page), [3]);
});

onSample(null, "a pasted link to f-puzzles is solved, and one puzzle of many is chosen", async (page) => {
  await paste(page, read("puzzles/sudoku/variant-link.txt"));
  await click(page, "#solve");
  assert.equal(await text(page, "#sudoku-result"), "This is the only solution.");
  await paste(page, `${read("puzzles/sudoku/twenty.txt")}${"1".repeat(80)}\n`);
  assert.equal(await text(page, "#puzzle-count"), "of 21");
  assert.match(await text(page, "#faults"), /80 cells/);
});

onSample(null, "names from a file stay text", async (page) => {
  const name = JSON.stringify(MARKUP);
  await paste(page, `{"kind": "graph", "name": ${name}, "start": ${name}, "goal": "G", "edges": [[${name}, "G", 1]], "heuristic": {${name}: 5}}`);
  await click(page, "#audit");
  for (const shown of [await text(page, "h1"), await text(page, "#audit-result"), await text(page, "#graph-choice"), (await results(page))[0]]) {
    assert.ok(shown.includes(MARKUP), shown);
  }
  await click(page, "#compare");
  assert.equal(await page.frameLocator(".comparison").locator("h2").textContent(), MARKUP);
  assert.equal(await page.locator("img").count(), 0);
});

onSample("new-maze", "the address holds the puzzle and the settings, and a reload keeps them", async (page) => {
  await fill(page, "#maze-width", "9");
  await choose(page, "#second-strategy", "dfs");
  const [edited, address, expected] = [await source(page), await link(page), await results(page)];
  await page.waitForURL(address);
  const other = await visit(page.context(), address);
  assert.deepEqual([await source(other), await results(other)], [edited, expected]);

  await page.selectOption("#strategy", "bfs");
  await page.reload();
  await settled(page);
  assert.deepEqual([await source(page), await text(page, ".run h2")], [edited, "Breadth-first|Depth-first"]);
});

onSample("new-maze", "the address stays as it is while a reload is under way", async (page) => {
  const before = await page.evaluate(() => {
    const menu = Object.assign(document.querySelector("#strategy"), { value: "dfs" });
    menu.dispatchEvent(new Event("change", { bubbles: true }));
    dispatchEvent(new Event("beforeunload"));
    return location.href;
  });
  await page.waitForTimeout(1000);
  assert.equal(await page.evaluate(() => location.href), before);
  await page.reload();
  await settled(page);
  assert.equal(await page.inputValue("#strategy"), "dfs");
});

onSample("new-maze", "the back button returns to the puzzle before, as it was left", async (page) => {
  await fill(page, "#maze-width", "9");
  const edited = await source(page);
  await paste(page, "6 queens");
  for (const [direction, expected] of [["goBack", edited], ["goForward", "6 queens"]]) {
    await page[direction]();
    await page.waitForFunction((expected) => document.querySelector("#text").value === expected, expected);
  }
  await settled(page);
  assert.deepEqual(await costs(page), [6]);
});

onSample(null, "a link of version 1 opens, whether it is followed or pasted", async (page) => {
  const other = await visit(page.context(), ADDRESS + FIRST_LINK);
  await paste(page, `https://example.org/course/#${FIRST_LINK.slice(1)}`);
  for (const each of [page, other]) {
    assert.deepEqual([await costs(each), await each.inputValue("#ties")], [[9, 5], "newest"]);
    assert.match(await text(each, "#audit-result"), /admissible/);
  }
});

onSample(null, "a link that is cut short or too new says so", async (page) => {
  for (const [fragment, message] of [[FIRST_LINK.slice(0, -3), /damaged or cut short/], ["#v=2&data=x", /needs a newer playground/]]) {
    const other = await visit(page.context(), ADDRESS + fragment);
    assert.match(await text(other, "#alert"), message);
    assert.equal(await other.locator(".run").count(), 2);
  }
});

onSample(null, "a pasted sudoku waits at its start until a hint is asked for", async (page) => {
  await paste(page, read("puzzles/sudoku/easy.txt"));
  assert.match(await text(page, ".slides .text"), /^The small digits/);
  await click(page, "#hint");
  assert.match(await text(page, ".slides .text"), /r1c6 must be 8/);
  await page.mouse.click(...(await pointIn(page, "#sudoku-editor canvas", [9, 9], [5.5, 0.5])));
  await click(page, '#keypad button:text-is("8")');
  assert.match(await text(page, ".slides .text"), /^The small digits/);
});
