// The coverage panel: click a tile to put the queens on it.
import { readable } from "./api.js";
import { onArrowKey } from "./dom.js";

/** @param {string} json */
function describe(json) {
  const { covered, total } = JSON.parse(json);
  // From the text, because parsing would round it and drop its trailing zeros.
  const percent = /"percent":([\d.]+)/.exec(json)?.[1] ?? "";
  return `${readable(percent)}% covered\n${readable(covered)} of ${readable(total)} cells`;
}

/** @type {import("./panel.js").Question} */
export const coverage = {
  id: "coverage",
  calls: (values) => [{ path: "coverage", values, describe }],
  connect(panel) {
    panel.picture.addEventListener("click", ({ target }) => {
      const tile = target instanceof Element && target.closest(".tile")?.getAttribute("data-tile");
      if (tile) panel.set({ x: tile });
    });
    onArrowKey(panel.picture, (dx, dy) => {
      const { n, x } = panel.values;
      const tile = Math.min((Number(x) || 0) + dx + dy, Number(n) || 1);
      panel.set({ x: String(Math.max(1, tile)) });
    });
  },
};
