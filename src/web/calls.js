// Shows requests and replies as code to copy.
import { urlOf } from "./api.js";
import { find, fromTemplate } from "./dom.js";

/** @typedef {{label: string, path: string, values: import("./api.js").Values}} Table */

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
 * @param {string} kind a class name
 * @param {string} description
 * @param {string} text
 */
function renderCode(kind, description, text) {
  const code = fromTemplate("code");
  const block = find(code, "pre", HTMLElement);
  block.className = kind;
  const hidden = text.length - SHOWN_CHARACTERS;
  // The spaces let lines break between members.
  const shown = text.slice(0, SHOWN_CHARACTERS).replace(/,(?="\w+":|\{")/g, ", ");
  block.textContent = hidden > 0 ? `${shown}… (Copy has ${hidden} more characters)` : shown;
  const button = find(code, "button", HTMLElement);
  button.setAttribute("aria-label", `Copy the ${description}`);
  button.addEventListener("click", async () => {
    button.textContent = await copy(text).then(
      () => "Copied",
      () => "Not allowed",
    );
    setTimeout(() => (button.textContent = "Copy"), CONFIRMATION_MS);
  });
  return code;
}

/** @param {import("./api.js").Reply} reply */
export function renderCall(reply) {
  return [
    renderCode("curl", "curl command", `curl "${reply.url}"`),
    renderCode("json", "JSON", reply.text.trimEnd()),
  ];
}

/** @param {URL} url */
export function renderImageTag(url) {
  return renderCode("tag", "image tag", `<img src="${url}">`);
}

/** @param {Table} table */
export function renderTableLink({ label, path, values }) {
  return Object.assign(document.createElement("a"), {
    className: "table",
    textContent: `${label}, as CSV`,
    href: urlOf(path, { ...values, format: "csv" }),
    download: `${path.replace("/", "-")}.csv`,
  });
}
