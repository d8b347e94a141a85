// Cells of the Board panel, counted from the lower left, and their spelling in a field.
import { clamp } from "./dom.js";

/** @typedef {[number, number]} Cell */
/** @typedef {{columns: number, rows: number}} Size */
/** @typedef {Size & {coordinates: string, isNamed?: boolean}} Grid `isNamed` if its picture calls cells a1 and so on */
/** @typedef {{cell: Cell, text: string}} Entry one cell of a field, and how it is written there */

const FILES = "abcdefghijklmnopqrstuvwxyz";
const CELL = /(?:([a-z])0*([1-9]\d*)|(\d+)(?:\.0*)?[, \t"]+(\d+)(?:\.0*)?)(?![^, \t";()[\]])/gi;

/** @type {(y: number, grid: Grid) => number} */
const flipped = (y, { coordinates, rows }) => (/top|row/i.test(coordinates) ? rows - 1 - y : y);
/** @type {(pair: number[], grid: Grid) => number[]} */
const inOrder = (pair, { coordinates }) => (/row/i.test(coordinates) ? pair.reverse() : pair);

/**
 * Gives nothing for any other text than a list of cells, such as a mark or a mistake.
 * @param {string} list such as c4,h7 or 2,3;7,6
 * @param {Grid} grid
 * @returns {Entry[] | undefined}
 */
export function entriesIn(list, grid) {
  /** @type {Entry[]} */
  const entries = [];
  const rest = list.replace(CELL, (text, file, rank, a, b) => {
    const [x, y] = inOrder([Number(a), Number(b)], grid);
    entries.push({ text, cell: file ? [FILES.indexOf(file.toLowerCase()), rank - 1] : [x, flipped(y, grid)] });
    return "";
  });
  return /[^, \t";()[\]]/.test(rest) ? undefined : entries;
}

/**
 * Spells a cell as the picture's labels do.
 * @param {Cell} cell
 * @param {Grid} grid
 * @returns {Entry}
 */
export function entryOf(cell, grid) {
  const [x, y] = cell;
  return { cell, text: grid.isNamed ? FILES[x] + (y + 1) : inOrder([x, flipped(y, grid)], grid).join() };
}

/** @param {Entry} entry */
export const isNumbers = ({ text }) => /^\d/.test(text);
/** @param {Entry[]} entries */
export const listOf = (entries) => entries.map(({ text }) => text).join(entries.some(isNumbers) ? ";" : ",");

/** @type {(a: Cell, b: Cell) => number} */
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const has = (cells, cell) => cells.some((other) => !gap(other, cell));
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
