// The engine in a worker, which can be stopped at any time and starts again when it is next asked.

import { Fault } from "../fault.js";
import { WASM_MODULE, WORKER_SCRIPT } from "./assets.js";

/** A request was cancelled, by the user or by a newer request. */
export class Stopped extends Error {}

/**
 * A running worker. It answers requests in order.
 * @typedef {{send: (request: object) => void, end: () => void}} Connection
 * @typedef {(onReply: (reply: Reply) => void) => Promise<Connection>} Connect
 */

const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** @type {Connect} */
export async function connectWorker(onReply) {
  const worker = new Worker(WORKER_URL);
  worker.onmessage = ({ data }) => onReply(data);
  worker.postMessage(await WASM_MODULE);
  return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
}

export class Engine {
  /**
   * @param {Connect} connect
   * @param {{seconds: number, message: string}} deadline A request that takes longer ends in this fault.
   */
  constructor(connect, deadline) {
    this.connect = connect;
    this.deadline = deadline;
    /** @type {Promise<Connection> | null} */
    this.connection = null;
    /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
    this.waiting = [];
    this.busySince = 0;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
  }

  get isBusy() {
    return this.waiting.length > 0;
  }

  /**
   * @template {keyof Exchanges} Name
   * @param {Name} ask
   * @param {Exchanges[Name][0]} details
   * @returns {Promise<Exchanges[Name][1]>}
   */
  ask(ask, details) {
    if (!this.connection) {
      // A worker that was ended may still have a reply on its way.
      const connection = this.connect((reply) => this.connection === connection && this.receive(reply));
      this.connection = connection;
    }
    this.connection.then(({ send }) => send({ ask, ...details }));
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      if (this.waiting.length === 1) this.resetDeadline();
    });
  }

  /** @param {Reply} reply */
  receive(reply) {
    if ("fault" in reply && reply.isBroken) return this.end(new Fault(reply.fault));
    const request = this.waiting.shift();
    this.resetDeadline();
    if ("fault" in reply) request?.reject(new Fault(reply.fault));
    else request?.resolve(JSON.parse(reply.json));
  }

  /** Starts the clock for the request that the worker now begins, if there is one. */
  resetDeadline() {
    const { seconds, message } = this.deadline;
    clearTimeout(this.timer);
    if (this.isBusy) this.timer = setTimeout(() => this.end(new Fault({ message })), 1000 * seconds);
    this.busySince = performance.now();
  }

  /** Cancels any requests. An idle worker is kept, with the tables that it has built. */
  stop() {
    if (this.isBusy) this.end();
  }

  /** @param {Error} reason */
  end(reason = new Stopped()) {
    this.connection?.then(({ end }) => end());
    this.connection = null;
    this.waiting.splice(0).forEach(({ reject }) => reject(reason));
    this.resetDeadline();
  }
}
