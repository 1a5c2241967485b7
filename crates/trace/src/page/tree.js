// The search tree, growing from left to right: with names while they fit, and then without them.

import { Exit } from "./replay.js";
import { accent, blank, fitted, paint, shortened, write } from "./surface.js";

/** @import { Camera } from "./camera.js" */
/** @import { Frame, Replay } from "./replay.js" */
/** @import { Context, Theme } from "./surface.js" */

/**
 * @typedef {object} Layout
 * @property {number} first The first node in it.
 * @property {Float32Array} row The row of each node from the first on. Each leaf has its own.
 * @property {number} rows
 * @property {number} columns
 */

/**
 * What is needed to draw one frame of the tree.
 * @typedef {object} Plot
 * @property {Context} ctx
 * @property {Theme} theme
 * @property {Replay} replay
 * @property {Frame} frame
 * @property {number[]} nodes Those to draw.
 * @property {number} across The width of a column.
 * @property {number} down The height of a row.
 * @property {(node: number) => number} x
 * @property {(node: number) => number} y
 */

/** The least room for a name, in rem. */
const NAME_HEIGHT = 1.1;
const NAME_WIDTH = 4.3;
/** A larger tree is shown whole, until the reader zooms in. */
const MAX_FOLLOWED = 150;
/** A name this many times too wide is still squeezed rather than shortened. */
const MAX_SQUEEZE = 1.35;

export class Tree {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Replay} replay
   * @param {Camera} camera
   */
  constructor(canvas, replay, camera) {
    this.camera = camera;
    this.canvas = canvas;
    this.replay = replay;
    /** The layout of each round at its end. */
    this.finished = new Map(replay.rounds.map((round) => [round, this.layOut(round.first, round.end)]));
  }

  /**
   * Centres each node on its leaves. Parents precede their children, so two passes replace recursion.
   * @param {number} first
   * @param {number} end
   * @returns {Layout}
   */
  layOut(first, end) {
    const { replay } = this;
    const { parent } = replay.nodes;
    const leaves = new Int32Array(end - first);
    for (let node = end - 1; node >= first; node--) {
      if (!replay.hasJoined(node)) continue;
      leaves[node - first] ||= 1;
      if (parent[node] >= 0) leaves[parent[node] - first] += leaves[node - first];
    }
    const layout = { first, row: new Float32Array(end - first), rows: 0, columns: 1 };
    const nextRow = new Int32Array(end - first);
    for (let node = first; node < end; node++) {
      const count = leaves[node - first];
      if (count === 0) continue;
      const bottom = parent[node] < 0 ? (layout.rows += count) : (nextRow[parent[node] - first] += count);
      nextRow[node - first] = bottom - count;
      layout.row[node - first] = bottom - count / 2;
      layout.columns = Math.max(layout.columns, replay.depth[node] + 1);
    }
    return layout;
  }

  /**
   * @param {Frame} frame
   * @param {Theme} theme
   * @returns {number} How many nodes the tree has.
   */
  show(frame, theme) {
    const { width, height } = fitted(this.canvas);
    const { replay, camera } = this;
    const { rem } = theme;
    const zoomForNames = (/** @type {Layout} */ { rows, columns }) =>
      Math.max((rows * NAME_HEIGHT * rem) / height, (columns * NAME_WIDTH * rem) / width);
    // If the finished tree fits, each node appears where it will stay.
    const finished = this.finished.get(frame.round);
    const layout = finished && zoomForNames(finished) <= 1 ? finished : this.layOut(frame.round.first, frame.end);
    const nodes = [];
    for (let node = layout.first; node < frame.end; node++) if (replay.hasJoined(node)) nodes.push(node);

    const needed = zoomForNames(layout);
    const zoom = camera.chooseZoom(nodes.length <= MAX_FOLLOWED ? needed : 1, Math.max(needed, 1) * 2);
    const hasNames = zoom >= needed;
    const margin = hasNames ? 0 : 0.5 * rem;
    const [room, tall] = [width - 2 * margin, height - 2 * margin];
    // Zooming stretches the axis that lacks room for names first, and both once they have room.
    const cell = (/** @type {number} */ fit, /** @type {number} */ least, /** @type {number} */ most) =>
      Math.min(fit * zoom, Math.max(fit, least * rem) * Math.max(1, zoom / Math.max(needed, 1)), most * rem);
    const across = cell(room / layout.columns, NAME_WIDTH, 9);
    const down = cell(tall / Math.max(layout.rows, 1), NAME_HEIGHT, 2.6);
    /** @type {(node: number) => [number, number]} */
    const at = (node) => [(replay.depth[node] + 0.5) * across, layout.row[node - layout.first] * down];
    const focus = frame.path.at(-1) ?? nodes[0];
    const size = /** @type {[number, number]} */ ([Math.max(across * layout.columns, room), down * layout.rows]);
    const [left, top] = camera.corner([room, tall], size, focus === undefined ? [0, 0] : at(focus));

    /** @type {Plot} */
    const plot = {
      ctx: blank(this.canvas, width, height),
      theme,
      replay,
      frame,
      nodes,
      across,
      down,
      x: (node) => margin + left + (replay.depth[node] + 0.5) * across,
      y: (node) => margin + top + layout.row[node - layout.first] * down,
    };
    if (zoom > 1) plot.nodes = nodes.filter((node) => isInView(plot, node, width, height));
    if (hasNames) drawNamed(plot);
    else drawOverview(plot, width, height);
    return nodes.length;
  }
}

