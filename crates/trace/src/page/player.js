// The one clock that a page follows, with its slider, speed and theme.

import { find } from "./dom.js";
import { grouped } from "./numbers.js";
import { readTheme } from "./surface.js";

/** Each kind of page extends it, and gives it `show`. */
export class Player {
  /** @param {number} steps */
  constructor(steps) {
    this.steps = steps;
    /** 0 is the start, and the result comes after the last step. */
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
    this.reservePosition(steps);
  }

  /** The end of the slider. */
  get last() {
    return this.steps + 1;
  }

  /** What is written beside the slider. */
  get where() {
    const { time, steps } = this;
    return time === 0 ? "Start" : time > steps ? "Result" : `Step ${grouped(time)} of ${grouped(steps)}`;
  }

  /**
   * Keeps the slider still while the text beside it changes.
   * @param {number} most
   */
  reservePosition(most) {
    this.position.style.minWidth = `${2 * grouped(most).length + 7}ch`;
  }

  /** Shows the page's content as it is at `time`. */
  show() {}

  /** What the address keeps besides the time and the theme. @returns {Record<string, string>} */
  get view() {
    return {};
  }

  set view(_keys) {}

  /** Chooses the slowest speed, from 1 a second up, that finishes within ten minutes. */
  chooseSpeed() {
    const speeds = [...this.speed.options].map((option) => Number(option.value));
    this.speed.value = String(speeds.find((speed) => speed >= 1 && this.last / speed <= 600) ?? speeds.at(-1));
  }

  draw() {
    this.slider.max = String(this.last);
    this.slider.value = String(this.time);
    this.slider.ariaValueText = this.position.textContent = this.where;
    this.show();
  }

  /** However often this is called, a frame is drawn only once. */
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
    document.querySelectorAll("[aria-live]").forEach((text) => (text.ariaLive = this.playing ? "off" : "polite"));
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
