// The state, with undo and redo.

const MAX_UNDONE = 200;

/**
 * Why the state has changed. After "open" a replay plays from its start, and otherwise it shows its result.
 * @typedef {"open" | "edit"} Cause
 */

export class Store {
  /** @param {State} state */
  constructor(state) {
    this.state = state;
    /** @type {State[]} */
    this.past = [];
    /** @type {State[]} */
    this.future = [];
    /** @type {unknown} */
    this.gesture = null;
    /** @type {((cause: Cause) => void)[]} */
    this.listeners = [];
  }

  /**
   * Changes the state, as a step that can be undone.
   * @param {Partial<State>} change
   * @param {unknown} [gesture] Consecutive changes with the same value here are undone together.
   * @param {Cause} [cause]
   */
  change(change, gesture, cause = "edit") {
    if (gesture === undefined || gesture !== this.gesture) this.past = [...this.past.slice(-MAX_UNDONE), this.state];
    this.future = [];
    this.set({ ...this.state, ...change }, cause, gesture);
  }

  /**
   * Sets flags. An empty value removes one.
   * @param {Flags} flags
   */
  setFlags(flags) {
    const { work } = this.state;
    const all = Object.entries({ ...work.flags, ...flags }).filter(([, value]) => value !== "");
    this.change({ work: { ...work, flags: Object.fromEntries(all) } });
  }

  /**
   * Opens another puzzle.
   * @param {Work} work
   * @param {Partial<State>} [rest]
   */
  open(work, rest) {
    this.change({ work, view: "replay", isAudited: false, sample: null, isTrusted: false, ...rest }, undefined, "open");
  }

  /**
   * Changes the state without adding a step to undo.
   * @param {Partial<State>} change
   * @param {Cause} [cause]
   */
  replace(change, cause = "edit") {
    this.set({ ...this.state, ...change }, cause);
  }

  undo() {
    this.restore(this.past, this.future);
  }

  redo() {
    this.restore(this.future, this.past);
  }

  /** @type {(from: State[], to: State[]) => void} */
  restore(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.set(state, "edit");
  }

  /** @type {(state: State, cause: Cause, gesture?: unknown) => void} */
  set(state, cause, gesture = null) {
    this.state = state;
    this.gesture = gesture;
    this.listeners.forEach((listener) => listener(cause));
  }
}