/**
 * Whether a node, or the branch from its parent, shows on the canvas.
 * @type {(plot: Plot, node: number, width: number, height: number) => boolean}
 */
function isInView({ replay, across, down, x, y }, node, width, height) {
  const parent = replay.nodes.parent[node];
  const [own, parents] = [y(node), y(parent < 0 ? node : parent)];
  return x(node) > -across && x(node) < width + across && Math.max(own, parents) > -down && Math.min(own, parents) < height + down;
}

/**
 * Joins each of `nodes` to its parent.
 * @param {Plot} plot
 * @param {number[]} nodes
 * @param {{stroke: string, width: number}} style
 */
function drawBranches({ ctx, theme, replay, across, x, y }, nodes, style) {
  ctx.beginPath();
  for (const node of nodes) {
    const parent = replay.nodes.parent[node];
    if (parent < 0) continue;
    ctx.moveTo(x(parent), y(parent));
    ctx.lineTo(x(parent) + across / 2, y(parent));
    ctx.lineTo(x(parent) + across / 2, y(node));
    ctx.lineTo(x(node), y(node));
  }
  paint(ctx, theme, style, theme.rem / 16);
}

/** @param {Plot} plot */
function drawNamed(plot) {
  const { theme, frame, nodes, across, down } = plot;
  drawBranches(plot, nodes, { stroke: "edge", width: 1.2 });
  drawBranches(plot, frame.path, { stroke: accent(frame).stroke, width: 3 });
  const height = Math.min(down - 2, 1.6 * theme.rem);
  const size = Math.min(height * 0.8, 0.85 * theme.rem, across / 6);
  for (const node of nodes) drawName(plot, node, [plot.x(node), plot.y(node)], [across - size * 1.3, height], size);
}

/**
 * @param {Plot} plot
 * @param {number} node
 * @param {[number, number]} centre
 * @param {[number, number]} room For the name, and the height of its box.
 * @param {number} size
 */
