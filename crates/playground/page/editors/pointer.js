// Pointers and keys on a picture, in the picture's own units.

/** @import { Painter } from "../../../trace/src/page/shapes.js" */

/**
 * What a pointer does from when it is pressed. A drag that is cancelled ends at null.
 * @typedef {{move?: (point: Point) => void, end?: (point: Point | null) => void}} Drag
 */

/**
 * @typedef {object} Handler
 * @property {(point: Point, painter: Painter) => Drag | null} press Null leaves the pointer to the camera.
 * @property {(event: KeyboardEvent) => boolean} key Whether the key did something.
 */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** How each canvas was painted last. @type {WeakMap<EventTarget, Painter>} */
const painters = new WeakMap();

/** Makes a canvas take edits. It must be called after each drawing. @param {Painter} painter */
export function registerCanvas(painter) {
  painters.set(painter.ctx.canvas, painter);
}

/**
 * The cell at a point.
 * @param {Point} point
 * @returns {Point}
 */
export function cellAt([x, y]) {
  return [Math.floor(x), Math.floor(y)];
}

/**
 * A cell as a shape.
 * @param {Point} cell
 * @param {string} ink
 * @returns {Shape}
 */
export function square([x, y], ink) {
  return ["rect", ink, [x, y, 1, 1], ""];
}

/**
 * Passes the events of the registered canvases in `root` to the current handler.
 * @param {HTMLElement} root
 * @param {() => Handler | null} handler
 */
export function connectCanvases(root, handler) {
  const onPointerDown = (/** @type {PointerEvent} */ event) => {
    const painter = event.target && painters.get(event.target);
    if (!painter || event.button !== 0 || !event.isPrimary) return;
    const { canvas } = painter.ctx;
    const drag = handler()?.press(pointOf(event, canvas), painter);
    if (!drag) return;
    event.stopPropagation();
    event.preventDefault();
    // A tap would end in a click on whatever the edit has put under the finger.
    if (event.pointerType === "touch") canvas.addEventListener("touchend", (touch) => touch.cancelable && touch.preventDefault(), { once: true });
    follow(drag, canvas, event.pointerId);
  };
  // Capturing puts this before the camera, which listens on the canvas itself.
  root.addEventListener("pointerdown", onPointerDown, { capture: true });
  root.addEventListener("keydown", (event) => {
    const isOurs = event.target && painters.has(event.target) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!isOurs || !handler()?.key(event)) return;
    event.stopPropagation();
    event.preventDefault();
  });
}

/**
 * @param {MouseEvent} event
 * @param {HTMLCanvasElement} canvas
 * @returns {Point}
 */
export function pointOf({ clientX, clientY }, canvas) {
  const { left = 0, top = 0, scale = 1 } = painters.get(canvas) ?? {};
  const box = canvas.getBoundingClientRect();
  return [(clientX - box.left - left) / scale, (clientY - box.top - top) / scale];
}

/** @type {(drag: Drag, canvas: HTMLCanvasElement, pointerId: number) => void} */
function follow(drag, canvas, pointerId) {
  const listening = new AbortController();
  const on = (/** @type {"pointermove" | "pointerup" | "pointercancel"} */ name, /** @type {(point: Point) => void} */ action) => {
    addEventListener(name, (event) => event.pointerId === pointerId && action(pointOf(event, canvas)), { signal: listening.signal });
  };
  const end = (/** @type {Point | null} */ point) => {
    listening.abort();
    drag.end?.(point);
  };
  on("pointermove", (point) => drag.move?.(point));
  on("pointerup", end);
  on("pointercancel", () => end(null));
}
