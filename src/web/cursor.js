// The Board panel's cursor, and the line under the picture that says what is on a cell.
import { ask } from "./api.js";
import { entryOf, isOn, within } from "./cells.js";
import { pointerIn, svgPath } from "./dom.js";
import { cellAt, cover, distancesOf, freesTarget, sizeIn } from "./layout.js";
import { movesOf } from "./words.js";

/** @import { Cell } from "./cells.js" */

export class Cursor {
  #panel;
  #markOn;
  #shape = svgPath("cursor");
  /** @type {{cell: Cell, notice: string} | undefined} what the line is about */
  #subject;
  /** @type {{round?: object, rows?: (number | null)[][]}} */
  #distances = {};
  /** @type {Cell} where the keys act. It also marks a click until the server has drawn it. */
  cell = [0, 0];

  /**
   * @param {import("./panel.js").Panel} panel
   * @param {(cell: Cell) => string} markOn what the visitor sees on a cell
   */
  constructor(panel, markOn) {
    this.#panel = panel;
    this.#markOn = markOn;
    panel.addEventListener("shown", () => {
      if (panel.takesInput) this.moveTo(this.cell);
      this.#write();
    });
    panel.picture.addEventListener("pointermove", (event) => {
      if (!panel.takesInput || event.buttons) return;
      const cell = cellAt(panel.picture, event);
      if (isOn(cell, sizeIn(panel.picture)) && String(cell) !== String(this.#subject?.cell)) this.#tell({ cell, notice: "" });
    });
    // Else each edit in the form would be followed by a reading of some cell.
    panel.part("form").addEventListener("focusin", () => this.#tell(undefined));
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    const { picture } = this.#panel;
    cover(picture, this.#shape, [(this.cell = within(cell, sizeIn(picture)))]);
  }

  /**
   * Marks a cell and says what is on it, now and after each change of the picture.
   * @param {Cell} cell
   * @param {string} notice why a tool did nothing there
   */
  point(cell, notice = "") {
    this.moveTo(cell);
    this.#tell({ cell: this.cell, notice });
  }

  /** @param {{cell: Cell, notice: string} | undefined} subject */
  #tell(subject) {
    this.#subject = subject;
    this.#shape.classList.toggle("told", subject?.cell === this.cell);
    this.#write();
  }

  /**
   * The picture's distances. They are long, so they are asked only once a cell is read.
   * @param {import("./round.js").Round} drawn
   */
  #rows(drawn) {
    if (this.#distances.round !== drawn) {
      this.#distances = { round: drawn };
      const distances = this.#distances;
      ask("board/distances", { ...distancesOf(drawn.asked, drawn.survey), fields: "distances" })
        .then(({ text }) => (distances.rows = JSON.parse(text).distances) && this.#write())
        .catch(() => (distances.round = undefined)); // The next reading tries again.
    }
    return this.#distances.rows;
  }

  /** @param {Cell} cell */
  #distance(cell) {
    const { drawn, picture, section } = this.#panel;
    // The picture may be that of earlier inputs.
    if (!drawn || section.matches(".behind, .stale")) return undefined;
    if (!freesTarget(drawn)) return this.#rows(drawn)?.at(-1 - cell[1])?.[cell[0]];
    // Only the picture has the piece's cell free, so the shade under the cell has to say.
    const probe = svgPath("probe");
    cover(picture, probe, [cell]);
    const { x, y, width, height } = probe.getBoundingClientRect();
    probe.remove();
    const shades = /** @type {SVGPathElement[]} */ ([...picture.querySelectorAll(".reached")]);
    const shade = shades.find((shape) => shape.isPointInFill(pointerIn(shape, { clientX: x + width / 2, clientY: y + height / 2 })));
    return shade ? [...new Set(shade.dataset.moves?.split(" "))].join(" to ") : null;
  }

  #words() {
    const panel = this.#panel;
    if (!this.#subject || !panel.takesInput) return "";
    const [{ cell, notice }, size] = [this.#subject, sizeIn(panel.picture)];
    if (!isOn(cell, size)) return "";
    const mark = this.#markOn(cell);
    const distance = mark === "wall" || mark === "start" ? undefined : this.#distance(cell);
    const reach = distance === undefined ? "" : distance === null ? "not reached" : movesOf(String(distance));
    const name = entryOf(cell, { ...size, coordinates: panel.values.coordinates }).text.replace(/(.+),(.+)/, "($1, $2)");
    return `${name}${mark && ` ${mark}`}${reach && `: ${reach}`}${notice && `. ${notice}`}`;
  }

  #write() {
    this.#panel.say(this.#words());
  }
}
