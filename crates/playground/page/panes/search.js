// The strategies, the heuristic, the conventions and the audit.

import { onPress } from "../../../trace/src/page/dom.js";
import { strategyTitle } from "../../../trace/src/page/words.js";
import { control, element, setOptions, showResult, showValue } from "../elements.js";

/** @import { Update } from "../session.js" */
/** @import { Store } from "../store.js" */

/** The flags that have a control with the same id. */
const FLAGS = ["heuristic", "expand", "weight", "width", "children", "ties", "goal-test", "visited", "depth-limit", "timeout"];

export class SearchPane {
  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   * @param {(marks: Shape[]) => void} showMarks Marks a counterexample on the replay.
   */
  constructor(store, catalogue, showMarks) {
    this.store = store;
    this.showMarks = showMarks;
    this.strategies = [control("strategy"), control("second-strategy")];
    const titles = catalogue.strategies.map((name) => [name, strategyTitle(name)]);
    setOptions(this.strategies[0], titles);
    setOptions(this.strategies[1], [["", "no second one"], ...titles]);
    for (const [flag, names] of Object.entries(catalogue.conventions)) setOptions(element(flag), [["", "default"], ...names]);
    for (const select of this.strategies) {
      select.addEventListener("change", () => this.setStrategies(this.strategies.map(({ value }) => value).filter(Boolean)));
    }
    for (const flag of FLAGS) {
      control(flag).addEventListener("change", () => control(flag).reportValidity() && store.setFlags({ [flag]: control(flag).value }));
    }
    onPress(element("audit"), () => store.replace({ isAudited: !store.state.isAudited }));
  }

  /** Also removes the weight or the width if its strategy is no longer chosen. @param {string[]} names */
  setStrategies(names) {
    const unused = { ...(!names.includes("weighted-astar") && { weight: "" }), ...(!names.includes("beam") && { width: "" }) };
    this.store.setFlags({ strategies: names.join(","), ...unused });
  }

  /** @param {Update} update */
  update(update) {
    const { state } = update;
    const { puzzle } = update.overview;
    this.showMarks([]);
    if (!puzzle || !state.isAudited) showResult(element("audit-result"), null);
    if (!puzzle) return;
    const { flags } = state.work;
    const suitable = suitableFlags(flags, puzzle);
    if (JSON.stringify(suitable) !== JSON.stringify(flags)) return this.store.replace({ work: { ...state.work, flags: suitable } });

    const strategies = (flags.strategies ?? puzzle.strategy).split(",");
    this.strategies.forEach((select, nth) => showValue(select, strategies[nth] ?? ""));
    const choice = (/** @type {string[]} */ [name, about]) => [name, name, about];
    setOptions(element("heuristic"), [["", "default"], ...puzzle.heuristics.map(choice)]);
    setOptions(element("expand"), puzzle.nodes.map(choice));
    showField("heuristic", puzzle.heuristics.length > 0);
    showField("expand", puzzle.nodes.length > 0);
    showField("weight", strategies.includes("weighted-astar"));
    showField("width", strategies.includes("beam"));
    FLAGS.forEach((flag) => showValue(control(flag), flags[flag] ?? ""));
    element("choice-about").textContent = [...puzzle.heuristics, ...puzzle.nodes].find(([name]) => name === flags.heuristic || name === flags.expand)?.[1] ?? "";
    const conventions = /** @type {HTMLDetailsElement} */ (element("conventions"));
    conventions.open ||= FLAGS.some((flag) => flag in flags && conventions.contains(element(flag)));
    this.updateAudit(update);
  }

  /** @param {Update} update */
  updateAudit({ state, overview: { kind }, later }) {
    element("audit").hidden = kind === "sudoku";
    element("audit").ariaPressed = String(state.isAudited);
    if (!state.isAudited || kind === "sudoku") return showResult(element("audit-result"), null);
    // The last verdicts stay, faded, so that the page does not jump at each edit.
    const result = element("audit-result");
    result.ariaBusy = "true";
    later(async (slow) => {
      const audit = await slow.ask("audit", { work: state.work }).catch((error) => {
        if (this.store.state === state) showResult(result, null);
        throw error;
      });
      showResult(result, audit);
      result.ariaBusy = "false";
      this.showMarks(audit.marks);
    });
  }
}

/**
 * The flags without any heuristic or expansion that this puzzle lacks, since an edit may have changed its kind.
 * If the kind has several ways to expand, the default is the last, which is the quickest.
 * @param {Flags} flags
 * @param {Summary} puzzle
 */
function suitableFlags(flags, { heuristics, nodes }) {
  const suitable = { ...flags };
  if (!heuristics.some(([name]) => name === flags.heuristic)) delete suitable.heuristic;
  if (nodes.length === 0) delete suitable.expand;
  else if (!nodes.some(([name]) => name === flags.expand)) suitable.expand = nodes[nodes.length - 1][0];
  return suitable;
}

/** @type {(id: string, isShown: boolean) => void} */
function showField(id, isShown) {
  const label = element(id).closest("label");
  if (label) label.hidden = !isShown;
}
