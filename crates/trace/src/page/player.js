// The one clock that all panels follow, and what the page shows of them.

import { find } from "./dom.js";
import { Panel } from "./panel.js";
import { readTheme } from "./surface.js";
import { grouped } from "./words.js";

/** @import { Mode } from "./panel.js" */

/** @type {Mode[]} */
const MODES = ["replay", "quiz", "solution"];
/** A small screen shows one of these at a time. */
const CARDS = ["board", "frontier", "tree"];

export class Player {
  /** @param {PageData} data */
  constructor({ runs, pictures }) {
    this.panels = runs.map((run) => new Panel(run, run.picture === null ? null : pictures[run.picture], this));
    this.steps = Math.max(0, ...runs.map((run) => run.steps.length));
    this.moves = Math.max(0, ...this.panels.map((panel) => panel.replay.moves));
    /** @type {Mode} */
    this.mode = "replay";
    this.card = "board";
    /** A step or, while the solution is played, a move. */
    this.time = 0;
    /** The step to go back to from the solution. */
    this.stepLeft = 0;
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

    find(document, "main").append(...this.panels.map((panel) => panel.root));
    find(document, "[data-mode=solution]").hidden = runs.every((run) => run.solution === null);
    this.position.style.minWidth = `${2 * grouped(Math.max(this.steps, this.moves)).length + 7}ch`;
    this.chooseSpeed();
  }

  /** The end of the slider. The result comes after the last step. */
  get last() {
    return this.mode === "solution" ? this.moves : this.steps + 1;
  }

  /** Chooses the slowest speed, from 1 a second up, that finishes within ten minutes. */
  chooseSpeed() {
    const speeds = [...this.speed.options].map((option) => Number(option.value));
    this.speed.value = String(speeds.find((speed) => speed >= 1 && this.last / speed <= 600) ?? speeds.at(-1));
  }

  draw() {
    const { time, last, mode, card } = this;
    const [noun, count] = mode === "solution" ? ["Move", last] : ["Step", this.steps];
    const where = time === 0 ? "Start" : time > count ? "Result" : `${noun} ${grouped(time)} of ${grouped(count)}`;
    this.slider.max = String(last);
    this.slider.value = String(time);
    this.slider.ariaValueText = this.position.textContent = where;
    document.body.className = `mode-${mode} card-${card}`;
    for (const button of document.querySelectorAll("nav button")) {
      button.ariaPressed = String(button.matches(`[data-mode=${mode}], [data-card=${card}]`));
    }
    find(document, "[data-card=frontier]").textContent = mode === "solution" ? "Moves" : "Frontier";
    this.panels.forEach((panel) => panel.show(mode, time, this.theme));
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

  /** The quiz goes on once the next node of every search has been found. */
  answered() {
    this.go(this.time + (this.panels.some((panel) => panel.isAsking(this.time)) ? 0 : 1));
  }

  /** @param {string | null} name */
  setMode(name) {
    const [before, mode] = [this.mode, MODES.find((known) => known === name) ?? "replay"];
    if (mode === before) return;
    if (before !== "solution") this.stepLeft = this.time;
    this.mode = mode;
    if (mode === "solution" || before === "solution") this.chooseSpeed();
    // With several searches on a small screen, the choices of the quiz need their own card.
    if (this.panels.length > 1) this.card = mode === "quiz" ? "frontier" : "board";
    const hasNothingToAsk = mode === "quiz" && this.stepLeft >= this.steps;
    this.go(mode === "solution" || hasNothingToAsk ? 0 : this.stepLeft);
  }

  /** @param {string | null} name */
  setCard(name) {
    this.card = CARDS.find((known) => known === name) ?? "board";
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
    this.panels.forEach((panel) => (panel.part(".sentence p").ariaLive = this.playing ? "off" : "polite"));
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
