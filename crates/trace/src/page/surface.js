// What all drawing needs: a sharp canvas, the theme's colours, and text that fits.

/** @typedef {CanvasRenderingContext2D} Context */

/**
 * @typedef {object} Theme
 * @property {(name: string) => string} colour A custom property of colours.css.
 * @property {(size: number, weight?: number) => string} font
 * @property {number} rem
 */

/** @returns {Theme} */
export function readTheme() {
  const style = getComputedStyle(document.documentElement);
  const { fontFamily, fontSize } = style;
  const colours = new Map();
  return {
    colour: (name) => colours.get(name) ?? colours.set(name, style.getPropertyValue(`--${name}`)).get(name),
    font: (size, weight = 400) => `${weight} ${size}px ${fontFamily}`,
    rem: parseFloat(fontSize),
  };
}

/**
 * Fits `canvas` to its parent in whole pixels, because stretching by a fraction of one would blur it.
 * @param {HTMLCanvasElement} canvas
 */
export function fitted(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas.parentElement ?? canvas;
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  return { width, height };
}

/**
 * Clears `canvas` and returns a context that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function blank(canvas, width, height) {
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  const ctx = /** @type {Context} */ (canvas.getContext("2d"));
  ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  ctx.clearRect(0, 0, across / devicePixelRatio, down / devicePixelRatio);
  ctx.textAlign = "center";
  ctx.lineJoin = "round";
  return ctx;
}

/**
 * Fills and outlines the context's path. Either colour may be left out.
 * @param {Context} ctx
 * @param {Theme} theme
 * @param {{fill?: string, stroke?: string, width?: number, dashed?: boolean}} style
 * @param {number} unit The thickness of a line of width 1.
 */
export function paint(ctx, theme, { fill, stroke, width = 1, dashed }, unit) {
  if (fill) {
    ctx.fillStyle = theme.colour(fill);
    ctx.fill();
  }
  if (stroke) {
    ctx.strokeStyle = theme.colour(stroke);
    ctx.lineWidth = width * unit;
    ctx.setLineDash(dashed ? [4 * unit, 3 * unit] : []);
    ctx.stroke();
  }
}

/**
 * Writes `text` with its capital letters centred on `y`. No `textBaseline` gives that position.
 * @param {Context} ctx
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} [width] To which longer text is squeezed.
 */
export function write(ctx, text, x, y, size, width) {
  ctx.fillText(text, x, y + size * 0.35, width);
}

/**
 * `text`, shortened to `width` in the context's font.
 * @param {Context} ctx
 * @param {string} text
 * @param {number} width
 */
export function shortened(ctx, text, width) {
  if (ctx.measureText(text).width <= width) return text;
  const letters = [...text.slice(0, 60)];
  while (letters.length > 1 && ctx.measureText(`${letters.join("")}…`).width > width) letters.pop();
  return `${letters.join("")}…`;
}

/**
 * The colours of the selected node and its path, which change once they are the solution.
 * @param {{isSolved: boolean}} frame
 */
export function accent({ isSolved }) {
  return isSolved ? { stroke: "solved", fill: "solved-soft" } : { stroke: "now", fill: "now-soft" };
}
