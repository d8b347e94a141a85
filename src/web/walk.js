// The walk's panel: drag the start, slide the distance.
import { evaluate, Problem } from "./api.js";
import { find, pointerIn } from "./dom.js";
import { onArrow, onPointer } from "./gestures.js";
import { readable } from "./words.js";

/** @import { Panel, Question } from "./panel.js" */

/** How near to the start, in the picture's units, a press has to be to take hold of it. */
const REACH = 28;
const SIGNIFICANT_DIGITS = 12;

/**
 * Doubles serve only to turn a gesture into a short number. What is typed is sent as it is.
 * @param {string} exact a decimal or a fraction, as the server writes them
 */
function roughly(exact) {
  const [top, bottom = "1"] = exact.split("/");
  return Number(top) / Number(bottom);
}

/**
 * 1 at the origin, and NaN where a double cannot follow, which turns the gestures off.
 * @param {string[]} coordinates
 */
function radiusOf(coordinates) {
  if (!/[1-9]/.test(coordinates.join())) return 1;
  const radius = Math.max(...coordinates.map((exact) => Math.abs(roughly(exact))));
  return radius > 1e-300 && radius < 1e300 ? radius : NaN;
}

/** @param {Panel} panel */
function drawnRadius({ drawn }) {
  return drawn ? radiusOf([JSON.parse(drawn.answers[0].reply.text).radius]) : NaN;
}

/**
 * A round step. It does not shrink below 0.1 on the way in, so that keys can cross the origin.
 * @param {number} radius
 */
function stepFor(radius) {
  return Number(`1e${Math.floor(Math.log10(radius)) - (radius < 1 ? 0 : 1)}`);
}

/** @type {(value: number, step: number) => string} */
const snap = (value, step) => String(Number((Math.round(value / step) * step).toPrecision(SIGNIFICANT_DIGITS)));

/** @param {Panel} panel */
function connectDrag(panel) {
  const shape = (/** @type {string} */ selector) => find(panel.picture, selector, SVGGraphicsElement);
  /** The radius when the drag began, or 0 if there is none. */
  let held = 0;

  function frame() {
    const { x, y, radius } = shape(".axes").dataset;
    return { x: Number(x), y: Number(y), radius: Number(radius) };
  }

  /** The server draws every square the same size. A drag scales it, to stay under the pointer while it fits. */
  function rescale() {
    if (!panel.drawn) return;
    const { x, y } = frame();
    const box = shape(".square").getBBox();
    const room = Math.min(x / Math.max(x - box.x, box.x + box.width - x), y / Math.max(y - box.y, box.y + box.height - y));
    const scale = held ? Math.min(drawnRadius(panel) / held, Math.max(room, 1)) : 1;
    shape(".square").setAttribute("transform", `translate(${x} ${y}) scale(${scale}) translate(${-x} ${-y})`);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const { x, y, radius } = frame();
    const at = pointerIn(shape(".axes"), event);
    const step = stepFor(held) / (held < 1 ? 10 : 1);
    panel.move({ x: snap(((at.x - x) * held) / radius, step), y: snap(((y - at.y) * held) / radius, step) });
  }

  function end() {
    held = 0;
    rescale();
  }

  onPointer(panel, {
    grab(press) {
      const at = pointerIn(shape(".start"), press);
      held = Math.hypot(at.x, at.y) < REACH ? drawnRadius(panel) || 0 : 0;
      return held ? { move, end } : undefined;
    },
  });
  panel.addEventListener("shown", rescale);
}

/** @param {Panel} panel */
function connectKeys(panel) {
  onArrow(panel, ["x", "y"], ([x, y], dx, dy) => {
    const [moved, other, radius] = [roughly(dx ? x : y), Math.abs(roughly(dx ? y : x)), radiusOf([x, y])];
    // On the way in from a power of ten, the step is that of the square inside, so that the other key undoes it.
    const isInward = radius > 1 && other < radius && moved * (dx + dy) < 0;
    const step = stepFor(isInward ? radius * (1 - 1e-9) : radius);
    return step ? { [dx ? "x" : "y"]: snap(moved + (dx + dy) * step, step) } : {};
  });
}

/** @param {Panel} panel */
function connectSlider(panel) {
  const slider = find(panel.section, "[type=range]", HTMLInputElement);
  /** The range stays as it is while the square does and the distance is the slider's own. */
  let fitted = { radius: NaN, d: "", distance: NaN };
  // A slider that was truly disabled would leave the tab order, and drop the focus.
  const takesInput = () => slider.getAttribute("aria-disabled") === "false" && fitted.d === panel.values.d;

  /**
   * A lap each way from the nearest whole lap.
   * @param {number} radius
   * @param {string} d
   * @param {number} distance
   */
  function fit(radius, d, distance) {
    fitted = { radius, d, distance };
    const [step, lap] = [stepFor(radius), 8 * radius];
    const middle = Math.round(distance / lap) * lap;
    const canStep = Math.abs(distance / step) < 10 ** (SIGNIFICANT_DIGITS - 1);
    slider.setAttribute("aria-disabled", String(!canStep));
    panel.part(".still").hidden = canStep || Number.isNaN(distance);
    if (!canStep) return;
    slider.step = String(step);
    slider.min = snap(middle - lap, step);
    slider.max = snap(middle + lap, step);
    slider.value = String(distance);
  }

  slider.addEventListener("input", () => {
    // Until the slider stands at a typed distance, it would overwrite that.
    if (!takesInput()) {
      slider.value = String(fitted.distance);
      return void follow();
    }
    fitted = { ...fitted, d: snap(slider.valueAsNumber, Number(slider.step)), distance: slider.valueAsNumber };
    panel.set({ d: fitted.d });
  });
  // A slider that is let go at its end gets more room.
  slider.addEventListener("change", () => {
    const distance = slider.valueAsNumber;
    const room = Math.min(distance - Number(slider.min), Number(slider.max) - distance);
    if (takesInput() && room < Number(slider.step) / 2) fit(fitted.radius, fitted.d, distance);
  });
  async function follow() {
    const [radius, { d }] = [drawnRadius(panel), panel.values];
    if (radius === fitted.radius && d === fitted.d) return;
    try {
      const distance = panel.drawn ? roughly(await evaluate(d)) : NaN;
      if (d === panel.values.d) fit(drawnRadius(panel), Number.isNaN(distance) ? "" : d, distance);
    } catch (error) {
      // After a failed request, the next touch of the slider tries again.
      if (Problem.of(error).parameter && d === panel.values.d) fit(NaN, "", NaN);
    }
  }
  for (const type of ["filled", "shown"]) panel.addEventListener(type, follow);
}

/** @param {string} json */
function describe(json) {
  const { exact } = JSON.parse(json);
  return `Ends at (${readable(exact.x)}, ${readable(exact.y)})`;
}

/** @type {Question} */
export const walk = {
  id: "walk",
  movable: /x|y|d/,
  calls: (values) => [{ name: "the end", path: "walk", values, describe }],
  connect(panel) {
    connectDrag(panel);
    connectKeys(panel);
    connectSlider(panel);
  },
};
