// The N-mover's panel: click a square to see the route there.
import { cellUnder, find } from "./dom.js";
import { onArrow, onPointer } from "./gestures.js";
import { movesOf, readable } from "./words.js";

const DOUBLE_CLICK_PIXELS = 10;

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
  if (route.optimal) return `${movesOf(route.moves)}, proved fewest`;
  return `${movesOf(route.moves)}; the fewest is at least ${readable(route.lower_bound)}`;
}

/**
 * The cells that a picture shows each way, or 0 if it has no board.
 * @param {Element | undefined} picture
 */
function radiusOf(picture) {
  return Number(picture?.querySelector(".board")?.getAttribute("data-radius") ?? 0);
}

/** @type {import("./panel.js").Question} */
export const nmover = {
  id: "nmover",
  movable: /x|y/,
  tooHard: "This n is too hard to factor",
  calls({ n, x, y }) {
    const share = { name: "the share", path: "nmover", values: { n }, describe: describeShare };
    const why = { name: "the reason", path: "nmover/why", values: { n, fields: "reason" }, remark: (/** @type {string} */ json) => JSON.parse(json).reason };
    const route = { name: "the route", path: "nmover/route", values: { n, x, y }, describe: describeRoute };
    return x || y ? [share, why, route] : [share, why];
  },
  toMend: ({ n, radius }, faulty) => (faulty === "x" || faulty === "y" ? { n, radius } : undefined),
  // Under the pointer the board grows to hold a route, but does not shrink.
  keepView(shown, fitted) {
    const [before, needed] = [radiusOf(shown), radiusOf(fitted)];
    return needed > 0 && needed < before ? { radius: String(before) } : undefined;
  },
  table({ values: { n }, picture }) {
    const radius = radiusOf(picture?.svg);
    const range = `-${radius}..${radius}`;
    const values = { n, x: range, y: range, fields: "input.x,input.y,reachable,moves,optimal" };
    return radius ? { label: "The moves to every cell in view, as CSV", path: "nmover/route", values } : undefined;
  },
  connect(panel) {
    let last = { radius: 0, x: 0, y: 0 };
    onPointer(panel, {
      tap(click) {
        const radius = radiusOf(panel.picture);
        // The first click of a double one may have made the board grow under the pointer.
        if (click.detail > 1 && radius !== last.radius && Math.hypot(click.x - last.x, click.y - last.y) < DOUBLE_CLICK_PIXELS) return;
        last = { radius, x: click.x, y: click.y };
        const side = 2 * radius + 1;
        const board = find(panel.picture, ".board", SVGGraphicsElement);
        const [x, y] = cellUnder(board, side, side, click).map((index) => index - radius);
        if (radius && Math.max(Math.abs(x), Math.abs(y)) <= radius) panel.move({ x: String(x), y: String(y) });
        else panel.say("There is no square there to choose.");
      },
    });
    onArrow(panel, ["x", "y"], ([x, y], dx, dy) => {
      if (/[./]/.test(x + y)) return {};
      return {
        ...((dx || !x) && { x: String(BigInt(x) + BigInt(dx)) }),
        ...((dy || !y) && { y: String(BigInt(y) + BigInt(dy)) }),
      };
    });
  },
};
