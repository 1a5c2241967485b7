// The workers: a quick one for whatever must follow an edit at once, and slow ones that each change stops.

import { Engine, connectWorker } from "./engine.js";
import { sandboxFor } from "./sandbox.js";

/** @import { Connect } from "./engine.js" */

/** Searches have limits of their own. These deadlines catch work that checks no limit. */
const READING = { seconds: 60, message: "this puzzle took more than a minute to read and draw" };
const SEARCHING = { seconds: 900, message: "this took more than 15 minutes" };
const RUNNING_CODE = { seconds: 5, message: "the code did not return within 5 seconds; look for a loop that never ends" };
/** An outdated quick request is stopped only if it has run this long, in milliseconds, since that ends its worker. */
const GRACE_PERIOD = 1000;

/** @param {Work} work */
export function isScript(work) {
  return work.flags.kind === "script";
}

export class Engines {
  constructor() {
    this.builtIn = this.pair(connectWorker, READING);
    /** For what the user asks for with a button, which must not wait for a long replay. */
    this.onDemand = new Engine(connectWorker, SEARCHING);
    /** @type {{code: string, quick: Engine, slow: Engine} | null} */
    this.script = null;
  }

  /**
   * @param {Connect} connect
   * @param {{seconds: number, message: string}} deadline For the quick one.
   */
  pair(connect, deadline) {
    return { quick: new Engine(connect, deadline), slow: new Engine(connect, SEARCHING) };
  }

  get all() {
    return [this.onDemand, ...[this.builtIn, this.script].flatMap((pair) => (pair ? [pair.quick, pair.slow] : []))];
  }

  /**
   * The engines for a state. Only here does a script get to run, and only if it is trusted.
   * @param {State} state
   */
  of({ work, isTrusted }) {
    const code = isScript(work) && isTrusted ? work.text : null;
    if (this.script && this.script.code !== code) {
      this.script.quick.end();
      this.script.slow.end();
      this.script = null;
    }
    if (code !== null) this.script ??= { code, ...this.pair(sandboxFor(code), RUNNING_CODE) };
    return this.script ?? this.builtIn;
  }

  /** Stops the work for an earlier state. */
  stopOutdated() {
    this.onDemand.stop();
    for (const { quick, slow } of [this.builtIn, this.script ?? this.builtIn]) {
      slow.stop();
      if (performance.now() - quick.busySince > GRACE_PERIOD) quick.stop();
    }
  }

  stop() {
    this.all.forEach((engine) => engine.stop());
  }
}
