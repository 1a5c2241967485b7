// A puzzle's shapes, drawn in the theme's inks.

import { paint, write } from "./surface.js";

/** @import { Context, Theme } from "./surface.js" */

/**
 * The inks, in the order of painting. That must be the order of `Ink` in shape.rs.
 * @type {Record<string, {fill?: string, stroke?: string, width?: number, dashed?: boolean, head?: number, isBand?: boolean, text?: string}>}
 */
const INKS = {
  shade: { fill: "shade" },
  area: { fill: "waits-soft" },
  focus: { fill: "focus" },
  grey: { fill: "grey", isBand: true },
  red: { fill: "red", isBand: true },
  orange: { fill: "orange", isBand: true },
  yellow: { fill: "yellow", isBand: true },
  green: { fill: "green", isBand: true },
  teal: { fill: "teal", isBand: true },
  blue: { fill: "blue", isBand: true },
  purple: { fill: "purple", isBand: true },
  wall: { fill: "wall" },
  grid: { stroke: "grid" },
  cage: { stroke: "muted", width: 1.1, dashed: true },
  border: { stroke: "text", width: 2.6 },
  edge: { stroke: "edge", width: 1.7 },
  spot: { fill: "paper", stroke: "edge", width: 1.5 },
  piece: { fill: "piece", stroke: "muted", width: 1.4 },
  token: { fill: "text" },
  target: { stroke: "target", width: 2.4, text: "target" },
  on: { fill: "solved-soft", stroke: "solved", width: 0.9, text: "solved" },
  off: { fill: "paper", stroke: "waits", width: 0.9 },
  removed: { fill: "removed-soft", stroke: "removed", width: 1.1, text: "removed" },
  "strong-link": { stroke: "now", width: 1.3, head: 6.5 },
  "weak-link": { stroke: "waits", width: 1.1, dashed: true, head: 6.5 },
  strong: { stroke: "text", width: 2 },
  plain: { stroke: "text", width: 1.4 },
  pencil: { text: "muted" },
  faint: { stroke: "muted", text: "muted" },
  estimate: { text: "waits" },
  mark: { stroke: "now", width: 3, text: "now" },
};
/** The width of a line in a pale colour, in the picture's units. */
const BAND = 0.2;
const BOLD_INKS = ["strong", "mark", "on", "removed"];
const INK_ORDER = new Map(Object.keys(INKS).map((ink, nth) => [ink, nth]));

/** @param {Shape} shape */
function layer([form, ink]) {
  return (form === "text" ? INK_ORDER.size : 0) + (INK_ORDER.get(ink) ?? 0);
}

/** @param {Shape[]} shapes */
function inPaintingOrder(shapes) {
  return shapes.toSorted((a, b) => layer(a) - layer(b));
}

/**
 * Sorts `shapes` for painting, into those under the places and those over them.
 * @param {Shape[]} shapes
 */
export function layered(shapes) {
  const sorted = inPaintingOrder(shapes);
  const pieces = INK_ORDER.get("piece") ?? 0;
  return {
    under: sorted.filter((shape) => layer(shape) < pieces),
    over: sorted.filter((shape) => layer(shape) >= pieces),
  };
}

/**
 * Whether a place is a node of a graph, rather than a cell of a maze, which is square.
 * @param {Shape} place
 */
export function isNode([form, , [, , width, height]]) {
  return form !== "rect" || width !== height;
}

/**
 * The middle of a shape, in the picture's units.
 * @param {Shape} shape
 * @returns {[number, number]}
 */
export function middle([form, , [x, y, width, height]]) {
  return form === "rect" ? [x + width / 2, y + height / 2] : [x, y];
}

/**
 * Where a picture lies on a canvas, in pixels.
 * @typedef {object} Placement
 * @property {number} scale
 * @property {number} left
 * @property {number} top
 * @property {number} unit The thickness of a thin line.
 * @property {number} leastText Smaller text is enlarged to this size.
 */

