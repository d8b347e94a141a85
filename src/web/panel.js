// One question's inputs, answer and picture.
//
// One round of requests runs at a time. An edit lets it finish and be shown, dimmed, and then the newest
// values are asked, so the answer follows a drag as fast as the link allows. Only a slow request is dropped.
import { renderCall, renderEmbedding, renderTableLink } from "./calls.js";
import { find, fromTemplate } from "./dom.js";
import { focusKeeper } from "./focus.js";
import { darkMode, Round } from "./round.js";
import { unbroken } from "./words.js";

/** @import { Values } from "./api.js" */

/**
 * @typedef {object} Question
 * @property {string} id its section, and the name of its picture's route
 * @property {(values: Values, survey?: import("./survey.js").Survey) => import("./round.js").Call[]} calls what to ask, and how to word each answer
 * @property {(panel: Panel) => void} connect makes the picture take input
 * @property {RegExp} movable the inputs that may differ from the picture's while it does so, since gestures set them
 * @property {(values: Values, ask: import("./api.js").Asker) => Promise<import("./survey.js").Survey>} [survey] what to find out first
 * @property {(values: Values) => Values} [toDraw] the picture's parameters, if they are not just the inputs
 * @property {(values: Values, faulty: string) => Values | undefined} [toMend] those of a blank picture, if a click can set `faulty`
 * @property {(shown: Element, fitted: Element) => Values | undefined} [keepView] more of them, after a gesture
 * @property {(round: Round) => import("./calls.js").Table | undefined} [table] the table behind the answer
 * @property {(round: Round) => string} [remark] small print about the picture
 * @property {string} [tooHard] why time can run out
 */

const SLOW_MS = 600;
const TICK_MS = 100;

/**
 * Sends "filled" when any input has changed, "edit" if the visitor did that, "surveyed" when the
 * running round has its survey, and "shown" when a round's outcome is on the page.
 */
export class Panel extends EventTarget {
  /** @type {Round | undefined} */
  running;
  /** The newest values, as JSON, whatever became of the requests for them. */
  #wanted = "";
  /** Whether they came from a gesture, after which the picture keeps its view. */
  #isGesture = false;
  /** @type {Round | undefined} the one whose picture is shown, blank or not, unless later inputs were refused */
  pictured;
  /** @type {Round | undefined} the last one to be shown */
  shown;
  #keepingFocus = focusKeeper(this);

