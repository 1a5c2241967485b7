// Starts a page that has its data written into it.

import { keepInAddress } from "./address.js";
import { connectControls } from "./controls.js";
import { find } from "./dom.js";
import { Player } from "./player.js";

/** @import { View } from "./player.js" */

/** @param {new (player: Player) => View & {load(data: any): void}} PageView */
export function startPage(PageView) {
  const player = new Player();
  const view = new PageView(player);
  view.load(JSON.parse(find(document, "#data").textContent ?? ""));
  find(player.root, "h1").textContent = document.title;
  player.show(view);
  player.chooseSpeed();
  connectControls(player);
  keepInAddress(player, view);
}
