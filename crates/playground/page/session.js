// Updates the page when the state changes. One update runs at a time, and the next covers all changes since.

import { Stopped } from "./engine/engine.js";
import { Engines, isScript } from "./engine/engines.js";
import { Fault } from "./fault.js";

/** @import { Engine } from "./engine/engine.js" */
/** @import { Status } from "./status.js" */
/** @import { Cause, Store } from "./store.js" */

/** The slow engine waits this long, in milliseconds, so that a drag does not restart it at every cell. */
const DEBOUNCE = 100;

/**
 * What the parts of the page get to show.
 * @typedef {object} Update
 * @property {State} state
 * @property {Cause} cause
 * @property {ViewName} view The state's view, or the replay if this kind of puzzle has no such view.
 * @property {Overview} overview
 * @property {boolean} isStopped Whether the user has stopped the work on this state.
 * @property {Engine} quick
 * @property {(job: (slow: Engine) => Promise<void>) => void} later Runs a long job, unless the state changes first.
 */

/** @typedef {{update: (update: Update) => void | Promise<void>}} Part */

export class Session {
  /**
   * @param {Store} store
   * @param {Status} status
   */
  constructor(store, status) {
    this.store = store;
    this.status = status;
    this.engines = new Engines();
    /** How many jobs have begun and not ended. */
    this.jobs = 0;
    /** @type {Part[]} */
    this.parts = [];
    /** @type {{edit: Edit, gesture: unknown, done: (isMade: boolean) => void}[]} */
    this.edits = [];
    /** Why an update is needed, if one is. @type {Cause | null} */
    this.cause = null;
    this.isRunning = false;
    this.isStopped = false;
    store.listeners.push((cause) => this.requestUpdate(cause));
  }

  /**
   * Edits the puzzle by hand.
   * @param {Edit} edit
   * @param {unknown} [gesture] As for the store.
   * @returns {Promise<boolean>} Whether the edit was made.
   */
  edit(edit, gesture) {
    return new Promise((done) => {
      this.edits.push({ edit, gesture, done });
      this.engines.builtIn.slow.stop();
      this.run();
    });
  }

  /** @param {Cause} cause */
  requestUpdate(cause) {
    this.cause = this.cause === "open" ? "open" : cause;
    this.isStopped = false;
    this.engines.stopOutdated();
    this.run();
  }

  /** Ends all work, and begins no search until the state changes. */
  stop() {
    this.isStopped = true;
    this.edits.splice(0).forEach(({ done }) => done(false));
    this.engines.stop();
  }

  async run() {
    if (this.isRunning) return;
    this.isRunning = true;
    while (this.cause || this.edits.length > 0) {
      if (this.edits.length > 0) await this.applyEdits();
      await this.attempt(() => this.update());
    }
    this.isRunning = false;
    this.showBusy();
  }

  /**
   * Runs a job that asks an engine, and reports its fault.
   * @param {() => Promise<unknown>} job
   * @returns {Promise<boolean>} Whether it was finished.
   */
  async attempt(job) {
    this.jobs += 1;
    this.showBusy();
    try {
      await job();
      return true;
    } catch (error) {
      if (error instanceof Fault) this.status.report(error.data);
      else if (!(error instanceof Stopped)) reportError(error);
      return false;
    } finally {
      this.jobs -= 1;
      this.showBusy();
    }
  }

  showBusy() {
    this.status.showBusy(this.isRunning || this.jobs > 0);
  }

  /** Applies the waiting edits of one gesture together. */
  async applyEdits() {
    const { gesture } = this.edits[0];
    const others = this.edits.findIndex((edit) => gesture === undefined || edit.gesture !== gesture);
    const batch = this.edits.splice(0, others < 0 ? Infinity : Math.max(1, others));
    const before = this.store.state.work;
    const isMade = await this.attempt(async () => {
      const work = await this.engines.builtIn.quick.ask("edit", { work: before, edits: batch.map(({ edit }) => edit) });
      if (this.store.state.work !== before) throw new Stopped();
      const isSame = work.text === before.text && JSON.stringify(work.flags) === JSON.stringify(before.flags);
      if (!isSame) this.store.change({ work }, gesture);
    });
    // After a fault, the editor's fields must show the puzzle's own values again.
    if (!isMade) this.cause ??= "edit";
    batch.forEach(({ done }) => done(isMade));
  }

  async update() {
    const { cause } = this;
    if (!cause) return;
    this.cause = null;
    const { state } = this.store;
    const { quick, slow } = this.engines.of(state);
    const overview = await overviewOf(state, quick);
    /** @type {Update["later"]} */
    const later = (job) =>
      void this.attempt(async () => {
        await new Promise((resolve) => setTimeout(resolve, DEBOUNCE));
        if (this.store.state === state && !this.isStopped) await job(slow);
      });
    const view = overview.kind === "sudoku" || state.view === "compare" ? state.view : "replay";
    for (const part of this.parts) {
      // If the state has changed meanwhile, the next update takes over, and must still know of an "open".
      if (this.store.state !== state) {
        if (cause === "open") this.cause = cause;
        return;
      }
      await part.update({ state, cause, view, overview, isStopped: this.isStopped, quick, later });
    }
  }
}

/**
 * The overview of the work. If it cannot be read, the overview has the fault and no puzzle.
 * @param {State} state
 * @param {Engine} engine
 * @returns {Promise<Overview>}
 */
async function overviewOf({ work, isTrusted }, engine) {
  const empty = { count: 1, notes: [], faults: [], kind: work.flags.kind ?? "", puzzle: null };
  try {
    return isScript(work) && !isTrusted ? empty : await engine.ask("overview", { work });
  } catch (error) {
    if (error instanceof Fault) return { ...empty, faults: [error.data] };
    if (error instanceof Stopped) return { ...empty, notes: ["reading was stopped"] };
    throw error;
  }
}
