// A row of buttons of which one is chosen.

import { onPress } from "../../../trace/src/page/dom.js";

export class Tools {
  /**
   * @param {HTMLElement} root Each button in it has a `data-tool`, and a `data-help` that says how to use it.
   * @param {HTMLElement} help
   * @param {() => void} [onChange]
   */
  constructor(root, help, onChange) {
    this.buttons = [...root.querySelectorAll("[data-tool]")].filter((button) => button instanceof HTMLElement);
    this.help = help;
    this.chosen = "";
    for (const button of this.buttons) {
      onPress(button, () => {
        this.choose(button);
        onChange?.();
      });
    }
    this.choose();
  }

  choose(chosen = this.buttons[0]) {
    this.chosen = chosen.dataset.tool ?? "";
    this.help.textContent = chosen.dataset.help ?? "";
    this.buttons.forEach((button) => (button.ariaPressed = String(button === chosen)));
  }
}
