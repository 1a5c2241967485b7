// What each step did and why, in words.

import { grouped } from "./numbers.js";
import { Arrival, Exit } from "./replay.js";

/** @import { Frame, Replay } from "./replay.js" */

/**
 * Parts of a sentence. A state's name is kept apart, because the page styles it.
 * @typedef {(string | {name: string})[]} Phrase
 */

/**
 * Each strategy's title, the name of its setting, its kind of frontier, and what f stands for.
 * @type {Record<string, {title: string, setting?: string, frontier: string, f?: string}>}
 */
const STRATEGIES = {
  dfs: { title: "Depth-first", frontier: "stack: newest first" },
  bfs: { title: "Breadth-first", frontier: "queue: oldest first" },
  "best-first": { title: "Best-first", frontier: "heap: lowest h first", f: "h" },
  "uniform-cost": { title: "Uniform-cost", frontier: "heap: lowest g first", f: "g" },
  astar: { title: "A*", frontier: "heap: lowest f first", f: "g + h" },
  "weighted-astar": { title: "Weighted A*", setting: "weight", frontier: "heap: lowest f first", f: "g + w × h" },
  beam: { title: "Beam", setting: "width", frontier: "by depth, then f", f: "g + h" },
  iddfs: { title: "Iterative deepening", frontier: "stack: newest first" },
  "ida-star": { title: "IDA*", frontier: "stack: newest first", f: "g + h" },
  bidirectional: { title: "Bidirectional", frontier: "two queues" },
  "bidirectional-astar": { title: "Bidirectional A*", frontier: "two heaps: lowest f first", f: "max(g + h, 2g)" },
  "branch-and-bound": { title: "Branch and bound", frontier: "stack: newest first, siblings by f", f: "g + h" },
  "anytime-beam": { title: "Anytime beam", frontier: "by depth, then f", f: "g + h" },
};

/** How many names a sentence lists before it only counts the rest. */
const NAMED = 4;
const PATH_NAMED = 12;

/** @param {string} name */
export function strategyTitle(name) {
  return STRATEGIES[name]?.title ?? name;
}

/** @param {Run} run */
export function strategyInfo(run) {
  const known = STRATEGIES[run.strategy] ?? { title: run.strategy, frontier: "" };
  return { ...known, title: known.setting ? `${known.title}, ${known.setting} ${run.setting}` : known.title };
}

/**
 * A cost with all its digits. data.rs has already rounded it, as the table does.
 * @param {number | null} cost
 */
export function formatCost(cost) {
  return cost === null ? "–" : String(cost);
}

/**
 * @param {Replay} replay
 * @param {Frame} frame
 * @returns {Phrase}
 */
export function sentence(replay, frame) {
  if (frame.move !== null) return solutionMove(replay, frame.move);
  if (frame.isResult) return result(replay.run);
  if (frame.step === 0) return beginning(replay, frame);
  const remark = remarkText(replay, replay.run.steps[frame.step - 1][2][1]);
  return [...beforeSelection(replay, frame), ...selection(replay, frame), remark, ...expansion(replay, frame)];
}

/**
 * "A", "A and B", "A, B and C", "A, B, C, D and 5 more".
 * @param {Replay} replay
 * @param {number[]} nodes
 * @returns {Phrase}
 */
function names(replay, nodes) {
  /** @type {Phrase} */
  const items = nodes.slice(0, NAMED).map((node) => ({ name: replay.label(node) }));
  if (nodes.length > NAMED) items.push(`${grouped(nodes.length - NAMED)} more`);
  return items.flatMap((item, nth) => [nth === 0 ? "" : nth < items.length - 1 ? ", " : " and ", item]);
}

/** @type {(replay: Replay, frame: Frame) => Phrase} */
function beginning(replay, { frontier }) {
  const goals = frontier.filter((node) => replay.nodes.backward[node]);
  const starts = frontier.filter((node) => !replay.nodes.backward[node]);
  const other = goals.length > 0 ? [". A second search works backwards from ", ...names(replay, goals)] : [];
  return ["The frontier begins with ", ...names(replay, starts), ...other, "."];
}

/** @type {(run: Run) => Phrase} */
function result({ verdict, cut, solution, strings }) {
  const labels = solution?.labels ?? [];
  const shown = labels.length > PATH_NAMED ? [...labels.slice(0, 3), -1, ...labels.slice(-3)] : labels;
  const path = shown.flatMap((label, nth) => [nth ? " → " : " ", label < 0 ? "…" : { name: strings[label] }]);
  const hint = labels.length > PATH_NAMED ? [". Choose Solution to see it all."] : [];
  return [cut ? "Beyond the end of the recording: " : "", verdict, ...path, ...hint];
}

/** @type {(replay: Replay, move: number) => Phrase} */
function solutionMove(replay, move) {
  const { solution, strings, moveName } = replay.run;
  if (solution === null) return [];
  const which = move === 0 ? "The solution begins at " : `After ${moveName} ${grouped(move)} of ${grouped(replay.moves)}: `;
  return [which, { name: strings[solution.labels[move]] }, ". ", remarkText(replay, solution.scenes[move][1])];
}

/**
 * What happened before the selection: a new round began, or nodes were dropped.
 * @type {(replay: Replay, frame: Frame) => Phrase}
 */
