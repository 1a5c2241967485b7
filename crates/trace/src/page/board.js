// The puzzle at one step, as a picture.

import { Exit } from "./replay.js";
import { Painter, isNode, layered, middle } from "./shapes.js";
import { accent, blank, fitted, paint } from "./surface.js";

/** @import { Camera } from "./camera.js" */
/** @import { Frame, Replay } from "./replay.js" */
/** @import { Placement } from "./shapes.js" */
/** @import { Theme } from "./surface.js" */

/** A place with a smaller radius, in pixels, has no room for a pattern. */
const MIN_PATTERN_RADIUS = 5;
/** The size of legible text, in rem. Costs and other small print may be a little smaller. */
const LEGIBLE = 0.68;
const SMALL_PRINT = 0.8;
/** A picture zooms in by itself only if the zoom that makes its text legible is in this range. */
const MIN_AUTOMATIC_ZOOM = 1.1;
const MAX_AUTOMATIC_ZOOM = 4;
/** Up to this many texts, such as a maze's S and G, are enlarged in place of zooming in. */
const FEW_TEXTS = 4;
const SMALL_INKS = ["faint", "estimate", "pencil"];

export class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Replay} replay
   * @param {Picture} picture
   * @param {Camera} camera
   */
  constructor(canvas, replay, picture, camera) {
    this.canvas = canvas;
    this.replay = replay;
    this.picture = picture;
    this.camera = camera;
    const backdrop = picture.backdrop.filter(([, ink]) => ink !== "estimate" || replay.run.isInformed);
    this.backdrop = layered(backdrop);
    const texts = [...backdrop, ...replay.run.shapes].filter(([form, ink]) => form === "text" && ink !== "mark");
    this.hasFewTexts = texts.length <= FEW_TEXTS && replay.run.shapes.some((place) => !isNode(place));
    const sizes = texts.map(([, ink, [, , size]]) => (SMALL_INKS.includes(ink) ? size / SMALL_PRINT : size));
    this.smallestText = sizes.reduce((least, size) => Math.min(least, size), Infinity);
    /** Holds the backdrop under the places, which is slow to repaint: a maze may have 100,000 walls. */
    this.cache = document.createElement("canvas");
    /** @type {unknown[]} */
    this.cachedFor = [];
  }

  /**
   * @param {Frame} frame
   * @param {Theme} theme A new one is read whenever the layout or the colours change.
   */
  show(frame, theme) {
    const { width, height } = fitted(this.canvas);
    const { shapes, fresh, marks } = this.shapesAt(frame);
    const path = this.pathAt(frame);
    const focus = path.at(-1) ?? this.placesOf(frame.frontier.slice(0, 1))[0] ?? marks.at(-1) ?? [...fresh][0];
    const placement = this.place(width, height, focus, theme);
    const painterOn = (/** @type {HTMLCanvasElement} */ canvas) => new Painter(blank(canvas, width, height), theme, placement);
    const key = [theme, placement.scale, placement.left, placement.top];
    if (key.some((part, nth) => part !== this.cachedFor[nth])) {
      const painter = painterOn(this.cache);
      this.backdrop.under.forEach((shape) => painter.draw(shape));
      this.cachedFor = key;
    }
    const painter = painterOn(this.canvas);
    const { under, over } = layered([...this.backdrop.over, ...shapes, ...marks]);
    painter.ctx.drawImage(this.cache, 0, 0, this.cache.width / devicePixelRatio, this.cache.height / devicePixelRatio);
    under.forEach((shape) => painter.draw(shape, fresh.has(shape)));
    this.paintPlaces(painter, frame, path);
    over.forEach((shape) => painter.draw(shape, fresh.has(shape)));
    return painter;
  }

  /**
   * Fits the picture to the canvas or, if its text would be too small, zooms in on `focus`.
   * @param {number} width
   * @param {number} height
   * @param {Shape | undefined} focus
   * @param {Theme} theme
   * @returns {Placement}
   */
  place(width, height, focus, { rem }) {
    const automatic = (/** @type {number} */ fit) => {
      const legible = this.hasFewTexts ? 1 : (LEGIBLE * rem) / (this.smallestText * fit);
      return legible >= MIN_AUTOMATIC_ZOOM && legible <= MAX_AUTOMATIC_ZOOM ? legible : 1;
    };
    const placement = this.camera.place(this.picture, [width, height], focus && middle(focus), automatic);
    const unit = Math.max(0.8, Math.min(width, height) / 440);
    return { ...placement, unit, leastText: this.hasFewTexts ? LEGIBLE * rem : 0 };
  }

  /**
   * The shapes of the state on show, those of them to highlight, and the marks of its remarks.
   * @param {Frame} frame
   */
  shapesAt(frame) {
    const scenes = this.replay.scenes(frame);
    const appearances = /** @type {[number[], number[]][]} */ (scenes.map(([appearance]) => appearance));
    const { shapes: all, deadEnds } = this.replay.run;
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const [gained, lost] of appearances) {
      for (const shape of gained) counts.set(shape, (counts.get(shape) ?? 0) + 1);
      for (const shape of lost) counts.set(shape, (counts.get(shape) ?? 0) - 1);
    }
    const shapes = [...counts].filter(([, count]) => count > 0).map(([shape]) => all[shape]);
    const hasMoved = appearances.length > 1 && (!frame.isResult || frame.move !== null);
    const gained = hasMoved ? appearances[appearances.length - 1][0].map((shape) => all[shape]) : [];
    // A tile's number needs no box of its own when the tile is highlighted.
    const pieces = gained.filter(([form]) => form !== "text");
    const remarks = [scenes.at(-1)?.[1], frame.isResult ? null : deadEnds[frame.step]];
    const marks = remarks.flatMap((remark) => remark?.marks ?? []).map((shape) => all[shape]);
    return { shapes, fresh: new Set(pieces.length > 0 ? pieces : gained), marks };
  }

  /**
   * The distinct places of some nodes.
   * @param {number[]} nodes
   */
  placesOf(nodes) {
    const places = new Set(nodes.map((node) => this.replay.nodes.place[node]));
    return [...places].filter((place) => place >= 0).map((place) => this.replay.run.shapes[place]);
  }

  /**
   * The places from a start to the state on show.
   * @param {Frame} frame
   */
  pathAt(frame) {
    const { nodes, run } = this.replay;
    const solution = run.solution?.places.slice(0, (frame.move ?? Infinity) + 1);
    const places = frame.isSolved && solution ? solution : frame.path.map((node) => nodes.place[node]);
    return places.filter((place) => place >= 0).map((place) => run.shapes[place]);
  }

  /**
   * @param {Painter} painter
   * @param {Frame} frame
   * @param {Shape[]} path
   */
  paintPlaces(painter, frame, path) {
    // On a graph the path goes under the nodes, and in a maze over the cells.
    const isGraph = path.some(isNode);
    if (isGraph) paintPath(painter, path, frame);
    if (frame.move === null) {
      /** @type {number[][]} */
      const visited = [[], []];
      for (let node = frame.round.first; node < frame.end; node++) {
        if (this.replay.exitBy(node, frame.step) === Exit.selected) visited[this.replay.nodes.backward[node]].push(node);
      }
      paintVisited(painter, this.placesOf(visited[0]), false);
      paintVisited(painter, this.placesOf(visited[1]), true);
      paintWaiting(painter, this.placesOf(frame.frontier));
    }
    if (!isGraph) paintPath(painter, path, frame);
    for (const place of isGraph && frame.isSolved ? path : path.slice(-1)) paintSelected(painter, place, frame);
  }
}

