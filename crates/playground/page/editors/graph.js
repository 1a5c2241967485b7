// Adding, moving and joining a graph's nodes, on the replay's own picture.

import { onPress } from "../../../trace/src/page/dom.js";
import { paint } from "../../../trace/src/page/surface.js";
import { element } from "../elements.js";
import { distanceToLine, freeSpot, grown } from "./geometry.js";
import { GraphForm } from "./graph_form.js";
import { ARROWS } from "./pointer.js";
import { Tools } from "./tools.js";

/** @import { Painter } from "../../../trace/src/page/shapes.js" */
/** @import { Drag } from "./pointer.js" */

/** In pixels: how far a pointer may miss, and how far it must move to drag. */
const REACH = 12;
const MIN_DRAG = 5;
/** In the picture's units: how far an arrow key moves a node, and how far two opposite edges lie from the middle. */
const KEY_STEP = 0.1;
const EDGE_OFFSET = 0.07;

export class GraphEditor {
  /** @param {EditorHost} host */
  constructor(host) {
    this.host = host;
    this.root = element("graph-editor");
    this.keys = "N chooses the next node, and E the next edge. Arrow keys move the node, Enter goes to its fields, and Delete removes it.";
    this.tools = new Tools(this.root, element("graph-help"), () => this.choose(null));
    /** @type {GraphOutline} */
    this.graph = { kind: "graph", isDirected: false, start: "", nodes: [], edges: [] };
    /** A node's name or an edge's index. @type {string | number | null} */
    this.chosen = null;
    /** The node that the next one tapped is joined to. @type {string | null} */
    this.joining = null;
    /** What a drag shows until it ends. @type {Shape[]} */
    this.dragged = [];
    this.wantsFocus = false;
    this.form = new GraphForm(this);
    onPress(element("graph-add"), () => this.add(freeSpot(this.graph.nodes.map(({ at }) => at), this.graph.edges.map((edge) => this.lineOf(edge)))));
  }

  /** @type {(edit: GraphEdit, gesture?: unknown) => Promise<boolean>} */
  edit(edit, gesture) {
    return this.host.edit({ graph: edit }, gesture);
  }

  get chosenNode() {
    return this.graph.nodes.find(({ name }) => name === this.chosen);
  }

  get chosenEdge() {
    return typeof this.chosen === "number" ? this.graph.edges.at(this.chosen) : undefined;
  }

  /** @type {(graph: GraphOutline, isNew: boolean) => void} */
  update(graph, isNew) {
    this.graph = graph;
    this.dragged = [];
    if (isNew) this.tools.choose();
    this.choose(isNew ? null : this.chosen, this.wantsFocus);
  }

  /** @type {(item: string | number | null, wantsFocus?: boolean) => void} */
  choose(item, wantsFocus = false) {
    if (item !== this.chosen) this.form.blur();
    this.chosen = item;
    this.joining = null;
    // A new item is only there after the next update.
    const isThere = Boolean(this.chosenNode ?? this.chosenEdge);
    this.wantsFocus = wantsFocus && !isThere;
    this.form.show();
    if (wantsFocus && isThere) this.form.focusNumber();
    this.host.redraw();
  }

  /** @param {string} name */
  positionOf(name) {
    return this.graph.nodes.find((node) => node.name === name)?.at ?? [0, 0];
  }

  /**
   * Where an edge is drawn. Two opposite arrows each run a little to one side.
   * @param {GraphOutline["edges"][number]} edge
   * @returns {[Point, Point]}
   */
  lineOf({ from, to }) {
    const [[x0, y0], [x1, y1]] = [this.positionOf(from), this.positionOf(to)];
    const isTwoWay = this.graph.isDirected && this.graph.edges.some((other) => other.from === to && other.to === from);
    const aside = isTwoWay ? EDGE_OFFSET / (Math.hypot(x1 - x0, y1 - y0) || 1) : 0;
    const [dx, dy] = [(y0 - y1) * aside, (x1 - x0) * aside];
    return [[x0 + dx, y0 + dy], [x1 + dx, y1 + dy]];
  }

  /** @param {Painter} painter */
  decorate(painter) {
    const node = this.chosenNode ?? this.graph.nodes.find(({ name }) => name === this.joining);
    const edge = this.chosenEdge;
    const outlines = [...this.dragged];
    if (node) outlines.push(grown(node.place, 0.07));
    if (edge) outlines.push(["line", "", this.lineOf(edge).flat(), ""]);
    for (const shape of outlines) {
      painter.outline(shape);
      painter.ctx.globalAlpha = shape[0] === "line" ? 0.35 : 1;
      paint(painter.ctx, painter.theme, { stroke: "waits", width: shape[0] === "line" ? 8 : 3 }, painter.unit);
    }
    painter.ctx.globalAlpha = 1;
  }

