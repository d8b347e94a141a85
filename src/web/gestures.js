// The pointer and the keys on a panel's picture. A picture of other values than the inputs' takes neither.
import { ask, evaluate, Problem } from "./api.js";

/** @import { Values } from "./api.js" */
/** @import { Panel } from "./panel.js" */
/** @typedef {{move: (event: PointerEvent) => void, end?: (isUndone: boolean) => void}} Drag */

/** A press that strays fewer pixels than this is not yet a drag. */
const SLACK = 5;
/** After these times, a key that waits for the server says so, and gives up. */
const [SLOW_MS, PATIENCE_MS] = [600, 4000];

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * Follows a press until it is let go. A second finger makes it a pinch, which undoes what the first has done.
 * @param {Panel} panel
 * @param {PointerEvent} press
 * @param {Drag} drag
 * @param {Values} before
 */
function follow(panel, press, { move, end }, before) {
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  let hasMoved = false;

  /** @param {boolean} isUndone */
  function finish(isUndone) {
    following.abort();
    end?.(isUndone);
    if (isUndone) panel.move(before);
  }

  /** @type {(type: "pointermove" | "pointerup" | "pointercancel" | "lostpointercapture", take: (event: PointerEvent) => void) => void} */
  const on = (type, take) => panel.picture.addEventListener(type, (event) => event.pointerId === press.pointerId && take(event), options);
  panel.picture.setPointerCapture(press.pointerId);
  on("pointermove", (event) => {
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= SLACK;
    if (hasMoved) move(event);
  });
  on("pointerup", () => finish(false));
  on("pointercancel", () => finish(true));
  on("lostpointercapture", ({ target }) => target === panel.picture && finish(false));
  addEventListener("pointerdown", ({ isPrimary }) => isPrimary || finish(true), options);
}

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
    const before = panel.values;
    drag = panel.takesInput && press.button === 0 ? grab?.(press) : undefined;
    if (drag) follow(panel, press, drag, before);
  });
  // Where the style sheet already keeps one finger from scrolling, two can still zoom.
  const holdStill = (/** @type {Event} */ event) => drag && getComputedStyle(picture).touchAction === "auto" && event.preventDefault();
  picture.addEventListener("touchstart", holdStill, { passive: false });
  // Else a quick stroke ends in an unseen fling, and the next tap only stops that.
  picture.addEventListener("touchmove", (event) => drag && event.touches.length === 1 && event.preventDefault(), { passive: false });
  picture.addEventListener("click", (click) => {
    if (!panel.takesInput) panel.say("The picture takes no clicks until it shows these inputs.");
    else if (!drag) tap?.(click);
  });
}

/**
 * @param {Panel} panel
 * @param {(key: string, arrow?: [number, number]) => boolean} take returns whether it has a use for the key
 */
export function onKey(panel, take) {
  panel.picture.addEventListener("keydown", (event) => {
    if (!panel.takesInput || event.altKey || event.ctrlKey || event.metaKey) return;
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
  let failures = 0;
  /** @param {[number, number]} arrow */
  async function press(arrow) {
    const typed = panel.values;
    const timer = setTimeout(() => panel.say("Waiting for the server…"), SLOW_MS);
    try {
      const values = await Promise.all(names.map((name) => evaluate(typed[name], (path, asked) => ask(path, asked, AbortSignal.timeout(PATIENCE_MS)))));
      if (names.every((name) => panel.values[name] === typed[name])) panel.move(step(values, ...arrow));
    } catch (error) {
      failures++;
      // Where there is no value to step from, the panel's own requests say why.
      const { parameter, message } = Problem.of(error);
      if (!parameter) panel.report(message);
    }
    clearTimeout(timer);
    panel.say("");
  }
  onKey(panel, (_, arrow) => {
    // The presses behind one that fails are dropped, or each would wait as long again.
    const earlier = failures;
    if (arrow) line = line.then(() => (failures === earlier ? press(arrow) : undefined));
    return Boolean(arrow);
  });
}
