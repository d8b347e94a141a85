// Helpers for the page and its pictures.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const fromTemplate = (id) => document.importNode(find(document, `#${id}`, HTMLTemplateElement).content, true);

/** @param {string} className */
export function svgPath(className) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.classList.add(className);
  return path;
}

/**
 * Where the pointer is, in the units of the picture that `shape` belongs to.
 * @param {SVGGraphicsElement} shape
 * @param {{clientX: number, clientY: number}} event
 */
export function pointerIn(shape, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(shape.getScreenCTM()?.inverse());
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * The cell under the pointer, counted from the lower left of a board. It may lie off the board.
 * @param {SVGGraphicsElement} board
 * @param {number} columns
 * @param {number} rows
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function cellUnder(board, columns, rows, event) {
  const { x, y, width, height } = board.getBBox();
  const at = pointerIn(board, event);
  return [Math.floor(((at.x - x) / width) * columns), Math.floor(((y + height - at.y) / height) * rows)];
}
