// The panels' inputs as a link.
import { LONGEST_QUERY, queryOf } from "./request.js";

/** @import { Values } from "./request.js" */

/** Firefox takes no longer address. A board that can be drawn needs far less. */
const LONGEST_FRAGMENT = 1_000_000;

/**
 * Takes the longest values out of `values` until the rest fit, and returns them.
 * Their lengths stay, so that a link that has lost them can be told from a whole one.
 * @param {Values} values
 * @param {number} room
 */
function takeExcess(values, room) {
  /** @type {Values} */
  const excess = {};
  for (const name of Object.keys(values).sort((a, b) => values[b].length - values[a].length)) {
    if (queryOf(values).length <= room) break;
    excess[name] = values[name];
    values[`${name}.length`] = String(values[name].length);
    delete values[name];
  }
  return excess;
}

/** @param {Values} values */
const searchOf = (values) => queryOf(values).replace(/^./, "?$&");

/**
 * The server would refuse to send the page for a long query, so long values go in the fragment, which it never sees.
 * @param {Values} state
 * @param {string} section the one to show
 */
export function linkOf(state, section) {
  const query = { ...state };
  const long = takeExcess(query, LONGEST_QUERY);
  const leftOut = Object.keys(takeExcess(long, LONGEST_FRAGMENT));
  const fragment = section + searchOf(long);
  return { address: location.pathname + searchOf(query) + (fragment && `#${fragment}`), leftOut };
}

export const linkedSection = () => location.hash.slice(1).split("?")[0];

/** @returns {Values} */
export function linkedState() {
  const long = location.hash.slice(1 + linkedSection().length);
  return Object.fromEntries([...new URLSearchParams(location.search), ...new URLSearchParams(long)]);
}
