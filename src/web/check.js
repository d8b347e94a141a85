// The panel that checks a solution. The server gives the questions and judges every answer.
import { ask, askBatch, Problem } from "./api.js";
import { renderCode, renderTableLink } from "./calls.js";
import { find, fromTemplate } from "./dom.js";

/** @import { Values } from "./api.js" */
/** @typedef {{question: Values, expected: string, about: string}} Test */
/** @typedef {{correct?: boolean, verdict?: string, error?: {detail: string}}} Result */

const MOST_SHOWN = 20;
const SHOWN_CHARACTERS = 80;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Test} test */
const lineOf = ({ question }) => Object.values(question).join(" ");

/** @type {(test: Test, result: Result) => string} what the server adds about how it read an answer */
const hintOf = ({ expected }, { verdict = "", error }) => error?.detail ?? verdict.split(`; expected ${expected}; `)[1] ?? "";

/** @param {import("./panel.js").Panel[]} panels */
export function connectCheck(panels) {
  const section = find(document, "#check", HTMLElement);
  const part = (/** @type {string} */ selector) => find(section, selector, HTMLElement);
  const [menu, box] = [find(section, "select", HTMLSelectElement), find(section, "textarea", HTMLTextAreaElement)];
  /** @type {{choice: string, tests: Test[]} | undefined} */
  let loaded;
  let running = new AbortController();

  function chosen() {
    const [puzzle, base = ""] = menu.value.split(" ");
    return { puzzle, base };
  }

  /** @param {Test} test */
  function open({ question }) {
    const { puzzle, base } = chosen();
    // The Coverage panel counts its tiles from 1.
    const values = Object.entries(question).map(([name, value]) => [name, base ? String(Number(value) + 1) : value]);
    const panel = panels.find(({ id }) => id === puzzle);
    panel?.replace(Object.fromEntries(values));
    panel?.dispatchEvent(new Event("edit")); // Back returns here, even if no field has changed.
    panel?.section.scrollIntoView();
    panel?.picture.focus({ preventScroll: true });
  }

  /** @type {(test: Test, number: number, answer: string, result: Result) => DocumentFragment} */
  function renderWrong(test, number, answer, result) {
    const item = fromTemplate("wrong");
    const shown = answer.length > SHOWN_CHARACTERS ? `${answer.slice(0, SHOWN_CHARACTERS)}…` : answer;
    const texts = { line: `Line ${number}`, asked: lineOf(test), given: shown.trim() || "nothing", expected: test.expected, about: test.about, hint: answer.trim() && hintOf(test, result) };
    for (const [name, text] of Object.entries(texts)) find(item, `.${name}`, HTMLElement).textContent = text;
    find(item, "button", HTMLElement).addEventListener("click", () => open(test));
    return item;
  }

  /** @type {(tests: Test[], lines: string[], results: Result[]) => void} */
  function show(tests, lines, results) {
    const wrong = [...results.keys()].filter((i) => !results[i].correct);
    const isUneven = lines.length > 0 && lines.length !== tests.length;
    part(".warning").textContent = isUneven ? `The output has ${counted(lines.length, "line")}, but there are ${counted(tests.length, "question")}. Print one answer a line, and nothing else.` : "";
    part(".answer").textContent = results[0] ? `${wrong.length || isUneven ? `${results.length - wrong.length} of` : "All"} ${tests.length} are right` : "";
    part(".aside").textContent = wrong.length ? `${wrong.length > MOST_SHOWN ? `These are the first ${MOST_SHOWN} of ${wrong.length} wrong ones. ` : ""}Choose one to see its picture.` : "";
    part("ol").replaceChildren(...wrong.slice(0, MOST_SHOWN).map((i) => renderWrong(tests[i], i + 1, lines[i] ?? "", results[i])));
  }

  /** @param {AbortSignal} signal */
  async function loadTests(signal) {
    const [choice, { puzzle, base }] = [menu.value, chosen()];
    if (loaded?.choice === choice) return loaded.tests;
    loaded = undefined;
    part(".questions").replaceChildren();
    show([], [], []);
    /** @type {Values[]} */
    const rows = JSON.parse((await ask(`${puzzle}/tests`, { base }, signal)).text);
    if (rows.some(({ error }) => error)) throw new Problem({ detail: "The server was too busy to give every question." });
    const tests = rows.map(({ expected, about, ...question }) => ({ question, expected, about }));
    const link = renderTableLink({ label: "Download questions.txt", path: `${puzzle}/tests`, values: { base, format: "text" }, file: "questions.txt" });
    const note = `${tests.length} questions, each a line with ${Object.keys(tests[0].question).join(" ")}`;
    part(".questions").replaceChildren(note, renderCode("tests", "test questions", tests.map((test) => `${lineOf(test)}\n`).join("")), link);
    return (loaded = { choice, tests }).tests;
  }

  async function refresh() {
    running.abort();
    const { signal } = (running = new AbortController());
    const output = box.value.trimEnd();
    const lines = output ? output.split("\n") : [];
    let failure = "";
    section.classList.add("behind");
    try {
      const tests = await loadTests(signal);
      const { puzzle, base } = chosen();
      // The question goes apart from its answer, so that no line can change what was asked.
      const items = tests.map(({ question }, i) => ({ ...question, answer: lines[i] ?? "" }));
      /** @type {Result[]} */
      const results = lines.length ? JSON.parse((await askBatch(`${puzzle}/check`, { base, fields: "correct,verdict" }, items, signal)).text) : [];
      show(tests, lines, results);
    } catch (error) {
      if (signal.aborted) return;
      show([], [], []);
      failure = Problem.of(error).message;
    }
    part(".general").textContent = failure;
    if (!failure && document.activeElement === part(".retry")) box.focus();
    part(".retry").hidden = !failure;
    section.classList.remove("behind");
  }

  part("form").addEventListener("input", refresh);
  part(".retry").addEventListener("click", refresh);
  refresh();
}
