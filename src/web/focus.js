// Keeps the keyboard's place in a panel while its replies are replaced.

const PLACES = [".calls pre", ".calls button", ".embed pre", ".embed button", ".embed a"];

/**
 * Returns a function that makes a change to the panel. The focus goes to what replaces its element,
 * and waits on the answer while there is no such thing.
 * @param {import("./panel.js").Panel} panel
 * @returns {(change: () => void) => void}
 */
export function focusKeeper(panel) {
  const all = (/** @type {string} */ selector) => [...panel.section.querySelectorAll(selector)];
  /** @type {{selector: string, index: number} | undefined} */
  let awaited;

  return (change) => {
    const [focused, answer, retry] = [document.activeElement, panel.part(".answer"), panel.part(".retry")];
    if (!focused || !panel.section.contains(focused)) return change();
    const selector = PLACES.find((place) => focused.matches(place));
    if (focused !== answer) awaited = selector ? { selector, index: all(selector).indexOf(focused) } : undefined;
    change();
    const heir = awaited && all(awaited.selector)[awaited.index];
    if (heir instanceof HTMLElement && !heir.closest(".stale .embed")) {
      heir.focus({ preventScroll: true });
      awaited = undefined;
    } else if (awaited) answer.focus({ preventScroll: true });
    else if (focused.closest("[hidden]")) (retry.hidden ? answer : retry).focus({ preventScroll: true });
  };
}
