// The link to the work, and its downloads.

import { onPress } from "../../trace/src/page/dom.js";
import { linkTo } from "./address.js";
import { control, dialog, element } from "./elements.js";

/** @import { Session, Update } from "./session.js" */

/** What the download of each view is called. */
const PAGES = { replay: "replay", compare: "comparison", hint: "hint", explain: "explanation" };

export class Sharing {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** @type {ViewName} */
    this.view = "replay";
    onPress(element("show-share"), () => this.show());
    onPress(element("copy-link"), () => this.copy());
    onPress(element("download-puzzle"), () => download(session.store.state.work.file, session.store.state.work.text));
    onPress(element("download-page"), () => session.attempt(() => this.downloadPage()));
  }

  /** @param {Update} update */
  update({ view, overview }) {
    this.view = view;
    control("download-page").disabled = !overview.puzzle;
    element("page-name").textContent = PAGES[view];
  }

  async show() {
    const link = await linkTo(this.session.store.state);
    control("link").value = link ?? "";
    element("link-row").hidden = link === null;
    element("link-note").textContent = link === null ? "This puzzle is too long for a link. Share its file." : "The link holds the puzzle and the settings.";
    dialog("share").showModal();
  }

  async copy() {
    control("link").select();
    // A page in a frame or without HTTPS may have no clipboard.
    const isCopied = await navigator.clipboard?.writeText(control("link").value).then(() => true, () => false);
    element("link-note").textContent = isCopied ? "The link has been copied." : "The link is selected. Copy it as you would any text.";
  }

  async downloadPage() {
    const { engines, store } = this.session;
    const { work } = store.state;
    const { slow } = engines.of(store.state);
    const { view } = this;
    dialog("share").close();
    const isSteps = view === "hint" || view === "explain";
    const page = await (isSteps ? slow.ask("stepsPage", { work, isHint: view === "hint" }) : slow.ask(view === "compare" ? view : "replayPage", { work }));
    download(`${work.file.replace(/\.\w+$/, "")}-${PAGES[view]}.html`, page);
  }
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
