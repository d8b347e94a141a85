// Shows requests and replies as code to copy.
import { find, fromTemplate } from "./dom.js";
import { urlOf, withVersion } from "./request.js";

/** @typedef {{label: string, path: string, values: import("./api.js").Values, file?: string}} Table */

const SHOWN_CHARACTERS = 3000;
const CONFIRMATION_MS = 1500;
/** Linux takes 128 KiB in one argument, and a character can be three bytes. */
const LONGEST_ARGUMENT = 40000;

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

/** @type {(kind: string, description: string, text: string) => DocumentFragment} `kind` is a class name */
export function renderCode(kind, description, text) {
  const code = fromTemplate("code");
  const block = find(code, "pre", HTMLElement);
  block.className = kind;
  const hidden = text.length - SHOWN_CHARACTERS;
  // The spaces let lines break between members.
  const start = text.slice(0, SHOWN_CHARACTERS);
  const shown = kind === "json" ? start.replace(/,(?="\w+":|\{")/g, ", ") : start;
  block.textContent = hidden > 0 ? `${shown}… (Copy has ${hidden} more characters)` : shown;
  const button = find(code, "button", HTMLElement);
  button.setAttribute("aria-label", `Copy the ${description}`);
  button.addEventListener("click", async () => {
    button.textContent = await copy(text).then(() => "Copied", () => "Not allowed");
    setTimeout(() => (button.textContent = "Copy"), CONFIRMATION_MS);
  });
  return code;
}

/** @param {import("./request.js").Request} request */
function curlOf({ url, body }) {
  if (!body) return `curl "${url}"`;
  if (body.length > LONGEST_ARGUMENT) return `curl "${url}" -d @- <<'END'\n${body}\nEND`;
  // Only JSON can have an apostrophe, and has an escape for it that no shell minds.
  return `curl "${url}" -d '${body.replaceAll("'", "\\u0027")}'`;
}

/** @param {import("./api.js").Reply} reply */
export function renderCall({ request, text }) {
  return [renderCode("curl", "curl command", curlOf(request)), renderCode("json", "JSON", text.trimEnd())];
}

/** @param {import("./round.js").Picture} picture */
export function renderEmbedding({ svg, url, request }) {
  const alt = svg.querySelector("title")?.textContent?.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  if (url) return renderCode("tag", "image tag", `<img alt="${alt}" src="${url}">`);
  return renderCode("tag", "curl command for the picture", curlOf(request));
}

/** @param {Table} table */
export function renderTableLink({ label, path, values, file = `${path.replace("/", "-")}.csv` }) {
  const href = urlOf(path, { format: "csv", ...values });
  return href ? Object.assign(document.createElement("a"), { className: "table", textContent: label, href: withVersion(href), download: file }) : "";
}
