// The Board panel's cursor, and the line under the picture that says what is on a cell.
import { ask } from "./api.js";
import { isOn, listOf, within } from "./cells.js";
import { boardOf, cellAt, freesTarget, gridOf, markOn } from "./layout.js";
import { movesOf } from "./words.js";

/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {import("./round.js").Round} Round */

export class Cursor {
  #panel;
  #shape = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  /** @type {{cell: Cell, notice: string} | undefined} what the line is about */
  #subject;
  /** @type {{round?: Round, rows?: (number | null)[][]}} */
  #distances = {};
  /** @type {Cell} where the keys act. It also marks a click until the server has drawn it. */
  cell = [0, 0];

  /** @param {import("./panel.js").Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#shape.classList.add("cursor");
    panel.addEventListener("shown", () => {
      if (panel.takesInput) this.moveTo(this.cell);
      this.#write();
    });
    panel.picture.addEventListener("pointermove", (event) => {
      if (!panel.takesInput || event.buttons) return;
      const cell = cellAt(panel, event);
      if (isOn(cell, gridOf(panel.picture, panel.values)) && String(cell) !== String(this.#subject?.cell)) this.tell(cell);
    });
    // Else each edit in the form would be followed by a reading of some cell.
    panel.part("form").addEventListener("focusin", () => this.tell(undefined));
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    const grid = gridOf(this.#panel.picture, this.#panel.values);
    const box = grid.shape.getBBox();
    const [x, y] = (this.cell = within(cell, grid));
    const [width, height] = [box.width / grid.columns, box.height / grid.rows];
    const place = { x: box.x + x * width, y: box.y + (grid.rows - 1 - y) * height, width, height };
    for (const [name, value] of Object.entries(place)) this.#shape.setAttribute(name, String(value));
    grid.shape.ownerSVGElement?.append(this.#shape);
  }

  /**
   * Says what is on a cell, now and after each change of the picture.
   * @param {Cell | undefined} cell
   * @param {string} notice why a tool did nothing there
   */
  tell(cell, notice = "") {
    this.#subject = cell && { cell, notice };
    this.#write();
  }

  /** The picture's distances. They are long, so they are asked only once a cell is read. */
  #rows() {
    const { drawn, section } = this.#panel;
    if (!drawn || section.classList.contains("behind")) return undefined;
    if (this.#distances.round !== drawn) {
      /** @type {{round?: Round, rows?: (number | null)[][]}} */
      const distances = (this.#distances = { round: drawn });
      ask("board/distances", { ...boardOf(drawn.values), moves: drawn.values.moves, fields: "distances" })
        .then(({ text }) => (distances.rows = JSON.parse(text).distances) && this.#write())
        .catch(() => (distances.round = undefined)); // The next reading tries again.
    }
    return this.#distances.rows;
  }

  /** @type {(x: number, down: number) => number | string | null | undefined} */
  #distance(x, down) {
    const { drawn, picture } = this.#panel;
    if (!drawn || !freesTarget(drawn)) return this.#rows()?.[down]?.[x];
    const shade = picture.querySelector(`.reached[d*="M${x} ${down}h"]`)?.getAttribute("data-moves");
    return shade ? [...new Set(shade.split(" "))].join(" to ") : null;
  }

  #words() {
    const panel = this.#panel;
    if (!this.#subject || !panel.takesInput) return "";
    const [{ cell, notice }, grid] = [this.#subject, gridOf(panel.picture, panel.values)];
    if (!isOn(cell, grid)) return "";
    const mark = markOn(panel, cell);
    const distance = mark === "wall" || mark === "start" ? undefined : this.#distance(cell[0], grid.rows - 1 - cell[1]);
    const reach = distance === undefined ? "" : distance === null ? "not reached" : movesOf(String(distance));
    return `${listOf([cell], grid)}${mark && ` ${mark}`}${reach && `: ${reach}`}${notice && `. ${notice}`}`;
  }

  #write() {
    const [line, words] = [this.#panel.part(".spoken"), this.#words()];
    if (line.textContent !== words) line.textContent = words;
  }
}
