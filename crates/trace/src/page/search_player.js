// The page that replays searches side by side.

import { pageData, start } from "./controls.js";
import { find, onPress } from "./dom.js";
import { grouped } from "./numbers.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";

/** @import { Mode } from "./panel.js" */

/** @type {Mode[]} */
const MODES = ["replay", "quiz", "solution"];
/** A small screen shows one of these at a time. */
const CARDS = ["board", "frontier", "tree"];

class SearchPlayer extends Player {
  /** @param {PageData} data */
  constructor({ runs, pictures }) {
    super(Math.max(0, ...runs.map((run) => run.steps.length)));
    this.panels = runs.map((run) => new Panel(run, run.picture === null ? null : pictures[run.picture], this));
    this.moves = Math.max(0, ...this.panels.map((panel) => panel.replay.moves));
    /** While the solution is played, the time counts its moves. @type {Mode} */
    this.mode = "replay";
    this.card = "board";
    /** The step to go back to from the solution. */
    this.stepLeft = 0;

    find(document, "main").append(...this.panels.map((panel) => panel.root));
    find(document, "[data-mode=solution]").hidden = runs.every((run) => run.solution === null);
    this.reservePosition(Math.max(this.steps, this.moves));
    for (const button of document.querySelectorAll("[data-mode]")) {
      onPress(button, () => this.setMode(button.getAttribute("data-mode")));
    }
    for (const button of document.querySelectorAll("[data-card]")) {
      onPress(button, () => this.setCard(button.getAttribute("data-card")));
    }
  }

  get last() {
    return this.mode === "solution" ? this.moves : super.last;
  }

  get where() {
    return this.mode === "solution" && this.time > 0 ? `Move ${grouped(this.time)} of ${grouped(this.moves)}` : super.where;
  }

  get view() {
    /** @type {Record<string, string>} */
    const keys = {};
    if (this.mode !== "replay") keys.mode = this.mode;
    if (this.card !== "board") keys.card = this.card;
    return keys;
  }

  set view({ mode, card }) {
    this.setMode(mode);
    this.setCard(card);
  }

  show() {
    const { mode, card } = this;
    document.body.className = `mode-${mode} card-${card}`;
    for (const button of document.querySelectorAll("nav button")) {
      button.ariaPressed = String(button.matches(`[data-mode=${mode}], [data-card=${card}]`));
    }
    find(document, "[data-card=frontier]").textContent = mode === "solution" ? "Moves" : "Frontier";
    this.panels.forEach((panel) => panel.show(mode, this.time, this.theme));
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
}

start(new SearchPlayer(pageData()));
