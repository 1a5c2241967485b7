// The buttons and the keys that undo and redo.

import { onPress } from "../../trace/src/page/dom.js";
import { control, element } from "./elements.js";

/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function connectUndo(store) {
  const step = (/** @type {"undo" | "redo"} */ direction) => {
    // A field with the focus would keep showing the value that was undone.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    store[direction]();
  };
  onPress(element("undo"), () => step("undo"));
  onPress(element("redo"), () => step("redo"));
  store.listeners.push(() => {
    control("undo").disabled = store.past.length === 0;
    control("redo").disabled = store.future.length === 0;
  });
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    // Text has the browser's own undo.
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}
