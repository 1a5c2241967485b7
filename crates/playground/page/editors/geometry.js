// Distances and places in a graph's picture.

/** How far a new node should be from the others. */
const SPACING = 1;
/** The spots that are tried for a new node form a grid with this many on a side. */
const GRID_SIDE = 6;

/**
 * A node's place, with some room on every side.
 * @param {Shape} place
 * @param {number} room
 * @returns {Shape}
 */
export function grown([form, ink, [x, y, width, height]], room) {
  return [form, ink, [x - room, y - room, width + 2 * room, height + 2 * room], ""];
}

/** @type {(point: Point, from: Point, to: Point) => number} */
export function distanceToLine([x, y], [x0, y0], [x1, y1]) {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const part = Math.max(0, Math.min(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0, 1));
  return Math.hypot(x - x0 - part * dx, y - y0 - part * dy);
}

/**
 * The spot that is furthest from the nodes and the edges, or one under them all if the picture is full.
 * @param {Point[]} nodes
 * @param {[Point, Point][]} edges
 * @returns {Point}
 */
export function freeSpot(nodes, edges) {
  const [xs, ys] = [0, 1].map((axis) => nodes.map((node) => node[axis]));
  const spread = (/** @type {number[]} */ all) => {
    const [least, most] = [Math.min(...all), Math.max(...all)];
    return Array.from({ length: GRID_SIDE }, (_, nth) => least + ((most - least) * nth) / (GRID_SIDE - 1));
  };
  /** @type {Point[]} */
  const spots = spread(ys).flatMap((y) => spread(xs).map((x) => /** @type {Point} */ ([x, y])));
  const room = (/** @type {Point} */ spot) =>
    Math.min(...nodes.map((node) => distanceToLine(spot, node, node)), ...edges.map((edge) => 2 * distanceToLine(spot, ...edge)));
  const best = spots.reduce((a, b) => (room(b) > room(a) ? b : a));
  return room(best) >= 0.8 * SPACING ? best : [(Math.min(...xs) + Math.max(...xs)) / 2, Math.max(...ys) + SPACING];
}
