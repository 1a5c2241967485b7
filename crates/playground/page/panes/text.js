// The puzzle's text or code, with its faults and the reader's notes.

import { onPress, textElement } from "../../../trace/src/page/dom.js";
import { grouped } from "../../../trace/src/page/numbers.js";
import { control, element, sentence, showLines, showValue } from "../elements.js";
import { isScript } from "../engine/engines.js";

/** @import { Update } from "../session.js" */
/** @import { Store } from "../store.js" */

/** A longer text would make the box slow, so only its start is shown. */
const MAX_EDITED = 200_000;
/** How long typing must pause before the text is read, in milliseconds. */
const TYPING_PAUSE = 300;
const MAX_NOTES = 5;

export class TextPane {
  /**
   * @param {Store} store
   * @param {(text: string) => void} openText Takes a text as a new puzzle.
   */
  constructor(store, openText) {
    this.store = store;
    this.root = /** @type {HTMLDetailsElement} */ (element("text-pane"));
    this.box = /** @type {HTMLTextAreaElement} */ (element("text"));
    /** Set while typed text waits to be read. @type {ReturnType<typeof setTimeout> | null} */
    this.timer = null;
    /** Whether all the text was typed over, so that its old name and flags no longer hold. */
    this.isReplaced = false;

    const isAllSelected = () => this.box.selectionEnd - this.box.selectionStart >= this.box.value.trimEnd().length;
    this.box.addEventListener("beforeinput", () => (this.isReplaced ||= isAllSelected()));
    this.box.addEventListener("input", () => {
      clearTimeout(this.timer ?? undefined);
      this.timer = setTimeout(() => this.commit(), TYPING_PAUSE);
    });
    this.box.addEventListener("blur", () => this.commit());
    this.box.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (isScript(store.state.work) || (!isAllSelected() && text.length <= MAX_EDITED)) return;
      event.preventDefault();
      openText(text);
    });
    const number = control("puzzle-number");
    number.addEventListener("change", () => number.reportValidity() && store.setFlags({ puzzle: number.value }));
    onPress(element("run-code"), () => store.replace({ isTrusted: true }, "open"));
    store.listeners.push(() => this.showText());
  }

  commit() {
    if (this.timer === null) return;
    const { work, sample } = this.store.state;
    const text = this.box.value;
    const isNew = this.isReplaced && !isScript(work);
    const typed = isNew ? { file: "puzzle.txt", text, flags: {} } : { ...work, text, givens: undefined };
    this.store.change({ work: typed, sample: isNew ? null : sample }, "typing");
  }

  showText() {
    const { work, isTrusted } = this.store.state;
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
    this.isReplaced = false;
    this.box.readOnly = work.text.length > MAX_EDITED;
    element("text-cut").hidden = !this.box.readOnly;
    const shown = this.box.readOnly ? work.text.slice(0, MAX_EDITED / 10) : work.text;
    if (this.box.value !== shown) this.box.value = shown;
    document.body.classList.toggle("scripting", isScript(work));
    element("text-title").textContent = isScript(work) ? "Code" : "Text";
    element("consent").hidden = !isScript(work) || isTrusted;
  }

  /** @param {Update} update */
  update({ state: { work }, overview: { count, notes, faults, puzzle }, cause }) {
    if (cause === "open") this.root.open = !puzzle?.outline;
    element("puzzle-choice").hidden = count === 1 && !work.flags.puzzle;
    element("puzzle-count").textContent = count === null ? "of over 1,000" : `of ${grouped(count)}`;
    control("puzzle-number").max = count === null ? "" : String(count);
    showValue(control("puzzle-number"), work.flags.puzzle ?? 1);
    showLines(element("reading-notes"), notes.slice(0, MAX_NOTES));
    this.showFaults(faults);
  }

  /** @param {FaultData[]} faults */
  showFaults(faults) {
    element("faults").replaceChildren(...faults.map((fault) => this.faultElement(fault)));
    this.box.ariaInvalid = String(faults.length > 0);
    this.root.open ||= faults.length > 0;
  }

  /** @param {FaultData} fault */
  faultElement({ message, help, place }) {
    const box = Object.assign(document.createElement("div"), { className: "notice bad" });
    box.append(textElement("p", sentence(message)));
    if (place) {
      const [before, fault, after] = place.excerpt;
      const excerpt = Object.assign(document.createElement("button"), { type: "button", className: "excerpt", title: "Show this place" });
      excerpt.append(textElement("small", `line ${place.line} `), before, textElement("mark", fault || " "), after);
      onPress(excerpt, () => this.select(place.line, place.column, fault.length));
      box.append(excerpt);
    }
    if (help) box.append(textElement("p", sentence(help)));
    return box;
  }

  /** @type {(line: number, column: number, length: number) => void} */
  select(line, column, length) {
    const { box } = this;
    const lines = box.value.split("\n");
    const start = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n").length;
    box.focus();
    box.setSelectionRange(start, start + Math.max(1, length));
    box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
  }
}
