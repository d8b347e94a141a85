// The requests for one state of a panel's inputs.
import { ask, Problem } from "./api.js";

/** @typedef {import("./api.js").Values} Values */
/** @typedef {import("./api.js").Reply} Reply */

/**
 * @typedef {object} Call
 * @property {string} name what it finds out, such as "the route"
 * @property {string} path
 * @property {Values} values
 * @property {(json: string) => string} describe
 * @property {boolean} [isAside] whether its words go under the answer, in small print
 */

export const darkMode = matchMedia("(prefers-color-scheme: dark)");

export class Round {
  #controller = new AbortController();
  #askedAt = 0;
  startedAt = performance.now();
  /** Whether the inputs have changed since. */
  isOutdated = false;
  /** @type {{call: Call, reply: Reply, text: string}[]} */
  answers = [];
  /** @type {{svg: Element, url: URL} | undefined} */
  picture;
  /** @type {Problem | undefined} */
  problem;

  /**
   * @param {import("./panel.js").Question} question
   * @param {Values} values
   */
  constructor(question, values) {
    this.question = question;
    this.values = values;
    this.calls = question.calls(values);
  }

  /** How long the present request has gone unanswered, in milliseconds. */
  get wait() {
    return performance.now() - this.#askedAt;
  }

  cancel() {
    this.#controller.abort();
  }

  /**
   * Asks one after the other, so that a hard number holds one of the server's workers and not four.
   * @param {Element | null} shown a picture whose view is to be kept, if possible
   */
  async run(shown) {
    try {
      for (const call of this.calls) {
        const reply = await this.#ask(call.path, call.values);
        this.answers.push({ call, reply, text: call.describe(reply.text) });
      }
      const values = this.question.toDraw?.(this.values) ?? this.values;
      const fitted = await this.#draw(values);
      const view = shown && this.question.keepView?.(shown, fitted.svg);
      this.picture = view ? await this.#draw({ ...values, ...view }) : fitted;
    } catch (error) {
      this.problem = error instanceof Problem ? error : new Problem({ detail: "The server's reply cannot be read." });
      if (this.problem.code === "time_limit") this.problem.message = this.#whatIsMissing();
    }
  }

  /**
   * @param {string} path
   * @param {Values} values
   */
  #ask(path, values) {
    this.#askedAt = performance.now();
    return ask(path, values, this.#controller.signal);
  }

  /** @param {Values} values */
  async #draw(values) {
    const { text, url } = await this.#ask(`${this.question.id}.svg`, { ...values, theme: darkMode.matches ? "dark" : "" });
    return { svg: new DOMParser().parseFromString(text, "image/svg+xml").documentElement, url };
  }

  #whatIsMissing() {
    const names = [...this.calls.slice(this.answers.length).map(({ name }) => name), "the picture"];
    const cause = this.question.tooHard ?? "This is too much to work out";
    return `${cause} in the time that the server allows. Missing: ${names.join(", ")}.`;
  }
}
