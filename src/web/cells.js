// Cells of the Board panel, counted from the lower left, and the lists that name them.
import { clamp } from "./dom.js";

/** @typedef {[number, number]} Cell */
/** @typedef {{columns: number, rows: number, coordinates: string}} Grid */

const FILES = "abcdefghijklmnopqrstuvwxyz";
/**
 * How cells were written, where numbers count from the top. Names count from the bottom, so
 * a cell that changed its spelling would move with the height.
 * @type {WeakMap<Cell, string>}
 */
const spellings = new WeakMap();

/**
 * A mark on the map, such as S, gives none.
 * @param {string} list such as c4,h7 or 2,3;7,6
 * @param {Grid} grid
 * @returns {Cell[]}
 */
export function cellsIn(list, { rows, coordinates }) {
  return [...list.toLowerCase().matchAll(/([a-z])(\d+)|(\d+)[,\s"]+(\d+)/g)].map(([, file, rank, first, second]) => {
    const [a, b] = [Number(first), Number(second)];
    const [x, y] = coordinates === "row-column" ? [b, a] : [a, b];
    /** @type {Cell} */
    const cell = file ? [FILES.indexOf(file), Number(rank) - 1] : [x, coordinates ? rows - 1 - y : y];
    if (coordinates) spellings.set(cell, file ? file + rank : `${a},${b}`);
    return cell;
  });
}

/**
 * Names, or numbers if the board is too wide for those.
 * @param {Cell[]} cells
 * @param {Grid} grid
 */
export function listOf(cells, { columns, rows, coordinates }) {
  const written = cells.map((cell) => {
    if (spellings.has(cell)) return String(spellings.get(cell));
    const [x, y] = cell;
    const down = coordinates ? rows - 1 - y : y;
    if (x < FILES.length && y >= 0 && columns <= FILES.length) return FILES[x] + (y + 1);
    return coordinates === "row-column" ? `${down},${x}` : `${x},${down}`;
  });
  return written.join(written.some((cell) => cell.includes(",")) ? ";" : ",");
}

/** @type {(a: Cell, b: Cell) => number} */
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const has = (cells, [x, y]) => cells.some((other) => other[0] === x && other[1] === y);
/** @type {(cells: Cell[], cell: Cell) => Cell[]} */
export const without = (cells, [x, y]) => cells.filter((other) => other[0] !== x || other[1] !== y);
/** @type {(cell: Cell, grid: Grid) => Cell} */
export const within = ([x, y], { columns, rows }) => [clamp(x, 0, columns - 1), clamp(y, 0, rows - 1)];
/** @type {(cell: Cell, grid: Grid) => boolean} */
export const isOn = (cell, grid) => gap(cell, within(cell, grid)) === 0;

/**
 * The cells after `from` on the way to `to`, so that a quick stroke leaves no holes.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
export function line([x, y], to) {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length }, (_, i) => [x + Math.round((dx * (i + 1)) / length), y + Math.round((dy * (i + 1)) / length)]);
}
