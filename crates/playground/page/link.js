// A state as the part of an address after `#`. docs/playground.md describes the format.
//
// Links are kept in mails and course pages, so every later release must read them. The format includes the names
// of the flags and of the views, the ids of the samples, and the fields of `Work`. No flag may take the name of
// one of the link's own keys: v, view, audit, sample or data.

import { fromBase64, toBase64Url } from "./base64.js";
import { Fault } from "./fault.js";

const VERSION = "1";
/** @type {ViewName[]} */
const VIEWS = ["replay", "compare", "hint", "explain"];
/** The most bytes in a file or in a link's puzzle. */
export const MOST_BYTES = 8 << 20;

/** @param {State} state */
export async function toFragment({ work: { file, text, beside, givens, flags }, view, isAudited, sample }) {
  const keys = new URLSearchParams({ v: VERSION, ...flags });
  if (view !== "replay") keys.set("view", view);
  if (isAudited) keys.set("audit", "on");
  if (sample) keys.set("sample", sample);
  const json = new Blob([JSON.stringify({ file, text, beside, givens })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  // The data comes last, so that a link that was cut short fails its checksum.
  keys.set("data", toBase64Url(new Uint8Array(packed)));
  return keys.toString();
}

/**
 * The state in a fragment, or null if that is not one of ours.
 * @param {string} fragment
 * @returns {Promise<State | null>}
 */
export async function fromFragment(fragment) {
  const { v, view, audit, sample, data, ...flags } = Object.fromEntries(new URLSearchParams(fragment));
  if (v === undefined) return null;
  if (v !== VERSION) throw new Fault({ message: `this link has the version ${v.slice(0, 20)}, so it needs a newer playground` });
  const texts = await unpacked(data ?? "");
  const state = { work: { ...texts, flags }, isAudited: audit !== undefined, sample: sample ?? null, isTrusted: false };
  return { ...state, view: VIEWS.find((known) => known === view) ?? "replay" };
}

/**
 * @param {string} data
 * @returns {Promise<Omit<Work, "flags">>}
 */
async function unpacked(data) {
  let bytes = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([fromBase64(data)]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    const { file, text, beside, givens } = await new Response(stream).json();
    if ([file, text, givens ?? "", ...Object.values(beside ?? {})].every((part) => typeof part === "string")) return { file, text, beside, givens };
  } catch {
    // Each way to fail has the same remedy.
  }
  if (bytes > MOST_BYTES) throw new Fault({ message: "this link holds more than 8 MiB" });
  throw new Fault({ message: "this link is damaged or cut short", help: "copy all of it again" });
}
