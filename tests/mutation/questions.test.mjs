// Every wrong solution has to fail its puzzle's test questions, and every sound one has to pass them.
// A mutant that passes is run on a much wider set of questions, and has to be right on all of those too.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { mutantsOf, run } from "./mutants.mjs";
import { shareInBigIntegers, SOLUTIONS, walkInFractions } from "./solutions.mjs";

const SEED = Number(process.env.SEED ?? 1);
const gridsolve = (words, input) => spawnSync(`${process.env.GRIDSOLVE_BUILD}/gridsolve`, words, { input, encoding: "utf8", maxBuffer: 1 << 28 });
const linesOf = (...words) => gridsolve(words).stdout.trim().split("\n");

/** The first verdict that is not ok, or undefined. */
function firstFault(puzzle, questions, answers) {
  const { stdout } = gridsolve([`${puzzle}/check`], questions.map((question, i) => `${question}\t${answers[i] ?? ""}\n`).join(""));
  const verdicts = stdout.trim().split("\n");
  assert.equal(verdicts.length, questions.length);
  return verdicts.find((verdict) => verdict !== "ok");
}

/** Walks of every size up to the default bound, many of them on or beside a corner or an axis. */
function randomWalks(count) {
  let state = SEED;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  return Array.from({ length: count }, () => {
    const decimals = pick([0, 1, 2, 4, 6]);
    const round = (value) => Number(value.toFixed(decimals));
    const r = round(10 ** (6 * random() - 3));
    const near = () => pick([0, 0, 1, -1]) * 10 ** (-4 * random());
    const t = Math.max(-r, Math.min(r, round(pick([r, -r, 0, r * (2 * random() - 1), r * (2 * random() - 1)]) + near())));
    const sides = pick([0, 1, 4, 4, 8, 40, 40, 400, 3990]) * (2 * random() - 1);
    const d = pick([2 * r * sides, 2 * r * Math.round(sides) + near(), r * Math.round(sides) + pick([t, -t]) + near()]);
    return [...pick([[r, t], [-r, t], [t, r], [t, -r]]), d].map((value) => value.toFixed(decimals)).join(" ");
  });
}

const triangle = (most) => Array.from({ length: most }, (_, n) => Array.from({ length: n + 1 }, (_, x) => `${n + 1} ${x + 1}`)).flat();

/** For each puzzle: the wider questions, and a bound on the loops' steps for a test question and for one of those. */
const SEARCHES = {
  walk: [randomWalks(30000), 1e4, 1e5],
  nmover: [Array.from({ length: 10000 }, (_, i) => `${i + 1}`), 1e4, 1e5],
  coverage: [triangle(14), 1e6, 1e8],
};

for (const [puzzle, solutions] of Object.entries(SOLUTIONS))
  test(`the tests of the ${puzzle} catch every wrong mutant`, (t) => {
    const questions = linesOf(`${puzzle}/tests`);
    const [wider, steps, widerSteps] = SEARCHES[puzzle];
    const fault = (source, asked, most) => firstFault(puzzle, asked, run(source, asked, most));
    const counts = { caught: 0, harmless: 0 };
    const missed = [];
    for (const [solution, slips] of solutions) {
      assert.equal(fault(String(solution), questions, steps) ?? fault(String(solution), wider, widerSteps), undefined, solution.name);
      for (const [source, change] of mutantsOf(solution, slips)) {
        const isCaught = fault(source, questions, steps);
        const wrong = isCaught ?? fault(source, wider, widerSteps);
        if (wrong && !isCaught) missed.push(`${change}: ${wrong}, with SEED=${SEED}`);
        else counts[wrong ? "caught" : "harmless"]++;
      }
    }
    t.diagnostic(`${questions.length} questions caught ${counts.caught} of ${counts.caught + missed.length} wrong mutants; ${counts.harmless} more are right`);
    assert.deepEqual(missed, []);
  });

test("sound solutions pass under any bound", () => {
  const inDoubles = ([solution]) => (...texts) => solution(...texts.map(Number));
  for (const [puzzle, bounds, solutions] of [
    ["walk", ["1", "2", "3", "50", "1000", "31623", "10^6"], [...SOLUTIONS.walk.map(inDoubles), walkInFractions]],
    ["nmover", ["1", "10^6", "10^9"], SOLUTIONS.nmover.map(inDoubles)],
    ["nmover", ["10^18"], [shareInBigIntegers]],
    ["coverage", ["1", "15"], SOLUTIONS.coverage.map(inDoubles)],
  ])
    for (const max of bounds) {
      const questions = linesOf(`${puzzle}/tests`, `max=${max}`);
      for (const solve of solutions) assert.equal(firstFault(puzzle, questions, questions.map((question) => solve(...question.split(" ")))), undefined, `max=${max}`);
    }
});

test("a higher bound breaks 32-bit integers and doubles", () => {
  const questions = linesOf("nmover/tests", "max=10^18");
  const inThirtyTwoBits = (text) => shareInBigIntegers(BigInt.asUintN(32, BigInt(text)));
  const byRoot = (text) => (Number.isInteger(Math.sqrt(text)) && shareInBigIntegers(text) === "0" ? "1" : shareInBigIntegers(text));
  for (const solve of [inThirtyTwoBits, byRoot]) assert.match(firstFault("nmover", questions, questions.map(solve)), /^wrong/);
});
