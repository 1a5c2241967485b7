// Random edits in the engine, beside plain models of what they mean. Each edit writes a text and reads it back.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { initSync, respond } from "../build/playground.js";

initSync({ module: readFileSync(new URL("../build/playground_bg.wasm", import.meta.url)) });

const ask = (ask, details) => JSON.parse(respond(JSON.stringify({ ask, ...details })));
const edited = (work, edit) => ask("edit", { work, edits: [edit] });
const outline = (work) => ask("overview", { work }).puzzle.outline;
const workOf = (file, text) => ({ file, text, flags: {} });

/** Whole numbers below a bound, from a seed. */
function randoms(seed) {
  return (bound) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
}

test("a maze of any size and any walls reads back", () => {
  for (let seed = 0; seed < 600; seed++) {
    const below = randoms(seed);
    const [width, height] = [0, 1].map(() => 2 + below(seed % 2 ? 4 : 12));
    const all = Array.from({ length: width * height }, (_, nth) => [nth % width, Math.floor(nth / width)]);
    const share = [0, 30, 70, 100][below(4)];
    let work = edited(workOf("a.maze", "S..\n..G\n"), { maze: { do: "resize", width, height } });
    work = edited(work, { maze: { do: "move", from: [0, 0], to: all[below(all.length)] } });
    const { ends } = outline(work);
    const cells = all.filter(() => below(100) < share);
    const walls = Array.from({ length: height }, () => Array(width).fill(false));
    for (const [x, y] of cells) walls[y][x] = !ends.map(String).includes(String([x, y]));
    work = edited(work, { maze: { do: "paint", cells, isWall: true } });
    assert.deepEqual(outline(work), { kind: "maze", isPlain: true, walls, ends }, work.text);
  }
});

test("a graph keeps any names, and its nodes without edges", () => {
  const names = ["null", "None", "~", "1", "1.50", "-", "a: b", "#x", "(1, 2)", "(", "[", "'", '"', "\\", "A,B", "駅１", "true", "goal", "😀", "- x", "*a"];
  for (let seed = 0; seed < 150; seed++) {
    const below = randoms(seed);
    let work = workOf("a.txt", "S -> G 1\nStart: S\nGoal: G\n");
    const model = { start: "S", nodes: ["S", "G"], edges: [{ from: "S", to: "G", cost: 1 }] };
    for (let step = 0; step < 12; step++) {
      const [name, from, to] = [names[below(names.length)], model.nodes[below(model.nodes.length)], model.nodes[below(model.nodes.length)]];
      const [action, edge] = [below(5), below(model.edges.length)];
      const apply = (graph) => (work = edited(work, { graph }));
      if (action === 0 && !model.nodes.includes(name)) apply({ do: "add", node: name, at: [below(9) - 4, below(9)] }) && model.nodes.push(name);
      if (action === 1) apply({ do: "join", from, to }) && model.edges.push({ from, to, cost: 1 });
      if (action === 2 && model.edges.length > 0) apply({ do: "cut", edge }) && model.edges.splice(edge, 1);
      if (action === 3 && model.edges.length > 0) apply({ do: "cost", edge, cost: (model.edges[edge].cost = [0, 1.2, 1.234, 1e21, 1e-7][below(5)]) });
      if (action === 4) apply({ do: "start", node: (model.start = from) }) && apply({ do: "estimate", node: to, h: 2 });
    }
    const { start, nodes, edges, isDirected } = outline(work);
    assert.deepEqual({ start, nodes: nodes.map(({ name }) => name).sort(), edges }, { ...model, nodes: model.nodes.sort() }, work.text);
    assert.ok(isDirected);
  }
});

test("typing in a sudoku keeps all its rules", () => {
  const folder = new URL("../../../puzzles/sudoku/", import.meta.url);
  for (const file of readdirSync(folder)) {
    const before = workOf(file, readFileSync(new URL(file, folder), "utf8"));
    const { digits, picture } = outline(before);
    const size = Math.sqrt(digits.length);
    const after = edited(before, { sudoku: { do: "type", at: [size - 1, 0], digit: digits[size - 1], isGiven: true } });
    const drawn = ({ backdrop }) => backdrop.filter(([form]) => form !== "text").map(String).sort();
    const count = (work) => ask("sudoku", { work, question: "count" }).lines[0];
    assert.deepEqual([outline(after).digits, drawn(outline(after).picture), count(after)], [digits, drawn(picture), count(before)], file);
  }
});

test("a puzzle's number that cannot be read is refused, and not taken for 1", () => {
  for (const puzzle of ["0", "two", "1e1"]) {
    assert.throws(() => outline({ ...workOf("a.maze", "S..\n..G\n"), flags: { puzzle } }), /--puzzle cannot be/);
  }
});