/** Draws in a picture's units. */
export class Painter {
  /**
   * @param {Context} ctx
   * @param {Theme} theme
   * @param {Placement} placement
   */
  constructor(ctx, theme, { scale, left, top, unit, leastText }) {
    this.ctx = ctx;
    this.theme = theme;
    this.density = devicePixelRatio;
    this.scale = scale;
    this.left = left;
    this.top = top;
    this.unit = unit;
    this.leastText = leastText;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  point(x, y) {
    return [this.left + x * this.scale, this.top + y * this.scale];
  }

  /**
   * The centre of a place on the canvas, and its radius.
   * @param {Shape} place
   * @returns {[number, number, number]}
   */
  disc([form, , [x, y, a, b]]) {
    if (form !== "rect") return [...this.point(x, y), a * this.scale];
    return [...this.point(x + a / 2, y + b / 2), (Math.min(a, b) / 2) * this.scale];
  }

  /**
   * A rectangle on whole device pixels, so that neighbours show no seam.
   * @param {number[]} numbers
   * @returns {[number, number, number, number]}
   */
  box([x, y, width, height]) {
    const left = this.snap(this.left, x);
    const top = this.snap(this.top, y);
    return [left, top, this.snap(this.left, x + width) - left, this.snap(this.top, y + height) - top];
  }

  /**
   * @param {number} origin
   * @param {number} offset
   */
  snap(origin, offset) {
    return Math.round((origin + offset * this.scale) * this.density) / this.density;
  }

  /**
   * Whether a rectangle is out of view, as most walls of a large maze are when it is zoomed.
   * @param {number[]} numbers
   */
  isOutside([x, y, width, height]) {
    const [[left, top], [right, bottom]] = [this.point(x, y), this.point(x + width, y + height)];
    const { canvas } = this.ctx;
    return right < -5 || bottom < -5 || left > canvas.width / this.density + 5 || top > canvas.height / this.density + 5;
  }

  /**
   * Fills a place with the current colour. A maze has thousands of cells, so those skip the slow path API.
   * @param {Shape} shape
   */
  fill(shape) {
    if (!isNode(shape)) return this.ctx.fillRect(...this.box(shape[2]));
    this.rim(shape, 0);
    this.ctx.fill();
  }

  /**
   * Makes the current path the rim of a graph's node, or a ring inside a maze's cell.
   * @param {Shape} place
   * @param {number} least The smallest radius, which keeps a mark visible in a large picture.
   */
  rim(place, least) {
    const [x, y, radius] = this.disc(place);
    if (isNode(place) && radius >= least) return this.outline([place[0], "spot", place[2], ""]);
    this.ctx.beginPath();
    this.ctx.arc(x, y, Math.max(radius * 0.78, least), 0, 2 * Math.PI);
  }

  /**
   * Makes `shape` the current path.
   * @param {Shape} shape
   */
  outline([form, ink, numbers]) {
    const { ctx } = this;
    ctx.beginPath();
    if (form === "rect") {
      const box = this.box(numbers);
      const isPill = (ink === "spot" || ink === "target") && numbers[2] !== numbers[3];
      const rounding = isPill ? 0.5 : ink === "piece" ? 0.1 : 0;
      ctx.roundRect(...box, Math.max(0, Math.min(box[2], box[3]) * rounding));
    } else if (form === "circle") {
      ctx.arc(...this.point(numbers[0], numbers[1]), Math.abs(numbers[2]) * this.scale, 0, 2 * Math.PI);
    } else {
      for (let at = 0; at < numbers.length; at += 2) ctx.lineTo(...this.point(numbers[at], numbers[at + 1]));
    }
  }

  /**
   * Draws shapes in the order of their inks.
   * @param {Shape[]} shapes
   */
  drawAll(shapes) {
    inPaintingOrder(shapes).forEach((shape) => this.draw(shape));
  }

  /**
   * @param {Shape} shape
   * @param {boolean} [isNew] Whether to highlight it.
   */
  draw(shape, isNew = false) {
    const [form, ink, numbers] = shape;
    if (form === "text") return this.text(shape, isNew);
    if (form === "rect" && this.isOutside(numbers)) return;
    const style = { ...INKS[ink] };
    if (isNew) Object.assign(style, { stroke: "now", width: 3.5 });
    if (isNew && style.fill) style.fill = ink === "token" ? "now" : "now-soft";
    if (form === "line" || form === "arrow") {
      style.stroke ??= style.fill;
      delete style.fill;
      if (style.isBand) style.width = (BAND * this.scale) / this.unit;
    }
    this.ctx.lineCap = style.isBand ? "round" : ink === "border" ? "square" : "butt";
    this.ctx.lineJoin = style.isBand ? "round" : "miter";
    const isTiny = ink === "target" && (form === "rect" || form === "circle") && this.disc(shape)[2] < 3;
    if (isTiny) this.rim(shape, 7 * this.unit);
    else this.outline(shape);
    paint(this.ctx, this.theme, style, this.unit);
    if (form === "arrow") this.arrowhead(numbers, style.stroke, style.head ?? 11);
  }

  /**
   * @param {number[]} ends
   * @param {string | undefined} fill
   * @param {number} size In thin lines.
   */
  arrowhead([fromX, fromY, toX, toY], fill, size) {
    const [x, y] = this.point(toX, toY);
    const angle = Math.atan2(toY - fromY, toX - fromX);
    const length = size * this.unit;
    this.ctx.beginPath();
    this.ctx.moveTo(x, y);
    for (const side of [angle - 0.4, angle + 0.4]) {
      this.ctx.lineTo(x - length * Math.cos(side), y - length * Math.sin(side));
    }
    paint(this.ctx, this.theme, { fill }, this.unit);
  }

  /**
   * @param {Shape} shape
   * @param {boolean} isNew
   */
  text([, ink, numbers, text], isNew) {
    const { ctx, theme } = this;
    const [x, y] = this.point(numbers[0], numbers[1]);
    const size = Math.max(numbers[2] * this.scale, this.leastText);
    if (size < 2) return;
    ctx.font = theme.font(size, BOLD_INKS.includes(ink) || isNew ? 700 : 400);
    if (isNew || ink === "faint" || ink === "estimate") {
      const height = size * (isNew ? 1.36 : 0.95);
      const width = Math.max(ctx.measureText(text).width + size * 0.25, isNew ? height : 0);
      ctx.beginPath();
      ctx.roundRect(x - width / 2, y - height / 2, width, height, size / 6);
      paint(ctx, theme, isNew ? { fill: "now-soft", stroke: "now", width: 2.5 } : { fill: "paper" }, this.unit);
    }
    ctx.fillStyle = theme.colour(INKS[ink]?.text ?? "text");
    write(ctx, text, x, y, size);
  }
}
