// The coverage panel: click a tile to put the queens on it.
import { clamp } from "./dom.js";
import { onArrow, onPointer } from "./gestures.js";
import { quotient, readable } from "./words.js";

/** A table of more tiles would keep the server busy for long. */
const MOST_ROWS = 10000;

/**
 * From the text, because parsing would round it and drop its trailing zeros.
 * @param {string} json
 */
const percentIn = (json) => /"percent":([\d.]+)/.exec(json)?.[1] ?? "";

/** @param {string} json */
function describe(json) {
  const { covered, total } = JSON.parse(json);
  return `${percentIn(json)}% covered\n${readable(covered)} of ${readable(total)} ${total === "1" ? "cell" : "cells"}`;
}

/** @param {string} json */
function remark(json) {
  const { covered, total } = JSON.parse(json);
  const isTiny = /^0(\.0*$|$|\.0{4})/.test(percentIn(json));
  return isTiny ? `Before rounding, the share is ${quotient(`${covered}00`, total)}%.` : "";
}

/** @type {import("./panel.js").Question} */
export const coverage = {
  id: "coverage",
  movable: /x/,
  calls: (values) => [{ name: "the share", path: "coverage", values, describe, remark }],
  toMend: ({ n }, faulty) => (faulty === "x" ? { n, x: "1" } : undefined),
  table({ values: { digits }, answers }) {
    const { n } = JSON.parse(answers[0].reply.text);
    const values = { n: String(n), x: `1..${n}`, digits, fields: "x,percent" };
    return n <= MOST_ROWS ? { label: "Every tile of this board, as CSV", path: "coverage", values } : undefined;
  },
  connect(panel) {
    onPointer(panel, {
      tap({ target }) {
        const tile = target instanceof Element && target.closest(".tile")?.getAttribute("data-tile");
        if (tile) panel.move({ x: tile });
      },
    });
    onArrow(panel, ["n", "x"], ([n, x], dx, dy) => ({ x: String(clamp((Math.round(Number(x)) || 0) + dx + dy, 1, Number(n))) }));
  },
};
