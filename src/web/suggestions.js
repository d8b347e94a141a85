// What the Board panel asks for a field that is empty. The field shows that, greyed, and is never written to.
import { isOn } from "./cells.js";
import { hidesTarget, NO_TARGET } from "./layout.js";

/** @import { Values } from "./api.js" */

/**
 * @param {Values} values the visible fields
 * @param {import("./survey.js").Reading} reading of those
 * @returns {Values}
 */
export function suggestionsFor({ map, from, free }, { kinds, isFen, size }) {
  const countOf = (/** @type {string} */ cell) => kinds.find((kind) => kind.cell === cell)?.count;
  const isMaze = map && !isFen;
  const corner = size && isOn([7, 7], size) ? "h8" : NO_TARGET;
  const end = countOf("E") === 1 ? "E" : NO_TARGET;
  return {
    piece: isMaze ? "wazir" : "knight",
    from: isMaze && countOf("S") === 1 ? "S" : "a1",
    to: hidesTarget({ from }) ? NO_TARGET : isMaze ? end : corner,
    walls: isMaze && !free && countOf("#") ? "#" : "",
  };
}

/** @param {import("./panel.js").Panel} panel */
export function connectSuggestions(panel) {
  /** @param {import("./round.js").Round | undefined} round */
  function show(round) {
    if (!round || round.isOutdated) return;
    for (const name of ["piece", "from", "to", "walls"])
      panel.part(`#board-${name}`).setAttribute("placeholder", round.survey ? round.survey.suggested[name] || "none" : "auto");
  }
  panel.addEventListener("surveyed", () => show(panel.running));
  panel.addEventListener("shown", () => show(panel.shown));
}
