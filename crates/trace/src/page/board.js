// The puzzle at one step: its picture, or else its text.

import { Exit } from "./replay.js";
import { Easel, isNode, layered } from "./shapes.js";
import { accent, blank, fitted, paint } from "./surface.js";

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Theme } from "./surface.js" */

/** A place with a smaller radius, in pixels, has no room for a pattern. */
const ROOMY = 5;

export class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Replay} replay
   * @param {Picture} picture
   */
  constructor(canvas, replay, picture) {
    this.canvas = canvas;
    this.replay = replay;
    this.picture = picture;
    this.backdrop = layered(picture.backdrop);
    /** The lower backdrop, which may be a maze of 100,000 walls, is painted only when it must be. */
    this.cache = document.createElement("canvas");
    /** @type {Theme | null} */
    this.cachedFor = null;
  }

  /**
   * @param {Frame} frame
   * @param {Theme} theme A new one is read whenever the layout or the colours change.
   */
  show(frame, theme) {
    const { width, height } = fitted(this.canvas);
    const easelOn = (/** @type {HTMLCanvasElement} */ canvas) =>
      new Easel(blank(canvas, width, height), theme, this.picture, width, height);
    if (this.cachedFor !== theme) {
      const easel = easelOn(this.cache);
      this.backdrop.under.forEach((shape) => easel.draw(shape));
      this.cachedFor = theme;
    }
    const easel = easelOn(this.canvas);
    const { shapes, fresh } = this.shapesAt(frame);
    const { under, over } = layered([...this.backdrop.over, ...shapes]);
    easel.pen.drawImage(this.cache, 0, 0, this.cache.width / devicePixelRatio, this.cache.height / devicePixelRatio);
    under.forEach((shape) => easel.draw(shape, fresh.has(shape)));
    this.paintPlaces(easel, frame);
    over.forEach((shape) => easel.draw(shape, fresh.has(shape)));
  }

  /**
   * The shapes of the state on show, and those to highlight.
   * @param {Frame} frame
   */
  shapesAt(frame) {
    const looks = /** @type {[number[], number[]][]} */ (this.replay.looks(frame));
    const all = this.replay.run.shapes;
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const [gained, lost] of looks) {
      for (const shape of gained) counts.set(shape, (counts.get(shape) ?? 0) + 1);
      for (const shape of lost) counts.set(shape, (counts.get(shape) ?? 0) - 1);
    }
    const shapes = [...counts].filter(([, count]) => count > 0).map(([shape]) => all[shape]);
    const hasMoved = looks.length > 1 && !frame.isResult;
    const gained = hasMoved ? looks[looks.length - 1][0].map((shape) => all[shape]) : [];
    // A tile's number needs no box of its own when the tile is highlighted.
    const pieces = gained.filter(([form]) => form !== "text");
    return { shapes, fresh: new Set(pieces.length > 0 ? pieces : gained) };
  }

  /**
   * @param {Easel} easel
   * @param {Frame} frame
   */
  paintPlaces(easel, frame) {
    const { nodes, run } = this.replay;
    const placesOf = (/** @type {number[]} */ list) => list.map((node) => nodes.place[node]);
    const shapesOf = (/** @type {Iterable<number>} */ places) =>
      [...places].filter((place) => place >= 0).map((place) => run.shapes[place]);
    const path = shapesOf(frame.isSolved && run.solution ? run.solution.places : placesOf(frame.path));
    const visited = [new Set(), new Set()];
    for (let node = frame.round.first; node < frame.end; node++) {
      if (this.replay.exitBy(node, frame.step) === Exit.selected) visited[nodes.backward[node]].add(nodes.place[node]);
    }

    // On a graph the path runs along the edges, from rim to rim; in a maze, across the cells.
    const isGraph = path.some(isNode);
    if (isGraph) paintPath(easel, path, frame);
    paintVisited(easel, shapesOf(visited[0]), false);
    paintVisited(easel, shapesOf(visited[1]), true);
    paintWaiting(easel, shapesOf(new Set(placesOf(frame.frontier))));
    if (!isGraph) paintPath(easel, path, frame);
    for (const place of isGraph && frame.isSolved ? path : path.slice(-1)) paintSelected(easel, place, frame);
  }
}

/** @type {(easel: Easel, places: Shape[], isBackward: boolean) => void} */
function paintVisited(easel, places, isBackward) {
  const { pen, theme } = easel;
  pen.fillStyle = theme.colour(isBackward ? "backward" : "visited");
  places.forEach((place) => easel.fill(place));
  if (!isBackward) return;
  pen.beginPath();
  for (const [x, y, radius] of places.map((place) => easel.disc(place))) {
    if (radius < ROOMY) continue;
    pen.moveTo(x - radius * 0.7, y + radius * 0.7);
    pen.lineTo(x + radius * 0.7, y - radius * 0.7);
  }
  paint(pen, theme, { stroke: "edge" }, easel.unit);
}

/** @type {(easel: Easel, places: Shape[]) => void} */
function paintWaiting(easel, places) {
  const { pen, theme, unit } = easel;
  for (const place of places) {
    const [x, y, radius] = easel.disc(place);
    if (radius < ROOMY) {
      pen.fillStyle = theme.colour("waits");
      const half = Math.max(radius, 1.5);
      pen.fillRect(x - half, y - half, 2 * half, 2 * half);
      continue;
    }
    // A solid rim hides the outline beneath, which would fill the gaps between the dashes.
    easel.rim(place, 0);
    const line = Math.min(unit, radius / 8);
    paint(pen, theme, { fill: "waits-soft", stroke: "waits-soft", width: 2.4 }, line);
    paint(pen, theme, { stroke: "waits", width: 2.4, dashed: true }, line);
  }
}

/** @type {(easel: Easel, path: Shape[], frame: Frame) => void} */
function paintPath(easel, path, frame) {
  const { pen, theme, unit } = easel;
  const discs = path.map((place) => easel.disc(place));
  pen.lineCap = "round";
  pen.beginPath();
  discs.forEach(([x, y]) => pen.lineTo(x, y));
  const width = Math.max(2, Math.min(4.5 * unit, (discs[0]?.[2] ?? 0) * 0.6));
  paint(pen, theme, { stroke: accent(frame).stroke, width }, 1);
  pen.lineCap = "butt";
}

/** @type {(easel: Easel, place: Shape, frame: Frame) => void} */
function paintSelected(easel, place, frame) {
  const { pen, theme, unit } = easel;
  easel.rim(place, 5 * unit);
  paint(pen, theme, { ...accent(frame), width: 3.5 }, unit);
}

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
    const { steps, strings, solution } = replay.run;
    const looks = /** @type {number[][]} */ ([...steps.map((step) => step[2]), solution?.look ?? []]);
    this.rows = looks.reduce((most, lines) => Math.max(most, lines.length), 1);
    this.columns = looks.flat().reduce((most, line) => Math.max(most, strings[line].length), 1);
  }

  /**
   * @param {Frame} frame
   * @param {Theme} theme
   */
  show(frame, { rem }) {
    const { pre, replay } = this;
    const looks = /** @type {number[][]} */ (replay.looks(frame).slice(-2));
    const [now = [], before] = looks.reverse().map((lines) => lines.map((line) => replay.run.strings[line]));
    const fit = Math.min(pre.clientWidth / (this.columns * 0.65), pre.clientHeight / (this.rows * 1.4));
    pre.style.fontSize = `${Math.max(0.7 * rem, Math.min(fit, 3 * rem))}px`;
    pre.replaceChildren();
    now.forEach((line, nth) => pre.append(marked(line, frame.isResult ? line : (before?.[nth] ?? line))));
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