/** @type {(painter: Painter, places: Shape[], isBackward: boolean) => void} */
function paintVisited(painter, places, isBackward) {
  const { ctx, theme } = painter;
  ctx.fillStyle = theme.colour(isBackward ? "backward" : "visited");
  places.forEach((place) => painter.fill(place));
  if (!isBackward) return;
  ctx.beginPath();
  for (const [x, y, radius] of places.map((place) => painter.disc(place))) {
    if (radius < MIN_PATTERN_RADIUS) continue;
    ctx.moveTo(x - radius * 0.7, y + radius * 0.7);
    ctx.lineTo(x + radius * 0.7, y - radius * 0.7);
  }
  paint(ctx, theme, { stroke: "edge" }, painter.unit);
}

/** @type {(painter: Painter, places: Shape[]) => void} */
function paintWaiting(painter, places) {
  const { ctx, theme, unit } = painter;
  for (const place of places) {
    const [x, y, radius] = painter.disc(place);
    if (radius < MIN_PATTERN_RADIUS) {
      ctx.fillStyle = theme.colour("waits");
      const half = Math.max(radius, 1.5);
      ctx.fillRect(x - half, y - half, 2 * half, 2 * half);
      continue;
    }
    // A solid rim hides the outline beneath, which would fill the gaps between the dashes.
    painter.rim(place, 0);
    const line = Math.min(unit, radius / 8);
    paint(ctx, theme, { fill: "waits-soft", stroke: "waits-soft", width: 2.4 }, line);
    paint(ctx, theme, { stroke: "waits", width: 2.4, dashed: true }, line);
  }
}

/** @type {(painter: Painter, path: Shape[], frame: Frame) => void} */
function paintPath(painter, path, frame) {
  const { ctx, theme, unit } = painter;
  const discs = path.map((place) => painter.disc(place));
  ctx.lineCap = "round";
  ctx.beginPath();
  discs.forEach(([x, y]) => ctx.lineTo(x, y));
  const width = Math.max(2, Math.min(4.5 * unit, (discs[0]?.[2] ?? 0) * 0.6));
  paint(ctx, theme, { stroke: accent(frame).stroke, width }, 1);
  ctx.lineCap = "butt";
}

/** @type {(painter: Painter, place: Shape, frame: Frame) => void} */
function paintSelected(painter, place, frame) {
  const { ctx, theme, unit } = painter;
  painter.rim(place, 5 * unit);
  paint(ctx, theme, { ...accent(frame), width: 3.5 }, unit);
}
