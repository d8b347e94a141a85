// The walk's panel: drag the start, slide the distance.
import { readable } from "./api.js";
import { find, onArrowKey, pointerIn } from "./dom.js";

/** @typedef {import("./panel.js").Panel} Panel */

/**
 * Doubles serve only to turn a gesture into a short number. What is typed is sent as it is.
 * @param {string} text
 */
function roughly(text) {
  const [top, bottom = "1"] = text.replace("−", "-").split("/");
  const value = Number(top) / Number(bottom);
  return Number.isFinite(value) ? value : 0;
}

/** @param {Panel} panel */
function radiusOf({ values }) {
  return Math.max(Math.abs(roughly(values.x)), Math.abs(roughly(values.y))) || 1;
}

/**
 * A round step, of a tenth of the radius or less.
 * @param {number} radius
 */
function stepFor(radius) {
  return Number(`1e${Math.floor(Math.log10(radius)) - 1}`);
}

/**
 * @param {number} value
 * @param {number} step
 */
function snap(value, step) {
  return String(Number((Math.round(value / step) * step).toPrecision(12)));
}

/** @param {Panel} panel */
function connectStart(panel) {
  const { picture } = panel;
  // The picture rescales as the start moves, so a drag keeps the scale that it began with.
  let radius = 1;

  /** @param {PointerEvent} event */
  function drag(event) {
    const axes = picture.querySelector(".axes");
    if (!picture.hasPointerCapture(event.pointerId) || !(axes instanceof SVGGraphicsElement)) return;
    const at = pointerIn(axes, event);
    const scale = radius / Number(axes.dataset.radius);
    panel.set({
      x: snap((at.x - Number(axes.dataset.x)) * scale, stepFor(radius)),
      y: snap((Number(axes.dataset.y) - at.y) * scale, stepFor(radius)),
    });
  }

  picture.addEventListener("pointerdown", (event) => {
    radius = radiusOf(panel);
    if (event.button === 0) picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", drag);
  onArrowKey(picture, (dx, dy) => {
    const step = stepFor(radiusOf(panel));
    const name = dx ? "x" : "y";
    panel.set({ [name]: snap(roughly(panel.values[name]) + (dx + dy) * step, step) });
  });
}

/** @param {Panel} panel */
function connectSlider(panel) {
  const slider = find(panel.section, "[type=range]", HTMLInputElement);
  slider.addEventListener("input", () => panel.set({ d: snap(slider.valueAsNumber, Number(slider.step)) }));
  panel.section.addEventListener("answered", () => {
    if (document.activeElement === slider) return;
    // A lap each way from the whole laps already walked.
    const lap = 8 * radiusOf(panel);
    const step = stepFor(radiusOf(panel));
    const distance = roughly(panel.values.d);
    const middle = Math.trunc(distance / lap) * lap;
    slider.step = String(step);
    slider.min = snap(middle - lap, step);
    slider.max = snap(middle + lap, step);
    slider.value = String(distance);
  });
}

/** @type {import("./panel.js").Question} */
export const walk = {
  id: "walk",
  calls: (values) => [
    {
      path: "walk",
      values,
      describe(json) {
        const { exact } = JSON.parse(json);
        return `Ends at (${readable(exact.x)}, ${readable(exact.y)})`;
      },
    },
  ],
  connect(panel) {
    connectStart(panel);
    connectSlider(panel);
  },
};
