// The user's functions, as the engine calls them. src/script.rs is the other side.

import { described, encode } from "./states.js";

/** The search checks no limit within one expansion, so an endless one must be refused. */
const MAX_CHILDREN = 100_000;
const LONGEST_STATE = 10_000;

export class Rules {
  /** @param {() => Record<string, any>} define Runs the user's code, and returns what that declared. */
  constructor(define) {
    /** The first error. Once there is one, the user's code is called no more. @type {FaultData | null} */
    this.fault = null;
    this.own = this.guard(() => checked(define()), {});
    this.startText = this.guard(() => textOf(this.own.start), "null");
  }

  /**
   * @template T
   * @param {() => T} call
   * @param {T} instead What the engine gets after an error.
   */
  guard(call, instead) {
    try {
      return this.fault ? instead : call();
    } catch (error) {
      this.fault = faultOf(error);
      return instead;
    }
  }

  hasFailed() {
    return this.fault !== null;
  }

  start() {
    return this.startText;
  }

  /** The user's functions each get a copy of the state, which they may change. @param {string} state */
  expand(state) {
    return this.guard(() => {
      const given = this.own.expand(JSON.parse(state));
      if (typeof given === "string" || !given?.[Symbol.iterator]) {
        throw new TypeError(`expand must return an array of states, but for ${state} it returned ${described(given)}`);
      }
      const children = [];
      for (const child of given) {
        const text = textOf(child);
        const cost = this.own.cost ? number("cost", this.own.cost(JSON.parse(state), JSON.parse(text))) : 1;
        if (cost < Infinity) children.push([text, cost]);
        if (children.length > MAX_CHILDREN) {
          throw new RangeError(`expand gave ${state} more than ${MAX_CHILDREN.toLocaleString("en")} children`);
        }
      }
      return JSON.stringify(children);
    }, "[]");
  }

  /** @param {string} state */
  isGoal(state) {
    return this.guard(() => {
      const answer = this.own.isGoal(JSON.parse(state));
      if (typeof answer !== "boolean") throw new TypeError(`isGoal must return true or false, but for ${state} it returned ${described(answer)}`);
      return answer;
    }, false);
  }

  /** @param {string} state */
  heuristic(state) {
    return this.guard(() => (this.own.heuristic ? number("heuristic", this.own.heuristic(JSON.parse(state))) : 0), 0);
  }

  /** @param {string} state */
  label(state) {
    return this.guard(() => {
      const value = JSON.parse(state);
      const label = this.own.label ? String(this.own.label(value)) : typeof value === "string" ? value : state.replaceAll('"', "");
      return label.replaceAll("\n", " / ");
    }, "");
  }

  /** @param {string} state */
  draw(state) {
    return this.guard(() => (this.own.draw ? String(this.own.draw(JSON.parse(state))) : this.label(state)), "");
  }
}

/** @param {Record<string, any>} own */
function checked(own) {
  if (own.start === undefined) throw new TypeError("the code needs a start, such as: const start = [0, 0];");
  for (const [name, value] of Object.entries(own)) {
    const isNeeded = name === "expand" || name === "isGoal" || (name !== "start" && value !== undefined);
    if (isNeeded && typeof value !== "function") throw new TypeError(`the code needs a function ${name}(state)`);
  }
  return own;
}

/** @param {unknown} state */
function textOf(state) {
  const text = encode(state);
  if (text.length > LONGEST_STATE) throw new RangeError(`a state is longer than ${LONGEST_STATE.toLocaleString("en")} characters as JSON`);
  return text;
}

/**
 * @param {string} name The function that returned it.
 * @param {unknown} value
 */
function number(name, value) {
  if (typeof value === "number" && value >= 0) return value;
  throw new TypeError(`${name} must return a number, 0 or more, but it returned ${described(value)}`);
}

/**
 * The page adds the text of the line. The user's code is at the top of this worker's script.
 * @param {unknown} error
 * @returns {FaultData}
 */
function faultOf(error) {
  if (!(error instanceof Error)) return { message: `the code threw ${described(error)}` };
  const [, line, column] = error.stack?.match(/blob:\S*:(\d+):(\d+)/) ?? [];
  return { message: error.message, place: line ? { line: Number(line), column: Number(column), excerpt: ["", "", ""] } : null };
}