  /** @type {(point: Point, painter: Painter) => Drag | null} */
  press(point, { scale }) {
    const node = this.nodeAt(point, REACH / scale);
    if (node) return this.tools.chosen === "join" ? this.dragEdge(node, scale) : this.dragNode(node, point, scale);
    const distances = this.graph.edges.map((edge) => distanceToLine(point, ...this.lineOf(edge)));
    const nearest = Math.min(...distances);
    const edge = nearest * scale <= REACH ? distances.indexOf(nearest) : null;
    this.choose(edge, edge !== null);
    return edge === null ? null : {};
  }

  /** @type {(point: Point, reach: number) => GraphNode | undefined} */
  nodeAt([x, y], reach) {
    const gap = (/** @type {GraphNode} */ { at, place: [, , [, , width, height]] }) =>
      Math.max(Math.abs(x - at[0]) - width / 2, Math.abs(y - at[1]) - height / 2);
    return this.graph.nodes.filter((node) => gap(node) <= reach / 2).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @type {(node: GraphNode, from: Point, scale: number) => Drag} */
  dragNode({ name, at, place }, from, scale) {
    const others = this.graph.edges.flatMap((edge) => (edge.from === name ? [edge.to] : edge.to === name ? [edge.from] : []));
    /** @type {(point: Point) => Point} */
    const offset = ([x, y]) => [x - from[0], y - from[1]];
    return {
      move: (point) => {
        const [dx, dy] = offset(point);
        const [x, y, width, height] = place[2];
        /** @type {Shape[]} */
        const lines = others.map((other) => ["line", "", [...this.positionOf(other), at[0] + dx, at[1] + dy], ""]);
        this.showDrag([...lines, ["rect", "spot", [x + dx, y + dy, width, height], ""]]);
      },
      end: (point) => {
        this.showDrag([]);
        if (point && Math.hypot(...offset(point)) * scale >= MIN_DRAG) this.edit({ do: "move", node: name, by: offset(point) });
        else if (point) this.choose(name, true);
      },
    };
  }

  /** Joins by a drag, or by a tap on each of two nodes. @type {(node: GraphNode, scale: number) => Drag} */
  dragEdge({ name, at }, scale) {
    const earlier = this.joining;
    this.choose(null);
    this.joining = name;
    return {
      move: (point) => this.showDrag([["line", "", [...at, ...point], ""]]),
      end: (point) => {
        this.showDrag([]);
        const other = point && this.nodeAt(point, REACH / scale)?.name;
        if (other && other !== name) this.join(name, other);
        else if (other && earlier && earlier !== name) this.join(earlier, name);
      },
    };
  }

  /** @param {Shape[]} shapes */
  showDrag(shapes) {
    this.dragged = shapes;
    this.host.redraw();
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async join(from, to) {
    const { edges, isDirected } = this.graph;
    const known = edges.findIndex((edge) => (edge.from === from && edge.to === to) || (!isDirected && edge.from === to && edge.to === from));
    if (known >= 0) this.choose(known, true);
    else if (await this.edit({ do: "join", from, to })) this.choose(edges.length, true);
  }

  /** @param {Point} at */
  async add(at) {
    const names = new Set(this.graph.nodes.map(({ name }) => name));
    // S and G usually mean the start and the goal, and O looks like 0.
    const letters = [..."ABCDEFHIJKLMNPQRTUVWXYZ"];
    const numbered = Array.from({ length: names.size + 1 }, (_, nth) => `N${nth + 1}`);
    const node = [...letters, ...numbered].find((name) => !names.has(name)) ?? "";
    if (await this.edit({ do: "add", node, at })) this.choose(node);
  }

  /** A double click on nothing adds a node there. @param {Point} point */
  doubleClick(point) {
    if (this.chosen === null) this.add(point);
  }

  /** Edits that follow at once must use the new name, so it is taken before the engine has answered. @param {string} name */
  async rename(name) {
    const node = this.chosenNode;
    if (!node || node.name === name) return;
    const old = node.name;
    const isFree = name !== "" && this.graph.nodes.every((other) => other.name !== name);
    if (isFree) this.chosen = node.name = name;
    if (!(await this.edit({ do: "rename", node: old, name })) && this.chosen === name) this.chosen = old;
  }

  async remove() {
    this.form.blur();
    const { chosen } = this;
    if (chosen === null) return;
    if (await this.edit(typeof chosen === "number" ? { do: "cut", edge: chosen } : { do: "remove", node: chosen })) this.choose(null);
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const { nodes, edges } = this.graph;
    const node = this.chosenNode;
    const step = ARROWS[key];
    if (step && node) this.edit({ do: "move", node: node.name, by: [step[0] * KEY_STEP, step[1] * KEY_STEP] }, `move ${node.name}`);
    else if (key === "n") this.choose(nodes[(nodes.findIndex((each) => each === node) + 1) % nodes.length].name);
    else if (key === "e") this.choose(typeof this.chosen === "number" && this.chosen + 1 < edges.length ? this.chosen + 1 : 0);
    else if (key === "Enter" && this.chosen !== null) this.form.focusNumber();
    else if (key === "Delete" || key === "Backspace") this.remove();
    else return false;
    this.host.announce(this.chosenNode?.name ?? (this.chosenEdge ? `${this.chosenEdge.from} to ${this.chosenEdge.to}` : ""));
    return true;
  }
}
