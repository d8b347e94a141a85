// What stands where on a board, as the server's picture states it.
import { entriesIn } from "./cells.js";
import { cellUnder, find } from "./dom.js";

/** @import { Values } from "./api.js" */
/** @import { Cell } from "./cells.js" */

/**
 * The parameters that the routes share. A map has its own size.
 * @param {Values} values the panel's
 * @returns {Values}
 */
export function boardOf({ piece, width, height, from, blocked, map, walls, free, coordinates, diagonals }) {
  /** @type {Values} */
  const ground = map ? { map } : { width, height };
  return { piece, ...ground, from, blocked, walls, free, coordinates, diagonals };
}

/**
 * A path needs one start, so with more the target is left out.
 * @param {Values} values
 */
export const hidesTarget = ({ from }) => Number(entriesIn(from, { columns: 0, rows: 0, coordinates: "" })?.length) > 1;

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

/**
 * @param {Element} picture
 * @param {MouseEvent} event
 */
export function cellAt(picture, event) {
  const { columns, rows } = sizeIn(picture);
  return cellUnder(shapeIn(picture), columns, rows, event);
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
