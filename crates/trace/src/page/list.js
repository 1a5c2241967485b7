// A table that scrolls. Only the rows in view are in the page, so it can have any length.

import { find, onPress, textElement } from "./dom.js";

/**
 * @typedef {object} Row
 * @property {string[]} cells A name, and then numbers.
 * @property {string} [style] Its classes.
 * @property {() => void} [pick] Makes the row a button.
 */

/**
 * @typedef {object} Rows
 * @property {string[]} headings
 * @property {Row} [pinned] It stays in view under the headings.
 * @property {number} length
 * @property {(index: number) => Row} at
 */

/** The least width of the column of names, in rem. */
const MIN_NAME_COLUMN = 3.5;

export class List {
  constructor() {
    this.table = document.createElement("table");
    /** As tall as all rows together. The table sticks to the top of its visible part. */
    this.extent = document.createElement("div");
    this.extent.append(this.table);
    this.root = Object.assign(document.createElement("div"), { className: "list", tabIndex: 0 });
    this.root.append(this.extent);
    /** @type {Rows} */
    this.rows = { headings: [], length: 0, at: () => ({ cells: [] }) };
    this.rowHeight = 1;
    this.rem = 1;
    this.first = 0;
    this.root.addEventListener("scroll", () => {
      if (this.firstInView() !== this.first) this.fill();
    });
  }

  /**
   * @param {Rows} rows
   * @param {number} rem
   * @param {number} [wanted] A row to bring into view.
   */
  show(rows, rem, wanted) {
    this.rows = rows;
    this.rem = rem;
    this.fill();
    this.rowHeight = find(this.table, "tr").getBoundingClientRect().height || 1;
    const needsScrolling = rows.length > this.room();
    this.extent.style.height = needsScrolling ? `${this.root.clientHeight + (rows.length - this.room()) * this.rowHeight + 1}px` : "";
    if (wanted !== undefined) this.root.scrollTop = Math.max(0, wanted - (this.room() >> 1)) * this.rowHeight;
    this.fill();
  }

  /** How many rows fit under the headings. */
  room() {
    return Math.max(1, Math.floor(this.root.clientHeight / this.rowHeight) - (this.rows.pinned ? 2 : 1));
  }

  firstInView() {
    return Math.max(0, Math.min(Math.round(this.root.scrollTop / this.rowHeight), this.rows.length - this.room()));
  }

  fill() {
    const { table, rows } = this;
    const hadFocus = table.contains(document.activeElement);
    this.first = this.firstInView();
    // The row that is cut off shows that there are more.
    const end = Math.min(rows.length, this.first + Math.min(this.room(), 200) + 1);
    const shown = Array.from({ length: end - this.first }, (_, nth) => rowElement(rows.at(this.first + nth), "td"));
    const headings = [{ cells: rows.headings }, ...(rows.pinned ? [rows.pinned] : [])].map((row) => rowElement(row, "th"));
    table.replaceChildren(...headings, ...(rows.length > 0 ? shown : [rowElement({ cells: ["empty"], style: "none" }, "td")]));
    // If long costs leave the names no room, only the last column of numbers is shown.
    table.className = "";
    table.classList.toggle("crowded", find(table, "th").clientWidth < MIN_NAME_COLUMN * this.rem);
    if (hadFocus) this.root.focus({ preventScroll: true });
  }
}

/**
 * @param {Row} row
 * @param {string} tag
 */
function rowElement({ cells, style = "", pick }, tag) {
  const element = Object.assign(document.createElement("tr"), { className: style });
  element.append(...cells.map((cell) => textElement(tag, cell)));
  element.cells[0].title = cells[0];
  if (pick) {
    element.cells[0].replaceChildren(textElement("button", cells[0]));
    element.classList.add("choice");
    onPress(element, pick);
  }
  return element;
}
