// The Board panel's map: pasted, chosen as a file or dropped. The server reads it.
import { find } from "./dom.js";
import { isMark } from "./layout.js";
import { survey } from "./legend.js";

/** The most that the server takes in a body. */
const LARGEST_FILE = 8 << 20;

/**
 * A file's text, or undefined if it is neither UTF-8 nor marked as UTF-16.
 * @param {Uint8Array} bytes
 */
function textOf(bytes) {
  const mark = String(bytes.subarray(0, 2));
  try {
    return new TextDecoder(mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * @param {import("./panel.js").Panel} panel
 * @param {import("./drawing.js").Drawing} drawing
 */
export function connectMap(panel, drawing) {
  const [chooser, box] = [find(panel.section, "[type=file]", HTMLInputElement), find(panel.section, "#board-map", HTMLTextAreaElement)];

  /**
   * Another map has none of the old walls. Its S and E are the start and the target, unless it has the marks that were typed.
   * @param {import("./api.js").Values} values
   */
  async function replace(values) {
    panel.set({ ...values, blocked: "", keptBlocked: "" });
    const { map } = panel.values;
    const { kinds, isFen } = await survey(panel.values);
    const now = panel.values;
    if (map !== now.map) return;
    if (!map) panel.fill({ walls: "", free: "" });
    // With no legend, S and E would be walls like #.
    if (kinds.has("#") && !isFen && !now.walls && !now.free) panel.fill({ walls: "#" });
    for (const [name, kept, letter] of [["from", "keptFrom", "S"], ["to", "keptTo", "E"]]) {
      const typed = now[name].trim();
      if (isMark(typed) && kinds.has(typed)) continue;
      if (kinds.get(letter) === "1") panel.fill({ [name]: letter, [kept]: "" });
      else if (isMark(typed)) panel.fill({ [name]: "a1", [kept]: panel.defaults[name] });
    }
    if (panel.set({})) drawing.refit();
  }

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    const refuse = (/** @type {string} */ cause) => void (panel.part("#board-map-error").textContent = `${file.name} ${cause}`);
    if (file.size > LARGEST_FILE) return refuse("is too large: the server takes 8 MiB");
    const contents = await file.arrayBuffer().catch(() => undefined);
    if (!contents?.byteLength) return refuse(contents ? "is empty" : "cannot be read");
    const map = textOf(new Uint8Array(contents));
    if (map === undefined) return refuse("is not UTF-8 text: save it as UTF-8, and choose it again");
    panel.part("#board-map-error").textContent = "";
    await replace({ map });
  }

  panel.part(".choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    await open(chooser.files?.[0]);
    chooser.value = ""; // The same file may be chosen again.
  });
  // No other panel takes a file, so one that is dropped anywhere is a map.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      panel.section.classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      box.scrollIntoView({ block: "nearest" });
      open(event.dataTransfer.files[0]);
    });

  let isEdit = false;
  box.addEventListener("beforeinput", () => (isEdit = box.selectionEnd - box.selectionStart < box.value.length));
  panel.part("form").addEventListener("input", ({ target }) => target === box && !(isEdit && box.value) && replace({}), true);
  panel.part(".clear").addEventListener("click", () => box.value && replace({ map: "" }));
  panel.addEventListener("filled", () => {
    for (const side of ["#board-width", "#board-height"]) panel.part(side).toggleAttribute("disabled", Boolean(panel.values.map));
  });
}
