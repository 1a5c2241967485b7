// The state of a recorded search at any step. Each frame is computed from the recording alone, so it
// is the same whichever frame was shown before.

export const Arrival = { added: 0, improved: 1, reopened: 2, seen: 3, beyondBound: 4, deadEnd: 5, dominated: 6 };
export const Exit = { selected: 1, replaced: 2, dropped: 3 };

/**
 * @typedef {object} Frame
 * @property {number} step The latest step taken; 0 at the start.
 * @property {boolean} isResult Whether this is the frame after the last step.
 * @property {boolean} isSolved Whether it is the result, and there is a solution.
 * @property {number | null} move While the solution is played, how many of its moves have been made.
 * @property {number} node The node selected, or -1.
 * @property {number[] | null} children Its children, unless it was not expanded.
 * @property {number[]} frontier In the order of selection.
 * @property {number[]} path The nodes from a start to the one selected, or those of the solution.
 * @property {Round} round The round that this step is in.
 * @property {number} end The first node that is yet to be generated.
 */

/**
 * A round of iterative deepening, or a pass of anytime beam search, whose bound is its width. Any other
 * search is a single round.
 * @typedef {{step: number, bound: number | null, first: number, end: number}} Round
 */

export class Replay {
  /** @param {Run} run */
  constructor(run) {
    const { parent, generatedAt } = run.nodes;
    this.run = run;
    this.nodes = run.nodes;
    this.depth = new Int32Array(parent.length);
    /** For each step, how many nodes exist after it. */
    this.ends = new Int32Array(run.steps.length + 2);
    parent.forEach((above, node) => {
      this.depth[node] = above < 0 ? 0 : this.depth[above] + 1;
      this.ends[generatedAt[node]] += 1;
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
    const { leftAt } = this.nodes;
    const ends = isResult ? goals : [node];
    return {
      step,
      isResult,
      isSolved: isResult && solution !== null,
      move: null,
      node,
      children: count < 0 ? null : Array.from({ length: count }, (_, nth) => end - count + nth),
      frontier: order.filter((other) => other < end && (leftAt[other] < 0 || leftAt[other] > step)),
      path: ends.flatMap((last) => this.pathTo(last)),
      round: this.rounds.findLast((round) => round.step <= step) ?? this.rounds[0],
      end,
    };
  }

  /** How many moves of the solution can be played. */
  get moves() {
    return Math.max(0, (this.run.solution?.scenes.length ?? 0) - 1);
  }

  /**
   * The result, with the solution played up to a move.
   * @param {number} move
   * @returns {Frame}
   */
  solutionFrame(move) {
    const canPlay = Boolean(this.run.solution?.scenes.length);
    return { ...this.frame(Infinity), move: canPlay ? Math.min(move, this.moves) : null };
  }

  /**
   * The nodes that might be selected after this frame: the frontier, and the starts of a new round.
   * @param {Frame} frame
   */
  candidates({ step, frontier, end }) {
    const { parent, generatedAt } = this.nodes;
    const starts = [];
    for (let node = end; parent[node] < 0 && generatedAt[node] === step + 1; node++) starts.push(node);
    return [...frontier, ...starts.filter((node) => this.hasJoined(node))];
  }

  /**
   * The criterion that puts one of two nodes before the other.
   * @param {number} a
   * @param {number} b
   */
  deciding(a, b) {
    const { criteria } = this.run.reasons;
    const columns = { ...this.nodes, depth: this.depth };
    return criteria.find(({ key }) => key === "node" || columns[key][a] !== columns[key][b]) ?? criteria[0];
  }

  /**
   * The nodes from a start down to `node`.
   * @param {number} node
   */
  pathTo(node) {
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
    return this.nodes.leftAt[node] <= step ? this.nodes.exit[node] : 0;
  }

  /**
   * The scenes from a start down to the one that `frame` shows. The first frame shows the first node to be
   * selected. A result without a solution shows the last node selected.
   * @param {Frame} frame
   * @returns {Scene[]}
   */
  scenes(frame) {
    const { steps, solution } = this.run;
    if (solution && frame.move !== null) return solution.scenes.slice(0, frame.move + 1);
    if (solution && frame.isResult) return [solution.end];
    // Without steps, only the solution has a scene of the start.
    if (solution && steps.length === 0) return solution.scenes.slice(0, 1);
    const node = steps[Math.max(frame.step - 1, 0)]?.[0] ?? -1;
    return this.pathTo(node).map((at) => steps[this.nodes.leftAt[at] - 1][2]);
  }
}
