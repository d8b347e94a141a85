// One question's inputs, answer and picture, and the requests that keep them in step.
import { ask, problemOf } from "./api.js";
import { renderCall, renderImageTag } from "./calls.js";
import { find, fromTemplate } from "./dom.js";

/** @typedef {import("./api.js").Values} Values */
/** @typedef {import("./api.js").Reply} Reply */
/** @typedef {{path: string, values: Values, describe: (json: string) => string}} Call */

/**
 * @typedef {object} Question
 * @property {string} id its section, and the name of its route
 * @property {(values: Values) => Call[]} calls what to ask, and how to word each answer
 * @property {(panel: Panel) => void} connect makes the picture take input
 */

const EDIT_DELAY_MS = 80;
const PROGRESS_MS = 300;

export class Panel {
  /** @type {AbortController | undefined} */
  #request;
  #editTimer = 0;
  /** The values that the page shows, or is about to. */
  #asked = "";
  /** @type {{reply: Reply, text: string}[]} */
  #answers = [];
  /** @type {Values} the values that the picture shows */
  drawn = {};

  /**
   * @param {Question} question
   * @param {(panel: Panel) => void} onEdit
   */
  constructor(question, onEdit) {
    this.question = question;
    this.id = question.id;
    this.onEdit = onEdit;
    this.section = find(document, `#${question.id}`, HTMLElement);
    this.part(".outcome").append(fromTemplate("outcome"));
    this.picture = this.part(".picture");
    this.inputs = [...this.section.querySelectorAll("input")].filter((input) => input.name);

    for (const input of this.inputs) input.addEventListener("input", () => this.set({}));
    for (const example of this.part(".examples").querySelectorAll("button"))
      example.addEventListener("click", () => {
        for (const input of this.inputs) input.value = "";
        this.set(Object.fromEntries(new URLSearchParams(example.value)));
      });
    this.part(".cancel").addEventListener("click", () => {
      this.#request?.abort();
      this.#fail({ detail: "Cancelled." });
      this.part(".retry").focus();
    });
    this.part(".retry").addEventListener("click", () => this.refresh());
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

  /** @param {Values} values */
  set(values) {
    for (const input of this.inputs) if (input.name in values) input.value = values[input.name];
    if (JSON.stringify(this.values) === this.#asked) return;
    this.onEdit(this);
    if (this.#editTimer) return;
    this.#editTimer = setTimeout(() => {
      this.#editTimer = 0;
      this.refresh();
    }, EDIT_DELAY_MS);
  }

  /** Asks again if need be. A newer request ends the older one, whose reply is then never shown. */
  async refresh() {
    const values = this.values;
    if (JSON.stringify(values) === this.#asked) return;
    this.#asked = JSON.stringify(values);
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    this.#answers = [];
    const stopProgress = this.#showProgress(signal);
    try {
      await this.#fetchAll(values, signal);
    } catch {
      if (!signal.aborted) this.#fail({ detail: "The server cannot be reached. Is it running?" });
    }
    if (!signal.aborted) stopProgress();
  }

  /**
   * One after the other, so that a hard number holds one of the server's workers and not three.
   * @param {Values} values
   * @param {AbortSignal} signal
   */
  async #fetchAll(values, signal) {
    for (const call of this.question.calls(values)) {
      const reply = await ask(call.path, call.values, signal);
      this.#answers.push({ reply, text: reply.ok ? call.describe(reply.text) : "" });
      if (!reply.ok) return this.#fail(problemOf(reply));
    }
    const drawing = await ask(`${this.id}.svg`, values, signal);
    if (!drawing.ok) return this.#fail(problemOf(drawing));
    this.#showAnswers();
    this.picture.replaceChildren(new DOMParser().parseFromString(drawing.text, "image/svg+xml").documentElement);
    this.part(".embed").replaceChildren(renderImageTag(drawing));
    this.section.classList.remove("stale");
    this.drawn = values;
    this.section.dispatchEvent(new Event("drawn"));
  }

  /** Shows what has arrived for the present values, and nothing older. */
  #showAnswers() {
    this.part(".answer").textContent = this.#answers.map(({ text }) => text).join("\n").trim();
    this.part(".calls").replaceChildren(...this.#answers.flatMap(({ reply }) => renderCall(reply)));
    this.part(".retry").hidden = true;
    this.section.classList.add("stale");
    for (const error of this.section.querySelectorAll(".error")) error.textContent = "";
    for (const input of this.inputs) input.removeAttribute("aria-invalid");
  }

  /** @param {import("./api.js").Problem} problem */
  #fail(problem) {
    this.#showAnswers();
    this.#asked = "";
    const input = this.inputs.find(({ name }) => name === problem.parameter);
    input?.setAttribute("aria-invalid", "true");
    this.part(input ? `#${input.id}-error` : ".general").textContent = problem.detail;
    this.part(".retry").hidden = Boolean(input);
  }

  /**
   * Returns the function that hides it again, which aborting does too.
   * @param {AbortSignal} signal
   */
  #showProgress(signal) {
    const progress = this.part(".progress");
    const start = performance.now();
    let shown = -1;
    const timer = setInterval(() => {
      if (shown < this.#answers.length) this.#showAnswers();
      shown = this.#answers.length;
      this.part(".progress span").textContent = `${((performance.now() - start) / 1000).toFixed(1)} s`;
      progress.hidden = false;
    }, PROGRESS_MS);
    const stop = () => {
      clearInterval(timer);
      progress.hidden = true;
    };
    signal.addEventListener("abort", stop);
    return stop;
  }
}
