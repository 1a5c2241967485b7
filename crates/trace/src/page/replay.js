// The state of a recorded search at any step. Each frame is worked out afresh, so the way by which
// a step was reached cannot matter.

export const Arrival = { added: 0, improved: 1, reopened: 2, seen: 3, beyondBound: 4 };
export const Exit = { selected: 1, replaced: 2, dropped: 3 };

/**
 * @typedef {object} Frame
 * @property {number} step The latest step taken; 0 at the start.
 * @property {boolean} isResult Whether this is the frame after the last step.
 * @property {boolean} isSolved Whether it is that, and shows a solution.
 * @property {number} node The node selected, or -1.
 * @property {number[] | null} children Its children, unless it was not expanded.
 * @property {number[]} frontier The nodes that wait, the next first.
 * @property {number[]} path The nodes from a start to the one selected, or those of the solution.
 * @property {Round} round The round that this step is in.
 * @property {number} end The first node that is yet to be generated.
 */

/**
 * A round of iterative deepening. Any other search is a single round.
 * @typedef {{step: number, bound: number | null, first: number, end: number}} Round
 */

export class Replay {
  /** @param {Run} run */
  constructor(run) {
    const { parent, born } = run.nodes;
    this.run = run;
    this.nodes = run.nodes;
    this.depth = new Int32Array(parent.length);
    /** For each step, how many nodes exist after it. */
    this.ends = new Int32Array(run.steps.length + 2);
    parent.forEach((above, node) => {
      this.depth[node] = above < 0 ? 0 : this.depth[above] + 1;
      this.ends[born[node]] += 1;
    });
    this.ends.forEach((_, step) => (this.ends[step] += this.ends[step - 1] ?? 0));

    this.expanded = [0];
    this.generated = [0];
    run.steps.forEach(([, children], before) => {
      this.expanded.push(this.expanded[before] + (children < 0 ? 0 : 1));
      this.generated.push(this.generated[before] + Math.max(children, 0));
    });

    /** @type {Round[]} */
    this.rounds = [{ step: 1, bound: run.rounds[0]?.[1] ?? null, first: 0, end: parent.length }];
    for (const [step, bound] of run.rounds.slice(1)) {
      const first = this.ends[step - 1];
      this.rounds[this.rounds.length - 1].end = first;
      this.rounds.push({ step, bound, first, end: parent.length });
    }
  }

  /**
   * @param {number} time A step, or anything past the last for the result.
   * @returns {Frame}
   */
  frame(time) {
    const { steps, order, goals, solution } = this.run;
    const step = Math.min(time, steps.length);
    const isResult = time > step;
    const [node, count] = isResult || step === 0 ? [-1, -1] : steps[step - 1];
    const end = this.ends[step];
    const { left } = this.nodes;
    const ends = isResult ? goals : [node];
    return {
      step,
      isResult,
      isSolved: isResult && solution !== null,
      node,
      children: count < 0 ? null : Array.from({ length: count }, (_, nth) => end - count + nth),
      frontier: order.filter((other) => other < end && (left[other] < 0 || left[other] > step)),
      path: ends.flatMap((last) => this.lineage(last)),
      round: this.rounds.findLast((round) => round.step <= step) ?? this.rounds[0],
      end,
    };
  }

  /**
   * The nodes from a start down to `node`.
   * @param {number} node
   */
  lineage(node) {
    const path = [];
    for (let at = node; at >= 0; at = this.nodes.parent[at]) path.push(at);
    return path.reverse();
  }

  /** @param {number} node */
  label(node) {
    return this.run.strings[this.nodes.label[node]];
  }

  /** @param {number} node */
  hasJoined(node) {
    return this.nodes.arrival[node] < Arrival.seen;
  }

  /**
   * Why `node` has left the frontier by `step`, or 0 if it has not.
   * @param {number} node
   * @param {number} step
   */
  exitBy(node, step) {
    return this.nodes.left[node] <= step ? this.nodes.exit[node] : 0;
  }

  /**
   * The looks that lead to the state which `frame` shows, a start's first. The first frame shows
   * the node about to be selected, and a result without a solution the last one that was.
   * @param {Frame} frame
   * @returns {Look[]}
   */
  looks(frame) {
    const { steps, solution } = this.run;
    if (solution && (frame.isResult || steps.length === 0)) return [solution.look];
    const node = steps[Math.max(frame.step - 1, 0)]?.[0] ?? -1;
    return this.lineage(node).map((at) => steps[this.nodes.left[at] - 1][2]);
  }
}
