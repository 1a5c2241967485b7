// Keeps the reader's place in the page's address, so that it survives a reload and can be shared.

/** @import { Player, View } from "./player.js" */

/** The version of the address's keys. */
const ADDRESS_VERSION = "1";

/**
 * @param {Player} player
 * @param {View} view
 */
export function keepInAddress(player, view) {
  let written = hashOf(player, view);
  const read = () => {
    const keys = new URLSearchParams(location.hash.slice(1));
    view.choices = Object.fromEntries(keys);
    player.go(Math.floor(Number(keys.get("step"))) || 0);
    player.chosenTheme = ["light", "dark"].find((theme) => theme === keys.get("theme")) ?? null;
    player.restyle();
    written = hashOf(player, view);
  };
  const write = () => {
    const hash = hashOf(player, view);
    if (hash === written) return;
    written = hash;
    try {
      history.replaceState(null, "", `#${hash}`);
    } catch {
      // A page in a sandboxed frame has no address of its own.
    }
  };
  read();
  addEventListener("hashchange", read);
  // Browsers limit how often the address may change, so it is not written at every step.
  for (const event of ["click", "keyup", "change"]) addEventListener(event, write);
  setInterval(write, 1000);
}

/**
 * @param {Player} player
 * @param {View} view
 */
function hashOf({ time, chosenTheme }, { choices }) {
  const keys = new URLSearchParams({ v: ADDRESS_VERSION, step: String(time), ...choices });
  if (chosenTheme) keys.set("theme", chosenTheme);
  return keys.toString();
}
