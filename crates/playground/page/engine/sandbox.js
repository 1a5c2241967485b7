// Runs the engine with the user's code, in a worker inside a sandboxed frame. That has an origin of its own, so
// the code cannot reach the page or its site's storage. It inherits the page's policy, which forbids the network.

import { WASM_BYTES, WORKER_SCRIPT } from "./assets.js";

/** @import { Connect } from "./engine.js" */

/** What the code may declare. */
const NAMES = ["start", "expand", "isGoal", "heuristic", "cost", "label", "draw"];

/** The frame's whole script. It starts the worker, and passes messages both ways. */
function relay() {
  const onScript = (/** @type {MessageEvent} */ { data, ports: [port] }) => {
    const urlOf = (/** @type {string} */ script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    // Firefox describes a syntax error only in a script that is imported.
    const worker = new Worker(urlOf(`importScripts("${urlOf(data)}");`));
    port.onmessage = (event) => worker.postMessage(event.data);
    worker.onmessage = (event) => port.postMessage(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      const place = { line: event.lineno, column: event.colno };
      port.postMessage({ fault: { message: event.message.replace(/^Uncaught /, ""), place }, isBroken: true });
    };
  };
  addEventListener("message", onScript, { once: true });
}

/**
 * @param {string} code
 * @returns {Connect}
 */
export function sandboxFor(code) {
  // The code begins on the first line, so that errors give its own line numbers.
  const opening = "self.ownPuzzle = function () { ";
  const declared = NAMES.map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`);
  const script = `${opening}${code}\n;return { ${declared.join(", ")} }; };\n${WORKER_SCRIPT}`;
  return async (onReply) => {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: `<script>(${relay})()<\u002fscript>` });
    frame.sandbox.add("allow-scripts");
    await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
    const { port1: port, port2: theirs } = new MessageChannel();
    frame.contentWindow?.postMessage(script, "*", [theirs]);
    port.onmessage = ({ data }) => onReply(data.fault ? { ...data, fault: withExcerpt(data.fault, code, opening.length) } : data);
    // A compiled module cannot be sent to another origin.
    port.postMessage(await WASM_BYTES);
    return { send: (request) => port.postMessage(request), end: () => frame.remove() };
  };
}

/**
 * A fault with the text of its line, if that is in the user's code.
 * @param {FaultData} fault
 * @param {string} code
 * @param {number} indent How many characters come before the code on its first line.
 * @returns {FaultData}
 */
function withExcerpt({ message, help, place }, code, indent) {
  const text = place && code.split("\n")[place.line - 1];
  if (!place || typeof text !== "string") {
    return { message, help: message.startsWith("SyntaxError") ? "look for a bracket or a quote that is not closed" : help };
  }
  const column = Math.max(1, place.column - (place.line === 1 ? indent : 0));
  const [, word, rest] = text.slice(column - 1).match(/^(\w+|.?)(.{0,60})/) ?? ["", "", ""];
  return { message, help, place: { line: place.line, column, excerpt: [text.slice(Math.max(0, column - 61), column - 1), word, rest] } };
}
