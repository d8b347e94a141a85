// Makes programs that differ from a solution in one operator, constant, comparison or slip.
import assert from "node:assert/strict";

const others = (group) => group.map((token) => [token, group.filter((other) => other !== token)]);
const REPLACEMENTS = new Map([
  ...others([" + ", " - ", " * ", " / ", " % "]),
  ...others([" < ", " <= ", " > ", " >= ", " === ", " !== "]),
  ...others([" += ", " -= ", " *= ", " /= "]),
  ...others([" && ", " || "]),
  ...others(["Math.min", "Math.max"]),
  ...others(["Math.floor", "Math.ceil", "Math.round"]),
  ["Math.abs", [""]],
  [" ** ", [" * "]],
  ["-", [""]],
]);
const TOKEN = /\/\/.*| [-+*/%<>=!&|]+ |Math\.\w+|-|(?<!\w)\d+/g;

/** The sources of a solution's mutants, each with the change in words. */
export function* mutantsOf(solution, slips) {
  const source = String(solution);
  for (const { 0: token, index } of source.matchAll(TOKEN))
    for (const other of /^\d/.test(token) ? [`${+token + 1}`, `(${token - 1})`] : (REPLACEMENTS.get(token) ?? [])) {
      const [before, after] = [source.slice(0, index), source.slice(index + token.length)];
      yield [before + other + after, `${before.split("\n").at(-1).trimStart()}«${other}»${after.split("\n")[0]}`];
    }
  for (const slip of slips) {
    let changed = source;
    for (let i = 0; i < slip.length; i += 2) {
      assert.ok(changed.includes(slip[i]), slip[i]);
      changed = changed.replace(slip[i], slip[i + 1]);
    }
    yield [changed, slip[1]];
  }
}

/** What the program prints for each question. It ends, as a real one would, where it throws or its loops pass `mostSteps`. */
export function run(source, questions, mostSteps) {
  const bounded = source.replace(/^ *(for|while) \(.*\) \{$/gm, "$& if (--steps < 0) throw new RangeError();");
  const program = new Function("steps", "question", `return (${bounded})(...question.split(" ").map(Number))`);
  const lines = [];
  try {
    for (const question of questions) lines.push(program(mostSteps, question));
  } catch {
    // The questions that are left get no answer.
  }
  return lines;
}
