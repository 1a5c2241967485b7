// The fields of a graph's chosen node or edge. They also do all that the pointer does, for the keyboard.

import { onPress } from "../../../trace/src/page/dom.js";
import { control, element, setOptions, showValue } from "../elements.js";

/** @import { GraphEditor } from "./graph.js" */

export class GraphForm {
  /** @param {GraphEditor} editor */
  constructor(editor) {
    this.editor = editor;
    const node = () => String(editor.chosen);
    const edge = () => Number(editor.chosen);
    /** @type {(id: string, event: string, action: (input: HTMLInputElement) => unknown) => void} */
    const on = (id, event, action) => control(id).addEventListener(event, () => action(control(id)));

    on("graph-choice", "change", ({ value }) => editor.choose(JSON.parse(value)));
    on("graph-directed", "change", ({ checked }) => editor.edit({ do: "direct", isDirected: checked }));
    on("node-name", "change", ({ value }) => editor.rename(value.trim()));
    on("node-h", "input", (input) => {
      if (input.validity.valid) editor.edit({ do: "estimate", node: node(), h: input.value ? input.valueAsNumber : null }, `h ${node()}`);
    });
    on("edge-cost", "input", (input) => {
      if (input.validity.valid) editor.edit({ do: "cost", edge: edge(), cost: input.valueAsNumber }, `cost ${edge()}`);
    });
    for (const id of ["node-h", "edge-cost"]) on(id, "change", (input) => input.reportValidity());
    on("node-start", "change", () => editor.edit({ do: "start", node: node() }));
    on("node-goal", "change", ({ checked }) => editor.edit({ do: "goal", node: node(), isGoal: checked }));
    onPress(element("node-join"), () => {
      this.blur();
      editor.join(node(), control("node-other").value);
    });
    onPress(element("node-remove"), () => editor.remove());
    onPress(element("edge-remove"), () => editor.remove());
    element("graph-fields").querySelectorAll(".done").forEach((button) => onPress(button, () => editor.choose(null)));
  }

  show() {
    const { graph, chosen, chosenNode: node, chosenEdge: edge } = this.editor;
    const link = graph.isDirected ? "→" : "–";
    /** @type {(value: string | number | null, text: string) => [string, string]} */
    const choice = (value, text) => [JSON.stringify(value), text];
    setOptions(element("graph-choice"), [
      choice(null, "Choose a node or an edge"),
      ...graph.nodes.map(({ name }) => choice(name, `Node ${name}`)),
      ...graph.edges.map(({ from, to }, nth) => choice(nth, `Edge ${from} ${link} ${to}`)),
    ]);
    showValue(control("graph-choice"), JSON.stringify(node || edge ? chosen : null));
    control("graph-directed").checked = graph.isDirected;
    element("node-form").hidden = !node;
    element("edge-form").hidden = !edge;
    if (edge) showValue(control("edge-cost"), edge.cost);
    if (!node) return;
    showValue(control("node-name"), node.name);
    showValue(control("node-h"), node.h ?? "");
    control("node-start").checked = control("node-start").disabled = node.name === graph.start;
    control("node-goal").checked = node.isGoal;
    setOptions(element("node-other"), graph.nodes.filter((other) => other !== node).map(({ name }) => name));
  }

  /** Focuses the chosen item's h or cost, except on a touch screen, whose keyboard would hide the picture. */
  focusNumber() {
    const input = control(this.editor.chosenEdge ? "edge-cost" : "node-h");
    if (!matchMedia("(pointer: fine)").matches) return;
    input.focus({ preventScroll: true });
    input.select();
  }

  /** Commits any typing now, before another item is chosen. */
  blur() {
    const typing = document.activeElement;
    if (typing instanceof HTMLInputElement && typing.closest("#node-form, #edge-form")) typing.blur();
  }
}
