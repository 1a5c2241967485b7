// Views with nothing to play: a message, and the comparison.

import { showLines } from "./elements.js";

/** @import { View } from "../../trace/src/page/player.js" */

const STILL = { last: 0, longest: 0, where: () => "", choices: {} };

/**
 * @param {string[]} lines
 * @returns {View}
 */
export function messageView(lines) {
  const box = Object.assign(document.createElement("div"), { className: "stage-message" });
  showLines(box, lines);
  return { ...STILL, roots: [box], draw: () => {} };
}

/**
 * The command's page, in the colours of the playground's theme.
 * @param {string} page
 * @returns {View}
 */
export function comparisonView(page) {
  const frame = Object.assign(document.createElement("iframe"), { title: "Strategies compared", className: "comparison" });
  // An empty sandbox runs no script. A user's code could have forged the page.
  frame.setAttribute("sandbox", "");
  /** @type {View["draw"]} */
  const draw = (_time, { colour }) => {
    const scheme = getComputedStyle(document.documentElement).colorScheme;
    const colours = `background: ${colour("paper")}; --best: ${colour("solved")}; --dearer: ${colour("now")}; --muted: ${colour("muted")}`;
    const themed = `${page}<style>:root { color-scheme: ${scheme}; ${colours} } h1, h2 { display: none }</style>`;
    if (frame.srcdoc !== themed) frame.srcdoc = themed;
  };
  return { ...STILL, roots: [frame], draw };
}
