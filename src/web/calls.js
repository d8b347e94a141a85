// Shows a request as a curl command, with its reply.
import { find, fromTemplate } from "./dom.js";

const SHOWN_CHARACTERS = 3000;
const CONFIRMATION_MS = 1500;

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Pages served over plain HTTP from another machine get no clipboard object.
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  if (!document.execCommand("copy")) throw new Error("copying was refused");
}

/**
 * @param {HTMLElement} block
 * @param {string} text
 */
function fillBlock(block, text) {
  const hidden = text.length - SHOWN_CHARACTERS;
  // The spaces let lines break between members.
  const shown = text.slice(0, SHOWN_CHARACTERS).replace(/,(?="\w+":|\{")/g, ", ");
  block.textContent = hidden > 0 ? `${shown}… (Copy has ${hidden} more characters)` : shown;
  const button = /** @type {HTMLButtonElement} */ (block.nextElementSibling);
  button.addEventListener("click", async () => {
    button.textContent = await copy(text).then(
      () => "Copied",
      () => "Not allowed",
    );
    setTimeout(() => (button.textContent = "Copy"), CONFIRMATION_MS);
  });
}

/** @param {import("./api.js").Reply} reply */
export function renderCall(reply) {
  const call = fromTemplate("call");
  fillBlock(find(call, ".curl", HTMLElement), `curl "${reply.url}"`);
  fillBlock(find(call, ".json", HTMLElement), reply.text.trimEnd());
  return call;
}
