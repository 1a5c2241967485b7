// What all drawing needs: a sharp canvas, the theme's colours, and text that fits.

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * @typedef {object} Theme
 * @property {(name: string) => string} colour A custom property of page.css.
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
 * Clears `canvas` and gives it a pen that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function blank(canvas, width, height) {
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, across / devicePixelRatio, down / devicePixelRatio);
  pen.textAlign = "center";
  pen.lineJoin = "round";
  return pen;
}

/**
 * Fills and outlines the pen's path. Either colour may be left out.
 * @param {Pen} pen
 * @param {Theme} theme
 * @param {{fill?: string, stroke?: string, width?: number, dashed?: boolean}} style
 * @param {number} unit The thickness of a line of width 1.
 */
export function paint(pen, theme, { fill, stroke, width = 1, dashed }, unit) {
  if (fill) {
    pen.fillStyle = theme.colour(fill);
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = theme.colour(stroke);
    pen.lineWidth = width * unit;
    pen.setLineDash(dashed ? [4 * unit, 3 * unit] : []);
    pen.stroke();
  }
}

/**
 * Writes `text` with the middle of its capitals at `y`, which no `textBaseline` does.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} [width] To which longer text is squeezed.
 */
export function write(pen, text, x, y, size, width) {
  pen.fillText(text, x, y + size * 0.35, width);
}

/**
 * `text`, shortened to `width` in the pen's font.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} width
 */
export function shortened(pen, text, width) {
  if (pen.measureText(text).width <= width) return text;
  const letters = [...text.slice(0, 60)];
  while (letters.length > 1 && pen.measureText(`${letters.join("")}…`).width > width) letters.pop();
  return `${letters.join("")}…`;
}

/**
 * The colours of the selected node and its path, which change once they are the solution.
 * @param {{isSolved: boolean}} frame
 */
export function accent({ isSolved }) {
  return isSolved ? { stroke: "solved", fill: "solved-soft" } : { stroke: "now", fill: "now-soft" };
}
