// A puzzle of the user's own, in JavaScript.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";

import { choose, click, costs, fill, onSample, openSample, paste, results, settled, text, visit } from "./harness.js";

const COUNTING = `const start = 1;
const expand = (n) => [n + 1, n * 2];
const isGoal = (n) => n === 10;`;

onSample("jugs", "the samples are solved, and the search follows the code", async (page) => {
  assert.deepEqual(await costs(page), [6]);
  await openSample(page, "hanoi");
  assert.deepEqual(await costs(page), [7]);
  await fill(page, "#text", `${COUNTING}\nconst cost = (from, to) => (to === from + 1 ? 1 : 3);\nconst heuristic = (n) => (n === 2 ? 99 : 0);`);
  await choose(page, "#strategy", "uniform-cost");
  assert.deepEqual(await costs(page), [7]);
  await click(page, "#audit");
  assert.match(await text(page, "#audit-result"), /not admissible: h\(2\) = 99/);
});

onSample("jugs", "states are equal whatever the order of their keys, and may be changed in place", async (page) => {
  const code = `const start = { a: 0, b: 0 };
    function* expand(state) { yield { b: state.b, a: state.a }; state.a = 1; yield state; }
    const isGoal = () => false;`;
  await fill(page, "#text", code);
  assert.match((await results(page))[0], /no solution/i);
  assert.equal(await text(page, ".expanded"), "2");
});

onSample("jugs", "each mistake in the code is named, with its line", async (page) => {
  const mistakes = [
    [COUNTING.replace("n * 2", "m * 2"), /m is not defined.*line 2 /],
    [COUNTING.replace("n + 1,", "n + ,"), /SyntaxError.*line 2 /],
    [`${COUNTING}\nfunction label(n) {`, /not closed/],
    [COUNTING.replace("isGoal", "goal"), /needs a function isGoal/],
    [COUNTING.replace("[n + 1, n * 2]", "{ [n + 1] }"), /must return an array of states, but for 1 it returned undefined/],
    [COUNTING.replace("n === 10", "{ n === 10 }"), /must return true or false/],
    [COUNTING.replace("n + 1", "new Set([n])"), /not an object of the class Set/],
    [`${COUNTING}\nconst cost = () => -1;`, /0 or more, but it returned -1/],
    [COUNTING.replace("(n) => [n + 1, n * 2]", "function* (n) { for (;;) yield n++; }"), /more than 100,000 children/],
    [COUNTING.replace("n === 10", "{ for (;;); }"), /loop that never ends/],
  ];
  for (const [code, message] of mistakes) {
    await fill(page, "#text", code);
    assert.match(await text(page, "#faults"), message);
  }
  await fill(page, "#text", COUNTING);
  assert.deepEqual([await costs(page), await text(page, "#faults")], [[4], ""]);
});

onSample("jugs", "stopping code that loops leaves no earlier result on show", async (page) => {
  await page.fill("#text", COUNTING.replace("n === 10", "{ for (;;); }"));
  await click(page, "#stop");
  assert.deepEqual([await page.locator(".run").count(), await page.isVisible("#run-again")], [0, true]);
});

const isolation = async (page) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String((requests += 1)))).listen(0, "127.0.0.1");
  await once(server, "listening");
  const code = `const address = "http://127.0.0.1:${server.address().port}/";
    const tried = (action) => { try { action(); return "allowed"; } catch { return "refused"; } };
    const request = () => { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send(); };
    fetch(address, { mode: "no-cors" }).catch(() => {});
    const start = [origin, typeof document, ...[request, () => importScripts(address), () => indexedDB.open("x")].map(tried)].join(" ");
    const expand = () => [];
    const isGoal = () => true;`;
  try {
    await fill(page, "#text", code);
    await results(page);
    assert.deepEqual([await text(page, ".board pre"), requests], ["null undefined refused refused refused", 0]);
  } finally {
    server.close();
  }
};
onSample("jugs", "the code reaches neither the page, its storage nor the network", isolation, { allows: /Content Security Policy/ });

onSample("jugs", "code from a link or the clipboard runs only after the user agrees", async (page) => {
  await fill(page, "#text", COUNTING);
  await page.click("#show-share");
  await page.waitForSelector("#share[open]");
  const other = await visit(page.context(), await page.inputValue("#link"));
  await page.keyboard.press("Escape");
  await paste(page, COUNTING);
  for (const each of [other, page]) {
    await fill(each, "#text", `${COUNTING}\n`);
    await click(each, "#compare");
    await each.reload();
    await settled(each);
    assert.deepEqual([await each.locator("iframe").count(), await each.isVisible("#consent")], [0, true]);
    await click(each, "[data-mode=replay]");
    await click(each, "#run-code");
    await each.reload();
    await settled(each);
    assert.deepEqual([await costs(each), await each.isVisible("#consent")], [[4], false]);
  }
});
