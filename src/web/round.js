// The requests for one state of a panel's inputs.
import { ask, pictureIn, Problem } from "./api.js";
import { urlOf } from "./request.js";

/** @import { Values, Reply } from "./api.js" */
/** @typedef {{svg: Element, request: import("./request.js").Request, url?: URL}} Picture */

/**
 * @typedef {object} Call
 * @property {string} name what it finds out, such as "the route"
 * @property {string} path
 * @property {Values} values
 * @property {(json: string, earlier: string[]) => string | Promise<string>} [describe] the words for the answer
 * @property {(json: string) => string} [remark] words that go under it, in small print
 */

export const darkMode = matchMedia("(prefers-color-scheme: dark)");

export class Round {
  #controller = new AbortController();
  #askedAt = 0;
  startedAt = performance.now();
  /** Whether the inputs have changed since. */
  isOutdated = false;
  /** @type {{reply: Reply, text: string, aside: string, warning?: string}[]} */
  answers = [];
  /** @type {Picture | undefined} */
  picture;
  /** @type {Element | undefined} a picture with no answer in it, on which a click can mend the problem */
  blank;
  /** @type {Problem | undefined} */
  problem;
  isTooLargeToDraw = false;
  /** @type {Call[]} */
  calls = [];
  /** @type {import("./survey.js").Survey | undefined} what had to be found out before the calls */
  survey;

  /**
   * @param {import("./panel.js").Question} question
   * @param {Values} values
   */
  constructor(question, values) {
    this.question = question;
    this.values = values;
  }

  /** The values that go to the server. */
  get asked() {
    return this.survey?.asked ?? this.values;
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
   * @param {() => void} surveyed is called between the survey and the calls
   */
  async run(shown, surveyed) {
    try {
      this.survey = await this.question.survey?.(this.values, (path, values) => this.#ask(path, values));
      surveyed();
      if (this.survey?.refusal) throw this.survey.refusal;
      if (this.survey?.lacksLegend) return;
      this.calls = this.question.calls(this.asked, this.survey);
      for (const { path, values, describe, remark } of this.calls) {
        const reply = await this.#ask(path, values);
        const text = (await describe?.(reply.text, this.answers.map((earlier) => earlier.reply.text))) ?? "";
        this.answers.push({ reply, text, aside: remark?.(reply.text) ?? "", warning: JSON.parse(reply.text).warning });
      }
      const values = this.question.toDraw?.(this.asked) ?? this.asked;
      const fitted = await this.#draw(values);
      const view = shown && this.question.keepView?.(shown, fitted.svg);
      this.picture = view ? await this.#draw({ ...values, ...view }) : fitted;
      this.answers[0].aside ||= this.question.remark?.(this) ?? "";
    } catch (error) {
      const problem = (this.problem = Problem.of(error));
      if (problem.code === "time_limit") problem.message = this.#whatIsMissing();
      this.isTooLargeToDraw = problem.code === "limit_exceeded" && this.calls.length > 0 && this.answers.length === this.calls.length;
      if (this.isTooLargeToDraw) problem.message += ". Only the picture has this limit, so the answer stands.";
      await this.#drawBlank(problem);
    }
  }

  /** @param {Problem} problem */
  async #drawBlank({ parameter }) {
    const values = parameter && !this.isOutdated && this.question.toMend?.(this.asked, parameter);
    if (!values) return;
    this.blank = await this.#draw({ ...values, caption: "off" }).then(({ svg }) => svg, () => undefined);
    this.blank?.querySelector("title")?.replaceChildren(`Choose ${parameter}`);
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
    const [path, themed] = [`${this.question.id}.svg`, { ...values, theme: darkMode.matches ? "dark" : "" }];
    const reply = await this.#ask(path, themed);
    return { svg: pictureIn(reply), request: reply.request, url: urlOf(path, themed) };
  }

  #whatIsMissing() {
    const names = [...this.calls.slice(this.answers.length).map(({ name }) => name), "the picture"];
    const cause = this.question.tooHard ?? "This is too much to work out";
    return `${cause} in the time that the server allows. Missing: ${names.join(", ")}.`;
  }
}
