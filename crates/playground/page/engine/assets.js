// What the build has written into the page.

import startDecoder, { decompress } from "brotli-dec-wasm/web";

import { find } from "../../../trace/src/page/dom.js";
import { fromBase64 } from "../base64.js";

/** @type {{samples: Sample[], worker: string, wasm: string, decoder: string}} */
const data = JSON.parse(find(document, "#data").textContent ?? "");

export const SAMPLES = data.samples;
export const WORKER_SCRIPT = data.worker;

/** The engine is packed with Brotli, which not every browser unpacks. Its decoder is packed with gzip. */
async function unpackedEngine() {
  const decoder = new Blob([fromBase64(data.decoder)]).stream().pipeThrough(new DecompressionStream("gzip"));
  await startDecoder({ module_or_path: await new Response(decoder).arrayBuffer() });
  return /** @type {Uint8Array<ArrayBuffer>} */ (decompress(fromBase64(data.wasm)));
}

export const WASM_BYTES = unpackedEngine();
export const WASM_MODULE = WASM_BYTES.then((bytes) => WebAssembly.compile(bytes));
