// The worker. Its first message is the engine, and each later one is a request.

import init, { decode, respond } from "../../build/playground.js";
import { Rules } from "./rules.js";

/** In a sandbox, the user's code stands above this script, and has set this. */
const { ownPuzzle } = /** @type {{ownPuzzle?: () => Record<string, unknown>}} */ (/** @type {unknown} */ (self));
const send = self.postMessage.bind(self);

/** @type {Rules | undefined} */
let rules;

/**
 * @param {{ask: string, name: string, bytes: ArrayBuffer}} request
 * @returns {Reply}
 */
function reply(request) {
  if (ownPuzzle) rules ??= new Rules(ownPuzzle);
  /** @type {Reply} */
  let result;
  try {
    const isFile = request.ask === "decode";
    result = { json: isFile ? JSON.stringify(decode(request.name, new Uint8Array(request.bytes))) : respond(JSON.stringify(request), rules) };
  } catch (error) {
    // The engine throws its faults as JSON. Anything else is a trap, after which its memory is unsound.
    const message = `the engine failed, most likely for want of memory (${error})`;
    result = typeof error === "string" ? { fault: JSON.parse(error) } : { fault: { message }, isBroken: true };
  }
  return rules?.fault ? { fault: rules.fault, isBroken: true } : result;
}

/** @type {Promise<unknown> | undefined} */
let started;

self.addEventListener("message", async ({ data }) => {
  if (!started) {
    started = init({ module_or_path: data });
    return;
  }
  await started;
  send(reply(data));
});
