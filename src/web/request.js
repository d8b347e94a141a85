// Spells a question so that the server reads each text just as it would in JSON.

/** @typedef {Record<string, string>} Values */
/** @typedef {{url: URL, body?: string, type?: string}} Request a POST if it has a body */

/** The server takes a path and query of 8 KiB. This leaves room for the path. */
export const LONGEST_QUERY = 8000;

const VERSION = document.querySelector("[name=generator]")?.getAttribute("content")?.split(" ")[1] ?? "";

/**
 * The URL for the page's own use. A cache keeps an answer for a day, so after an upgrade it would be the old version's.
 * @param {URL} url
 */
export const withVersion = (url) => `${url}${url.search ? "&" : "?"}_=${VERSION}`;

/** In a query, a gap after an exponent's e is read as a plus, and half a surrogate pair has no spelling. */
const ONLY_FOR_JSON = /\d.*e[^!-[\]-~]|\p{Surrogate}/isu;

/**
 * Leaves unescaped the marks that are harmless in a query, so that a person can read it.
 * A space is never written as +, which the server may take for a plus.
 * @param {Values} values
 */
export function queryOf(values) {
  return String(new URLSearchParams(values))
    .replaceAll("+", "%20")
    .replace(/%(2F|2C|3B|5E)/g, decodeURIComponent);
}

/** @param {Values} values */
const givenIn = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== ""));

/**
 * The question as a link, if it fits in one.
 * @param {string} path relative, so that the page also works behind a proxy's prefix
 * @param {Values} values
 */
export function urlOf(path, values) {
  const query = queryOf(givenIn(values));
  return query.length > LONGEST_QUERY ? undefined : new URL(query ? `${path}?${query}` : path, document.baseURI);
}

/** @type {(path: string, query: Values, body: object) => Request} */
export const postOf = (path, query, body) => ({ url: urlOf(path, query) ?? new URL(path, document.baseURI), body: JSON.stringify(body), type: "application/json" });

/** @type {(path: string, values: Values) => Request} */
export function requestOf(path, values) {
  const link = values.map ? undefined : urlOf(path, values);
  if (link && !Object.values(values).some((value) => ONLY_FOR_JSON.test(value))) return { url: link };
  // JSON holds the question, and the query what to make of the answer.
  const { fields = "", ...question } = values;
  return postOf(path, { fields }, givenIn(question));
}
