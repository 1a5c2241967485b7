// Sliding and shuffling the tiles of the start, on a picture of their own.

import { find, onPress } from "../../../trace/src/page/dom.js";
import { drawPicture, keepDrawn } from "../drawing.js";
import { control, element, newSeed, showValue } from "../elements.js";
import { ARROWS, cellAt, connectCanvases, registerCanvas } from "./pointer.js";

export class TilesEditor {
  /** @param {EditorHost} host */
  constructor(host) {
    this.host = host;
    this.root = element("tiles-editor");
    this.canvas = /** @type {HTMLCanvasElement} */ (find(this.root, "canvas"));
    /** @type {TilesOutline | null} */
    this.tiles = null;
    keepDrawn(this.canvas, () => this.draw());
    connectCanvases(this.root, () => this);
    onPress(element("tiles-shuffle"), () => this.edit({ do: "shuffle", seed: newSeed() }));
    control("tiles-side").addEventListener("change", () => {
      const gesture = {};
      this.edit({ do: "resize", side: Number(control("tiles-side").value) }, gesture);
      this.edit({ do: "shuffle", seed: newSeed() }, gesture);
    });
  }

  /** @type {(edit: TilesEdit, gesture?: unknown) => void} */
  edit(edit, gesture) {
    this.host.edit({ tiles: edit }, gesture);
  }

  /** @param {TilesOutline} tiles */
  update(tiles) {
    this.tiles = tiles;
    showValue(control("tiles-side"), tiles.width === tiles.height ? tiles.width : "");
    this.draw();
  }

  draw() {
    if (this.tiles) registerCanvas(drawPicture(this.canvas, this.tiles.picture));
  }

  /** @param {Point} point */
  press(point) {
    if (point.every((coordinate) => coordinate >= 0)) this.edit({ do: "slide", at: cellAt(point) });
    return {};
  }

  /** An arrow says which way a tile goes, so that tile is on the blank's other side. @param {KeyboardEvent} event */
  key({ key }) {
    const step = ARROWS[key];
    if (step) this.edit({ do: "push", by: [-step[0], -step[1]] });
    return step !== undefined;
  }
}
