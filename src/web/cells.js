// Cells of the Board panel, counted from the lower left, and their spelling in a field or a link.
import { clamp } from "./dom.js";

/** @typedef {[number, number]} Cell */
/** @typedef {{columns: number, rows: number, isNamed: boolean}} Size `isNamed` if its picture calls cells a1 and so on */
/** @typedef {Size & {coordinates: string}} Grid */

const FILES = "abcdefghijklmnopqrstuvwxyz";
const CELL = /(?:([a-z])([1-9]\d*)|(-?\d+)(?:\.0*)?[, \t"]+(-?\d+)(?:\.0*)?)(?![^, \t";()[\]])/g;

/** @param {Grid} grid */
export const countsFromTop = ({ coordinates }) => /top|row/i.test(coordinates);
/** @type {(pair: number[], grid: Grid) => number[]} */
const inOrder = (pair, { coordinates }) => (/row/i.test(coordinates) ? pair.reverse() : pair);

/**
 * Gives nothing for any other text than a list of cells, such as a mark or a mistake.
 * @param {string} list such as c4,h7 or 2,3;7,6
 * @param {Grid} grid
 * @returns {Cell[] | undefined}
 */
export function cellsIn(list, grid) {
  /** @type {Cell[]} */
  const cells = [];
  const rest = list.toLowerCase().replace(CELL, (_, file, rank, a, b) => {
    const [x, y] = inOrder([Number(a), Number(b)], grid);
    cells.push(file ? [FILES.indexOf(file), rank - 1] : [x, countsFromTop(grid) ? grid.rows - 1 - y : y]);
    return "";
  });
  return /[^, \t";()[\]]/.test(rest) ? undefined : cells;
}

/**
 * Spells all in one way: as the picture does, unless a cell beyond the edge has no name.
 * @param {Cell[]} cells
 * @param {Grid} grid
 */
export function listOf(cells, grid) {
  if (grid.isNamed && cells.every(([x, y]) => FILES[x] && y >= 0)) return cells.map(([x, y]) => FILES[x] + (y + 1)).join();
  return cells.map(([x, y]) => inOrder([x, countsFromTop(grid) ? grid.rows - 1 - y : y], grid)).join(";");
}

/** @type {(a: Cell, b: Cell) => number} */
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const has = (cells, cell) => cells.some((other) => !gap(other, cell));
/** @type {(cells: Cell[], cell: Cell) => Cell[]} */
export const without = (cells, cell) => cells.filter((other) => gap(other, cell));
/** @type {(cell: Cell, size: Size) => Cell} */
export const within = ([x, y], { columns, rows }) => [clamp(x, 0, columns - 1), clamp(y, 0, rows - 1)];
/** @type {(cell: Cell, size: Size) => boolean} */
export const isOn = (cell, size) => !gap(cell, within(cell, size));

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
