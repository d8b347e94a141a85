// The coverage panel: click a tile to put the queens on it.
import { clamp } from "./dom.js";
import { onArrow, onPointer } from "./gestures.js";
import { quotient, readable } from "./words.js";

/** A table of more tiles would keep the server busy for long. */
const MOST_ROWS = 10000;

/** @param {string} json */
function describe(json) {
  const { covered, total } = JSON.parse(json);
  // From the text, because parsing would round it and drop its trailing zeros.
  const rounded = /"percent":([\d.]+)/.exec(json)?.[1] ?? "";
  const percent = /^0(\.0*$|$|\.0{4})/.test(rounded) ? quotient(`${covered}00`, total) : readable(rounded);
  return `${percent}% covered\n${readable(covered)} of ${readable(total)} cells`;
}

/** @type {import("./panel.js").Question} */
export const coverage = {
  id: "coverage",
  calls: (values) => [{ name: "the share", path: "coverage", values, describe }],
  table({ values: { digits }, answers }) {
    const { n } = JSON.parse(answers[0].reply.text);
    const values = { n: String(n), x: `1..${n}`, digits, fields: "x,percent" };
    return n <= MOST_ROWS ? { label: "Every tile of this board", path: "coverage", values } : undefined;
  },
  connect(panel) {
    onPointer(panel, {
      tap({ target }) {
        const tile = target instanceof Element && target.closest(".tile")?.getAttribute("data-tile");
        if (tile) panel.move({ x: tile });
      },
    });
    onArrow(panel, ["n", "x"], ([n, x], dx, dy) => ({ x: String(clamp(Number(x) + dx + dy, 1, Number(n))) }));
  },
};
