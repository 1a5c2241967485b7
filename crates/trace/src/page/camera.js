// Zooming and panning a drawing. Until the reader drags it, it follows the selected node.

import { find, fromTemplate, onPress } from "./dom.js";

/** @typedef {[number, number]} Point */

const ZOOM_STEP = 1.5;
const MARGIN = 8;

export class Camera {
  /**
   * @param {HTMLElement} card It holds a canvas, and gets the zoom buttons.
   * @param {() => void} redraw
   */
  constructor(card, redraw) {
    this.card = card;
    this.redraw = redraw;
    /** The zoom that the reader chose, where 1 shows everything. @type {number | null} */
    this.chosenZoom = null;
    this.zoom = 1;
    this.maxZoom = 1;
    /** How far the reader has dragged the drawing, in pixels. @type {Point} */
    this.pan = [0, 0];
    /** Where the corner was drawn last. @type {Point} */
    this.drawnAt = [0, 0];
    this.isHeld = false;
    card.append(fromTemplate("zoom"));
    onPress(find(card, ".zoom-in"), () => this.zoomTo(this.zoom * ZOOM_STEP));
    onPress(find(card, ".zoom-out"), () => this.zoomTo(this.zoom / ZOOM_STEP));
    onPress(find(card, ".zoom-fit"), () => this.zoomTo(1));
    this.connectPointers(find(card, "canvas"));
  }

  /**
   * The zoom for the next drawing.
   * @param {number} automatic The zoom to use unless the reader has chosen one.
   * @param {number} maxZoom
   */
  chooseZoom(automatic, maxZoom) {
    this.maxZoom = Math.max(maxZoom, 1);
    this.zoom = Math.max(1, Math.min(this.chosenZoom ?? automatic, this.maxZoom));
    this.card.classList.toggle("zoomed", this.zoom > 1);
    return this.zoom;
  }

  /**
   * Where a drawing's top left corner goes, so that `focus` is as near the middle as its edges allow.
   * @param {Point} room The size of the visible area.
   * @param {Point} size The size of the whole drawing.
   * @param {Point} focus Measured from that corner.
   * @returns {Point}
   */
  corner(room, size, focus) {
    const along = (/** @type {0 | 1} */ axis) => {
      const spare = room[axis] - size[axis];
      const within = (/** @type {number} */ at) => (spare >= 0 ? spare / 2 : Math.max(spare, Math.min(at, 0)));
      const following = within(room[axis] / 2 - focus[axis]);
      this.pan[axis] = within(this.isHeld ? this.drawnAt[axis] : following + this.pan[axis]) - following;
      return following + this.pan[axis];
    };
    this.drawnAt = [along(0), along(1)];
    this.isHeld = false;
    return this.drawnAt;
  }

  /**
   * Where a picture lies on a canvas.
   * @param {Picture} picture
   * @param {Point} canvas Its size.
   * @param {Point | undefined} focus What to keep in view, in the picture's units.
   * @param {(fit: number) => number} automatic The zoom, given the scale at which the picture fits.
   */
  place({ margin, ...size }, canvas, focus, automatic) {
    const [width, height] = [size.width + 2 * margin, size.height + 2 * margin];
    const [across, down] = canvas.map((side) => side - MARGIN);
    const ratio = Math.min(across / width, down / height);
    const fit = Number.isFinite(ratio) ? Math.max(ratio, 0) : 0;
    const scale = fit * this.chooseZoom(automatic(fit), Math.max(4, width / 4, height / 4));
    const [x, y] = focus ? [focus[0] + margin, focus[1] + margin] : [width / 2, height / 2];
    const [left, top] = this.corner([across, down], [width * scale, height * scale], [x * scale, y * scale]);
    return { scale, left: left + MARGIN / 2 + margin * scale, top: top + MARGIN / 2 + margin * scale };
  }

  /** Forgets any dragging. */
  follow() {
    this.pan = [0, 0];
  }

  /** Keeps the next drawing where this one is, wherever its focus may be. */
  hold() {
    this.isHeld = true;
  }

  /** @param {number} zoom */
  zoomTo(zoom) {
    const before = this.zoom;
    this.chosenZoom = this.zoom = Math.max(1, Math.min(zoom, this.maxZoom));
    this.pan = [(this.pan[0] * this.zoom) / before, (this.pan[1] * this.zoom) / before];
    this.redraw();
  }

  /**
   * One pointer drags, and two pinch. A touchpad's pinch arrives as the wheel with Ctrl.
   * @param {HTMLElement} canvas
   */
  connectPointers(canvas) {
    /** @type {Map<number, Point>} */
    const pointers = new Map();
    canvas.addEventListener("pointerdown", (event) => {
      pointers.set(event.pointerId, [event.clientX, event.clientY]);
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
      const last = pointers.get(pointerId);
      if (!last) return;
      pointers.set(pointerId, [x, y]);
      const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
      if (other) {
        const apart = (/** @type {Point} */ point) => Math.max(1, Math.hypot(point[0] - other[0], point[1] - other[1]));
        this.zoomTo((this.zoom * apart([x, y])) / apart(last));
      } else if (this.zoom > 1) {
        this.pan = [this.pan[0] + x - last[0], this.pan[1] + y - last[1]];
        this.redraw();
      }
    });
    const onWheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomTo(this.zoom * ZOOM_STEP ** Math.max(-1, Math.min(-event.deltaY / 40, 1)));
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }
}
