// One question's inputs, answer and picture, and the requests that keep them in step.
import { ask, problemOf } from "./api.js";
import { renderCall } from "./calls.js";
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
    /** @type {Reply[]} */
    const replies = [];
    const lines = [];
    for (const call of this.question.calls(values)) {
      const reply = await ask(call.path, call.values, signal);
      replies.push(reply);
      if (!reply.ok) return this.#fail(problemOf(reply), replies);
      lines.push(call.describe(reply.text));
    }
    this.#show(lines.join("\n"), replies);
    const drawing = await ask(`${this.id}.svg`, values, signal);
    if (!drawing.ok) return this.#fail(problemOf(drawing), replies);
    const svg = new DOMParser().parseFromString(drawing.text, "image/svg+xml").documentElement;
    this.picture.replaceChildren(svg);
    this.section.classList.remove("stale");
    this.section.dispatchEvent(new Event("answered"));
  }

  /**
   * @param {string} answer
   * @param {Reply[]} replies
   */
  #show(answer, replies) {
    this.part(".answer").textContent = answer;
    this.part(".calls").replaceChildren(...replies.map(renderCall));
    this.part(".retry").hidden = true;
    for (const error of this.section.querySelectorAll(".error")) error.textContent = "";
    for (const input of this.inputs) input.removeAttribute("aria-invalid");
  }

  /**
   * @param {import("./api.js").Problem} problem
   * @param {Reply[]} replies
   */
  #fail(problem, replies = []) {
    this.#show("", replies);
    this.#asked = "";
    this.section.classList.add("stale");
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
    const answer = this.part(".answer");
    const shownBefore = answer.firstChild;
    const start = performance.now();
    const timer = setInterval(() => {
      if (answer.firstChild === shownBefore) this.#show("", []);
      this.section.classList.add("stale");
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
