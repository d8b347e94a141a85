// Calls to the public API. Numbers travel as the text that was typed.

/** @typedef {Record<string, string>} Values */
/** @typedef {{url: URL, text: string}} Reply */

/** The server takes a path and query of 8 KiB. This leaves room for the path. */
export const LONGEST_QUERY = 8000;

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
}

/**
 * Leaves unescaped the marks that are harmless in a query, so that a person can read it.
 * @param {Values} values
 */
export function queryOf(values) {
  return String(new URLSearchParams(values)).replace(/%(2F|2C|3B|5E)/g, decodeURIComponent);
}

/** @param {Values} values */
export function longestOf(values) {
  return Object.keys(values).reduce((a, b) => (values[b].length > values[a].length ? b : a));
}

/**
 * @param {string} path relative, so that the page also works behind a proxy's prefix
 * @param {Values} values
 */
export function urlOf(path, values) {
  const given = Object.entries(values).filter(([, value]) => value.trim() !== "");
  return new URL(`${path}?${queryOf(Object.fromEntries(given))}`, document.baseURI);
}

/** @param {Reply} reply */
function problemIn(reply) {
  try {
    const problem = JSON.parse(reply.text);
    if (typeof problem.detail === "string") return new Problem(problem, reply);
  } catch {
    // A proxy's own error page is not JSON.
  }
  return new Problem({ detail: "The server is down, or something in front of it refused the request." });
}

/**
 * Throws a Problem unless the server answers.
 * @param {string} path
 * @param {Values} values
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export async function ask(path, values, signal) {
  const url = urlOf(path, values);
  if (url.search.length > LONGEST_QUERY) {
    const parameter = longestOf(values);
    const isNumber = !/[,;a-z].*[,;a-z]/i.test(values[parameter]);
    const limit = isNumber ? "a number may have at most 1000 digits" : "it does not fit in a URL";
    throw new Problem({ parameter, detail: `${parameter} is too long: ${limit}` });
  }
  const ranged = Object.keys(values).find((name) => values[name].includes(".."));
  if (ranged) throw new Problem({ parameter: ranged, detail: `${ranged} must be one value here, not a range` });

  let response, text;
  try {
    response = await fetch(url, { signal });
    text = await response.text();
    signal?.throwIfAborted();
  } catch {
    throw new Problem({ detail: signal?.aborted ? "Cancelled." : "The server cannot be reached. Is it running?" });
  }
  if (!response.ok) throw problemIn({ url, text });
  return { url, text };
}

/**
 * The value of a field, as a plain decimal or a fraction. Only the server reads expressions: a walk
 * of no distance ends where it starts.
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function evaluate(text) {
  if (/^(-?\d+(\.\d*[1-9])?)?$/.test(text.trim())) return text.trim();
  const reply = await ask("walk", { x: text, y: "0", d: "0", fields: "exact.x" });
  return JSON.parse(reply.text).exact.x;
}
