// Answering the quiz by picking a node on the picture.

/** @import { SearchView } from "../../../trace/src/page/search_view.js" */
/** @import { Handler } from "./pointer.js" */

/**
 * @param {SearchView} search
 * @returns {Handler}
 */
export function quizHandler(search) {
  return {
    key: () => false,
    press([x, y], { ctx }) {
      const panel = search.panels.find(({ root }) => root.contains(ctx.canvas));
      const { time } = search.player;
      if (!panel?.isAsking(time)) return null;
      const { replay } = panel;
      const picked = replay.candidates(replay.frame(time)).filter((node) => {
        const [left, top, width, height] = replay.run.shapes[replay.nodes.place[node]]?.[2] ?? [];
        return x >= left && x <= left + width && y >= top && y <= top + height;
      });
      if (picked.length === 0) return null;
      // Several nodes may share a place, and the frontier's order puts the right one first.
      panel.pick(time, picked[0]);
      return {};
    },
  };
}
