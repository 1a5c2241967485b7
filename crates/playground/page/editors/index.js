// Shows the editor that suits the puzzle. Mazes and graphs are edited on the replay's picture, except in the quiz.

import { paint } from "../../../trace/src/page/surface.js";
import { element } from "../elements.js";
import { grown } from "./geometry.js";
import { GraphEditor } from "./graph.js";
import { MazeEditor } from "./maze.js";
import { connectCanvases, pointOf, registerCanvas } from "./pointer.js";
import { quizHandler } from "./quiz.js";
import { SudokuEditor } from "./sudoku.js";
import { TilesEditor } from "./tiles.js";

/** @import { Painter } from "../../../trace/src/page/shapes.js" */
/** @import { Session, Update } from "../session.js" */
/** @import { Stage } from "../stage.js" */

export class Editors {
  /**
   * @param {Session} session
   * @param {Stage} stage
   */
  constructor(session, stage) {
    /** @type {EditorHost} */
    const host = {
      edit: (edit, gesture) => session.edit(edit, gesture),
      redraw: () => stage.player.redraw(),
      announce: (text) => (element("announcement").textContent = text),
    };
    this.maze = new MazeEditor(host);
    this.graph = new GraphEditor(host);
    this.tiles = new TilesEditor(host);
    this.sudoku = new SudokuEditor(host);
    this.search = stage.search;
    /** @type {Outline["kind"] | undefined} */
    this.kind = undefined;
    /** The places of an audit's counterexample. @type {Shape[]} */
    this.marks = [];

    stage.search.decorate = stage.slides.decorate = (painter) => this.decorate(painter);
    const quiz = quizHandler(stage.search);
    connectCanvases(stage.root, () => (this.kind === "sudoku" ? this.sudoku : this.search.mode === "quiz" ? quiz : this.onStage));
    // A replay that plays on would move a zoomed picture from under the pointer.
    const pauseOnPicture = (/** @type {Event} */ { target }) => target instanceof Element && target.matches(".editable") && stage.player.pause();
    stage.root.addEventListener("pointerdown", pauseOnPicture, { capture: true });
    for (const name of ["focusin", "focusout"]) stage.root.addEventListener(name, () => this.showKeys(host));
    stage.root.addEventListener("dblclick", (event) => {
      const { target } = event;
      if (this.onStage === this.graph && target instanceof HTMLCanvasElement && target.matches(".editable")) this.graph.doubleClick(pointOf(event, target));
    });
  }

  /** The editor that works on the replay's picture. */
  get onStage() {
    return (this.kind === "maze" || this.kind === "graph") && this.search.mode !== "quiz" ? this[this.kind] : null;
  }

  /** @param {Update} update */
  update({ overview, cause }) {
    const outline = overview.puzzle?.outline;
    for (const kind of /** @type {const} */ (["maze", "graph", "tiles", "sudoku"])) this[kind].root.hidden = outline?.kind !== kind;
    this.kind = outline?.kind;
    if (outline?.kind === "maze") this.maze.update(outline);
    if (outline?.kind === "graph") this.graph.update(outline, cause === "open");
    if (outline?.kind === "tiles") this.tiles.update(outline);
    if (outline?.kind === "sudoku") this.sudoku.update(outline, cause === "open");
  }

  /** @param {Painter} painter */
  decorate(painter) {
    const { canvas } = painter.ctx;
    registerCanvas(painter);
    canvas.classList.toggle("editable", this.onStage !== null);
    canvas.role = this.onStage ? "application" : "img";
    if (this.onStage) canvas.tabIndex = 0;
    else canvas.removeAttribute("tabindex");
    for (const mark of this.marks) {
      painter.outline(grown(mark, 0.045));
      paint(painter.ctx, painter.theme, { stroke: "removed", width: 4 }, painter.unit);
    }
    (this.kind === "sudoku" ? this.sudoku : this.onStage)?.decorate(painter);
  }

  /** While the keyboard is on a picture, says what its keys do. @param {EditorHost} host */
  showKeys(host) {
    const hasFocus = document.activeElement?.matches(".editable:focus-visible");
    element("picture-keys").textContent = (hasFocus && this.onStage?.keys) || "";
    host.redraw();
  }
}
