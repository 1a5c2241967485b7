// Builds the playground as one file: build/index.html.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "../..");
const TARGET = "wasm32-unknown-unknown";

/** @param {string} path From the root of the repository. */
function read(path) {
  return readFileSync(join(root, path), "utf8");
}

/** @type {(program: string, ...args: string[]) => void} */
function run(program, ...args) {
  execFileSync(program, args, { cwd: root, stdio: "inherit" });
}

/**
 * The path of the tool wasm-bindgen, which must have the version of the library.
 * @param {string} targetFolder It is installed there if need be.
 */
function wasmBindgen(targetFolder) {
  const version = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const folder = join(targetFolder, "wasm-bindgen");
  const installed = join(folder, "bin/wasm-bindgen");
  const fits = (/** @type {string} */ program) => String(spawnSync(program, ["--version"]).stdout).trim() === `wasm-bindgen ${version}`;
  if (fits("wasm-bindgen")) return "wasm-bindgen";
  if (!fits(installed)) run("cargo", "install", "wasm-bindgen-cli", "--version", version, "--debug", "--bin", "wasm-bindgen", "--root", folder);
  return installed;
}

/** Compiles the engine, and returns it compressed. Its bindings go into build/. */
function engine() {
  const metadata = execFileSync("cargo", ["metadata", "--format-version=1", "--no-deps"], { cwd: root, encoding: "utf8" });
  const folder = JSON.parse(metadata).target_directory;
  const simd = `target.${TARGET}.rustflags = ["-Ctarget-feature=+simd128"]`;
  run("cargo", "build", "--locked", "--package", "backtrek-playground", "--target", TARGET, "--profile", "playground", "--config", simd);
  const wasm = join(folder, TARGET, "playground/playground.wasm");
  run(wasmBindgen(folder), wasm, "--target", "web", "--omit-default-module-path", "--remove-name-section", "--out-dir", join(here, "build"));
  // Each kind has its own copy of the strategies' code. Brotli's window is large enough to find the repeats; gzip's is not.
  return brotliCompressSync(readFileSync(join(here, "build/playground_bg.wasm")), { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });
}

/** @param {string} entry A script or a style sheet, which is joined with all that it imports. */
function bundle(entry) {
  // Generated bindings could look for their wasm beside the script, but they are always handed it.
  const logOverride = /** @type {const} */ ({ "empty-import-meta": "silent" });
  return buildSync({ absWorkingDir: here, entryPoints: [entry], bundle: true, write: false, charset: "utf8", logOverride }).outputFiles[0].text;
}

/** The samples, each with the text of its file. */
function samples() {
  /** @type {(Sample & {path: string})[]} */
  const all = JSON.parse(read("crates/playground/samples/index.json"));
  return all.map(({ path, ...sample }) => ({ ...sample, file: basename(path), text: read(path) }));
}

/**
 * Replaces each `@@name@@`, in one pass.
 * @param {string} template
 * @param {Record<string, string>} parts
 */
function filled(template, parts) {
  return template.replace(/@@(\w+)@@/g, (_, name) => parts[name]);
}

const player = (/** @type {string} */ name) => read(`crates/trace/src/page/${name}`);
const wasm = engine().toString("base64");
const decoder = gzipSync(readFileSync(join(here, "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"))).toString("base64");
const page = filled(read("crates/playground/page/index.html"), {
  player: filled(player("player.html"), { navigation: player("navigation.html") }) + player("run.html") + player("slides/slides.html"),
  style: bundle("page/styles/index.css"),
  script: bundle("page/main.js"),
  // JSON has `<` only in strings, and escaping it keeps `</script>` out.
  data: JSON.stringify({ samples: samples(), worker: bundle("page/worker/main.js"), wasm, decoder }).replaceAll("<", "\\u003c"),
});
const output = join(here, "build/index.html");
writeFileSync(output, page);
console.log(`${output}: ${Buffer.byteLength(page).toLocaleString("en")} bytes`);