function beforeSelection(replay, { step, round }) {
  const { strategy, setting, order, whyDropped } = replay.run;
  if (round.bound !== null && round.step === step) {
    if (strategy === "anytime-beam") {
      if (step === 1) return ["The first pass keeps one node at each depth. "];
      return [`That pass dropped nodes that might do better, so start again with width ${formatCost(round.bound)}. `];
    }
    const limit = `${strategy === "iddfs" ? "depth" : "f"} ≤ ${formatCost(round.bound)}`;
    if (step === 1) return [`The first round allows ${limit}. `];
    const why = strategy === "iddfs" ? "" : ", the lowest f that was cut off";
    return [`No goal within the bound, so start again with ${limit}${why}. `];
  }
  const { leftAt, exit } = replay.nodes;
  const dropped = order.filter((node) => leftAt[node] === step && exit[node] === Exit.dropped);
  if (dropped.length === 0) return [];
  const those = names(replay, dropped);
  const width = strategy === "beam" ? `The beam keeps the best ${setting} at each depth. ` : "";
  return [width, "Drop ", ...those, `: ${whyDropped}. `];
}

/** @type {(replay: Replay, frame: Frame) => Phrase} */
function selection(replay, frame) {
  const { parent } = replay.nodes;
  const previous = replay.run.steps[frame.step - 2]?.[0];
  const isDepthFirst = strategyInfo(replay.run).frontier.startsWith("stack");
  const backtracks = isDepthFirst && parent[frame.node] >= 0 && parent[frame.node] !== previous;
  const verb = backtracks ? "Backtrack and take " : "Take ";
  return [verb, ...names(replay, [frame.node]), `: ${reason(replay, frame)}. `];
}

/** @type {(replay: Replay, frame: Frame) => string} */
function reason(replay, { node, step, frontier }) {
  const { taken, tied } = replay.run.reasons;
  const runnerUp = frontier.find((other) => replay.nodes.generatedAt[other] < step);
  const wins = runnerUp === undefined ? null : replay.deciding(node, runnerUp).wins;
  return filled(replay, wins === null ? taken : `${tied}, and ${wins}`, node);
}

/**
 * One of the run's reasons, with the values of `node`.
 * @type {(replay: Replay, template: string, node: number) => string}
 */
function filled({ nodes, depth }, template, node) {
  /** @type {Record<string, string | number>} */
  const values = {
    g: formatCost(nodes.g[node]),
    h: formatCost(nodes.h[node]),
    f: formatCost(nodes.f[node] ?? null),
    depth: depth[node],
    added: nodes.generatedAt[node],
    half: nodes.backward[node] ? "backward" : "forward",
  };
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Why the step after `step` does not select `node`. It does not give the right one away.
 * @type {(replay: Replay, step: number, node: number) => Phrase}
 */
export function whyNot(replay, step, node) {
  const { nodes, run } = replay;
  const isDropped = nodes.leftAt[node] === step + 1 && nodes.exit[node] === Exit.dropped;
  const loses = replay.deciding(run.steps[step][0], node).loses;
  const why = isDropped ? `it is dropped: ${run.whyDropped}` : filled(replay, loses, node);
  return ["Not ", ...names(replay, [node]), `: ${why}. Try again.`];
}

/** @type {(replay: Replay, remark: Remark | null | undefined) => string} */
function remarkText(replay, remark) {
  const text = remark ? replay.run.strings[remark.text] : "";
  return text && `${text} `;
}

/** @type {(replay: Replay, frame: Frame) => Phrase} */
function expansion(replay, { node, step, children, round }) {
  const { goals, improvements, strategy, depthLimit, deadEnds, testsOnGeneration } = replay.run;
  if (improvements.includes(step)) {
    return [`It is a goal, and at ${formatCost(replay.nodes.g[node])} the best so far. The search looks for a better one.`];
  }
  if (children === null) {
    if (goals.includes(node)) return ["It is a goal, so the search ends."];
    if (replay.depth[node] === depthLimit) return ["It is no goal and lies at the depth limit, so it is not expanded."];
    const isAtBound = strategy === "iddfs" && replay.depth[node] === round.bound;
    return [isAtBound ? "It is no goal and lies at the depth bound, so it is not expanded." : "A limit stops the search."];
  }
  if (children.length === 0) return [remarkText(replay, deadEnds[step]) || "It has no children: a dead end."];

  const beyond = improvements.length > 0 ? "cannot beat the best solution" : `exceeds ${formatCost(round.bound)}`;
  /** @type {[number, string, string][]} */
  const clauses = [
    [Arrival.added, "Add ", ". "],
    [Arrival.improved, "Replace the dearer path to ", ". "],
    [Arrival.reopened, "Reopen ", ", now reached more cheaply. "],
    [Arrival.beyondBound, "Cut off ", `: f ${beyond}. `],
    [Arrival.deadEnd, "Skip ", ": the heuristic shows that no goal lies beyond. "],
    [Arrival.dominated, "Skip ", ": a state that is at least as good was reached at no higher cost. "],
    [Arrival.seen, "Skip ", ": already seen. "],
  ];
  const phrase = clauses.flatMap(([arrival, before, after]) => {
    const those = children.filter((child) => replay.nodes.arrival[child] === arrival);
    return those.length === 0 ? [] : [before, ...names(replay, those), after];
  });
  const found = children.find((child) => goals.includes(child) && child === Math.max(...goals));
  if (found === undefined || !testsOnGeneration) return phrase;
  const ending = goals.length > 1 ? " is in the other half too: they meet." : " is a goal, and is tested on arrival.";
  return [...phrase, ...names(replay, [found]), ending];
}
