// The puzzle at one step, as text.

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Theme } from "./surface.js" */

/** Stands in for a board where the puzzle has no picture. */
export class TextBoard {
  /**
   * @param {HTMLElement} pre
   * @param {Replay} replay
   */
  constructor(pre, replay) {
    this.pre = pre;
    this.replay = replay;
    // One size for all steps, so that the text does not jump.
    const { steps, columns, solution } = replay.run;
    const scenes = [...steps.map((step) => step[2]), ...(solution ? [solution.end, ...solution.scenes] : [])];
    this.rows = scenes.reduce((most, [lines]) => Math.max(most, lines.length), 1);
    this.columns = Math.max(columns, 1);
  }

  /**
   * @param {Frame} frame
   * @param {Theme} theme
   */
  show(frame, { rem }) {
    const { pre, replay } = this;
    const appearances = /** @type {number[][]} */ (replay.scenes(frame).slice(-2).map(([lines]) => lines));
    const [now = [], before] = appearances.reverse().map((lines) => lines.map((line) => replay.run.strings[line]));
    const fit = Math.min(pre.clientWidth / (this.columns * 0.65), pre.clientHeight / (this.rows * 1.4));
    pre.style.fontSize = `${Math.max(0.7 * rem, Math.min(fit, 3 * rem))}px`;
    pre.replaceChildren();
    now.forEach((line, nth) => pre.append(marked(line, before?.[nth] ?? line)));
  }
}

/**
 * `line`, with the characters marked that differ from `old`. Lines of different lengths cannot be
 * compared place by place, and get no marks.
 * @param {string} line
 * @param {string} old
 */
function marked(line, old) {
  const element = document.createElement("div");
  const [letters, others] = [[...line], [...old]];
  if (line === old || letters.length !== others.length) {
    element.append(line);
    return element;
  }
  letters.forEach((letter, nth) => {
    const isSame = letter === others[nth];
    element.append(isSame ? letter : Object.assign(document.createElement("mark"), { textContent: letter }));
  });
  return element;
}
