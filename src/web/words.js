// Exact numbers, shortened to be read. The JSON has all of each.

const LONGEST_WHOLE = 40;
const SHOWN_DECIMALS = 12;
/** A double holds this many. */
const LEADING_DIGITS = 17;

/**
 * A quotient of whole numbers of any size, to three digits.
 * @param {string} top
 * @param {string} bottom
 */
export function quotient(top, bottom) {
  const leading = (/** @type {string} */ digits) => Number(`0.${digits.slice(0, LEADING_DIGITS)}`);
  const [mantissa, shift] = (leading(top) / leading(bottom)).toExponential(2).split("e");
  const exponent = top.length - bottom.length + Number(shift);
  if (Math.abs(exponent) < 5) return `≈${Number(`${mantissa}e${exponent}`)}`;
  const raised = String(exponent).replace(/./g, (mark) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(mark)] ?? "⁻");
  return `≈${mantissa}\u00a0×\u00a010${raised}`;
}

/**
 * Keeps a number whole unless it would fill the screen, and then keeps its size.
 * @param {string} number an integer, a decimal or a fraction
 */
export function readable(number) {
  const shortened = number.replace(/(\d+)(?:\.(\d+))?/g, (_, whole, decimals = "") => {
    const isLong = decimals.length > LONGEST_WHOLE;
    if (isLong && /^0{5}/.test(whole + decimals) && /[1-9]/.test(decimals))
      return quotient(decimals.replace(/^0+/, ""), `1${"0".repeat(decimals.length)}`);
    const cut = (/** @type {number} */ count) => `.${decimals.slice(0, count)}${decimals.length > count ? "…" : ""}`;
    if (whole.length <= LONGEST_WHOLE) return whole + (decimals && cut(isLong ? SHOWN_DECIMALS : Infinity));
    const rest = decimals && cut(4);
    return `${whole.slice(0, 6)}…${whole.slice(-4)}${rest} (${whole.length.toLocaleString("en")}\u00a0digits)`;
  });
  return shortened.replace("-≈", "≈-");
}

/**
 * Text in which no line breaks inside a number that fits on one. Browsers would break after its ellipsis.
 * @param {string} text
 */
export function unbroken(text) {
  const span = (/** @type {string} */ textContent) => Object.assign(document.createElement("span"), { className: "number", textContent });
  return text.split(/(\(?-?\d[\d.]*…[\d.…]*[,)]?)/).map((part, i) => (i % 2 ? span(part) : part));
}

/** @param {string} count */
export const movesOf = (count) => `${readable(count)} ${count === "1" ? "move" : "moves"}`;
