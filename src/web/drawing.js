// The starts, the target and the walls of the Board panel. They are kept as cells, and the fields only spell them,
// so no other setting changes them. What has no room on the board is kept in hidden fields, and comes back with the room.
import { cellsIn, countsFromTop, gap, has, isOn, listOf, within } from "./cells.js";
import { measure } from "./layout.js";
import { hasPieces } from "./legend.js";

/** @import { Values } from "./api.js" */
/** @import { Cell, Grid } from "./cells.js" */
/** @typedef {Record<string, Cell[] | undefined>} Lists by field. A mark or a mistake has none, and stays as it was typed. */

const KEPT = { from: "keptFrom", to: "keptTo", blocked: "keptBlocked" };
const FIELDS = Object.entries(KEPT).flat();
const SIZING = ["width", "height", "map", "walls", "free"];

/**
 * @param {Cell} cell
 * @param {Grid} grid
 * @param {Set<string>} taken
 */
function nearestFree(cell, grid, taken) {
  const queue = new Map([[String(within(cell, grid)), within(cell, grid)]]);
  for (const [key, [x, y]] of queue) {
    if (!taken.has(key)) return queue.get(key);
    /** @type {Cell[]} */
    const around = [[x - 1, y], [x, y - 1], [x + 1, y], [x, y + 1]];
    for (const next of around) if (isOn(next, grid)) queue.set(String(next), next);
  }
  return undefined;
}

/**
 * Walls beyond the edge wait there. A start or target that has no room gets a stand-in on the nearest free cell.
 * @param {Lists} lists
 * @param {Grid} grid
 * @param {Cell[]} mapped the map's walls
 */
function fitted(lists, grid, mapped) {
  const walls = [...(lists.blocked ?? []), ...(lists.keptBlocked ?? [])];
  if (lists.keptBlocked?.[0]) walls.sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const [from, to] = [lists.keptFrom?.[0] ? lists.keptFrom : lists.from, lists.keptTo?.[0] ? lists.keptTo : lists.to];
  const taken = new Set([mapped, walls, from ?? [], to ?? []].flat().map(String));
  const fits = (/** @type {Cell} */ cell) => isOn(cell, grid) && !has(mapped, cell);
  /** @param {Cell} cell */
  function standIn(cell) {
    const free = fits(cell) ? cell : nearestFree(cell, grid, taken);
    taken.add(String(free));
    return free ? [free] : [];
  }
  const [starts, target] = [from?.flatMap(standIn), to?.flatMap(standIn)];
  // There has to be a start, so on a full board a wall makes way.
  const forced = from?.[0] && !starts?.[0] ? [within(from[0], grid)] : [];
  const isShown = (/** @type {Cell} */ wall) => isOn(wall, grid) && !has(forced, wall);
  return {
    ...(from && { from: starts?.concat(forced), keptFrom: from.every(fits) ? [] : from }),
    ...(to && { to: target, keptTo: to.every(fits) ? [] : to }),
    ...(lists.blocked && { blocked: walls.filter(isShown), keptBlocked: walls.filter((wall) => !isShown(wall)) }),
  };
}

export class Drawing {
  #panel;
  /** @type {Lists} */
  #lists = {};
  /** @type {Values} the text of each field when it last agreed with its list */
  #spelt = {};
  /** @type {Grid | undefined} the board that the lists are on */
  #grid;
  /** Whether the inputs have since asked for another. */
  #isMoving = false;
  /** @type {Values} the inputs at the last change */
  #seen = {};
  /** @type {Cell[]} the map's walls */
  mapped = [];

  /** @param {import("./panel.js").Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    panel.addEventListener("typed", () => this.#followTyping());
    panel.addEventListener("filled", () => {
      const [before, values] = [this.#seen, (this.#seen = panel.values)];
      const isLoaded = panel.cause === "loading";
      panel.part(".kept").hidden = Object.values(KEPT).every((name) => !values[name] || (values.map && name !== KEPT.blocked));
      if (isLoaded) [this.#grid, this.#spelt] = [undefined, {}];
      if (isLoaded || SIZING.some((name) => values[name] !== before[name])) this.refit(isLoaded);
    });
    // The link may have failed while the board was measured.
    panel.addEventListener("shown", () => panel.takesInput && this.#isMoving && this.refit(!this.#grid));
  }

  /**
   * The cells of a field, unless it holds a mark or a mistake.
   * @param {keyof KEPT} name
   */
  cellsOf(name) {
    return this.#read()[name];
  }

