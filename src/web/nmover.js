// The N-mover's panel: click a square to see the route there.
import { readable } from "./api.js";
import { onArrowKey, pointerIn } from "./dom.js";

/** @param {string} json */
function describeShare(json) {
  const { fraction } = JSON.parse(json);
  if (fraction === "0") return "Share 0: the piece has no move";
  return fraction === "1" ? "Share 1: it reaches every cell" : `Share ${readable(fraction)}`;
}

/** @param {string} json */
function describeRoute(json) {
  const route = JSON.parse(json);
  if (!route.reachable) return "No route to the target";
  const moves = `${readable(route.moves)} ${route.moves === "1" ? "move" : "moves"}`;
  if (route.optimal) return `${moves}, proved fewest`;
  return `${moves}; the fewest is at least ${readable(route.lower_bound)}`;
}

/**
 * Leaves a coordinate as it is unless it is empty or like 12 or 3e49.
 * @param {string} text
 * @param {number} step
 */
function stepped(text, step) {
  const parts = /^(-?\d+)(?:e(\d{1,3}))?$/.exec(text.trim() || "0");
  if (!parts || (text && !step)) return text;
  return String(BigInt(parts[1]) * 10n ** BigInt(parts[2] ?? 0) + BigInt(step));
}

/** @type {import("./panel.js").Question} */
export const nmover = {
  id: "nmover",
  calls({ n, x, y }) {
    const share = { path: "nmover", values: { n }, describe: describeShare };
    const route = { path: "nmover/route", values: { n, x, y }, describe: describeRoute };
    return x || y ? [share, route] : [share];
  },
  connect(panel) {
    // A click fixes the radius, to keep the board still under the pointer, until the piece changes.
    let radiusIsFromClick = false;
    panel.part("#nmover-radius").addEventListener("input", () => (radiusIsFromClick = false));
    panel.part("#nmover-n").addEventListener("input", () => radiusIsFromClick && panel.set({ radius: "" }));
    panel.picture.addEventListener("click", (event) => {
      const board = panel.picture.querySelector(".board");
      if (!(board instanceof SVGGraphicsElement)) return;
      const radius = Number(board.dataset.radius);
      const frame = board.getBBox();
      const at = pointerIn(board, event);
      const cell = frame.width / (2 * radius + 1);
      const x = Math.floor((at.x - frame.x) / cell) - radius;
      const y = radius - Math.floor((at.y - frame.y) / cell);
      if (radius === 0 || Math.max(Math.abs(x), Math.abs(y)) > radius) return;
      radiusIsFromClick ||= panel.values.radius === "";
      panel.set({ x: String(x), y: String(y), radius: String(radius) });
    });
    onArrowKey(panel.picture, (dx, dy) =>
      panel.set({ x: stepped(panel.values.x, dx), y: stepped(panel.values.y, dy) }),
    );
  },
};