  /** @param {Question} question */
  constructor(question) {
    super();
    this.question = question;
    this.id = question.id;
    this.section = find(document, `#${question.id}`, HTMLElement);
    this.part(".outcome").append(fromTemplate("outcome"));
    this.picture = this.part(".picture");
    const fields = [...this.part("form").querySelectorAll("[name]")];
    this.inputs = /** @type {(HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement)[]} */ (fields);
    this.defaults = Object.fromEntries(this.inputs.map((input) => [input.name, "defaultValue" in input ? input.defaultValue : ""]));
    this.part("figcaption").before(fromTemplate("spoken"));

    for (const input of this.inputs) {
      input.addEventListener("input", () => this.set({}));
      input.id = `${this.id}-${input.name}`;
      // An error takes the form's whole width, so it stands at the hr that ends its field's row.
      const error = find(fromTemplate("error"), "p", HTMLElement);
      input.setAttribute("aria-describedby", (error.id = `${input.id}-error`));
      this.part(`.field:has(#${input.id}) ~ hr`).before(error);
    }
    for (const example of this.part(".examples").querySelectorAll("button"))
      example.addEventListener("click", () => this.replace(Object.fromEntries(new URLSearchParams(example.value))));
    this.part(".cancel").addEventListener("click", () => this.running?.cancel());
    this.part(".retry").addEventListener("click", () => this.#refresh());
    darkMode.addEventListener("change", () => (this.shown?.picture || this.shown?.blank || this.running) && this.#refresh());
    question.connect(this);
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.section, selector, HTMLElement);
  }

  /** @returns {Values} */
  get values() {
    return Object.fromEntries(this.inputs.map((input) => [input.name, input.value]));
  }

  /** The round whose answer the picture shows. */
  get drawn() {
    return this.pictured?.picture && this.pictured;
  }

  get takesInput() {
    const shown = this.pictured?.values;
    return this.inputs.every(({ name, value }) => shown && (this.question.movable.test(name) || shown[name] === value));
  }

  /**
   * Fills in inputs, and asks if that changes anything. Returns whether it does.
   * @param {Values} values
   */
  load(values, isGesture = false) {
    for (const input of this.inputs) {
      const value = values[input.name];
      if (value === undefined) continue;
      input.value = value;
      // A link may have what a menu lacks, and then the server says whether that will do.
      if (input instanceof HTMLSelectElement && input.value !== value) input.add(new Option(value, value, false, true));
    }
    const wanted = JSON.stringify(this.values);
    if (wanted === this.#wanted) return false;
    this.#wanted = wanted;
    this.#isGesture = isGesture;
    this.#showReadiness();
    this.dispatchEvent(new Event("filled"));
    this.#refresh();
    return true;
  }

  /**
   * The same, as the visitor's own edit.
   * @param {Values} values
   */
  set(values, isGesture = false) {
    if (this.load(values, isGesture)) this.dispatchEvent(new Event("edit"));
    // Whoever repeats what has failed wants it tried again.
    else if (!this.running && !this.part(".retry").hidden) this.#refresh();
  }

  /** @param {Values} values a whole question, so the other inputs are emptied */
  replace(values) {
    this.set(Object.fromEntries(this.inputs.map(({ name }) => [name, values[name] ?? ""])));
  }

  /** @param {Values} values from a gesture on the picture */
  move(values) {
    this.set(values, true);
  }

  /** @param {string} words for the line under the picture */
  say(words) {
    const line = this.part(".spoken");
    if (line.textContent !== words) line.textContent = words;
  }

  /** @param {string} reason to show in place of the picture */
  dropPicture(reason) {
    this.pictured = undefined;
    this.picture.replaceChildren(reason);
    this.#showReadiness();
  }

  #showReadiness() {
    this.picture.setAttribute("aria-disabled", String(!this.takesInput));
  }

  /** @param {string} message why something other than a round has failed */
  report(message) {
    this.part(".general").textContent = message;
  }

  async #refresh() {
    this.section.classList.add("behind");
    if (this.running) {
      this.running.isOutdated = true;
      return;
    }
    const round = (this.running = new Round(this.question, this.values));
    const timer = this.#watch(round);
    await round.run(this.#isGesture ? this.picture.firstElementChild : null, () => this.dispatchEvent(new Event("surveyed")));
    clearInterval(timer);
    this.running = undefined;
    if (round.picture || !round.isOutdated) this.#keepingFocus(() => this.#showOutcome(round));
    if (round.isOutdated) this.#refresh();
  }

  /**
   * While a request is slow, drops it if it is no longer wanted, and else shows the progress.
   * @param {Round} round
   */
  #watch(round) {
    let shown = -1;
    return setInterval(() => {
      if (round.wait < SLOW_MS) return;
      if (round.isOutdated) return round.cancel();
      this.#keepingFocus(() => {
        if (shown < round.answers.length) this.#showAnswers(round);
        shown = round.answers.length;
        this.part(".progress span").textContent = `${((performance.now() - round.startedAt) / 1000).toFixed(1)} s`;
        this.part(".progress").hidden = false;
      });
    }, TICK_MS);
  }

  /** @param {Round} round of which it shows what has arrived, and nothing older */
  #showAnswers(round) {
    const { answers, picture, problem } = round;
    const words = (/** @type {"text" | "aside"} */ kind) => unbroken(answers.flatMap((answer) => answer[kind] || []).join("\n"));
    this.part(".answer").replaceChildren(...words("text"));
    this.part(".aside").replaceChildren(...words("aside"));
    // A later call knows more of the question.
    const warning = answers.at(-1)?.warning;
    this.part(".warning").textContent = warning ? `Warning: ${warning}` : "";
    this.part(".calls").replaceChildren(...[...answers, problem].flatMap((part) => (part?.reply ? renderCall(part.reply) : [])));
    this.section.classList.toggle("behind", round.isOutdated);
    this.section.classList.toggle("stale", !picture);

    const faulty = this.inputs.find(({ name }) => name === problem?.parameter);
    for (const input of this.inputs) input.setAttribute("aria-invalid", String(input === faulty));
    for (const error of this.section.querySelectorAll(".error")) error.textContent = "";
    this.part(faulty ? `#${faulty.id}-error` : ".general").textContent = problem?.message ?? "";
    this.part(".retry").hidden = !problem || Boolean(faulty);
  }

  /** @param {Round} round */
  #showOutcome(round) {
    this.#showAnswers(round);
    this.part(".progress").hidden = true;
    this.shown = round;
    const svg = round.picture?.svg ?? round.blank;
    // A failure that is no fault of the inputs leaves the picture in use.
    if (svg ?? round.problem?.parameter) this.pictured = svg && round;
    if (svg) {
      this.picture.replaceChildren(svg);
      this.picture.classList.toggle("blank", !round.picture);
    } else if (round.isTooLargeToDraw) this.dropPicture("This is too large to draw, but the answer stands.");
    this.#showReadiness();
    this.say("");
    if (round.picture) {
      const table = this.question.table?.(round);
      this.part(".embed").replaceChildren(renderEmbedding(round.picture), table ? renderTableLink(table) : "");
    }
    this.dispatchEvent(new Event("shown"));
  }
}
