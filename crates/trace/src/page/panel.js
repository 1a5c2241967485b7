// The part of the page that shows one search.

import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { find, fromTemplate, onPress, textElement } from "./dom.js";
import { List } from "./list.js";
import { grouped } from "./numbers.js";
import { Replay } from "./replay.js";
import { frontierRows, quizRows, solutionRows } from "./rows.js";
import { TextBoard } from "./text_board.js";
import { Tree } from "./tree.js";
import { formatCost, sentence, strategyInfo, whyNot } from "./words.js";

/** @import { Rows } from "./list.js" */
/** @import { Player } from "./player.js" */
/** @import { Frame } from "./replay.js" */
/** @import { Painter } from "./shapes.js" */
/** @import { Theme } from "./surface.js" */
/** @import { Phrase } from "./words.js" */

/** @typedef {"replay" | "quiz" | "solution"} Mode */

/**
 * What a panel needs of the view that holds it.
 * @typedef {object} Host
 * @property {Player} player
 * @property {() => void} answered
 * @property {(painter: Painter) => void} decorate
 */

/** A longer name would crowd out the rest of a sentence. */
const LONGEST_NAME = 48;

/** @param {string} name */
function clipped(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME / 2).join("")}…` : name;
}

export class Panel {
  /**
   * @param {Host} host
   * @param {Run} run
   * @param {Picture | null} picture
   */
  constructor(host, run, picture) {
    this.root = fromTemplate("run");
    this.host = host;
    this.cameras = [".board", ".tree"].map((card) => new Camera(this.part(card), () => host.player.redraw()));
    this.lists = [new List(), new List()];
    this.part(".lists").append(...this.lists.map((list) => list.root));
    /** The mode and the time that were shown last. */
    this.shown = "";
    /** In the quiz, the nodes that were tried for each step, the right one included. @type {Map<number, number[]>} */
    this.picks = new Map();
    const about = this.part(".show-about");
    onPress(about, () => (about.ariaExpanded = String(about.ariaExpanded !== "true")));
    /** @type {{replay: Replay, board: Board | TextBoard, tree: Tree}} */
    this.parts = this.load(run, picture);
  }

  get replay() {
    return this.parts.replay;
  }

  /**
   * Replaces the search that the panel shows.
   * @param {Run} run
   * @param {Picture | null} picture
   */
  load(run, picture) {
    const canvas = (/** @type {string} */ card) => /** @type {HTMLCanvasElement} */ (this.part(`${card} canvas`));
    const replay = new Replay(run);
    const board = picture ? new Board(canvas(".board"), replay, picture, this.cameras[0]) : new TextBoard(this.part("pre"), replay);
    this.parts = { replay, board, tree: new Tree(canvas(".tree"), replay, this.cameras[1]) };
    this.shown = "";
    this.picks.clear();

    this.root.classList.toggle("upright", !picture || picture.height / picture.width > 0.75);
    this.root.classList.toggle("label-only", board instanceof TextBoard && board.rows === 1);
    this.part("pre").hidden = Boolean(picture);
    canvas(".board").hidden = this.part(".board .zoom").hidden = !picture;
    this.part(".legend").hidden = !picture || !run.nodes.place.some((place) => place >= 0);
    this.part(".backward").hidden = !run.strategy.startsWith("bidirectional");
    this.part("h2").textContent = strategyInfo(run).title;
    this.part(".guarantee").textContent = this.part(".guarantee").title = run.guarantee;
    this.part(".conventions").textContent = run.conventions;
    this.part(".cut").textContent = run.cut;
    return this.parts;
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector);
  }

  /**
   * Whether the quiz still waits for the node that follows this step.
   * @param {number} step
   */
  isAsking(step) {
    const next = this.replay.run.steps[step];
    return next !== undefined && !this.picks.get(step)?.includes(next[0]);
  }

  /**
   * @param {number} step
   * @param {number} node
   */
  pick(step, node) {
    this.picks.set(step, [...(this.picks.get(step) ?? []), node]);
    if (this.isAsking(step)) this.host.player.redraw();
    else this.host.answered();
  }

  /**
   * @param {Mode} mode
   * @param {number} time
   * @param {Theme} theme
   */
  show(mode, time, theme) {
    const { replay } = this;
    const isNew = this.shown !== `${mode} ${time}`;
    this.shown = `${mode} ${time}`;
    if (isNew) {
      this.cameras.forEach((camera) => camera.follow());
      this.picks.delete(time);
    }
    // Once the reader has found the next node of this search, it shows that step while the others wait for an answer.
    const isAhead = mode === "quiz" && time < replay.run.steps.length && !this.isAsking(time);
    const frame = mode === "solution" ? replay.solutionFrame(time) : replay.frame(isAhead ? time + 1 : time);
    const isAsking = mode === "quiz" && this.isAsking(time);
    const isUnrecorded = frame.isResult && replay.run.cut !== null;
    this.root.classList.toggle("solved", frame.isSolved);
    this.showCounters(frame, isUnrecorded);
    this.part(".state").textContent = frame.node >= 0 ? replay.label(frame.node) : "";
    this.showSentence(mode === "quiz" ? this.quizSentence(frame, isAsking) : sentence(replay, frame));

    if (mode === "solution") {
      const rows = solutionRows(replay, frame, (move) => this.host.player.go(move));
      this.showLists("Solution", "", [rows], theme, isNew ? (frame.move ?? 0) : undefined);
    } else if (mode === "quiz") {
      const rows = quizRows(replay, frame, this.picks.get(frame.step) ?? [], (node) => isAsking && this.pick(time, node));
      this.showLists(isAsking ? "Which is next?" : "Frontier", this.score(), [rows], theme, isNew ? 0 : undefined);
    } else {
      this.showLists("Frontier", strategyInfo(replay.run).frontier, frontierRows(replay, frame), theme, isNew ? 0 : undefined);
    }
    // On a small screen, some cards are hidden.
    const painter = this.part(".board").clientHeight > 0 && this.parts.board.show(frame, theme);
    if (painter) this.host.decorate(painter);
    if (this.part(".tree").clientHeight > 0) this.showTree(frame, theme, isUnrecorded);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isUnrecorded Whether it is a result that lies beyond the end of the recording.
   */
  showCounters(frame, isUnrecorded) {
    const { replay } = this;
    const [expanded, generated] = frame.isResult ? replay.run.totals : [replay.expanded[frame.step], replay.generated[frame.step]];
    this.part(".expanded").textContent = grouped(expanded);
    this.part(".generated").textContent = grouped(generated);
    this.part(".waiting").textContent = isUnrecorded ? "–" : grouped(frame.frontier.length);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isAsking
   * @returns {Phrase}
   */
  quizSentence(frame, isAsking) {
    const { replay, picks } = this;
    const wrong = isAsking ? picks.get(frame.step)?.at(-1) : undefined;
    this.root.classList.toggle("mistaken", wrong !== undefined);
    if (wrong !== undefined) return whyNot(replay, frame.step, wrong);
    const wasRight = frame.node >= 0 && !this.isAsking(frame.step - 1);
    return [wasRight ? "Right. " : "", ...sentence(replay, frame), isAsking ? " Which node is next?" : ""];
  }

  score() {
    const answered = [...this.picks].filter(([step]) => !this.isAsking(step));
    const atOnce = answered.filter(([, picks]) => picks.length === 1);
    return answered.length === 0 ? "" : `${atOnce.length} of ${answered.length} at the first try`;
  }

  /**
   * Shows a sentence, in smaller type if it would not fit otherwise.
   * @param {Phrase} phrase
   */
  showSentence(phrase) {
    const box = this.part(".sentence");
    box.classList.remove("long");
    find(box, "p").replaceChildren(...phrase.map((part) => (typeof part === "string" ? part : textElement("bdi", clipped(part.name)))));
    box.classList.toggle("long", box.scrollHeight > box.clientHeight);
  }

  /**
   * @param {string} title
   * @param {string} subtitle
   * @param {Rows[]} contents For one list, or for two.
   * @param {Theme} theme
   * @param {number | undefined} wanted A row to scroll to.
   */
  showLists(title, subtitle, contents, { rem }, wanted) {
    this.part(".frontier .title").textContent = title;
    this.part(".kind").textContent = subtitle;
    this.lists[1].root.hidden = contents.length < 2;
    if (contents.length < 2) this.lists[1].table.replaceChildren();
    contents.forEach((rows, nth) => this.lists[nth].show(rows, rem, wanted));
  }

  /**
   * @param {Frame} frame
   * @param {Theme} theme
   * @param {boolean} isUnrecorded
   */
  showTree(frame, theme, isUnrecorded) {
    const size = this.parts.tree.show(frame, theme);
    const { bound } = frame.round;
    const measure = this.replay.run.strategy === "anytime-beam" ? "width" : "bound";
    const round = bound === null ? "" : `, ${measure} ${formatCost(bound)}`;
    const note = isUnrecorded ? ", when the recording ended" : "";
    this.part(".size").textContent = `${grouped(size)} ${size === 1 ? "node" : "nodes"}${round}${note}`;
  }
}
