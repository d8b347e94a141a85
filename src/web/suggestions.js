// Fills in what a map suggests, in those fields of the Board panel that the visitor has not set.
import { isOn } from "./cells.js";

/** @import { Values } from "./api.js" */

/**
 * @param {Values} defaults the panel's
 * @param {import("./survey.js").Survey} [survey] of the map, if there is one
 * @returns {Values}
 */
function suggestionsFor({ piece, from, to, walls }, survey) {
  if (!survey) return { piece, from, to, walls };
  const countOf = (/** @type {string} */ cell) => survey.kinds.find((kind) => kind.cell === cell)?.count;
  const target = survey.extent && isOn([7, 7], survey.extent) ? to : "";
  if (survey.isFen) return { piece, from, to: target, walls };
  return { piece: "wazir", from: countOf("S") === 1 ? "S" : from, to: countOf("E") === 1 ? "E" : target, walls: countOf("#") ? "#" : walls };
}

/**
 * Returns the function to call as a map is replaced by another, which does not inherit its legend.
 * @param {import("./panel.js").Panel} panel
 */
export function connectSuggestions(panel) {
  /** What the last map that was read suggests. A field that holds anything else is the visitor's. */
  let suggested = suggestionsFor(panel.defaults);
  /** The fields that the visitor has set since the last link or example, even if only to that. */
  const set = new Set();
  /** Whether the map has been changed, and its suggestions have yet to come. A link is asked as it is. */
  let isPending = false;
  let before = panel.values;

  const isUnset = (/** @type {string} */ name) => !set.has(name) && panel.values[name] === suggested[name] && !(name === "walls" && panel.values.free);

  function showNote() {
    const filled = Object.keys(suggested).filter((name) => isUnset(name) && suggested[name] !== panel.defaults[name]);
    const words = filled.map((name) => `${name} is ${suggested[name] || "empty"}`);
    panel.part(".filled").textContent = words[0] ? `Filled in to suit the map: ${words.join(", ")}.` : "";
  }

  panel.part("form").addEventListener("input", ({ target }) => target instanceof HTMLInputElement && set.add(target.name));
  panel.addEventListener("filled", () => {
    const { values, cause } = panel;
    if (cause === "loading") set.clear();
    else if (cause !== "amending") for (const name in suggested) if (values[name] !== before[name]) set.add(name);
    isPending = cause !== "loading" && (isPending || values.map !== before.map);
    before = values;
    showNote();
  });
  panel.addEventListener("surveyed", () => {
    const round = panel.running;
    if (!round || round.values.map !== panel.values.map) return;
    const unset = isPending ? Object.keys(suggested).filter(isUnset) : [];
    suggested = suggestionsFor(panel.defaults, round.values.map ? round.survey : undefined);
    isPending = false;
    panel.amend(Object.fromEntries(unset.map((name) => [name, suggested[name]])));
    showNote();
  });

  return () => {
    if (!before.map) return;
    panel.fill({ walls: "", free: "" });
    before = { ...before, walls: "" };
    suggested = { ...suggested, walls: "" };
    set.delete("walls");
    isPending = true;
  };
}
