// Shows how the server reads a map: each kind of cell in it, with a choice of wall or free.
import { ask, Problem } from "./api.js";
import { find, fromTemplate } from "./dom.js";
import { groundOf } from "./layout.js";

/** @import { Values, Reply } from "./api.js" */
/** @typedef {{kinds: Map<string, string>, fault?: string}} Listing each kind's count, and why the map cannot be read as it is */

/** Characters for private use, so no map has them. */
const [NO_WALL, NO_FREE] = ["\ue000", "\ue001"];
const SIDES = ["walls", "free"];

/** @type {(values: Values, walls: string, free: string) => Promise<Reply>} */
const read = (values, walls, free) => ask("board/distances", { ...groundOf({ ...values, walls, free, from: "", to: "" }), fields: "width" });

/**
 * The kinds of cell that `names` leaves out. Given both walls and free, the server lists them as it refuses the map.
 * @param {Values} values
 * @param {string} names
 * @returns {Promise<Listing>}
 */
async function others(values, names) {
  const fault = await read(values, names || NO_WALL, NO_FREE).then(() => "", (error) => Problem.of(error).message);
  const unescaped = (/** @type {string} */ kind) => kind.replace(/\\x(..)/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const kinds = new Map([...fault.matchAll(/"(.+?)" \((\d+)\)/g)].map(([, kind, count]) => [unescaped(kind), count]));
  if (!fault || kinds.size) return { kinds };
  if (names.includes(" ")) return { kinds, fault };
  // Rows that have lost the spaces at their ends can be read once the space is named.
  const filled = await others(values, `${names} `);
  return { kinds: filled.fault ? kinds : filled.kinds.set(" ", ""), fault };
}

/**
 * All the kinds in the map. It is a FEN if it can be read only without a legend.
 * @param {Values} values
 */
export async function survey(values) {
  const { kinds, fault } = values.map ? await others(values, "") : { kinds: new Map() };
  return { kinds, fault, isFen: fault && (await read(values, "", "").then(({ text }) => !JSON.parse(text).warning, () => false)) };
}

/** @param {Values} values */
export const hasPieces = async (values) => !values.walls && !values.free && (await survey(values)).isFen;

/** @param {import("./panel.js").Panel} panel */
export function connectLegend(panel) {
  const [list, advice] = [panel.part(".kinds"), panel.part(".advice")];
  /** @type {Map<string, string>} the parameter that names each kind, or "" */
  let named = new Map();
  let [asked, isTrimmed] = ["", false];
  const isMarked = (/** @type {string} */ kind) => [panel.values.from.trim(), panel.values.to.trim()].includes(kind);

  /**
   * What the server makes of a kind: a mark is free, and the others are on the side that is not given.
   * @param {string} kind
   */
  function sideOf(kind) {
    const { walls, free } = panel.values;
    if (isMarked(kind)) return "free";
    if (kind === " " && isTrimmed) return "";
    return named.get(kind) || (walls && !free ? "free" : free && !walls ? "walls" : "");
  }

  /**
   * Once both parameters are in use they name every kind, so that a choice changes no other.
   * @param {string} chosen
   * @param {string} side
   */
  function choose(chosen, side) {
    const kinds = [...named.keys()];
    if (SIDES.some((other) => other !== side && panel.values[other])) named = new Map(kinds.map((kind) => [kind, sideOf(kind)]));
    named.set(chosen, side);
    // A mark's cell stays free when the start moves off it.
    if (side === "free") for (const kind of kinds.filter(isMarked)) named.set(kind, side);
    const separator = !named.has(",") && /\d/.test(kinds.join()) ? "," : "";
    panel.set(Object.fromEntries(SIDES.map((name) => [name, kinds.filter((kind) => named.get(kind) === name).join(separator)])));
  }

  /** @param {[string, string]} entry */
  function render([kind, count]) {
    const item = find(fromTemplate("kind"), ".kind", HTMLElement);
    const name = kind === " " ? "space" : kind < " " ? JSON.stringify(kind) : kind;
    item.setAttribute("aria-label", (find(item, "code", HTMLElement).textContent = name));
    find(item, "small", HTMLElement).textContent = count && `×${count}`;
    for (const button of item.querySelectorAll("button")) {
      button.dataset.kind = kind;
      button.addEventListener("click", () => choose(kind, button.value));
    }
    return item;
  }

  function showSides() {
    for (const button of list.querySelectorAll("button")) {
      const { kind = "" } = button.dataset;
      button.setAttribute("aria-pressed", String(sideOf(kind) === button.value));
      button.disabled = isMarked(kind) && button.value === "walls";
    }
  }

  panel.addEventListener("filled", async () => {
    const { values } = panel;
    const key = JSON.stringify([values.map, values.walls, values.free]);
    if (key === asked) return showSides();
    asked = key;
    const { kinds, fault, isFen } = await survey(values);
    const listings = await Promise.all(SIDES.map((side) => (values[side] ? others(values, values[side]) : undefined)));
    if (key !== asked) return;
    const shown = isFen ? [] : [...kinds];
    named = new Map(shown.map(([kind]) => [kind, SIDES.find((_, i) => listings[i]?.kinds.has(kind) === false) ?? ""]));
    isTrimmed = kinds.get(" ") === "" && !named.get(" ");
    // New buttons would drop the focus.
    if (list.dataset.kinds !== String(shown)) list.replaceChildren(...shown.map(render));
    list.dataset.kinds = String(shown);
    showSides();
    const hasLegend = values.walls || values.free;
    if (isFen) advice.textContent = hasLegend ? "This map is a FEN. Empty walls and free to read it as one." : "";
    else if (!hasLegend) advice.textContent = fault ?? (kinds.size ? "Choose which kinds of cell are walls." : "");
    else advice.textContent = named.get(" ") === "walls" ? "walls has a space, so every space in the map is a wall." : "";
  });
}
