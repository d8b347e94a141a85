// Small helpers for the page and its pictures.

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
export function fromTemplate(id) {
  return document.importNode(find(document, `#${id}`, HTMLTemplateElement).content, true);
}

/**
 * Where the pointer is, in the units of the picture that `shape` belongs to.
 * @param {SVGGraphicsElement} shape
 * @param {MouseEvent} event
 */
export function pointerIn(shape, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(shape.getScreenCTM()?.inverse());
}

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {HTMLElement} element
 * @param {(dx: number, dy: number) => void} move
 */
export function onArrowKey(element, move) {
  element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(...arrow);
  });
}
