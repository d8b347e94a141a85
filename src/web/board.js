// The board's panel: place starts, a target and walls, and see the distances and a shortest path.
import { evaluate } from "./api.js";
import { cellUnder, clamp, find } from "./dom.js";
import { onKey, onPointer } from "./gestures.js";
import { movesOf } from "./words.js";

/** @typedef {import("./api.js").Values} Values */
/** @typedef {import("./panel.js").Panel} Panel */
/** @typedef {[number, number]} Cell */

const FILES = "abcdefghijklmnopqrstuvwxyz";
const DEFAULT_SIDE = "8";
/** @type {Record<string, string | undefined>} */
const TOOL_KEYS = { s: "start", t: "target", w: "wall", m: "more" };

/**
 * @param {string} list such as c4,h7 or 2,3;7,6
 * @returns {Cell[]}
 */
function cellsIn(list) {
  return [...list.toLowerCase().matchAll(/([a-z])(\d+)|(\d+)[,\s"]+(\d+)/g)].map(([, file, rank, x, y]) =>
    file ? [FILES.indexOf(file), Number(rank) - 1] : [Number(x), Number(y)],
  );
}

/**
 * @param {Cell[]} cells
 * @param {number} columns
 */
function listOf(cells, columns) {
  return columns > FILES.length ? cells.join(";") : cells.map(([x, y]) => FILES[x] + (y + 1)).join();
}

/** @type {(a: Cell, b: Cell) => number} */
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(cells: Cell[], cell: Cell) => boolean} */
const has = (cells, cell) => cells.some((other) => gap(other, cell) === 0);
/** @type {(cells: Cell[], cell: Cell) => Cell[]} */
const without = (cells, cell) => cells.filter((other) => gap(other, cell) > 0);
/** @type {(cell: Cell, columns: number, rows: number) => Cell} */
const within = ([x, y], columns, rows) => [clamp(x, 0, columns - 1), clamp(y, 0, rows - 1)];

/**
 * The cells after `from` on the way to `to`, so that a quick stroke leaves no holes.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
function line([x, y], to) {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length }, (_, i) => [x + Math.round((dx * (i + 1)) / length), y + Math.round((dy * (i + 1)) / length)]);
}

/** @param {Panel} panel */
function gridOf(panel) {
  const shape = find(panel.picture, ".board", SVGGraphicsElement);
  return { shape, columns: Number(shape.dataset.columns), rows: Number(shape.dataset.rows) };
}

/** @param {Panel} panel */
function layoutOf({ values }) {
  return { from: cellsIn(values.from), to: cellsIn(values.to), blocked: cellsIn(values.blocked) };
}

/**
 * Begins to use a tool on a cell. Returns what to do with that cell and with each that a drag goes on to.
 * @param {Panel} panel
 * @param {string} tool
 * @param {Cell} first
 * @returns {(cell: Cell) => void}
 */
function strokeOf(panel, tool, first) {
  const { from, to, blocked } = layoutOf(panel);
  /** @type {(name: string, cells: Cell[]) => void} */
  const put = (name, cells) => panel.move({ [name]: listOf(cells, gridOf(panel).columns) });
  if (tool === "target") return (cell) => has(blocked, cell) || put("to", [cell]);
  if (tool === "wall") {
    let [walls, last] = [blocked, first];
    return (cell) => {
      for (const next of gap(last, cell) ? line(last, cell) : [cell]) {
        if (has(blocked, first)) walls = without(walls, next);
        else if (!has([...from, ...to, ...walls], next)) walls = [...walls, next];
      }
      last = cell;
      put("blocked", walls);
    };
  }
  if (tool === "more" && has(from, first)) return () => from.length > 1 && put("from", without(from, first));
  const [nearest] = [...from].sort((a, b) => gap(a, first) - gap(b, first));
  const others = tool === "more" ? from : without(from, nearest);
  return (cell) => has([...others, ...blocked], cell) || put("from", [...others, cell]);
}

/** @param {Panel} panel */
function connectPicture(panel) {
  const chosenTool = () => find(panel.section, ".tools :checked", HTMLInputElement).value;
  const cursorShape = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  cursorShape.classList.add("cursor");
  /** @type {Cell} where the keys act. It also marks a click until the server has drawn it. */
  let cursor = [0, 0];

  /** @param {Cell} cell */
  function moveCursor(cell) {
    const { shape, columns, rows } = gridOf(panel);
    const box = shape.getBBox();
    cursor = within(cell, columns, rows);
    const [width, height] = [box.width / columns, box.height / rows];
    const place = { x: box.x + cursor[0] * width, y: box.y + (rows - 1 - cursor[1]) * height, width, height };
    for (const [name, value] of Object.entries(place)) cursorShape.setAttribute(name, String(value));
    shape.ownerSVGElement?.append(cursorShape);
    return cursor;
  }

  /** @param {MouseEvent} event */
  function cellAt(event) {
    const { shape, columns, rows } = gridOf(panel);
    const cell = cellUnder(shape, columns, rows, event);
    return { cell, isOnBoard: gap(cell, within(cell, columns, rows)) === 0 };
  }

  /** @param {Cell} cell */
  function markOn(cell) {
    const { from, to, blocked } = layoutOf(panel);
    return has(from, cell) ? "start" : has(to, cell) ? "target" : has(blocked, cell) ? "wall" : "";
  }

  /**
   * @param {string} tool
   * @param {Cell} cell
   */
  function use(tool, cell) {
    const stroke = strokeOf(panel, tool, cell);
    stroke(moveCursor(cell));
    return stroke;
  }

  onPointer(panel, {
    grab(press) {
      const { cell, isOnBoard } = cellAt(press);
      const [mark, tool] = [markOn(cell), chosenTool()];
      // A start or the target can be picked up with any tool that would not remove it.
      const isPickedUp = tool !== "more" && (mark === "start" || mark === "target");
      if (!isOnBoard || (press.pointerType === "touch" && !isPickedUp && tool !== "wall")) return undefined;
      const stroke = use(isPickedUp ? mark : tool, cell);
      return { move: (event) => stroke(moveCursor(cellAt(event).cell)) };
    },
    tap(click) {
      const { cell, isOnBoard } = cellAt(click);
      if (isOnBoard) use(chosenTool(), cell);
    },
  });
  onKey(panel, (key, arrow) => {
    const tool = key === " " || key === "Enter" ? chosenTool() : TOOL_KEYS[key.toLowerCase()];
    if (arrow) moveCursor([cursor[0] + arrow[0], cursor[1] + arrow[1]]);
    else if (tool) use(tool, cursor);
    else return false;
    panel.part(".spoken").textContent = `${listOf([cursor], gridOf(panel).columns)} ${markOn(cursor)}`;
    return true;
  });
  panel.addEventListener("shown", () => panel.drawn && moveCursor(cursor));
}

/**
 * On a board that has shrunk, moves the starts and the target in from beyond the edge, and drops the walls there.
 * @param {Panel} panel
 */
async function fitToSize(panel) {
  const { width, height } = panel.values;
  const sides = [width, height].map((side) => evaluate(side || DEFAULT_SIDE).then(Number, () => NaN));
  const [columns, rows] = await Promise.all(sides);
  if (![columns, rows].every((side) => Number.isInteger(side) && side > 0)) return;
  for (const [name, cells] of Object.entries(layoutOf(panel))) {
    const moved = cells.map((cell) => within(cell, columns, rows));
    const kept = cells.filter((cell, i) => gap(cell, moved[i]) === 0);
    if (kept.length < cells.length) panel.set({ [name]: listOf(name === "blocked" ? kept : moved, columns) });
  }
}

/** @param {Panel} panel */
function connectForm(panel) {
  const names = find(panel.section, "select", HTMLSelectElement);
  names.addEventListener("change", () => panel.set({ piece: names.value }));
  for (const type of ["edit", "shown"])
    panel.addEventListener(type, () => {
      names.value = panel.values.piece.trim().toLowerCase();
      names.value ||= "";
    });
  for (const id of ["#board-width", "#board-height"]) panel.part(id).addEventListener("change", () => fitToSize(panel));
  for (const example of panel.part(".examples").querySelectorAll("button"))
    example.addEventListener("click", () => {
      find(panel.section, `.tools [value=${example.dataset.tool}]`, HTMLInputElement).checked = true;
    });
}

/** @param {string} json */
function describePath(json) {
  const { reachable, moves } = JSON.parse(json);
  return reachable ? `${movesOf(moves)} to the target` : "No path to the target";
}

/** @param {string} json */
function describeReach(json) {
  const { reached, total, counts } = JSON.parse(json);
  const share = reached === total ? `all ${total}` : `${reached} of ${total}`;
  return `Reaches ${share} free cells within ${movesOf(String(counts.length - 1))}`;
}

/**
 * A path needs one start, so with more the target is left out.
 * @param {Values} values
 * @returns {Values}
 */
function toDraw(values) {
  return { ...values, to: cellsIn(values.from).length > 1 ? "" : values.to.trim() };
}

/** @type {import("./panel.js").Question} */
export const board = {
  id: "board",
  toDraw,
  calls(values) {
    const { to, moves, ...shared } = toDraw(values);
    const path = { name: "the path", path: "board/route", values: { ...shared, to }, describe: describePath };
    const note = values.to.trim() && !to ? "\nA path to the target needs a single start" : "";
    const reach = {
      name: "the distances",
      path: "board/distances",
      values: { ...shared, moves, fields: "reached,total,counts" },
      describe: (/** @type {string} */ json) => describeReach(json) + note,
    };
    return to ? [path, reach] : [reach];
  },
  connect(panel) {
    connectForm(panel);
    connectPicture(panel);
  },
};
