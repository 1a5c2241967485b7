// Typing a sudoku, on a picture of its own with a keypad.

import { find, onPress, textElement } from "../../../trace/src/page/dom.js";
import { drawPicture, keepDrawn } from "../drawing.js";
import { control, element, showLines } from "../elements.js";
import { ARROWS, cellAt, connectCanvases, registerCanvas, square } from "./pointer.js";
import { Tools } from "./tools.js";

/** @import { Painter } from "../../../trace/src/page/shapes.js" */

const BLANKS = ["0", ".", " "];
const MAX_CONFLICTS = 3;

export class SudokuEditor {
  /** @param {EditorHost} host */
  constructor(host) {
    this.host = host;
    this.root = element("sudoku-editor");
    this.canvas = /** @type {HTMLCanvasElement} */ (find(this.root, "canvas"));
    /** @type {SudokuOutline | null} */
    this.sudoku = null;
    /** A solution, which is shown until the next update. @type {Picture | null} */
    this.solution = null;
    /** The index of the chosen cell in reading order. */
    this.cell = 0;
    /** The keys so far of a symbol that may have several, such as 12. */
    this.typed = "";
    keepDrawn(this.canvas, () => this.draw());
    connectCanvases(this.root, () => this);
    this.tools = new Tools(this.root, element("sudoku-help"));
    onPress(element("sudoku-clear"), () => this.restart({ do: "clear", isGiven: this.isSetting }));
    onPress(element("sudoku-empty"), () => this.restart({ do: "empty", size: Number(control("sudoku-size").value) }));
  }

  /** Whether the digits typed are givens, and not a player's. */
  get isSetting() {
    return this.tools.chosen === "set";
  }

  /** @param {SudokuEdit} edit */
  restart(edit) {
    this.host.edit({ sudoku: edit });
    this.moveTo(0);
    this.canvas.focus({ preventScroll: true });
  }

  get size() {
    return this.sudoku?.symbols.length ?? 1;
  }

  /** @returns {Point} */
  get at() {
    return [this.cell % this.size, Math.floor(this.cell / this.size)];
  }

  /** @type {(sudoku: SudokuOutline, isNew: boolean) => void} */
  update(sudoku, isNew) {
    if (String(sudoku.symbols) !== String(this.sudoku?.symbols)) this.fillKeypad(sudoku.symbols);
    if (isNew || sudoku.isDraft !== this.sudoku?.isDraft) this.tools.choose(this.tools.buttons[Number(sudoku.isDraft)]);
    this.sudoku = sudoku;
    if (isNew || this.cell >= sudoku.digits.length) this.cell = Math.max(0, sudoku.digits.indexOf(0));
    showLines(element("sudoku-conflicts"), sudoku.conflicts.slice(0, MAX_CONFLICTS));
    this.showSolution(null);
  }

  /** @param {string[]} symbols */
  fillKeypad(symbols) {
    const keys = [...symbols, "⌫"].map((symbol, nth) => {
      const digit = (nth + 1) % (symbols.length + 1);
      // The keyboard types on the grid itself.
      const key = Object.assign(textElement("button", symbol), { type: "button", tabIndex: -1, ariaLabel: digit ? null : "Erase" });
      onPress(key, () => this.put(digit, digit > 0));
      return key;
    });
    element("keypad").replaceChildren(...keys);
  }

  /** @param {Picture | null} solution */
  showSolution(solution) {
    this.solution = solution;
    this.draw();
  }

  draw() {
    if (!this.sudoku) return;
    const clashes = this.sudoku.clashing.map((cell) => square(cell, "red"));
    registerCanvas(drawPicture(this.canvas, this.solution ?? this.sudoku.picture, [...clashes, square(this.at, "focus"), square(this.at, "mark")]));
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.cell = Math.max(0, Math.min(cell, this.size ** 2 - 1));
    this.typed = "";
    const symbol = this.sudoku?.symbols[this.sudoku.digits[this.cell] - 1] ?? "blank";
    this.host.announce(`row ${this.at[1] + 1}, column ${this.at[0] + 1}, ${symbol}`);
    this.host.redraw();
    this.draw();
  }

  /**
   * @param {number} digit
   * @param {boolean} advance Whether the symbol is complete. Givens are typed row by row, so the cursor then moves on.
   */
  put(digit, advance) {
    this.host.edit({ sudoku: { do: "type", at: this.at, digit, isGiven: this.isSetting } });
    if (this.sudoku) this.sudoku.digits[this.cell] = digit;
    if (advance) this.moveTo(this.cell + Number(this.isSetting));
  }

  /** The cursor also shows on the large picture, while keys would go to it. @param {Painter} painter */
  decorate(painter) {
    if (document.activeElement === this.canvas) painter.draw(square(this.at, "mark"));
  }

  /** @type {(point: Point, painter: Painter) => {} | null} */
  press(point, { ctx }) {
    if (ctx.canvas.closest(".zoomed")) return null;
    const [x, y] = cellAt(point);
    this.canvas.focus({ preventScroll: true });
    if (Math.min(x, y) >= 0 && Math.max(x, y) < this.size) this.moveTo(y * this.size + x);
    return {};
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const step = ARROWS[key];
    if (step) {
      const [x, y] = this.at.map((place, axis) => (place + step[axis] + this.size) % this.size);
      this.moveTo(y * this.size + x);
    } else if (key === "Backspace" || key === "Delete") {
      if (key === "Backspace" && this.isSetting && this.sudoku?.digits[this.cell] === 0) this.moveTo(this.cell - 1);
      this.typed = "";
      this.put(0, false);
    } else {
      return this.type(key);
    }
    return true;
  }

  /** The cursor moves on once no longer symbol can follow. @param {string} key */
  type(key) {
    const symbols = this.sudoku?.symbols.map((symbol) => symbol.toLowerCase()) ?? [];
    const typed = this.typed + key.toLowerCase();
    if (symbols.includes(typed)) {
      const mayGoOn = symbols.some((symbol) => symbol !== typed && symbol.startsWith(typed));
      this.typed = typed;
      this.put(symbols.indexOf(typed) + 1, !mayGoOn);
    } else if (this.typed && key.length === 1) {
      this.moveTo(this.cell + Number(this.isSetting));
      if (key !== " ") this.type(key);
    } else if (BLANKS.includes(key)) {
      this.put(0, true);
    } else {
      return false;
    }
    return true;
  }
}
