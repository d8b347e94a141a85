// Shows how the server reads a map: each kind of cell in it, with a choice of wall or free.
import { find, fromTemplate } from "./dom.js";
import { legendOf, withSuggestions } from "./layout.js";

/** @import { Kind } from "./survey.js" */

const SIDES = ["walls", "free"];
const MOST_KINDS = 100;

/** @param {import("./round.js").Round} round */
function adviceFor({ survey, values }) {
  const hasLegend = values.walls || values.free;
  if (survey?.isFen && hasLegend) return "This map may be a FEN. Empty walls and free to read it as one.";
  if (survey?.lacksLegend) return `${hasLegend ? "walls and free name no cell of this map. " : ""}Choose which kinds of cell are walls.`;
  if (survey?.kinds.some(({ cell, legend }) => cell === " " && legend === "walls")) return "walls has a space, so every space in the map is a wall.";
  return Number(survey?.kinds.length) > MOST_KINDS ? `These are the ${MOST_KINDS} commonest kinds. Type any others into walls or free.` : "";
}

/** @param {import("./panel.js").Panel} panel */
export function connectLegend(panel) {
  const list = panel.part(".kinds");
  /** @type {Kind[]} */
  let kinds = [];
  /** Whether the map was refused. The server has then put no unnamed kind on either side. */
  let isRefused = false;
  /** The fields that `kinds` stand for. */
  let described = "";
  /** @type {(values: import("./api.js").Values) => string} */
  const keyOf = ({ map, walls, free }) => JSON.stringify([map, walls, free]);
  const asked = () => withSuggestions(panel.values, panel.shown?.survey?.suggested);
  const isMarked = (/** @type {Kind} */ { cell }) => [asked().from.trim(), asked().to.trim()].includes(cell);

  /**
   * What the server makes of a kind: a mark is free, and the others are on the side that is not given.
   * @param {Kind} kind
   */
  function sideOf(kind) {
    const { walls, free } = asked();
    if (isMarked(kind)) return "free";
    return kind.legend ?? (isRefused ? "" : walls && !free ? "free" : free && !walls ? "walls" : "");
  }

  /**
   * Once both parameters are in use they have to name every kind, so each keeps the side that it shows.
   * @param {number} chosen
   * @param {string} side
   */
  function choose(chosen, side) {
    if (described !== keyOf(panel.values)) return;
    const usesBoth = SIDES.some((other) => other !== side && kinds.some(({ legend }) => legend === other));
    // A mark's cell stays free when the start moves off it.
    const keepsSide = (/** @type {Kind} */ kind) => usesBoth || (side === "free" && isMarked(kind));
    kinds = kinds.map((kind, i) => ({ ...kind, legend: i === chosen ? side : i < MOST_KINDS && keepsSide(kind) ? sideOf(kind) || null : kind.legend }));
    const cellsOn = (/** @type {string} */ name) => kinds.filter(({ legend }) => legend === name).map(({ cell }) => cell);
    panel.set(Object.fromEntries(SIDES.map((name) => [name, legendOf(cellsOn(name), kinds)])));
    described = keyOf(panel.values);
    showSides();
  }

  /** @type {(kind: Kind, place: number) => HTMLElement} */
  function render({ cell, count }, place) {
    const item = find(fromTemplate("kind"), ".kind", HTMLElement);
    const name = cell === " " ? "space" : cell < " " ? JSON.stringify(cell) : cell;
    item.setAttribute("aria-label", (find(item, "code", HTMLElement).textContent = name));
    find(item, "small", HTMLElement).textContent = `×${count}`;
    for (const button of item.querySelectorAll("button")) button.addEventListener("click", () => choose(place, button.value));
    return item;
  }

  function showSides() {
    for (const [place, item] of [...list.children].entries())
      for (const button of item.querySelectorAll("button")) {
        button.setAttribute("aria-pressed", String(sideOf(kinds[place]) === button.value));
        button.disabled = isMarked(kinds[place]) && button.value === "walls";
      }
  }

  panel.addEventListener("shown", () => {
    const round = panel.shown;
    if (!round || round.isOutdated) return;
    const { survey, values, problem } = round;
    panel.part(".advice").textContent = adviceFor(round);
    kinds = !survey || (survey.isFen && !values.walls && !values.free) ? [] : survey.kinds;
    isRefused = round.answers.length === 0 && !["from", "to"].includes(problem?.parameter ?? "");
    described = keyOf(values);
    // New buttons would drop the focus.
    const listed = JSON.stringify(kinds.map(({ cell, count }) => [cell, count]));
    if (list.dataset.kinds !== listed) list.replaceChildren(...kinds.slice(0, MOST_KINDS).map(render));
    list.dataset.kinds = listed;
    showSides();
  });
}