  /**
   * Sets a field by a gesture. A stand-in that stays where it is still stands for what is kept.
   * @param {keyof KEPT} name
   * @param {Cell[]} cells
   */
  put(name, cells) {
    if (name === "blocked") return this.#panel.move(this.#write({ blocked: cells }));
    const { [name]: shown = [], [KEPT[name]]: kept = [] } = this.#read();
    const meant = cells.map((cell) => kept[shown.findIndex((other) => !gap(other, cell))] ?? cell);
    this.#panel.move(this.#write({ [name]: cells, [KEPT[name]]: String(meant) === String(cells) ? [] : meant }));
  }

  /** Takes in the fields that were typed in or loaded. */
  #read() {
    const [{ values }, grid] = [this.#panel, this.#grid];
    for (const name of FIELDS) {
      if (!grid || values[name] === this.#spelt[name]) continue;
      const cells = cellsIn(values[name], grid);
      this.#lists[name] = name === "blocked" && cells?.some((cell) => !isOn(cell, grid)) ? undefined : cells;
      if (this.#lists[name]) this.#spelt[name] = values[name];
      else delete this.#spelt[name];
    }
    return this.#lists;
  }

  /**
   * Returns the text for each list. What was typed stays, as long as it means the same cells.
   * @param {Lists} lists
   */
  #write(lists, isRenamed = false) {
    const grid = this.#grid;
    /** @type {Values} */
    const texts = {};
    for (const [name, cells] of Object.entries(lists)) {
      if (!grid || !cells) continue;
      const isSame = !isRenamed && String(cellsIn(this.#spelt[name] ?? "?", grid)) === String(cells);
      texts[name] = this.#spelt[name] = isSame ? this.#spelt[name] : listOf(cells, grid);
      this.#lists[name] = cells;
    }
    return texts;
  }

  /** Runs before the panel asks. */
  #followTyping() {
    const [panel, before] = [this.#panel, this.#seen];
    const { values } = panel;
    // A typed start or target replaces the one that was kept, and no walls means none.
    for (const [name, kept] of Object.entries(KEPT))
      if (values[name] !== before[name] && (name !== "blocked" || !values[name].trim())) panel.fill({ [kept]: "" });
    if (!this.#grid || values.coordinates === before.coordinates) return;
    const lists = this.#read();
    this.#grid.coordinates = values.coordinates;
    panel.fill(this.#write(lists));
  }

  /**
   * Moves the drawing to the board that the inputs ask for. It keeps to the corner that the coordinates count from.
   * @param {boolean} isLoaded a link or an example is asked as it is
   */
  async refit(isLoaded = false) {
    const { values } = this.#panel;
    if (!this.#isMoving) this.#read();
    this.#isMoving = true;
    // Where there is no board, the panel's own requests say why.
    const [board, isChess] = await Promise.all([measure(values).catch(() => undefined), hasPieces(values)]);
    const now = this.#panel.values;
    if (!board || SIZING.some((name) => now[name] !== values[name])) return;
    const grid = { ...board.size, coordinates: now.coordinates };
    const before = this.#grid ?? grid;
    const rise = countsFromTop(grid) ? grid.rows - before.rows : 0;
    for (const name of FIELDS) this.#lists[name] = this.#lists[name]?.map(([x, y]) => [x, y + rise]);
    [this.#grid, this.#isMoving, this.mapped] = [grid, false, board.mapped];
    const lists = this.#read();
    if (!isLoaded) this.#panel.set(this.#write(fitted(lists, grid, isChess ? [] : board.mapped), grid.isNamed !== before.isNamed));
  }
}
