// Placing starts, the target and walls on the Board panel's picture.
import { gap, has, isOn, line, listOf, within, without } from "./cells.js";
import { Cursor } from "./cursor.js";
import { find } from "./dom.js";
import { onKey, onPointer } from "./gestures.js";
import { cellAt, gridOf, hidesTarget, layoutOf, markOn } from "./layout.js";

/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {import("./panel.js").Panel} Panel */
/** @typedef {(cell: Cell) => string} Stroke takes each cell of a drag, and returns what to say of it */

/** @type {Record<string, string | undefined>} */
const TOOL_KEYS = { s: "start", t: "target", w: "wall", m: "more" };

/**
 * A stroke from a wall erases, unless it goes on to a cell with none, and so makes that wall longer.
 * @param {Panel} panel
 * @param {Cell} first
 * @returns {Stroke}
 */
function wallStroke(panel, first) {
  const { grid, from, to, blocked, mapped } = layoutOf(panel);
  const walls = new Map(blocked.map((cell) => [String(cell), cell]));
  const taken = new Set([...from, ...to, ...mapped].map(String));
  /** @type {Cell | undefined} */
  let last;
  let erases = false;
  return (cell) => {
    const cells = last ? line(last, cell) : [first, ...line(first, cell)];
    if (!last) erases = cells.slice(0, 2).every((next) => walls.has(String(next)) || !isOn(next, grid));
    last = cell;
    const count = walls.size;
    for (const next of cells) {
      if (erases) walls.delete(String(next));
      else if (isOn(next, grid) && !taken.has(String(next))) walls.set(String(next), next);
    }
    if (walls.size !== count) panel.move({ blocked: listOf([...walls.values()], grid) });
    if (has(mapped, cell)) return "It belongs to the map, so change it there.";
    return !erases && taken.has(String(cell)) ? "A wall needs an empty cell." : "";
  };
}

/**
 * @param {Panel} panel
 * @param {string} tool
 * @param {Cell} first
 * @returns {Stroke}
 */
function pieceStroke(panel, tool, first) {
  const { grid, from, blocked, mapped } = layoutOf(panel);
  // With no `walls`, what a map blocks may be a chess piece, to move or to take.
  const walls = panel.values.walls ? [...blocked, ...mapped] : blocked;
  /** @type {(cells: Cell[]) => void} */
  const putStarts = (cells) => panel.move({ from: listOf(cells, grid), keptFrom: "" });
  const starts = from.filter((start) => isOn(start, grid));
  const [nearest = first] = [...starts].sort((a, b) => gap(a, first) - gap(b, first));
  const others = tool === "more" ? starts : without(starts, nearest);
  return (pointed) => {
    const cell = within(pointed, grid);
    if (tool === "more" && has(starts, first)) {
      if (starts.length === 1) return "The last start has to stay.";
      putStarts(without(starts, first));
    } else if (has(walls, cell)) return `${tool === "target" ? "The target" : "A start"} cannot go on a wall.`;
    else if (tool === "target") panel.move({ to: listOf([cell], grid), keptTo: "" });
    else if (!has(others, cell)) putStarts([...others, cell]);
    return tool === "target" && hidesTarget(panel.values) ? "The target shows once there is a single start." : "";
  };
}

/** @param {Panel} panel */
export function connectTools(panel) {
  const chosenTool = () => find(panel.section, ".tools :checked", HTMLInputElement).value;
  const isOnBoard = (/** @type {Cell} */ cell) => isOn(cell, gridOf(panel.picture, panel.values));
  const cursor = new Cursor(panel);

  /**
   * Begins to use a tool on a cell. Returns what to do with that cell and with each that a drag goes on to.
   * @param {string} tool
   * @param {Cell} first
   */
  function take(tool, first) {
    const stroke = tool === "read" ? () => "" : tool === "wall" ? wallStroke(panel, first) : pieceStroke(panel, tool, first);
    return (/** @type {Cell} */ cell) => {
      const notice = stroke(cell);
      cursor.moveTo(cell);
      cursor.tell(cursor.cell, notice);
    };
  }

  onPointer(panel, {
    grab(press) {
      const [first, isFinger] = [cellAt(panel, press), press.pointerType === "touch"];
      const [mark, tool] = [markOn(panel, first), chosenTool()];
      // A start or the target can be picked up with any tool that places one thing.
      const isOverWall = tool === "wall" && has(layoutOf(panel).blocked, first);
      const isPickedUp = tool !== "more" && tool !== "read" && !isOverWall && (mark === "start" || mark === "target");
      if (!isOnBoard(first) || (isFinger && !isPickedUp && tool !== "wall")) return undefined;
      const use = take(isPickedUp ? mark : tool, first);
      // A finger may be the first of a pinch, and what a press on a wall means depends on where it goes.
      let isWaiting = isFinger || isPickedUp || (tool === "wall" && mark === "wall");
      if (!isWaiting) use(first);
      return {
        move(event) {
          const cell = cellAt(panel, event);
          isWaiting &&= gap(cell, first) === 0;
          if (!isWaiting) use(cell);
        },
        end: (isUndone) => isWaiting && !isUndone && use(first),
      };
    },
    tap(click) {
      const cell = cellAt(panel, click);
      if (isOnBoard(cell)) take(chosenTool(), cell)(cell);
    },
  });
  onKey(panel, (key, arrow) => {
    const tool = arrow ? "read" : key === " " || key === "Enter" ? chosenTool() : TOOL_KEYS[key.toLowerCase()];
    const [[x, y], [dx, dy]] = [cursor.cell, arrow ?? [0, 0]];
    if (tool) take(tool, cursor.cell)([x + dx, y + dy]);
    return Boolean(tool);
  });
}
