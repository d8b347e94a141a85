// What stands where on the Board panel. Only the server reads a map, so what that holds comes from its picture.
import { cellsIn, has } from "./cells.js";
import { cellUnder, find } from "./dom.js";

/** @typedef {import("./api.js").Values} Values */
/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {import("./cells.js").Grid} Grid */
/** @typedef {import("./panel.js").Panel} Panel */

/**
 * The parameters that the routes share. A map has its own size.
 * @param {Values} values the panel's
 * @returns {Values}
 */
export function boardOf({ piece, width, height, from, blocked, map, mapBytes, walls, coordinates, diagonals }) {
  /** @type {Values} */
  const ground = mapBytes ? { mapBytes } : map ? { map } : { width, height };
  // With walls the server has no default, but the menu shows one.
  return { piece, ...ground, from, blocked, walls, coordinates: coordinates || (walls && "bottom-left"), diagonals };
}

/**
 * A path needs one start, so with more the target is left out.
 * @param {Values} values
 */
export function hidesTarget({ from }) {
  return cellsIn(from, { columns: 0, rows: 0, coordinates: "" }).length > 1;
}

/**
 * The parameters of a picture of the bare board, which no fault in the start or the target can spoil.
 * @param {Values} values
 */
export const bareBoardOf = (values) => ({ ...boardOf(values), from: "a1", moves: "0" });

/**
 * @param {Element} picture
 * @param {Values} values
 */
export function gridOf(picture, { coordinates }) {
  const shape = find(picture, ".board", SVGGraphicsElement);
  return { shape, columns: Number(shape.dataset.columns), rows: Number(shape.dataset.rows), coordinates };
}

/**
 * @param {Element} picture
 * @param {string} selector of a shape that fills cells
 * @param {Grid} grid
 * @returns {Cell[]}
 */
export function cellsFilled(picture, selector, { rows }) {
  const outline = picture.querySelector(selector)?.getAttribute("d") ?? "";
  return [...outline.matchAll(/M(\d+) (\d+)/g)].map(([, x, down]) => [Number(x), rows - 1 - Number(down)]);
}

/**
 * Whether the target is a piece to take. Its cell is then free in the picture, but not for the distances.
 * @param {import("./round.js").Round} round
 */
export function freesTarget({ picture, values, answers }) {
  if (!picture || !values.map) return false;
  const grid = gridOf(picture.svg, values);
  return grid.columns * grid.rows - cellsFilled(picture.svg, ".blocked", grid).length > JSON.parse(answers[0].reply.text).total;
}

/**
 * @param {Panel} panel
 * @param {{clientX: number, clientY: number}} point
 */
export function cellAt({ picture, values }, point) {
  const { shape, columns, rows } = gridOf(picture, values);
  return cellUnder(shape, columns, rows, point);
}

/** @param {Panel} panel */
export function layoutOf(panel) {
  const { picture, values, drawn, shown } = panel;
  const grid = gridOf(picture, values);
  const [from, to, blocked] = [values.from, values.to, values.blocked].map((list) => cellsIn(list, grid));
  // A mark names cells that only the picture knows.
  if (drawn && from.length === 0) from.push(...cellsFilled(picture, '[data-moves="0 0"]', grid));
  const ring = drawn && to.length === 0 && values.to && picture.querySelector(".target")?.getBoundingClientRect();
  if (ring) to.push(cellAt(panel, { clientX: ring.x + ring.width / 2, clientY: ring.y + ring.height / 2 }));
  const listed = new Set(cellsIn(shown?.values.blocked ?? "", grid).map(String));
  const mapped = values.map ? cellsFilled(picture, ".blocked", grid).filter((cell) => !listed.has(String(cell))) : [];
  return { grid, from, to: hidesTarget(values) ? [] : to, blocked, mapped };
}

/**
 * What the visitor sees on a cell. A blank picture has only walls.
 * @param {Panel} panel
 * @param {Cell} cell
 */
export function markOn(panel, cell) {
  const { from, to, blocked, mapped } = layoutOf(panel);
  if (panel.drawn && has(from, cell)) return "start";
  if (panel.drawn && has(to, cell)) return "target";
  return has(blocked, cell) || has(mapped, cell) ? "wall" : "";
}
