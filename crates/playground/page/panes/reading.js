// The flags that say how to read a text. Each field has the name that the messages use.

import { textElement } from "../../../trace/src/page/dom.js";
import { element, setOptions, showValue } from "../elements.js";

/** @import { Update } from "../session.js" */
/** @import { Store } from "../store.js" */

/** @typedef {Omit<Catalogue["options"][number], "kind">} ReadingFlag */

export class ReadingPane {
  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.store = store;
    this.catalogue = catalogue;
    this.root = /** @type {HTMLDetailsElement} */ (element("reading"));
    /** @type {Map<string, HTMLInputElement>} */
    this.fields = new Map();
  }

  /** @param {Update} update */
  update({ state: { work }, overview: { kind, faults }, cause }) {
    const { kinds, options } = this.catalogue;
    this.root.hidden = kind === "script";
    const own = options.filter((option) => option.kind === kind || option.name in work.flags);
    /** @type {ReadingFlag[]} */
    const shown = [
      { name: "kind", about: "The kind of puzzle", isSwitch: false, choices: kinds },
      ...own.filter((option, nth) => own.findIndex(({ name }) => name === option.name) === nth),
      { name: "column", about: "The CSV column or JSON key that holds the puzzle", isSwitch: false, choices: [] },
    ];
    if (String(shown.map(({ name }) => name)) !== String([...this.fields.keys()])) this.fill(shown);
    for (const [name, field] of this.fields) {
      if (field.type === "checkbox") field.checked = name in work.flags;
      else showValue(field, work.flags[name] ?? "");
    }
    if (cause === "open") this.root.open = false;
    // A fault that names a flag opens the pane, which has the field for it.
    this.root.open ||= faults.some(({ message, help }) => /--\w/.test(`${message} ${help}`));
  }

  /** @param {ReadingFlag[]} flags */
  fill(flags) {
    const hadFocus = [...this.fields].find(([, field]) => field === document.activeElement)?.[0];
    this.fields = new Map(flags.map((flag) => [flag.name, this.field(flag)]));
    const labels = flags.map(({ name, about }) => {
      const label = Object.assign(document.createElement("label"), { title: about });
      label.append(textElement("code", `--${name}`), this.fields.get(name) ?? "");
      return label;
    });
    element("reading-fields").replaceChildren(...labels);
    this.fields.get(hadFocus ?? "")?.focus();
  }

  /** @param {ReadingFlag} flag */
  field({ name, isSwitch, choices }) {
    const field = /** @type {HTMLInputElement} */ (document.createElement(choices.length > 0 ? "select" : "input"));
    if (choices.length > 0) setOptions(field, [["", "automatic"], ...choices]);
    else Object.assign(field, { type: isSwitch ? "checkbox" : "text", autocapitalize: "off", spellcheck: false });
    field.addEventListener("change", () => this.store.setFlags({ [name]: isSwitch ? (field.checked ? "on" : "") : field.value.trim() }));
    return field;
  }
}
