// Keeps the panels' inputs in the address, and in the history for Back and for a reload.
import { linkedSection, linkedState, linkOf } from "./link.js";

/** @import { Panel } from "./panel.js" */

/** Edits closer together than this are one step for the Back button. */
const BURST_MS = 800;
/** Browsers refuse a stream of changes of address, so those of a drag or a held key are spaced out. */
const SAVE_MS = 350;

/** @param {Panel[]} panels */
export function keepInAddress(panels) {
  let lastEdit = -Infinity;
  let isHeld = false;
  let isJumping = false;
  let timer = 0;

  /** @param {"pushState" | "replaceState"} method */
  function save(method = "replaceState", section = linkedSection()) {
    clearTimeout(timer);
    timer = 0;
    /** @type {import("./api.js").Values} */
    const state = {};
    for (const { id, values, defaults } of panels)
      for (const name in values) if (values[name] !== defaults[name]) state[`${id}.${name}`] = values[name];
    const { address, leftOut } = linkOf(state, section);
    for (const panel of panels) panel.part(".unshared").hidden = !leftOut.some((name) => name.startsWith(`${panel.id}.`));
    try {
      history[method](state, "", address);
    } catch {
      timer = setTimeout(save, SAVE_MS); // Safari throws when it has had too many.
    }
  }

  function load() {
    lastEdit = -Infinity;
    const state = history.state ?? linkedState();
    for (const panel of panels) {
      const keys = panel.inputs.map(({ name }) => [name, `${panel.id}.${name}`]);
      panel.load(Object.fromEntries(keys.map(([name, key]) => [name, state[key] ?? panel.defaults[name]])));
      panel.part(".cut").hidden = !keys.some(([, key]) => state[`${key}.length`] > (state[key] ?? "").length);
    }
    save();
  }

  for (const panel of panels)
    panel.addEventListener("edit", () => {
      panel.part(".cut").hidden = true;
      if (linkedSection() !== panel.id || (!timer && performance.now() - lastEdit > BURST_MS)) save("pushState", panel.id);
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
  // A link within the page changes no input, though it replaces the fragment. One that is pasted in does.
  for (const link of document.querySelectorAll('a[href^="#"]'))
    link.addEventListener("click", (click) => (isJumping = click instanceof MouseEvent && !(click.ctrlKey || click.metaKey || click.shiftKey)));
  addEventListener("popstate", () => {
    if (isJumping && !history.state) save();
    else load();
    isJumping = false;
  });
  load();
}
