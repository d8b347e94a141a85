// What the Board panel has to know before it asks: how the server reads the map, and which walls are on the board.
import { evaluate, Problem } from "./api.js";
import { entriesIn, isOn, listOf } from "./cells.js";

/** @import { Asker, Values } from "./api.js" */
/** @typedef {{cell: string, count: number, legend: string | null}} Kind */

/**
 * @typedef {object} Reading
 * @property {Kind[]} kinds of the map as it is drawn
 * @property {import("./cells.js").Size} [size] of the board, unless it is refused
 * @property {import("./cells.js").Size} [extent] of the map, as a FEN if it is one and otherwise as drawn
 * @property {boolean} [isFen] it is one line that counts its free cells
 * @property {boolean} [lacksLegend] and nothing else
 * @property {Problem} [refusal] of the form of a map that has no legend
 */
/** @typedef {Reading & {asked: Values, wallsBeyond: number}} Survey */

/**
 * Spells a legend. Commas part numbers and long characters, but would name a comma too.
 * @param {string[]} cells
 * @param {Kind[]} kinds all of the map's
 */
export function legendOf(cells, kinds) {
  const needsCommas = cells.some((cell) => /\d|../su.test(cell)) && !kinds.some(({ cell }) => cell === ",");
  return cells.join(needsCommas ? "," : "");
}

/**
 * Gives back the server's refusal of a value. Any other failure ends the round, so that it can be tried again.
 * @param {unknown} error
 */
function refusalIn(error) {
  if (error instanceof Problem && error.parameter) return error;
  throw error;
}

/**
 * @param {Values} values
 * @param {Asker} ask
 * @returns {Promise<Reading>}
 */
async function readMap({ map, walls, free }, ask) {
  /** @type {(path: string, values: Values) => Promise<any>} */
  const read = (path, values) => ask(path, { map, ...values }).then(({ text }) => JSON.parse(text), refusalIn);
  const readWith = (/** @type {string} */ walls) => read("board/distances", { walls, piece: "wazir", from: "a1", moves: "0", fields: "width,height" });
  const sizeOf = (/** @type {any} */ { width, height }) => width && { columns: width, rows: height };

  const drawn = await read("board/map", { walls, free });
  /** @type {Kind[]} */
  const kinds = drawn.kinds ?? [];
  const mayBeFen = /\d/.test(map) && !map.trim().includes("\n");
  const hasLegend = Boolean(walls || free);
  const plain = hasLegend && !mayBeFen ? {} : await readWith("");
  const isFen = mayBeFen && Boolean(plain.width);
  const reading = { kinds, isFen, size: sizeOf(hasLegend ? drawn : plain), extent: sizeOf(isFen ? plain : drawn) };
  if (hasLegend || reading.size || !map.trim()) return reading;
  if (drawn instanceof Problem) return { ...reading, refusal: drawn };
  // Any legend shows a fault of the form, as long as it leaves the space unnamed and the ends named.
  const common = kinds.find(({ cell }) => cell !== " ")?.cell ?? "#";
  const tried = await readWith(legendOf([common, ...kinds.map(({ cell }) => cell).filter((cell) => /^[SE]$/.test(cell))], kinds));
  if (!(tried instanceof Problem) || tried.parameter !== "map") return { ...reading, lacksLegend: true };
  // A slip in a FEN is no fault of a drawing.
  return { ...reading, refusal: mayBeFen && /[a-z]/i.test(map) ? plain : tried };
}

/**
 * @param {Values} values
 * @param {Asker} ask
 * @returns {Promise<Reading>}
 */
async function readSides({ width, height }, ask) {
  const sideOf = async (/** @type {string} */ text) => Number(await evaluate(text.trim() || "8", ask).catch(refusalIn));
  const [columns, rows] = [await sideOf(width), await sideOf(height)];
  return { kinds: [], size: columns >= 1 && rows >= 1 ? { columns, rows } : undefined };
}

/** @type {{key: string, reading: Reading} | undefined} so that a gesture does not have the board read again */
let last;

/**
 * @param {Values} values
 * @param {Asker} ask
 * @returns {Promise<Survey>}
 */
export async function survey(values, ask) {
  const key = JSON.stringify([values.map, values.walls, values.free, values.width, values.height]);
  if (last?.key !== key) last = { key, reading: await (values.map ? readMap : readSides)(values, ask) };
  const { reading } = last;
  const { size } = reading;
  const walls = size && entriesIn(values.blocked, { ...size, coordinates: values.coordinates });
  const kept = size && walls?.filter(({ cell }) => isOn(cell, size));
  const wallsBeyond = walls && kept ? walls.length - kept.length : 0;
  return { ...reading, wallsBeyond, asked: kept && wallsBeyond ? { ...values, blocked: listOf(kept) } : values };
}
