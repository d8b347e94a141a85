// Placing starts, the target and walls on the Board panel's picture.
import { entriesIn, entryOf, gap, has, isNumbers, isOn, line, listOf, within } from "./cells.js";
import { Cursor } from "./cursor.js";
import { find, svgPath } from "./dom.js";
import { onKey, onPointer } from "./gestures.js";
import { cellAt, cellsOf, cover, footOf, hidesTarget, sizeIn, targetOf, withSuggestions } from "./layout.js";

/** @import { Cell, Entry } from "./cells.js" */
/** @typedef {{reach: (cell: Cell) => string, end?: (isUndone: boolean) => void}} Stroke `reach` takes each cell, and returns what to say of it */

/** @type {Record<string, string | undefined>} */
const TOOL_KEYS = { s: "start", t: "target", w: "wall", e: "erase", m: "more" };
/** Among more walls than this, a stroke is only sketched until it ends, and the server draws them once. */
const MOST_LIVE_WALLS = 200;

/** @param {Entry[]} entries */
const cellsAmong = (entries) => entries.map(({ cell }) => cell);

/** @param {import("./panel.js").Panel} panel */
export function connectTools(panel) {
  const { picture } = panel;
  const chosenTool = () => find(panel.section, ".tools :checked", HTMLInputElement).value;
  const grid = () => ({ ...sizeIn(picture), coordinates: panel.values.coordinates });
  const asked = () => withSuggestions(panel.values, panel.pictured?.survey?.suggested);
  const entriesOf = (/** @type {string} */ name) => entriesIn(asked()[name], grid());
  // A mark names cells that only the picture knows. A blank picture shows none.
  const pictured = (/** @type {"starts" | "target"} */ what) => (panel.drawn ? cellsOf(picture, what).map((cell) => entryOf(cell, grid())) : []);
  const starts = () => entriesOf("from") ?? pictured("starts");
  const target = () => (targetOf(asked()) ? cellsAmong(entriesOf("to") ?? pictured("target")) : []);
  const walls = () => cellsAmong(entriesOf("blocked") ?? []);

  /** The map's walls, which are the picture's less those that were drawn. */
  function mapped() {
    const drawn = new Set(cellsAmong(entriesIn(panel.pictured?.asked.blocked ?? "", grid()) ?? []).map(String));
    return panel.values.map ? cellsOf(picture, "walls").filter((cell) => !drawn.has(String(cell))) : [];
  }

  /**
   * The cells that stay keep their spelling. With a map, numbers need coordinates, and the picture's count from the lower left.
   * @param {string} name
   * @param {Entry[]} entries
   */
  function put(name, entries) {
    const { map, coordinates } = panel.values;
    panel.move({ [name]: listOf(entries), ...(map && !coordinates && entries.some(isNumbers) && { coordinates: "bottom-left" }) });
  }

  /** @param {Cell} cell */
  function markOn(cell) {
    if (panel.drawn && has(cellsAmong(starts()), cell)) return "start";
    if (panel.drawn && has(target(), cell)) return "target";
    return has(walls(), cell) || has(mapped(), cell) ? "wall" : "";
  }
  const cursor = new Cursor(panel, markOn);

  /** @type {(tool: "wall" | "erase", last: Cell) => Stroke} */
  function wallStroke(tool, last) {
    const drawn = new Map(entriesOf("blocked")?.map((entry) => [String(entry.cell), entry]));
    const taken = new Set([cellsAmong(starts()), target(), mapped()].flat().map(String));
    const [size, sketch, isLive] = [grid(), svgPath(tool), drawn.size <= MOST_LIVE_WALLS];
    /** @type {Cell[]} */
    const changed = [];
    const putWalls = () => changed[0] && put("blocked", [...drawn.values()]);
    return {
      reach(cell) {
        const earlier = changed.length;
        for (const next of [last, ...line(last, cell)]) {
          const [key, count] = [String(next), drawn.size];
          if (tool === "erase") drawn.delete(key);
          else if (isOn(next, size) && !taken.has(key) && !drawn.has(key)) drawn.set(key, entryOf(next, size));
          if (drawn.size !== count) changed.push(next);
        }
        last = cell;
        // Each change brings a new picture, which ends the sketch. With none, it would stay.
        if (changed.length > earlier) cover(picture, sketch, changed);
        if (isLive) putWalls();
        if (changed[0]) return "";
        if (markOn(cell) === "wall") return has(mapped(), cell) ? "It belongs to the map, so change it there." : "";
        return tool === "erase" ? "There is no wall to erase." : "A wall needs an empty cell.";
      },
      end: (isUndone) => (isUndone ? sketch.remove() : putWalls()),
    };
  }

  /** @type {(tool: string, first: Cell) => Stroke} */
  function pieceStroke(tool, first) {
    // With no legend, what a map blocks may be a chess piece, to move or to take.
    const blocked = asked().walls || asked().free ? [...walls(), ...mapped()] : walls();
    const [before, size] = [starts(), grid()];
    // A start that is off the board is the first to be moved.
    const farness = (/** @type {Entry} */ { cell }) => (isOn(cell, size) ? gap(cell, first) : -1);
    const [nearest] = [...before].sort((a, b) => farness(a) - farness(b));
    const others = tool === "more" ? before : before.filter((start) => start !== nearest);
    return {
      reach(pointed) {
        const cell = within(pointed, size);
        if (tool === "more" && has(cellsAmong(before), first)) {
          const rest = before.filter((start) => gap(start.cell, first));
          if (!rest[0]) return "The last start has to stay.";
          put("from", rest);
        } else if (markOn(cell) === (tool === "target" ? tool : "start")) {
          panel.move({}); // This tries again if putting it there has failed.
          return "";
        } else if (has(blocked, cell)) return `${tool === "target" ? "The target" : "A start"} cannot go on a wall.`;
        else if (tool === "target") put("to", [entryOf(cell, size)]);
        else put("from", [...others, entryOf(cell, size)]);
        return tool === "target" && hidesTarget(panel.values) ? "The target shows once there is a single start." : "";
      },
    };
  }

  /** @type {(tool: string, first: Cell) => Stroke} */
  function begin(tool, first) {
    const isForWalls = tool === "wall" || tool === "erase";
    // Writing a list back would lose what cannot be read in it. The picture can stand in only for the starts that it shows.
    const name = isForWalls ? "blocked" : "from";
    const isUnread = !entriesOf(name) && (isForWalls || panel.pictured?.values.from !== panel.values.from);
    if (tool === "read" || (tool !== "target" && isUnread)) return { reach: () => (tool === "read" ? "" : `Mend ${name} first: it cannot be read.`) };
    return isForWalls ? wallStroke(tool, first) : pieceStroke(tool, first);
  }

  // While a finger draws on the picture, this covers the legend, so that a swipe from there still scrolls.
  panel.addEventListener("shown", () => panel.part(".foot").style.setProperty("--height", `${panel.pictured ? 100 * footOf(picture) : 0}%`));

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
      // On a large board a mark is larger than its cell, but only its own tool takes it by the rest.
      const isOnOwnMark = /start|target/.test(tool) && press.target instanceof Element && press.target.closest(`.${tool}`);
      const held = isOnMark ? /start|target|wall/.test(tool) && mark : isOnOwnMark && tool;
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
