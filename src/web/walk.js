// The walk's panel: drag the start, slide the distance.
import { readable } from "./api.js";
import { find, onArrowKey, pointerIn } from "./dom.js";

/** @typedef {import("./panel.js").Panel} Panel */

/** How near to the start, in the picture's units, a press has to be to take hold of it. */
const REACH = 28;
const SIGNIFICANT_DIGITS = 12;

/**
 * Doubles serve only to turn a gesture into a short number. What is typed is sent as it is.
 * @param {string} text
 */
function roughly(text) {
  const [top, bottom = "1"] = text.replace("−", "-").split("/");
  return Number(top) / Number(bottom);
}

/**
 * 1 at the origin, and NaN where a double cannot follow, which turns the gestures off.
 * @param {import("./api.js").Values} values
 */
function radiusOf({ x = "", y = "" }) {
  const radius = Math.max(Math.abs(roughly(x)), Math.abs(roughly(y)));
  if (radius === 0 && !/[1-9]/.test(x + y)) return 1;
  return radius > 1e-300 && radius < 1e300 ? radius : NaN;
}

/**
 * A round step. It does not shrink below 0.1 on the way in, so that keys can cross the origin.
 * @param {number} radius
 */
function stepFor(radius) {
  return Number(`1e${Math.floor(Math.log10(radius)) - (radius < 1 ? 0 : 1)}`);
}

/**
 * @param {number} value
 * @param {number} step
 */
function snap(value, step) {
  return String(Number((Math.round(value / step) * step).toPrecision(SIGNIFICANT_DIGITS)));
}

/** @param {Panel} panel */
function connectDrag(panel) {
  const { picture } = panel;
  /** The radius when the drag began, or 0 if there is none. */
  let held = 0;

  function frame() {
    const axes = find(picture, ".axes", SVGGraphicsElement);
    const { x, y, radius } = axes.dataset;
    return { axes, x: Number(x), y: Number(y), radius: Number(radius) };
  }

  /** The server draws every square the same size. A drag scales it, to stay under the pointer. */
  function rescale() {
    const { x, y } = frame();
    const scale = held ? radiusOf(panel.drawn) / held : 1;
    const transform = `translate(${x} ${y}) scale(${scale}) translate(${-x} ${-y})`;
    picture.querySelector(".square")?.setAttribute("transform", transform);
  }

  picture.addEventListener("pointerdown", (event) => {
    const start = picture.querySelector(".start");
    if (event.button !== 0 || !(start instanceof SVGGraphicsElement)) return;
    const at = pointerIn(start, event);
    held = Math.hypot(at.x, at.y) < REACH ? radiusOf(panel.drawn) || 0 : 0;
    if (held) picture.setPointerCapture(event.pointerId);
  });
  // Anywhere else, a finger scrolls the page.
  picture.addEventListener("touchstart", (event) => held && event.preventDefault());
  picture.addEventListener("pointermove", (event) => {
    if (!held) return;
    const { axes, x, y, radius } = frame();
    const at = pointerIn(axes, event);
    const step = stepFor(held) / (held < 1 ? 10 : 1);
    panel.set({ x: snap(((at.x - x) * held) / radius, step), y: snap(((y - at.y) * held) / radius, step) });
  });
  picture.addEventListener("lostpointercapture", () => {
    held = 0;
    rescale();
  });
  panel.section.addEventListener("drawn", rescale);
}

/** @param {Panel} panel */
function connectKeys(panel) {
  onArrowKey(panel.picture, (dx, dy) => {
    const step = stepFor(radiusOf(panel.values));
    const name = dx ? "x" : "y";
    if (step) panel.set({ [name]: snap(roughly(panel.values[name]) + (dx + dy) * step, step) });
  });
}

/** @param {Panel} panel */
function connectSlider(panel) {
  const slider = find(panel.section, "[type=range]", HTMLInputElement);
  let slidTo = "";
  slider.addEventListener("input", () => {
    slidTo = snap(slider.valueAsNumber, Number(slider.step));
    panel.set({ d: slidTo });
  });
  panel.section.addEventListener("drawn", () => {
    if (document.activeElement === slider && panel.values.d === slidTo) return;
    // A lap each way from the whole laps already walked.
    const radius = radiusOf(panel.drawn);
    const step = stepFor(radius);
    const distance = roughly(panel.drawn.d);
    const middle = Math.trunc(distance / (8 * radius)) * 8 * radius;
    slider.disabled = !(Math.abs(distance / step) < 10 ** (SIGNIFICANT_DIGITS - 1));
    slider.step = String(step);
    slider.min = snap(middle - 8 * radius, step);
    slider.max = snap(middle + 8 * radius, step);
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
    connectDrag(panel);
    connectKeys(panel);
    connectSlider(panel);
  },
};
