// Drawing a maze's walls and dragging its ends, on the replay's own picture.

import { onPress } from "../../../trace/src/page/dom.js";
import { control, element, showValue } from "../elements.js";
import { ARROWS, cellAt, square } from "./pointer.js";
import { Tools } from "./tools.js";

/** @import { Painter } from "../../../trace/src/page/shapes.js" */
/** @import { Drag } from "./pointer.js" */

/** The start or a goal can be grabbed from this far, in pixels, however small its cell is. */
const GRAB_RADIUS = 12;

export class MazeEditor {
  /** @param {EditorHost} host */
  constructor(host) {
    this.host = host;
    this.root = element("maze-editor");
    this.keys = "Arrow keys move the cursor, Enter sets or clears a wall, and S and G put the start and the goal there.";
    this.tools = new Tools(this.root, element("maze-help"));
    /** @type {MazeOutline} */
    this.maze = { kind: "maze", isPlain: true, walls: [[]], ends: [] };
    /** Where the keyboard edits. @type {Point} */
    this.cursor = [0, 0];
    this.sides = [control("maze-width"), control("maze-height")];
    for (const side of this.sides) {
      side.addEventListener("change", () => {
        const [width, height] = this.sides.map((input) => input.valueAsNumber);
        if (this.sides.every((input) => input.reportValidity())) this.edit({ do: "resize", width, height });
      });
    }
    onPress(element("maze-clear"), () => this.edit({ do: "clear" }));
  }

  /** @type {(edit: MazeEdit, gesture?: unknown) => void} */
  edit(edit, gesture) {
    this.host.edit({ maze: edit }, gesture);
  }

  get size() {
    return [this.maze.walls[0].length, this.maze.walls.length];
  }

  /** @param {MazeOutline} maze */
  update(maze) {
    this.maze = maze;
    this.sides.forEach((input, axis) => showValue(input, this.size[axis]));
    this.root.classList.toggle("fixed", !maze.isPlain);
    if (!this.contains(this.cursor)) this.cursor = maze.ends[0];
  }

  /** @param {Point} cell */
  contains([x, y]) {
    return this.maze.walls[y]?.[x] !== undefined;
  }

  /** @param {Painter} painter */
  decorate(painter) {
    if (painter.ctx.canvas.matches(":focus-visible")) painter.draw(square(this.cursor, "mark"));
  }

  /** @type {(point: Point, painter: Painter) => Drag | null} */
  press(point, { scale }) {
    if (this.tools.chosen === "pan") return null;
    const distance = (/** @type {Point} */ [x, y]) => Math.max(Math.abs(x + 0.5 - point[0]), Math.abs(y + 0.5 - point[1]));
    const [nearest] = this.maze.ends.toSorted((a, b) => distance(a) - distance(b));
    if (distance(nearest) <= Math.max(0.5, GRAB_RADIUS / scale / 2)) return this.dragEnd(nearest);
    return this.maze.isPlain && this.contains(cellAt(point)) ? this.paint(point) : null;
  }

  /** @param {Point} end */
  dragEnd(end) {
    const others = this.maze.ends.filter((other) => other !== end).map(String);
    let from = end;
    const drag = {
      move: (/** @type {Point} */ point) => {
        const to = cellAt(point);
        if (this.maze.walls[to[1]]?.[to[0]] !== false || [...others, String(from)].includes(String(to))) return;
        this.edit({ do: "move", from, to }, drag);
        from = to;
      },
    };
    return drag;
  }

  /** A stroke that begins on a wall erases. @param {Point} first */
  paint(first) {
    const [x, y] = cellAt(first);
    const isWall = !this.maze.walls[y][x];
    let last = first;
    const drag = {
      move: (/** @type {Point} */ point) => {
        if (String(cellAt(point)) === String(cellAt(last))) return;
        this.edit({ do: "paint", cells: cellsBetween(last, point).filter((cell) => this.contains(cell)), isWall }, drag);
        last = point;
      },
    };
    this.edit({ do: "paint", cells: [[x, y]], isWall }, drag);
    return drag;
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const [x, y] = this.cursor;
    const step = ARROWS[key];
    const end = ["s", "g"].indexOf(key.toLowerCase());
    if (step) {
      if (this.contains([x + step[0], y + step[1]])) this.cursor = [x + step[0], y + step[1]];
      this.host.announce(`row ${this.cursor[1] + 1}, column ${this.cursor[0] + 1}, ${this.maze.walls[this.cursor[1]][this.cursor[0]] ? "wall" : "floor"}`);
      this.host.redraw();
    } else if (end >= 0) {
      this.edit({ do: "move", from: this.maze.ends[end], to: this.cursor });
    } else if (key === "Enter") {
      this.edit({ do: "paint", cells: [this.cursor], isWall: !this.maze.walls[y][x] });
    }
    return step !== undefined || end >= 0 || key === "Enter";
  }
}

/**
 * The cells on a straight line, so that a quick stroke leaves no gap.
 * @param {Point} from
 * @param {Point} to
 */
function cellsBetween([x0, y0], [x1, y1]) {
  const steps = Math.ceil(2 * Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)));
  return Array.from({ length: steps + 1 }, (_, nth) => cellAt([x0 + ((x1 - x0) * nth) / steps, y0 + ((y1 - y0) * nth) / steps]));
}
