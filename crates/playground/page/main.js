// Builds the page from its parts, and opens the work in the address or else the first sample.

import { onPress } from "../../trace/src/page/dom.js";
import { addressedState, keepInAddress } from "./address.js";
import { Editors } from "./editors/index.js";
import { element } from "./elements.js";
import { SAMPLES } from "./engine/assets.js";
import { isScript } from "./engine/engines.js";
import { Opening } from "./opening.js";
import { Gallery, stateOf } from "./panes/gallery.js";
import { ReadingPane } from "./panes/reading.js";
import { SearchPane } from "./panes/search.js";
import { SudokuPane } from "./panes/sudoku.js";
import { TextPane } from "./panes/text.js";
import { Session } from "./session.js";
import { Sharing } from "./sharing.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";
import { Store } from "./store.js";
import { connectUndo } from "./undo.js";

function connectDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || (target instanceof Element && target.closest(".close"))) dialog.close();
    });
  }
}

/** @param {Status} status */
async function start(status) {
  const store = new Store(stateOf(SAMPLES[0]));
  const session = new Session(store, status);
  const { engines } = session;
  const stage = new Stage(store);
  const catalogue = await engines.builtIn.quick.ask("catalogue", {});
  const opening = new Opening(session);
  const editors = new Editors(session, stage);
  const text = new TextPane(store, (pasted) => opening.openText(pasted));
  const search = new SearchPane(store, catalogue, (marks) => {
    editors.marks = marks;
    stage.player.redraw();
  });
  const sudoku = new SudokuPane(session, catalogue, editors.sudoku);
  session.parts = [search, new Gallery(session), text, new ReadingPane(store, catalogue), editors, sudoku, new Sharing(session), stage];
  stage.onFault = (fault) => isScript(store.state.work) && text.showFaults([fault]);
  store.listeners.push(() => status.clear());
  onPress(element("stop"), () => {
    session.stop();
    stage.showStopped();
    status.showStopped();
  });
  onPress(element("run-again"), () => store.replace({}));
  connectUndo(store);
  connectDialogs();

  const addressed = addressedState();
  store.replace((await addressed.catch(() => null)) ?? {}, "open");
  // Opening clears any alert, so the fault of a link is reported afterwards.
  session.attempt(() => addressed);
  keepInAddress(store, (job) => session.attempt(job));
}

const status = new Status();
start(status).catch((error) => status.report({ message: `the playground cannot run in this browser: ${error}` }));
