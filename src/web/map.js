// The Board panel's map: pasted, chosen as a file or dropped. The server reads it.
import { find } from "./dom.js";

/** The most that the server takes in a body. */
const LARGEST_FILE = 8 << 20;

/** @param {Uint8Array} bytes which have no text unless they are UTF-8, or marked as UTF-16 */
function textOf(bytes) {
  const mark = String(bytes.subarray(0, 2));
  try {
    return new TextDecoder(mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** @param {import("./panel.js").Panel} panel */
export function connectMap(panel) {
  const [chooser, box] = [find(panel.section, "[type=file]", HTMLInputElement), find(panel.section, "#board-map", HTMLTextAreaElement)];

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
    // A text box would make two line breaks of the CR CR LF that Python writes on Windows.
    panel.set({ map: map.replaceAll("\r\r\n", "\n") });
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

  panel.part(".clear").addEventListener("click", () => panel.set({ map: "", walls: "", free: "" }));
  panel.addEventListener("shown", () => {
    const { values, survey } = panel.shown ?? {};
    const hasToBeGiven = { width: survey?.drawnSize?.columns === 1, height: survey?.drawnSize?.rows === 1 };
    for (const [side, isNeeded] of Object.entries(hasToBeGiven)) {
      panel.part(`#board-${side}`).toggleAttribute("disabled", Boolean(values?.map) && !isNeeded);
      panel.part(`#board-${side}`).setAttribute("placeholder", values?.map ? "" : "8");
    }
  });
}
