// The player, and what it shows: the replay, a sudoku's steps, or the comparison.

import { connectControls } from "../../trace/src/page/controls.js";
import { find, onPress, textElement } from "../../trace/src/page/dom.js";
import { Player } from "../../trace/src/page/player.js";
import { SearchView } from "../../trace/src/page/search_view.js";
import { SlideView } from "../../trace/src/page/slides/slide_view.js";
import { element, showLines } from "./elements.js";
import { Fault, linesOf } from "./fault.js";
import { comparisonView, messageView } from "./still_views.js";

/** @import { View } from "../../trace/src/page/player.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Update } from "./session.js" */
/** @import { Store } from "./store.js" */

/** About how long a sample plays. */
const PLAYING_SECONDS = 25;

export class Stage {
  /** @param {Store} store */
  constructor(store) {
    this.root = element("stage");
    this.player = new Player();
    this.search = new SearchView(this.player);
    this.slides = new SlideView(this.player);
    /** The fault of the latest search, which has a place if it is in a script. @type {(fault: FaultData) => void} */
    this.onFault = () => {};
    /** The work of the latest update. @type {Work | null} */
    this.work = null;
    connectControls(this.player);
    store.listeners.push(() => this.root.classList.add("outdated"));

    const compare = Object.assign(textElement("button", "Compare"), { type: "button", id: "compare", title: "Run every strategy" });
    for (const button of this.root.querySelectorAll("[data-mode]")) {
      onPress(button, () => store.state.view !== "replay" && store.replace({ view: "replay" }));
    }
    find(this.root, ".modes").append(compare);
    onPress(compare, () => store.replace({ view: "compare" }));
  }

  /** @param {Update} update */
  async update(update) {
    const { state, view, overview, isStopped } = update;
    const isNewWork = state.work !== this.work;
    this.work = state.work;
    find(this.root, "h1").textContent = overview.puzzle?.name ?? state.work.file;
    if (isStopped) return this.showStopped();
    showLines(element("search-notes"), []);
    if (!overview.puzzle) return this.showFault(overview.faults[0]);
    if (view === "replay") return this.guarded(() => this.replay(update));
    if (view === "compare") {
      this.show(messageView(["Running every strategy…"]), view);
      this.root.classList.add("outdated");
    }
    update.later((slow) => this.guarded(() => (view === "compare" ? this.compare(state.work, slow) : this.steps(state.work, view, isNewWork, slow))));
  }

  /**
   * Shows a job's fault in place of its result.
   * @param {() => Promise<void>} job
   */
  async guarded(job) {
    try {
      await job();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.showFault(error.data);
      this.onFault(error.data);
    }
  }

  /**
   * @param {View} view
   * @param {ViewName} name
   */
  show(view, name) {
    const { player } = this;
    this.root.dataset.view = name;
    this.root.classList.remove("outdated");
    this.root.classList.toggle("still", view.last === 0);
    if (view !== player.view) player.go(0);
    player.show(view);
    if (view === this.search) return;
    for (const button of this.root.querySelectorAll(".modes button")) button.ariaPressed = String(button.id === name);
  }

  /** @param {FaultData} [fault] */
  showFault(fault) {
    this.show(messageView(fault ? linesOf(fault) : []), "replay");
  }

  /** Shows a quick preview at once, and then the whole search if the preview did not finish. @param {Update} update */
  async replay({ state: { work }, cause, quick, later }) {
    const { player, search } = this;
    const preview = await quick.ask("replay", { work, isPreview: true });
    if (cause === "open") search.choices = {};
    this.load(preview.data, cause === "open");
    showLines(element("search-notes"), preview.notes);
    if (cause === "open" && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      player.go(0);
      player.play();
    } else {
      // The result of an unfinished preview only says that its time ran out, so its last step is shown.
      const end = !preview.isWhole && search.mode === "replay" ? player.last - 1 : player.last;
      player.go(search.mode === "quiz" ? 0 : end);
    }
    if (preview.isWhole) return;
    later((slow) =>
      this.guarded(async () => {
        const { data } = await slow.ask("replay", { work, isPreview: false });
        const wasAtEnd = search.mode !== "quiz" && player.time >= player.last - 1;
        this.load(data, false);
        if (wasAtEnd) player.go(player.last);
      }),
    );
  }

  /**
   * @param {PageData} data
   * @param {boolean} isNew Whether it is another puzzle, so that the zoom must not stay.
   */
  load(data, isNew) {
    const { player, search } = this;
    if (isNew) search.panels = [];
    search.panels.forEach(({ cameras: [board] }) => board.hold());
    search.load(data);
    this.show(search, "replay");
    player.chooseSpeed(PLAYING_SECONDS);
  }

  /** @type {(work: Work, slow: Engine) => Promise<void>} */
  async compare(work, slow) {
    this.show(comparisonView(await slow.ask("compare", { work })), "compare");
  }

  /** @type {(work: Work, name: ViewName, isNewWork: boolean, slow: Engine) => Promise<void>} */
  async steps(work, name, isNewWork, slow) {
    const data = await slow.ask("steps", { work, isHint: name === "hint" });
    this.slides.load(data);
    this.show(this.slides, name);
    this.player.chooseSpeed();
    // A puzzle that was just opened or edited shows its start, so that no hint is given away unasked.
    this.player.go(name === "hint" && !isNewWork && data.slides.length > 2 ? 1 : 0);
  }

  /** Removes the view of an earlier state, which would look like this one's result. */
  showStopped() {
    if (this.root.classList.contains("outdated")) this.show(messageView(["This was stopped before it had anything to show."]), "replay");
  }
}
