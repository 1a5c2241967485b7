// The current step of a page, with its slider, speed and theme.

import { find } from "./dom.js";
import { grouped } from "./numbers.js";
import { readTheme } from "./surface.js";

/** @import { Theme } from "./surface.js" */

/**
 * What a player shows.
 * @typedef {object} View
 * @property {HTMLElement[]} roots
 * @property {number} last The end of the slider.
 * @property {number} longest The highest number that may stand beside the slider.
 * @property {(time: number) => string} where What is written beside the slider.
 * @property {(time: number, theme: Theme) => void} draw
 * @property {Record<string, string>} choices What an address keeps besides the time and the theme.
 */

/**
 * The name of a time, where 0 is the start and the result comes after the last step.
 * @param {number} time
 * @param {number} steps
 */
export function stepName(time, steps) {
  return time === 0 ? "Start" : time > steps ? "Result" : `Step ${grouped(time)} of ${grouped(steps)}`;
}

export class Player {
  constructor() {
    this.root = find(document, ".player");
    /** @type {View | null} */
    this.view = null;
    this.time = 0;
    /** "light" or "dark", once the reader has switched. @type {string | null} */
    this.chosenTheme = null;
    this.prefersDark = matchMedia("(prefers-color-scheme: dark)");
    this.theme = readTheme();
    this.isDrawPending = false;
    /** The animation frame that playing waits for, or 0 when paused. */
    this.playing = 0;
    this.slider = /** @type {HTMLInputElement} */ (find(document, "#slider"));
    this.speed = /** @type {HTMLSelectElement} */ (find(document, "#speed"));
    this.position = find(document, "#position");
    this.resized = new ResizeObserver(() => this.restyle());
  }

  get last() {
    return this.view?.last ?? 0;
  }

  /**
   * Shows a view, or the same view with new data.
   * @param {View} view
   */
  show(view) {
    const main = find(this.root, "main");
    this.view = view;
    this.time = Math.min(this.time, this.last);
    // Putting the same elements in again would end a drag on them.
    if (main.children.length !== view.roots.length || view.roots.some((root, nth) => main.children[nth] !== root)) {
      main.replaceChildren(...view.roots);
      this.resized.disconnect();
      main.querySelectorAll(".surface").forEach((surface) => this.resized.observe(surface));
    }
    // This keeps the slider still while the text beside it changes.
    this.position.style.minWidth = `${2 * grouped(view.longest).length + 7}ch`;
    this.redraw();
  }

  /** Chooses the slowest speed, from 1 a second up, that finishes within so many seconds. */
  chooseSpeed(seconds = 600) {
    const speeds = [...this.speed.options].map((option) => Number(option.value));
    this.speed.value = String(speeds.find((speed) => speed >= 1 && this.last / speed <= seconds) ?? speeds.at(-1));
  }

  draw() {
    this.slider.max = String(this.last);
    this.slider.value = String(this.time);
    this.slider.ariaValueText = this.position.textContent = this.view?.where(this.time) ?? "";
    this.view?.draw(this.time, this.theme);
  }

  /** Draws at the next animation frame, once however often this is called. */
  redraw() {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    requestAnimationFrame(() => {
      this.isDrawPending = false;
      this.draw();
    });
  }

  /**
   * Pauses at `time`.
   * @param {number} time
   */
  go(time) {
    this.pause();
    this.time = Math.max(0, Math.min(time, this.last));
    this.redraw();
  }

  play() {
    if (this.time === this.last) this.go(0);
    let before = performance.now();
    // How many steps are due. The start stays in view for half a step before the first.
    let due = this.time === 0 ? 0.5 : 1;
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      due += (Math.min(now - before, 250) / 1000) * Number(this.speed.value);
      before = now;
      this.playing = requestAnimationFrame(tick);
      if (due < 1) return;
      this.time = Math.min(this.time + Math.floor(due), this.last);
      due %= 1;
      if (this.time === this.last) this.pause();
      this.draw();
    };
    this.playing = requestAnimationFrame(tick);
    this.showPlaying();
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    this.showPlaying();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  showPlaying() {
    const button = find(document, "#play");
    button.classList.toggle("playing", this.playing !== 0);
    button.ariaLabel = this.playing ? "Pause" : "Play";
    // A screen reader cannot keep up with playing.
    this.root.querySelectorAll("[aria-live]").forEach((text) => (text.ariaLive = this.playing ? "off" : "polite"));
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    const { speed } = this;
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + notches, speed.length - 1));
  }

  get isDark() {
    return this.chosenTheme === null ? this.prefersDark.matches : this.chosenTheme === "dark";
  }

  restyle() {
    document.documentElement.classList.toggle("dark", this.isDark);
    this.theme = readTheme();
    this.draw();
  }

  switchTheme() {
    this.chosenTheme = this.isDark ? "light" : "dark";
    this.restyle();
  }
}
