// Calls to the public API. Numbers travel as the text that was typed.
import { postOf, requestOf, withVersion } from "./request.js";

/** @typedef {import("./request.js").Values} Values */
/** @typedef {{request: import("./request.js").Request, text: string}} Reply */
/** @typedef {(path: string, values: Values) => Promise<Reply>} Asker */

/** Why there is no answer, in words for the visitor. */
export class Problem extends Error {
  /**
   * @param {{detail: string, parameter?: string, code?: string}} problem
   * @param {Reply} [reply] the server's refusal
   */
  constructor({ detail, parameter, code }, reply) {
    super(detail);
    this.reply = reply;
    this.parameter = parameter;
    this.code = code;
  }

  /** @param {unknown} error from asking, or from reading the reply */
  static of(error) {
    return error instanceof Problem ? error : new Problem({ detail: "The server's reply cannot be read." });
  }
}

/** @param {Reply} reply */
function problemIn(reply) {
  try {
    const problem = JSON.parse(reply.text);
    // A field takes one value, so the server's advice on batches and ranges would not work here.
    if (typeof problem.detail === "string") return new Problem({ ...problem, detail: problem.detail.replace(/; to ask about several numbers[^"]*$/, "") }, reply);
  } catch {
    // A proxy's own error page is not JSON.
  }
  return new Problem({ detail: "The server is down, or something in front of it refused the request." });
}

/**
 * @param {import("./request.js").Request} request
 * @param {AbortSignal} [signal]
 * @param {string} [ranged] a parameter that looks like a range
 * @returns {Promise<Reply>}
 */
async function send(request, signal, ranged) {
  const { url, body, type } = request;
  let response, text;
  try {
    response = await fetch(withVersion(url), { signal, ...(type && { method: "POST", body, headers: { "Content-Type": type } }) });
    // The answer to a range is a table, which can be megabytes long.
    if (response.ok && ranged) await response.body?.cancel();
    else text = await response.text();
    signal?.throwIfAborted();
  } catch {
    const ending = signal?.reason?.name === "TimeoutError" ? "The server does not answer." : "Cancelled.";
    throw new Problem({ detail: signal?.aborted ? ending : "The server cannot be reached. Is it running?" });
  }
  if (text === undefined) throw new Problem({ parameter: ranged, detail: `${ranged} must be one value here, not a range` });
  if (!response.ok) throw problemIn({ request, text });
  return { request, text };
}

/**
 * Throws a Problem unless the server gives one answer.
 * @type {(path: string, values: Values, signal?: AbortSignal) => Promise<Reply>}
 */
export const ask = (path, values, signal) =>
  send(requestOf(path, values), signal, Object.keys(values).find((name) => !/map|walls|free/.test(name) && values[name].includes("..")));

/** @type {(path: string, shared: Values, items: Values[], signal: AbortSignal) => Promise<Reply>} */
export const askBatch = (path, shared, items, signal) => send(postOf(path, shared, items), signal);

/**
 * Throws unless the reply is a picture. A proxy's sign-in page has the status 200 too.
 * @param {Reply} reply
 */
export function pictureIn({ text }) {
  // Chromium's report of bad XML breaks the page's security policy, so what is plainly no picture is not parsed.
  const isWhole = text.startsWith("<svg") && text.trimEnd().endsWith("</svg>");
  const svg = isWhole && new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (svg instanceof SVGSVGElement && !svg.querySelector("parsererror")) return svg;
  throw new Problem({ detail: "The server's reply cannot be read as a picture." });
}

/**
 * The value of a field, as a plain decimal or a fraction. Only the server reads expressions: a walk
 * of no distance ends where it starts.
 * @param {string} text
 * @param {Asker} asker
 * @returns {Promise<string>}
 */
export async function evaluate(text, asker = ask) {
  if (/^(-?\d+(\.\d*[1-9])?)?$/.test(text.trim())) return text.trim();
  const reply = await asker("walk", { x: text, y: "0", d: "0", fields: "exact.x" });
  return JSON.parse(reply.text).exact.x;
}