function drawName({ ctx, theme, replay, frame }, node, [x, y], [room, height], size) {
  const exit = replay.exitBy(node, frame.step);
  const isHighlighted = node === frame.node || (frame.isSolved && frame.path.includes(node));
  const isGone = exit > Exit.selected;
  ctx.font = theme.font(size, isHighlighted ? 700 : 400);
  const name = shortened(ctx, replay.label(node), room * MAX_SQUEEZE);
  const width = Math.max(Math.min(ctx.measureText(name).width, room) + size * 0.6, height);
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, height / 4);
  const waiting = { fill: "waits-soft", stroke: "waits", width: 1.5, dashed: true };
  const left = { fill: isGone ? "paper" : replay.nodes.backward[node] ? "backward" : "visited" };
  paint(ctx, theme, isHighlighted ? { ...accent(frame), width: 2.5 } : exit ? left : waiting, theme.rem / 16);
  ctx.fillStyle = theme.colour(isGone ? "muted" : "text");
  write(ctx, name, x, y, size, room);
  if (isGone) ctx.fillRect(x - width / 2 + 2, y, width - 4, 1.5);
}

/**
 * At most one of `nodes` for each square of two pixels, so that a tree of any size is drawn quickly.
 * @type {(plot: Plot, nodes: number[], width: number, height: number) => number[]}
 */
function thinned({ x, y }, nodes, width, height) {
  const stride = (width >> 1) + 1;
  const taken = new Uint8Array(stride * ((height >> 1) + 1));
  return nodes.filter((node) => {
    const square = (y(node) >> 1) * stride + (x(node) >> 1);
    // A square above or below the canvas is undefined, and so does not count as free.
    const isFree = x(node) >= 0 && x(node) < width && taken[square] === 0;
    if (isFree) taken[square] = 1;
    return isFree;
  });
}

/**
 * Draws the tree without names.
 * @param {Plot} plot
 * @param {number} width
 * @param {number} height
 */
function drawOverview(plot, width, height) {
  const { ctx, theme, replay, frame, nodes, across, down, x, y } = plot;
  const shown = thinned(plot, nodes, width, height);
  ctx.fillStyle = theme.colour("edge");
  for (const node of shown) {
    const parent = replay.nodes.parent[node];
    if (parent < 0) continue;
    const [from, to, fork] = [y(parent), y(node), x(node) - across / 2].map(Math.round);
    ctx.fillRect(fork - across / 2, from, across / 2, 1);
    ctx.fillRect(fork, Math.min(from, to), 1, Math.abs(to - from));
    ctx.fillRect(fork, to, across / 2, 1);
  }
  const radius = Math.min(across / 3, down / 2.4, 0.3 * theme.rem);
  if (radius < 2) {
    ctx.fillStyle = theme.colour("waits");
    for (const node of thinned(plot, frame.frontier, width, height)) ctx.fillRect(x(node) - 1.5, y(node) - 1.5, 3, 3);
  } else {
    for (const node of shown) {
      const exit = replay.exitBy(node, frame.step);
      ctx.beginPath();
      ctx.arc(x(node), y(node), radius, 0, 2 * Math.PI);
      const left = exit === Exit.selected ? { fill: "edge" } : { fill: "grid" };
      paint(ctx, theme, exit ? left : { fill: "paper", stroke: "waits", width: 1.5 }, 1);
    }
  }
  drawSelection(plot, width);
}

/**
 * Draws the path over an overview, and names the selected node.
 * @param {Plot} plot
 * @param {number} width
 */
function drawSelection(plot, width) {
  const { ctx, theme, replay, frame, x, y } = plot;
  const { rem } = theme;
  drawBranches(plot, frame.path, { stroke: accent(frame).stroke, width: 2.2 });
  for (const node of frame.isResult ? replay.run.goals : frame.path.slice(-1)) {
    ctx.beginPath();
    ctx.arc(x(node), y(node), 0.33 * rem, 0, 2 * Math.PI);
    paint(ctx, theme, { ...accent(frame), width: 2.5 }, rem / 16);
  }
  if (frame.node < 0) return;
  // The name goes above the dot, or below it at the top edge.
  const nameX = Math.max(3.6 * rem, Math.min(x(frame.node), width - 3.6 * rem));
  const nameY = y(frame.node) + (y(frame.node) < 2 * rem ? 1.1 : -1.1) * rem;
  drawName(plot, frame.node, [nameX, nameY], [6.5 * rem, 1.2 * rem], 0.8 * rem);
}
