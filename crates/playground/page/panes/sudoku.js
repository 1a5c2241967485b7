// The buttons that solve, count, rate, hint at, explain and generate a sudoku.

import { onPress } from "../../../trace/src/page/dom.js";
import { control, element, newSeed, setOptions, showResult } from "../elements.js";

/** @import { SudokuEditor } from "../editors/sudoku.js" */
/** @import { Session, Update } from "../session.js" */

const VIEWS = /** @type {const} */ (["hint", "explain"]);

export class SudokuPane {
  /**
   * @param {Session} session
   * @param {Catalogue} catalogue
   * @param {SudokuEditor} editor
   */
  constructor(session, catalogue, editor) {
    this.session = session;
    this.editor = editor;
    setOptions(element("difficulty"), [["", "any level"], ...catalogue.levels]);
    for (const question of ["solve", "count", "rate"]) onPress(element(question), () => session.attempt(() => this.answer(question)));
    for (const view of VIEWS) {
      onPress(element(view), () => {
        session.store.replace({ view });
        element("stage").scrollIntoView({ block: "nearest" });
      });
    }
    onPress(element("generate"), () => session.attempt(() => this.generate()));
  }

  /** @param {Update} update */
  update({ state }) {
    showResult(element("sudoku-result"), null);
    VIEWS.forEach((view) => (element(view).ariaPressed = String(state.view === view)));
  }

  /** @param {string} question */
  async answer(question) {
    const { engines, store } = this.session;
    const answer = await engines.onDemand.ask("sudoku", { work: store.state.work, question });
    showResult(element("sudoku-result"), answer);
    this.editor.showSolution(answer.picture);
  }

  async generate() {
    const { engines, store } = this.session;
    const [difficulty, rules, size] = ["difficulty", "rules", "sudoku-size"].map((id) => control(id).value);
    const flags = { size, ...(difficulty && { difficulty }), ...(rules && { [rules]: "" }) };
    const seed = newSeed();
    const keys = await engines.onDemand.ask("generate", { kind: "sudoku", flags, seed });
    const { view } = store.state;
    const text = `name: Sudoku of seed ${seed}\n${keys}`;
    store.open({ file: "sudoku.yaml", text, flags: {} }, { view });
  }
}
