// Opening a puzzle: from files that are chosen or dropped, or from pasted text or a link.

import { onPress } from "../../trace/src/page/dom.js";
import { control, dialog, element } from "./elements.js";
import { Fault } from "./fault.js";
import { MOST_BYTES, fromFragment } from "./link.js";

/** @import { Session } from "./session.js" */

export class Opening {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const [picker, box] = [control("files"), control("open-text")];
    onPress(element("show-open"), () => dialog("open").showModal());
    onPress(element("choose-files"), () => picker.click());
    onPress(element("open-pasted"), () => this.openText(box.value));
    picker.addEventListener("change", () => this.openFiles([...(picker.files ?? [])]).then(() => (picker.value = "")));

    addEventListener("paste", (event) => {
      const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      if (!isTyping) this.openTransfer(event.clipboardData);
    });
    addEventListener("dragover", (event) => {
      event.preventDefault();
      document.body.classList.add("dropping");
    });
    addEventListener("dragleave", (event) => event.relatedTarget ?? document.body.classList.remove("dropping"));
    addEventListener("drop", (event) => {
      document.body.classList.remove("dropping");
      if (event.target instanceof HTMLTextAreaElement && !event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.openTransfer(event.dataTransfer);
    });
  }

  /** @param {DataTransfer | null} transfer */
  openTransfer(transfer) {
    const text = transfer?.getData("text");
    const files = [...(transfer?.files ?? [])];
    // A spreadsheet puts a picture of its cells beside their text.
    const hasFiles = files.some(({ type }) => !text || !type.startsWith("image/"));
    if (hasFiles) this.openFiles(files);
    else if (text) this.openText(text);
  }

  /** @param {string} text */
  openText(text) {
    dialog("open").close();
    return this.session.attempt(async () => {
      checkSize("this text", text.length);
      const [, fragment] = text.trim().match(/^[^\s#]*#(v=\S*)$/) ?? [];
      const linked = fragment?.includes("&data=") && (await fromFragment(fragment));
      if (linked) this.session.store.open(linked.work, linked);
      else this.open("puzzle.txt", text.replace(/\r\n?/g, "\n"));
    });
  }

  /** A scenario is opened together with its map. @param {File[]} files */
  openFiles(files) {
    dialog("open").close();
    return this.session.attempt(async () => {
      const main = files.length === 1 ? files[0] : files.find(({ name }) => /\.scen$/i.test(name));
      if (!main) throw new Fault({ message: "open one file at a time, or a scenario together with its map" });
      checkSize(main.name, files.reduce((total, { size }) => total + size, 0));
      /** @type {Record<string, string>} */
      const beside = {};
      for (const file of files.filter((other) => other !== main)) beside[file.name] = await this.decode(file);
      this.open(main.name, await this.decode(main), beside);
    });
  }

  /** @param {File} file */
  async decode(file) {
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Fault({ message: `${file.name} cannot be read; is it a folder?` })));
    return this.session.engines.builtIn.quick.ask("decode", { name: file.name, bytes });
  }

  /** @type {(file: string, text: string, beside?: Record<string, string>) => void} */
  open(file, text, beside) {
    const isCode = /\bisGoal\b/.test(text) && /\bexpand\b/.test(text);
    const name = isCode && file === "puzzle.txt" ? "puzzle.js" : file;
    // A user who opens a sudoku most likely wants to solve it. Other kinds have no hints, and show their replay.
    this.session.store.open({ file: name, text, beside, flags: isCode ? { kind: "script" } : {} }, { view: "hint" });
  }
}

/** @type {(what: string, bytes: number) => void} */
function checkSize(what, bytes) {
  if (bytes > MOST_BYTES) throw new Fault({ message: `${what} is larger than 8 MiB`, help: "the backtrek command reads larger ones" });
}
