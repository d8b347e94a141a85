// Calls to the public API. Numbers travel as the text that was typed.

/** @typedef {Record<string, string>} Values */
/** @typedef {{url: URL, ok: boolean, text: string}} Reply */
/** @typedef {{detail: string, parameter?: string}} Problem */

/**
 * @param {string} path relative, so that the page also works behind a proxy's prefix
 * @param {Values} values
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function ask(path, values, signal) {
  const url = new URL(path, document.baseURI);
  const given = Object.entries(values).filter(([, value]) => value !== "");
  url.search = new URLSearchParams(given).toString().replaceAll("%2F", "/");
  const response = await fetch(url, { signal });
  const text = await response.text();
  signal.throwIfAborted();
  return { url, ok: response.ok, text };
}

/**
 * @param {Reply} reply
 * @returns {Problem}
 */
export function problemOf(reply) {
  try {
    const problem = JSON.parse(reply.text);
    if (typeof problem.detail === "string") return problem;
  } catch {
    // A proxy's own error page is not JSON.
  }
  return { detail: "The server is down, or something in front of it refused the request." };
}

/**
 * Keeps a number whole unless it would fill the screen. The JSON has all of it.
 * @param {string} number
 */
export function readable(number) {
  const cut = (/** @type {string} */ digits) =>
    `${digits.slice(0, 6)}…${digits.slice(-4)} (${digits.length.toLocaleString("en")} digits)`;
  return number.replace(/\d{41,}/g, cut);
}
