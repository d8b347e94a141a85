// Placing starts, the target and walls on the Board panel's picture.
import { gap, has, isOn, line, within, without } from "./cells.js";
import { Cursor } from "./cursor.js";
import { find, svgPath } from "./dom.js";
import { onKey, onPointer } from "./gestures.js";
import { cellAt, cellsOf, cover, hidesTarget, sizeIn } from "./layout.js";

/** @import { Cell } from "./cells.js" */
/** @typedef {{reach: (cell: Cell) => string, end?: (isUndone: boolean) => void}} Stroke `reach` takes each cell, and returns what to say of it */

/** @type {Record<string, string | undefined>} */
const TOOL_KEYS = { s: "start", t: "target", w: "wall", e: "erase", m: "more" };
/** Among more walls than this, a stroke is only sketched until it ends, and the server draws them once. */
const MOST_LIVE_WALLS = 200;

/**
 * @param {import("./panel.js").Panel} panel
 * @param {import("./drawing.js").Drawing} drawing
 */
export function connectTools(panel, drawing) {
  const { picture } = panel;
  const chosenTool = () => find(panel.section, ".tools :checked", HTMLInputElement).value;
  // A mark names cells that only the picture knows. A blank picture shows none.
  const starts = () => drawing.cellsOf("from") ?? (panel.drawn ? cellsOf(picture, "starts") : []);
  const target = () => (hidesTarget(panel.values) ? [] : (drawing.cellsOf("to") ?? cellsOf(picture, "target")));
  const walls = () => drawing.cellsOf("blocked") ?? [];

  /** @param {Cell} cell */
  function markOn(cell) {
    if (panel.drawn && has(starts(), cell)) return "start";
    if (panel.drawn && has(target(), cell)) return "target";
    return has(walls(), cell) || has(drawing.mapped, cell) ? "wall" : "";
  }
  const cursor = new Cursor(panel, markOn);

  /**
   * @param {"wall" | "erase"} tool
   * @param {Cell} last
   * @returns {Stroke}
   */
  function wallStroke(tool, last) {
    const drawn = new Map(walls().map((cell) => [String(cell), cell]));
    const taken = new Set([starts(), target(), drawing.mapped].flat().map(String));
    const [size, sketch, isLive] = [sizeIn(picture), svgPath(tool), drawn.size <= MOST_LIVE_WALLS];
    /** @type {Cell[]} */
    const changed = [];
    const put = () => changed[0] && drawing.put("blocked", [...drawn.values()]);
    return {
      reach(cell) {
        for (const next of [last, ...line(last, cell)]) {
          const [key, count] = [String(next), drawn.size];
          if (tool === "erase") drawn.delete(key);
          else if (isOn(next, size) && !taken.has(key)) drawn.set(key, next);
          if (drawn.size !== count) changed.push(next);
        }
        last = cell;
        cover(picture, sketch, changed);
        if (isLive) put();
        if (changed[0]) return "";
        if (markOn(cell) === "wall") return has(drawing.mapped, cell) ? "It belongs to the map, so change it there." : "";
        return tool === "erase" ? "There is no wall to erase." : "A wall needs an empty cell.";
      },
      end: (isUndone) => (isUndone ? sketch.remove() : put()),
    };
  }

  /**
   * @param {string} tool
   * @param {Cell} first
   * @returns {Stroke}
   */
  function pieceStroke(tool, first) {
    // With no legend, what a map blocks may be a chess piece, to move or to take.
    const blocked = panel.values.walls || panel.values.free ? [...walls(), ...drawing.mapped] : walls();
    const before = starts().filter((start) => isOn(start, sizeIn(picture)));
    const [nearest = first] = [...before].sort((a, b) => gap(a, first) - gap(b, first));
    const others = tool === "more" ? before : without(before, nearest);
    return {
      reach(pointed) {
        const cell = within(pointed, sizeIn(picture));
        if (tool === "more" && has(before, first)) {
          if (before.length === 1) return "The last start has to stay.";
          drawing.put("from", without(before, first));
        } else if (markOn(cell) === (tool === "target" ? tool : "start")) return "";
        else if (has(blocked, cell)) return `${tool === "target" ? "The target" : "A start"} cannot go on a wall.`;
        else if (tool === "target") drawing.put("to", [cell]);
        else drawing.put("from", [...others, cell]);
        return tool === "target" && hidesTarget(panel.values) ? "The target shows once there is a single start." : "";
      },
    };
  }

  /** @type {(tool: string, first: Cell) => Stroke} */
  const begin = (tool, first) => (tool === "read" ? { reach: () => "" } : tool === "wall" || tool === "erase" ? wallStroke(tool, first) : pieceStroke(tool, first));

  /**
   * Uses a tool on one cell, where a second wall takes away the first.
   * @param {string} tool
   * @param {Cell} cell
   */
  function click(tool, cell) {
    if (!isOn(cell, sizeIn(picture))) return panel.say("That is off the board.");
    const stroke = begin(tool === "wall" && has(walls(), cell) ? "erase" : tool, cell);
    const notice = stroke.reach(cell);
    stroke.end?.(false);
    cursor.point(cell, notice);
  }

  onPointer(panel, {
    grab(press) {
      const [first, tool] = [cellAt(picture, press), chosenTool()];
      const mark = markOn(first);
      const isOnMark = mark === "start" || mark === "target";
      // On a large board a mark is larger than its cell.
      const under = isOnMark ? mark : press.target instanceof Element && press.target.closest(".start, .target")?.classList[0];
      const held = /start|target|wall/.test(tool) && under;
      // Any other finger scrolls the page.
      if (!held && !/wall|erase/.test(tool) && (press.pointerType === "touch" || !isOn(first, sizeIn(picture)))) return undefined;
      /** @type {Stroke | undefined} */
      let stroke;
      let notice = "";
      return {
        move(event) {
          const cell = cellAt(picture, event);
          if (gap(cell, first)) stroke ??= begin(held || tool, first);
          if (!stroke) return;
          notice = stroke.reach(cell);
          cursor.moveTo(cell);
        },
        end(isUndone) {
          stroke?.end?.(isUndone);
          if (isUndone) return;
          if (stroke) cursor.point(cursor.cell, notice);
          else click(held && isOnMark && tool !== "wall" ? mark : tool, first);
        },
      };
    },
    tap: (event) => click(chosenTool(), cellAt(picture, event)),
  });
  onKey(panel, (key, arrow) => {
    const tool = key === " " || key === "Enter" ? chosenTool() : TOOL_KEYS[key.toLowerCase()];
    if (arrow) cursor.point([cursor.cell[0] + arrow[0], cursor.cell[1] + arrow[1]]);
    else if (tool) click(tool, cursor.cell);
    return Boolean(arrow ?? tool);
  });
}
