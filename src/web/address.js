// Keeps the panels' inputs in the address, and in the history for Back and for a reload.
import { LONGEST_QUERY, longestOf, queryOf } from "./api.js";

/** @typedef {import("./panel.js").Panel} Panel */

/** Edits closer together than this are one step for the Back button. */
const BURST_MS = 800;
/** Browsers refuse a stream of changes of address, so those of a drag or a held key are spaced out. */
const SAVE_MS = 350;

/**
 * The server would refuse to send the page for a longer one. The history's state has what is left out.
 * @param {import("./api.js").Values} state
 */
function searchFor(state) {
  const fitting = { ...state };
  while (queryOf(fitting).length > LONGEST_QUERY) delete fitting[longestOf(fitting)];
  return queryOf(fitting).replace(/^./, "?$&");
}

/** @param {Panel[]} panels */
export function keepInAddress(panels) {
  let lastEdit = -Infinity;
  let isHeld = false;
  let timer = 0;

  /** @param {"pushState" | "replaceState"} method */
  function save(method = "replaceState", hash = location.hash) {
    clearTimeout(timer);
    timer = 0;
    /** @type {import("./api.js").Values} */
    const state = {};
    for (const { id, inputs } of panels)
      for (const input of inputs) if (input.value !== input.defaultValue) state[`${id}.${input.name}`] = input.value;
    try {
      history[method](state, "", location.pathname + searchFor(state) + hash);
    } catch {
      timer = setTimeout(save, SAVE_MS); // Safari throws when it has had too many.
    }
  }

  function load() {
    lastEdit = -Infinity;
    const state = history.state ?? Object.fromEntries(new URLSearchParams(location.search));
    for (const panel of panels)
      panel.load(Object.fromEntries(panel.inputs.map((i) => [i.name, state[`${panel.id}.${i.name}`] ?? i.defaultValue])));
    save();
  }

  for (const panel of panels)
    panel.addEventListener("edit", () => {
      const hash = `#${panel.id}`;
      if (location.hash !== hash || (!timer && performance.now() - lastEdit > BURST_MS)) save("pushState", hash);
      else if (isHeld) timer ||= setTimeout(save, SAVE_MS);
      else save();
      lastEdit = performance.now();
    });
  addEventListener("pointerdown", () => (isHeld = true), true);
  addEventListener("keydown", (event) => (isHeld = event.repeat), true);
  for (const type of ["pointerup", "pointercancel", "keyup"])
    addEventListener(type, () => {
      isHeld = false;
      if (timer) save();
    });
  // An entry with no state is new, from a link within the page, and changes no input.
  addEventListener("popstate", () => (history.state ? load() : save()));
  load();
}
