// What the Board panel has to know before it asks: how the server reads the map, what that suggests, and which walls are on the board.
import { evaluate, Problem } from "./api.js";
import { entriesIn, isOn, listOf } from "./cells.js";
import { withSuggestions } from "./layout.js";
import { suggestionsFor } from "./suggestions.js";

/** @import { Asker, Values } from "./api.js" */
/** @import { Size } from "./cells.js" */
/** @typedef {{cell: string, count: number, legend: string | null}} Kind */

/**
 * @typedef {object} Reading
 * @property {Kind[]} kinds of the map as it is drawn
 * @property {boolean} [hasMoreKinds]
 * @property {Size} [size] of the board, unless it is refused
 * @property {Size} [drawnSize] of the map as it is drawn
 * @property {boolean} [isFen] it is one line that counts its free cells
 * @property {Problem} [refusal] of a map that no legend would help
 */

/** @typedef {Reading & {suggested: Values, asked: Values, lacksLegend: boolean, wallsOn: number, wallsBeyond: number}} Survey */

/**
 * Gives back the server's refusal of a value. Any other failure ends the round, so that it can be tried again.
 * @param {unknown} error
 */
function refusalIn(error) {
  if (error instanceof Problem && error.parameter) return error;
  throw error;
}

/** @type {(values: Values, ask: Asker) => Promise<Reading>} */
async function readMap({ map, walls, free }, ask) {
  /** @type {(path: string, values: Values) => Promise<any>} */
  const read = (path, values) => ask(path, { map, ...values }).then(({ text }) => JSON.parse(text), refusalIn);
  const sizeOf = (/** @type {any} */ { width, height }) => width && { columns: width, rows: height };

  const drawn = await read("board/map", { walls, free });
  /** @type {Kind[]} */
  const kinds = drawn.kinds ?? [];
  const mayBeFen = /\d/.test(map) && !map.trim().includes("\n");
  const hasLegend = walls || free || kinds.some(({ cell }) => cell === "#");
  // Only a route about a board reads a map that has no legend.
  const plain = hasLegend && !mayBeFen ? {} : await read("board/distances", { piece: "king", from: "a1", moves: "0", fields: "width,height" });
  const isFen = mayBeFen && Boolean(plain.width);
  const size = sizeOf(walls || free || (hasLegend && !isFen) ? drawn : plain);
  // A slip in a FEN is no fault of a drawing.
  const judged = mayBeFen && /[a-z]/i.test(map) && map.includes("/") ? plain : drawn;
  const refusal = !size && !hasLegend && judged instanceof Problem ? judged : undefined;
  return { kinds, hasMoreKinds: drawn.truncated, isFen, size, drawnSize: sizeOf(drawn), refusal };
}

/** @type {(values: Values, ask: Asker) => Promise<Reading>} */
async function readSides({ width, height }, ask) {
  const sideOf = async (/** @type {string} */ text) => Number(await evaluate(text.trim() || "8", ask).catch(refusalIn));
  const [columns, rows] = [await sideOf(width), await sideOf(height)];
  return { kinds: [], size: columns >= 1 && rows >= 1 ? { columns, rows } : undefined };
}

/** @type {{key: string, reading: Reading} | undefined} so that a gesture does not have the board read again */
let last;

/** @type {(values: Values, ask: Asker) => Promise<Survey>} */
export async function survey(values, ask) {
  const key = JSON.stringify([values.map, values.walls, values.free, values.width, values.height]);
  if (last?.key !== key) last = { key, reading: await (values.map ? readMap : readSides)(values, ask) };
  const { reading } = last;
  const { size, drawnSize } = reading;
  const suggested = suggestionsFor(values, reading);
  const asked = withSuggestions(values, suggested);
  // A map has its own size, but one of a single row or column has to be confirmed.
  if (values.map && drawnSize?.columns !== 1) asked.width = "";
  if (values.map && drawnSize?.rows !== 1) asked.height = "";

  const kinds = reading.kinds.map((kind) => (!values.walls && kind.cell === asked.walls ? { ...kind, legend: "walls" } : kind));
  const isUsable = asked.walls || asked.free ? reading.hasMoreKinds || kinds.some(({ legend }) => legend) : size;
  const walls = entriesIn(values.blocked, { columns: 0, rows: 0, ...size, coordinates: values.coordinates }) ?? [];
  const kept = walls.filter(({ cell }) => !size || isOn(cell, size));
  if (kept.length < walls.length) asked.blocked = listOf(kept);
  return { ...reading, kinds, suggested, asked, lacksLegend: kinds.length > 0 && !isUsable && !reading.refusal, wallsOn: kept.length, wallsBeyond: walls.length - kept.length };
}
