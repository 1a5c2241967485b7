// Searches side by side: their replay, their quiz and their solutions.

import { find, onPress } from "./dom.js";
import { grouped } from "./numbers.js";
import { Panel } from "./panel.js";
import { stepName } from "./player.js";

/** @import { Mode } from "./panel.js" */
/** @import { Player } from "./player.js" */
/** @import { Painter } from "./shapes.js" */
/** @import { Theme } from "./surface.js" */

/** @type {Mode[]} */
const MODES = ["replay", "quiz", "solution"];
/** A small screen shows one of these at a time. */
const CARDS = ["board", "frontier", "tree"];

export class SearchView {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /** @type {Panel[]} */
    this.panels = [];
    this.steps = 0;
    this.moves = 0;
    /** While the solution is played, the time counts its moves. @type {Mode} */
    this.mode = "replay";
    this.card = "board";
    /** The step to go back to when the solution is left. */
    this.savedStep = 0;
    /** Draws on top of each picture of the puzzle. @type {(painter: Painter) => void} */
    this.decorate = () => {};

    for (const button of player.root.querySelectorAll("[data-mode]")) {
      onPress(button, () => this.setMode(button.getAttribute("data-mode")));
    }
    for (const button of player.root.querySelectorAll("[data-card]")) {
      onPress(button, () => this.setCard(button.getAttribute("data-card")));
    }
  }

  /**
   * Takes new searches. The panels stay, with their zoom.
   * @param {PageData} data
   */
  load({ runs, pictures }) {
    this.panels = runs.map((run, nth) => {
      const picture = run.picture === null ? null : pictures[run.picture];
      this.panels[nth]?.load(run, picture);
      return this.panels[nth] ?? new Panel(this, run, picture);
    });
    this.steps = Math.max(0, ...runs.map((run) => run.steps.length));
    this.moves = Math.max(0, ...this.panels.map((panel) => panel.replay.moves));
    const hasSolution = runs.some((run) => run.solution !== null);
    find(this.player.root, "[data-mode=solution]").hidden = !hasSolution;
    if (!hasSolution && this.mode === "solution") this.mode = "replay";
  }

  get roots() {
    return this.panels.map((panel) => panel.root);
  }

  get last() {
    return this.mode === "solution" ? this.moves : this.steps + 1;
  }

  get longest() {
    return Math.max(this.steps, this.moves);
  }

  /** @param {number} time */
  where(time) {
    return this.mode === "solution" && time > 0 ? `Move ${grouped(time)} of ${grouped(this.moves)}` : stepName(time, this.steps);
  }

  get choices() {
    /** @type {Record<string, string>} */
    const keys = {};
    if (this.mode !== "replay") keys.mode = this.mode;
    if (this.card !== "board") keys.card = this.card;
    return keys;
  }

  set choices({ mode, card }) {
    this.setMode(mode);
    this.setCard(card);
  }

  /**
   * @param {number} time
   * @param {Theme} theme
   */
  draw(time, theme) {
    const { mode, card, player } = this;
    player.root.className = `player mode-${mode} card-${card}`;
    for (const button of player.root.querySelectorAll("nav button")) {
      button.ariaPressed = String(button.matches(`[data-mode=${mode}], [data-card=${card}]`));
    }
    find(player.root, "[data-card=frontier]").textContent = mode === "solution" ? "Moves" : "Frontier";
    this.panels.forEach((panel) => panel.show(mode, time, theme));
  }

  /** The quiz goes on once the next node of every search has been found. */
  answered() {
    const { time } = this.player;
    this.player.go(time + (this.panels.some((panel) => panel.isAsking(time)) ? 0 : 1));
  }

  /** @param {string | null} name */
  setMode(name) {
    const { player } = this;
    const [before, mode] = [this.mode, MODES.find((known) => known === name) ?? "replay"];
    if (mode === before) return;
    if (before !== "solution") this.savedStep = player.time;
    this.mode = mode;
    if (mode === "solution" || before === "solution") player.chooseSpeed();
    // With several searches on a small screen, the choices of the quiz need their own card.
    if (this.panels.length > 1) this.card = mode === "quiz" ? "frontier" : "board";
    const hasNothingToAsk = mode === "quiz" && this.savedStep >= this.steps;
    player.go(mode === "solution" || hasNothingToAsk ? 0 : this.savedStep);
  }

  /** @param {string | null} name */
  setCard(name) {
    this.card = CARDS.find((known) => known === name) ?? "board";
    this.player.redraw();
  }
}
