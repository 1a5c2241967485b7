// What the lists hold: the frontier, the choices of the quiz, or the solution.

import { grouped } from "./numbers.js";
import { formatCost, strategyInfo } from "./words.js";

/** @import { Rows } from "./list.js" */
/** @import { Frame, Replay } from "./replay.js" */

/** @typedef {[heading: string, values: ArrayLike<number | null>]} Column */

/**
 * The numbers shown for a waiting node. The last is the one that orders the frontier.
 * @param {Replay} replay
 * @returns {Column[]}
 */
function columnsOf({ nodes, depth, run }) {
  const { f } = strategyInfo(run);
  if (run.strategy === "bidirectional") return [];
  if (run.strategy === "bidirectional-astar") return [["f", nodes.f]];
  if (f === undefined) return [["depth", depth]];
  if (f === "g") return [["g", nodes.g]];
  if (f === "h") return [["g", nodes.g], ["h", nodes.h]];
  if (run.strategy.endsWith("beam")) return [["depth", depth], ["f", nodes.f]];
  return [["g", nodes.g], ["h", nodes.h], ["f", nodes.f]];
}

/** @type {(replay: Replay, columns: Column[], node: number) => string[]} */
function cellsOf(replay, columns, node) {
  return [replay.label(node), ...columns.map(([, values]) => formatCost(values[node]))];
}

/**
 * The frontier in order, under the node just taken from it. A bidirectional search has a list for each half.
 * @type {(replay: Replay, frame: Frame) => Rows[]}
 */
export function frontierRows(replay, frame) {
  const { nodes, run } = replay;
  const columns = columnsOf(replay);
  const halves = run.strategy.startsWith("bidirectional") ? ["forward", "backward"] : ["next first"];
  return halves.map((heading, half) => {
    const waiting = frame.frontier.filter((node) => nodes.backward[node] === half);
    const isTaken = frame.node >= 0 && nodes.backward[frame.node] === half;
    const style = (/** @type {number} */ index) => {
      const isFresh = frame.node >= 0 && nodes.parent[waiting[index]] === frame.node;
      return `keyed ${index === 0 && !frame.isResult ? "next" : ""} ${isFresh ? "fresh" : ""}`;
    };
    return {
      headings: [heading, ...columns.map(([name]) => name)],
      pinned: isTaken ? { cells: cellsOf(replay, columns, frame.node), style: "taken" } : undefined,
      length: waiting.length,
      at: (index) => ({ cells: cellsOf(replay, columns, waiting[index]), style: style(index) }),
    };
  });
}

/**
 * The nodes to choose from. They are sorted by name and have no f, which would give the answer away.
 * @param {Replay} replay
 * @param {Frame} frame
 * @param {number[]} wrong Those that were tried.
 * @param {(node: number) => void} pick
 * @returns {Rows}
 */
export function quizRows(replay, frame, wrong, pick) {
  const { nodes, depth, run } = replay;
  const { f } = strategyInfo(run);
  /** @type {Column[]} */
  const columns = [["added", nodes.generatedAt]];
  if (f === undefined || run.strategy.endsWith("beam")) columns.push(["depth", depth]);
  if (f !== undefined && f !== "h") columns.push(["g", nodes.g]);
  if (run.isInformed) columns.push(["h", nodes.h]);
  const { compare } = new Intl.Collator("en");
  const choices = replay.candidates(frame).sort((a, b) => compare(replay.label(a), replay.label(b)) || a - b);
  return {
    headings: ["by name", ...columns.map(([name]) => name)],
    length: choices.length,
    at: (index) => ({
      cells: cellsOf(replay, columns, choices[index]),
      style: wrong.includes(choices[index]) ? "wrong" : "",
      pick: () => pick(choices[index]),
    }),
  };
}

/**
 * Each state of the solution.
 * @type {(replay: Replay, frame: Frame, pick: (move: number) => void) => Rows}
 */
export function solutionRows({ run }, frame, pick) {
  const labels = run.solution?.labels ?? [];
  return {
    headings: ["state", run.moveName],
    length: labels.length,
    at: (move) => ({
      cells: [run.strings[labels[move]], grouped(move)],
      style: move === frame.move ? "current" : "",
      pick: () => pick(move),
    }),
  };
}
