// Fits what is drawn to a board of another size. What has no room is kept in hidden inputs, and comes back with the room.
import { ask, evaluate, pictureIn } from "./api.js";
import { cellsIn, isOn, listOf, within } from "./cells.js";
import { bareBoardOf, cellsFilled, gridOf } from "./layout.js";

/** @typedef {import("./api.js").Values} Values */
/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {import("./cells.js").Grid} Grid */
/** @typedef {import("./panel.js").Panel} Panel */

const DEFAULT_SIDE = "8";
const SIZING = ["width", "height", "map", "mapBytes", "walls"];

/**
 * @param {Cell} cell
 * @param {Grid} grid
 * @param {Set<string>} taken
 */
function nearestFree(cell, grid, taken) {
  const queue = new Map([[String(within(cell, grid)), within(cell, grid)]]);
  for (const [key, [x, y]] of queue) {
    if (!taken.has(key)) return queue.get(key);
    /** @type {Cell[]} */
    const around = [[x - 1, y], [x, y - 1], [x + 1, y], [x, y + 1]];
    for (const next of around) if (isOn(next, grid)) queue.set(String(next), next);
  }
  return undefined;
}

/**
 * Walls beyond the edge wait there. A start or the target stands in on the nearest free cell, if there is one.
 * @param {Values} values
 * @param {Grid} grid
 * @param {Cell[]} mapped the map's walls
 * @returns {Values}
 */
function fitted(values, grid, mapped) {
  const whole = { from: values.keptFrom || values.from, to: values.keptTo || values.to };
  const [from, to, shown, kept] = [whole.from, whole.to, values.blocked, values.keptBlocked].map((list) => cellsIn(list, grid));
  const fits = (/** @type {Cell} */ cell) => isOn(cell, grid);
  const taken = new Set([...mapped, ...shown, ...kept, ...from, ...to].map(String));
  /** @param {Cell} cell */
  function place(cell) {
    const free = fits(cell) ? cell : nearestFree(cell, grid, taken);
    if (free) taken.add(String(free));
    return free ? [free] : [];
  }
  const [starts, target] = [from.flatMap(place), to.flatMap(place)];
  // There has to be a start, so on a full board a wall makes way.
  if (from.length > 0 && starts.length === 0) starts.push(within(from[0], grid));

  const covered = new Set(from.every(fits) ? [] : starts.map(String));
  const isShown = (/** @type {Cell} */ wall) => fits(wall) && !covered.has(String(wall));
  const walls = [...new Map([...shown, ...kept].map((wall) => [listOf([wall], grid), wall])).values()];
  if (kept.some(isShown)) walls.sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return {
    ...(from.every(fits) ? { from: whole.from, keptFrom: "" } : { from: listOf(starts, grid), keptFrom: whole.from }),
    ...(to.every(fits) ? { to: whole.to, keptTo: "" } : { to: listOf(target, grid), keptTo: whole.to }),
    ...((kept.some(isShown) || !shown.every(isShown)) && {
      blocked: listOf(walls.filter(isShown), grid),
      keptBlocked: listOf(walls.filter((wall) => !isShown(wall)), grid),
    }),
  };
}

/**
 * Throws if the server has no board for these values.
 * @param {Values} values
 * @returns {Promise<{grid: Grid, mapped: Cell[]}>}
 */
async function measure(values) {
  if (values.map) {
    const picture = pictureIn(await ask("board.svg", { ...bareBoardOf(values), piece: "wazir", blocked: "" }));
    const grid = gridOf(picture, values);
    // This picture's start may hide a wall.
    return { grid, mapped: [[0, 0], ...cellsFilled(picture, ".blocked", grid)] };
  }
  const sides = [values.width, values.height].map((side) => evaluate(side.trim() || DEFAULT_SIDE).then(Number));
  const [columns, rows] = await Promise.all(sides);
  if (![columns, rows].every((side) => Number.isSafeInteger(side) && side > 0)) throw new RangeError("no size");
  return { grid: { columns, rows, coordinates: values.coordinates }, mapped: [] };
}

/** @param {Panel} panel */
export async function fitToSize(panel) {
  const asked = panel.values;
  // Where there is no size, the panel's own requests say why.
  const size = await measure(asked).catch(() => undefined);
  const { values } = panel;
  if (size && SIZING.every((name) => values[name] === asked[name])) panel.set(fitted(values, size.grid, size.mapped));
}

/** @param {Panel} panel */
export function connectResizing(panel) {
  const form = panel.part("form");
  const nameOf = (/** @type {Event} */ { target }) => (target instanceof Element && target.getAttribute("name")) || "";
  form.addEventListener("input", (event) => SIZING.includes(nameOf(event)) && fitToSize(panel));
  // A typed start or target replaces the one that was kept. This runs before the panel asks.
  for (const [name, kept] of Object.entries({ from: "keptFrom", to: "keptTo" })) {
    const input = panel.inputs.find((other) => other.name === kept);
    form.addEventListener("input", (event) => input && nameOf(event) === name && (input.value = ""), true);
  }
  panel.addEventListener("filled", () => {
    const { keptFrom, keptTo, keptBlocked } = panel.values;
    panel.part(".kept").hidden = !(keptFrom || keptTo || keptBlocked);
  });
}
