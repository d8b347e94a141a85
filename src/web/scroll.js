// Where the page opens: at the panel that a link names, or after a reload where it was.
import { linkedSection } from "./link.js";

const KEY = "gridsolve.scroll";

/** How far the page was scrolled when this visit left it, or NaN. */
function earlierScroll() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    const storage = sessionStorage;
    addEventListener("pagehide", () => storage.setItem(KEY, `${scrollY} ${location.href.slice(0, 200)}`));
    const [top, address] = (storage.getItem(KEY) ?? "").split(" ");
    return arrival?.type !== "navigate" && address === location.href.slice(0, 200) ? Number(top) : NaN;
  } catch {
    return NaN; // Storage can be forbidden.
  }
}

/**
 * Answers make the panels taller, so the place is found again as each first one comes.
 * @param {import("./panel.js").Panel[]} panels
 */
export function scrollOnArrival(panels) {
  const top = earlierScroll();
  const arrival = new AbortController();
  for (const type of ["pointerdown", "keydown", "wheel", "input"]) addEventListener(type, () => arrival.abort());
  const scroll = () => (Number.isNaN(top) ? document.getElementById(linkedSection())?.scrollIntoView() : scrollTo(0, top));
  for (const panel of panels) panel.addEventListener("shown", scroll, { signal: arrival.signal, once: true });
}
