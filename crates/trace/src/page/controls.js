// Connects the page's buttons and keys to the player.

import { find, onPress } from "./dom.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
function connectButtons(player) {
  const actions = {
    first: () => player.go(0),
    back: () => player.go(player.time - 1),
    play: () => player.toggle(),
    next: () => player.go(player.time + 1),
    last: () => player.go(player.last),
    theme: () => player.switchTheme(),
  };
  for (const [id, action] of Object.entries(actions)) onPress(find(document, `#${id}`), action);
  player.slider.addEventListener("input", () => player.go(Number(player.slider.value)));
}

/** @param {Player} player */
function connectKeys(player) {
  document.addEventListener("keydown", (event) => {
    const stride = event.shiftKey ? 10 : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => player.toggle(),
      ArrowLeft: () => player.go(player.time - stride),
      ArrowRight: () => player.go(player.time + stride),
      // These two are what a presenter's remote control sends.
      PageUp: () => player.go(player.time - stride),
      PageDown: () => player.go(player.time + stride),
      Home: () => player.go(0),
      End: () => player.go(player.last),
      "-": () => player.changeSpeed(-1),
      "+": () => player.changeSpeed(1),
      "=": () => player.changeSpeed(1),
      t: () => player.switchTheme(),
      T: () => player.switchTheme(),
    };
    const action = actions[event.key];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    const isElsewhere = event.target !== document.body && !player.root.contains(/** @type {Node} */ (event.target));
    if (!action || pressesButton || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

/** @param {Player} player */
export function connectControls(player) {
  connectButtons(player);
  connectKeys(player);
  player.prefersDark.addEventListener("change", () => player.restyle());
  player.restyle();
}
