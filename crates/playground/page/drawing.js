// One picture on a canvas of its own.

import { Painter } from "../../trace/src/page/shapes.js";
import { blank, fitted, readTheme } from "../../trace/src/page/surface.js";

/** The room round a picture, in pixels. */
const PADDING = 3;
/** A picture of this many pixels has lines of the usual thickness. */
const USUAL_SIDE = 380;

/**
 * Fits the picture to the canvas's parent.
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 * @param {Shape[]} [marks]
 */
export function drawPicture(canvas, { margin, backdrop, ...size }, marks = []) {
  const { width, height } = fitted(canvas);
  const [across, down] = [size.width + 2 * margin, size.height + 2 * margin];
  const scale = Math.max(0, Math.min((width - 2 * PADDING) / across, (height - 2 * PADDING) / down));
  const [left, top] = [(width - size.width * scale) / 2, (height - size.height * scale) / 2];
  const unit = Math.min(1, Math.max(0.4, Math.min(width, height) / USUAL_SIDE));
  const painter = new Painter(blank(canvas, width, height), readTheme(), { scale, left, top, unit, leastText: 0 });
  painter.drawAll([...backdrop, ...marks]);
  return painter;
}

/**
 * Calls `draw` whenever the canvas's room or the theme changes.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} draw
 */
export function keepDrawn(canvas, draw) {
  new ResizeObserver(draw).observe(canvas.parentElement ?? canvas);
  new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["class"] });
}
