// Form controls and messages.

import { find, textElement } from "../../trace/src/page/dom.js";

/** @param {string} id */
export function element(id) {
  return find(document, `#${id}`);
}

/** A control that has a value. @param {string} id */
export function control(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (element(id));
}

/**
 * Shows a value in a control, unless the user is typing there.
 * @param {HTMLInputElement} input
 * @param {string | number} value
 */
export function showValue(input, value) {
  if (input !== document.activeElement || input instanceof HTMLSelectElement) input.value = String(value);
}

/**
 * Fills a select. It is left alone if it has these choices, since refilling would close its list.
 * @param {HTMLElement} select
 * @param {(string | string[])[]} choices Each is a name, or a value with its text and perhaps a tooltip.
 */
export function setOptions(select, choices) {
  const key = JSON.stringify(choices);
  if (select.dataset.choices === key) return;
  select.dataset.choices = key;
  const lists = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  select.replaceChildren(...lists.map(([value, text, title = ""]) => Object.assign(new Option(text, value), { title })));
}

/**
 * One of the engine's messages, with a capital and a full stop. A name from the user's code keeps its case.
 * @param {string} text
 */
export function sentence(text) {
  const needsCapital = /^[a-z]+[ :,]/.test(text) && !/^(expand|isGoal|cost|heuristic) (must|gave)|^\w+ is not /.test(text);
  return (needsCapital ? text[0].toUpperCase() + text.slice(1) : text) + (/[.?!…]$/.test(text) ? "" : ".");
}

/**
 * @param {HTMLElement} box
 * @param {string[]} lines
 */
export function showLines(box, lines) {
  box.replaceChildren(...lines.map((line) => textElement("p", sentence(line.trim()))));
}

/**
 * @param {HTMLElement} box
 * @param {TextResult | null} result
 */
export function showResult(box, result) {
  showLines(box, result?.lines ?? []);
  box.classList.toggle("bad", !result?.isGood);
}

/** A seed for a new puzzle, short enough to type into the command. */
export function newSeed() {
  return Math.floor(Math.random() * 1e6);
}
