// The pointer and the keys on a panel's picture. A picture that shows no answer takes neither.
import { evaluate } from "./api.js";

/** @typedef {import("./api.js").Values} Values */
/** @typedef {import("./panel.js").Panel} Panel */
/** @typedef {{move: (event: PointerEvent) => void, end?: () => void}} Drag */

/** A press that strays fewer pixels than this is not yet a drag. */
const SLACK = 5;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * A press is offered to `grab`. If that starts no drag, a finger scrolls the page, and a click goes to `tap`.
 * @param {Panel} panel
 * @param {{grab?: (press: PointerEvent) => Drag | undefined, tap?: (click: MouseEvent) => void}} handlers
 */
export function onPointer(panel, { grab, tap }) {
  const { picture } = panel;
  /** @type {Drag | undefined} the last press's */
  let drag;
  picture.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary) return;
    const { move, end } = (drag = panel.drawn && press.button === 0 ? grab?.(press) : undefined) ?? {};
    if (!move) return;
    let hasMoved = false;
    const follow = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== press.pointerId) return;
      hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= SLACK;
      if (hasMoved) move(event);
    };
    const release = () => {
      picture.removeEventListener("pointermove", follow);
      end?.();
    };
    picture.setPointerCapture(press.pointerId);
    picture.addEventListener("pointermove", follow);
    picture.addEventListener("lostpointercapture", release, { once: true });
  });
  picture.addEventListener("touchstart", (event) => drag && event.preventDefault(), { passive: false });
  picture.addEventListener("click", (click) => panel.drawn && !drag && tap?.(click));
}

/**
 * @param {Panel} panel
 * @param {(key: string, arrow?: [number, number]) => boolean} take returns whether it has a use for the key
 */
export function onKey(panel, take) {
  panel.picture.addEventListener("keydown", (event) => {
    if (!panel.drawn || event.altKey || event.ctrlKey || event.metaKey) return;
    if (take(event.key, ARROWS[event.key])) event.preventDefault();
  });
}

/**
 * Arrow keys step from the values of some inputs, however those are written. That can take a request,
 * so the presses wait in line.
 * @param {Panel} panel
 * @param {string[]} names
 * @param {(values: string[], dx: number, dy: number) => Values} step
 */
export function onArrow(panel, names, step) {
  let line = Promise.resolve();
  /** @param {[number, number]} arrow */
  async function press(arrow) {
    const typed = panel.values;
    const values = await Promise.all(names.map((name) => evaluate(typed[name])));
    if (names.every((name) => panel.values[name] === typed[name])) panel.move(step(values, ...arrow));
  }
  onKey(panel, (_, arrow) => {
    // Where there is no value to step from, the panel's own requests say why.
    if (arrow) line = line.then(() => press(arrow)).catch(() => {});
    return Boolean(arrow);
  });
}
