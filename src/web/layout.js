// What stands where on a board, as its fields ask it and as the server's picture states it.
import { entriesIn } from "./cells.js";
import { cellUnder, find } from "./dom.js";

/** @import { Values } from "./api.js" */
/** @import { Cell } from "./cells.js" */

/** The height of a board's labels, as a share of the picture's width. */
const LABELS = 0.05;

/** What the field `to` holds for a question with no target. */
export const NO_TARGET = "none";

/** @type {(values: Values, suggested?: Values) => Values} */
export const withSuggestions = (values, suggested = {}) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value || (suggested[name] ?? "")]));

/** @type {(asked: Values) => Values} the parameters that the routes share */
export const boardOf = ({ piece, width, height, map, from, blocked, walls, free, coordinates, diagonals }) => ({ piece, width, height, map, from, blocked, walls, free, coordinates, diagonals });

/**
 * Spells a legend. Commas part numbers and long characters, but would name a comma too.
 * @param {string[]} cells
 * @param {import("./survey.js").Kind[]} kinds all of the map's
 */
export function legendOf(cells, kinds) {
  const needsCommas = cells.some((cell) => /\d|../su.test(cell)) && !kinds.some(({ cell }) => cell === ",");
  return cells.join(needsCommas ? "," : "");
}

/**
 * The parameters of the distances. These take no target, so where the free cells are named, its mark has to be among them.
 * @param {Values} values as they are asked
 * @param {import("./survey.js").Survey} [survey]
 * @returns {Values}
 */
export function distancesOf(values, survey) {
  const { free, to, moves } = values;
  const kinds = free && survey && !survey.hasMoreKinds ? survey.kinds : [];
  const mark = kinds.find(({ cell, legend }) => cell === to.trim() && !legend);
  const cells = kinds.filter((kind) => kind === mark || /free|both/.test(kind.legend ?? "")).map(({ cell }) => cell);
  return { ...boardOf(values), moves, ...(mark && { free: legendOf(cells, kinds) }) };
}

/**
 * A path needs one start, so with more the target is left out.
 * @param {Values} values
 */
export const hidesTarget = ({ from }) => Number(entriesIn(from, { columns: 0, rows: 0, coordinates: "" })?.length) > 1;

/** @param {Values} values as they are asked */
export const targetOf = (values) => (hidesTarget(values) || ["", NO_TARGET].includes(values.to.trim().toLowerCase()) ? "" : values.to);

/** @param {Element} picture */
const shapeIn = (picture) => find(picture, ".board", SVGGraphicsElement);

/** @param {Element} picture */
export function sizeIn(picture) {
  const { columns, rows, named } = shapeIn(picture).dataset;
  return { columns: Number(columns), rows: Number(rows), isNamed: named === "true" };
}

/**
 * @param {Element} picture
 * @param {"starts" | "target" | "walls"} what
 */
export function cellsOf(picture, what) {
  const cells = shapeIn(picture).dataset[what]?.match(/\S+/g) ?? [];
  return cells.map((cell) => /** @type {Cell} */ (cell.split(",").map(Number)));
}

/** @type {(picture: Element, event: MouseEvent) => Cell} */
export function cellAt(picture, event) {
  const { columns, rows } = sizeIn(picture);
  return cellUnder(shapeIn(picture), columns, rows, event);
}

/**
 * The height of what stands under the board and its labels, as a share of the picture's width.
 * @param {Element} picture
 */
export function footOf(picture) {
  const [board, whole] = [shapeIn(picture).getBoundingClientRect(), picture.getBoundingClientRect()];
  return Math.max(0, (whole.bottom - board.bottom) / whole.width - LABELS);
}

/**
 * Lays a path over some cells.
 * @param {Element} picture
 * @param {SVGPathElement} path
 * @param {Cell[]} cells
 */
export function cover(picture, path, cells) {
  const [box, { columns, rows }] = [shapeIn(picture).getBBox(), sizeIn(picture)];
  const [width, height] = [box.width / columns, box.height / rows];
  path.setAttribute("d", cells.map(([x, y]) => `M${box.x + x * width} ${box.y + (rows - y) * height}h${width}v${-height}h${-width}z`).join(""));
  picture.firstElementChild?.append(path);
}

/**
 * Whether the target is a piece to take. Its cell is then free in the picture, but not for the distances.
 * @param {import("./round.js").Round} round
 */
export function freesTarget({ picture, answers }) {
  if (!picture) return false;
  const { columns, rows } = sizeIn(picture.svg);
  return columns * rows - cellsOf(picture.svg, "walls").length > JSON.parse(answers[0].reply.text).total;
}
