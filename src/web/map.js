// The Board panel's map: pasted, chosen as a file or dropped. The server reads it.
import { find } from "./dom.js";
import { fitToSize } from "./resize.js";

/** @typedef {import("./panel.js").Panel} Panel */

/** The most that the server takes in a body. */
const LARGEST_FILE = 8 << 20;

/**
 * A file goes to the server as its bytes, unless a text box can hold just those. The text is then only there to be seen.
 * @param {Uint8Array} bytes
 */
function valuesOf(bytes) {
  const mark = String(bytes.subarray(0, 2));
  const encoding = mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding, { ignoreBOM: encoding === "utf-8" }).decode(bytes);
  if (encoding === "utf-8" && !/[\r\0\ufffd]/.test(text)) return { map: text, mapBytes: "" };
  const map = encoding === "utf-8" && text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
  return { map: map || "\n", mapBytes: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/**
 * @param {Panel} panel
 * @param {File | undefined} file
 */
async function open(panel, file) {
  if (!file) return;
  const refuse = (/** @type {string} */ cause) => void (panel.part("#board-map-error").textContent = `${file.name} ${cause}`);
  if (file.size > LARGEST_FILE) return refuse("is too large: the server takes 8 MiB");
  const contents = await file.arrayBuffer().catch(() => undefined);
  if (!contents?.byteLength) return refuse(contents ? "is empty" : "cannot be read");
  panel.part("#board-map-error").textContent = "";
  panel.set(valuesOf(new Uint8Array(contents)));
  await fitToSize(panel);
}

/** @param {Panel} panel */
function connectDrop(panel) {
  const { section } = panel;
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    section.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      section.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open(panel, event.dataTransfer.files[0]);
    });
}

/** @param {Panel} panel */
export function connectMap(panel) {
  const input = (/** @type {string} */ selector) => find(panel.section, selector, HTMLInputElement);
  const [chooser, box] = [input("[type=file]"), panel.part("#board-map")];
  panel.part(".choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    await open(panel, chooser.files?.[0]);
    chooser.value = ""; // So that the same file can be chosen again.
  });
  connectDrop(panel);
  // Once the text is edited, it is the map. This runs before the panel asks.
  panel.part("form").addEventListener("input", ({ target }) => target === box && (input("[name=mapBytes]").value = ""), true);
  panel.part(".clear").addEventListener("click", () => {
    // A mark means nothing without its map.
    const marks = ["from", "to"].filter((name) => /^\D$/u.test(panel.values[name].trim()));
    panel.set({ map: "", mapBytes: "", walls: "", ...Object.fromEntries(marks.map((name) => [name, panel.defaults[name]])) });
    fitToSize(panel);
  });
  panel.addEventListener("filled", () => {
    for (const side of ["#board-width", "#board-height"]) input(side).disabled = Boolean(panel.values.map);
  });
}
