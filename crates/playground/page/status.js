// What floats over the page: the stop button while a worker is busy, and a fault that has no place of its own.

import { onPress } from "../../trace/src/page/dom.js";
import { element, showLines } from "./elements.js";
import { linesOf } from "./fault.js";

/** Work that ends sooner, in milliseconds, shows no stop button. */
const BUSY_DELAY = 400;

export class Status {
  constructor() {
    /** @type {ReturnType<typeof setTimeout> | null} */
    this.timer = null;
    onPress(element("dismiss"), () => this.clear());
  }

  /** @param {boolean} isBusy */
  showBusy(isBusy) {
    document.body.classList.toggle("busy", isBusy);
    if (isBusy) {
      this.timer ??= setTimeout(() => (element("busy").hidden = false), BUSY_DELAY);
    } else {
      clearTimeout(this.timer ?? undefined);
      this.timer = null;
      element("busy").hidden = true;
    }
  }

  /** @param {FaultData} fault */
  report(fault) {
    showLines(element("alert-text"), linesOf(fault));
    element("alert").hidden = false;
  }

  showStopped() {
    element("stopped").hidden = false;
  }

  clear() {
    element("alert").hidden = element("stopped").hidden = true;
  }
}
