// Prints the rows of docs/performance.md, and more. An argument picks the rows whose name matches it.
import { cpus } from "node:os";
import {
  everyReach, knightInAMaze, largestMazeMemory, LEGEND_KINDS, longLegend, MAP_KINDS, mostKinds, pathsOfAKnight, pathsOfTheWorstRider,
  pathsOnTheLargestBoard, routesBetweenMarks, routesOnOneMap, tenTimesTheCells, tenTimesTheMap, worstCompound,
} from "./boards.mjs";
import { costOfACase, instructionsPerRow, manyCases, manyRows, oneAnswer, PUZZLES, ROW_KINDS } from "./command.mjs";
import { latencyBesideHardNumbers, smallRequests } from "./load.mjs";
import { rangeOfShares, sheetOfWalks, testQuestions } from "./tables.mjs";
import { ROUNDS, SEED } from "./tools.mjs";
import { factoring, idleMemory, largestBoard, proofs, routes, smallBatch, worstEstimate, worstOverrun } from "./work.mjs";

const wanted = new RegExp(process.argv[2] ?? "");
const brief = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 3 });
const sorted = (values) => values.toSorted((a, b) => a - b);
const median = (values) => sorted(values)[values.length >> 1];
const withRange = (values, unit = "") => `**${brief(median(values))}${unit}** (${brief(Math.min(...values))} to ${brief(Math.max(...values))})`;

let unprintedHeading = "";
function table(title, ...columns) {
  unprintedHeading = `\n## ${title}\n\n| ${columns.join(" | ")} |\n|${"---|".repeat(columns.length)}\n`;
}

/** `measure` is given the round's number, and `cellsOf` the results of all rounds. */
async function row(name, measure, cellsOf) {
  if (!wanted.test(name)) return;
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await measure(round));
  console.log(`${unprintedHeading}| ${[name, ...cellsOf(rounds)].join(" | ")} |`);
  unprintedHeading = "";
}

const amount = (rounds, key, unit) => `${brief(median(rounds.map((result) => result[key])))} ${unit}`;

/** Rows of two costs, `ours` and `peer`. */
const faster = (name, unit, peerName, measure) =>
  row(name, measure, (rounds) => [amount(rounds, "ours", unit), `${peerName}: ${amount(rounds, "peer", unit)}`, withRange(rounds.map((r) => r.peer / r.ours))]);
const growth = (name, unit, measure) =>
  row(name, measure, (rounds) => [amount(rounds, "ours", unit), amount(rounds, "peer", unit), withRange(rounds.map((r) => r.ours / r.peer))]);
const alone = (name, unit, measure) => row(name, measure, (rounds) => [withRange(rounds, ` ${unit}`)]);

/** Lets several rows share each round's measurement. */
function shared(measure) {
  const results = [];
  return (pick) => async (round) => pick((results[round] ??= await measure(round)));
}
const largeAndSmall = (key) => ([large, small]) => ({ ours: large[key], peer: small[key] });
const oursOf = (measure) => async () => (await measure()).ours;

const batches = shared(async () => [await smallBatch(100000), await smallBatch(10000)]);
const sheets = shared(async () => [await sheetOfWalks(100000), await sheetOfWalks(10000)]);
const piped = shared(manyRows);
const route = shared(routes);
const proof = shared(proofs);

console.log(`${cpus().length} × ${cpus()[0].model}, SEED=${SEED}, ROUNDS=${ROUNDS}`);

table("Small requests", "Route", "Thousands a second of CPU", "Share of nginx's rate", "Share of bare libmicrohttpd's");
for (const path of ["/walk", "/nmover", "/coverage"])
  await row(`GET ${path}`, () => smallRequests(path), (rounds) => [
    brief(median(rounds.map((r) => r.ours))),
    ...["nginx", "bare"].map((peer) => withRange(rounds.map((r) => r.ours / r[peer]))),
  ]);

table("Beside other programs", "Work", "gridsolve", "Peer", "Times as fast");
const prime = (low, high) => `randomprime([${low}, ${high}], Mod(1, 4))`;
const twoPrimes = (low, high) => `${prime(low, high)} * ${prime(low, high)}`;
for (const [name, count, draw] of [
  ["a random 64-bit N", 20000, "2^63 + random(2^63)"],
  ["a product of two 32-bit primes", 3000, twoPrimes("2^31", "2^32")],
  ["a random 128-bit N", 1000, "2^127 + random(2^127)"],
  ["a 40-digit product of two primes", 30, twoPrimes("10^20 \\ 3", "10^20")],
  ["a 50-digit product of two primes", 8, twoPrimes("10^25 \\ 3", "10^25")],
  ["a 60-digit product of two primes", 2, twoPrimes("10^30 \\ 3", "10^30")],
])
  await faster(`Share of ${name}`, "µs", "PARI", () => factoring(count, draw));
await faster("Range `n=1..100000` as text", "ms", "gp", rangeOfShares);
await faster("Coverage at n = 1,000,000", "ms", "GMP", largestBoard);
await faster("Board of 1,000 × 1,000 with a fifth blocked, for a knight", "ms", "SciPy", knightInAMaze);
await faster("Count of a knight's shortest paths across 300 × 300", "ms", "Python", pathsOfAKnight);
await faster("Command, one answer from start to exit", "ms", "curl", oneAnswer);
await faster("Command, `seq 10000000` into `nmover`", "s", "`factor`", piped((r) => ({ ours: r.large.seconds, peer: r.factor.seconds })));

table("The cost of a row", "Rows on standard input", "Instructions a row");
for (const [name, kind] of Object.entries(ROW_KINDS)) await row(name, () => instructionsPerRow(...kind), (rounds) => [brief(median(rounds))]);

table("How costs grow", "Work", "Large", "Small", "Ratio");
for (const [name, measure] of [["Batch of 100,000 shares in JSON", batches], ["Table of 100,000 walks, CSV in and out", sheets]]) {
  await growth(`${name}, against 10,000`, "ms", measure(largeAndSmall("milliseconds")));
  await growth(`${name}, memory above idle`, "MB", measure(largeAndSmall("growth")));
}
await growth("20,000 near routes of a knight on one map, 2,000 × 2,000 against 64 × 64", "ms", routesOnOneMap);
await growth("20,000 routes between two marks on 1,000 × 1,000, against the same by their numbers", "ms", routesBetweenMarks);
for (const kind of Object.keys(LEGEND_KINDS)) await growth(`Reading a map of 632 × 632 ${kind} with 1,600 in \`walls\`, against one`, "ms", () => longLegend(kind));
await growth("Reach of the knight for 0 to 1,000 moves, against 1,000 alone", "ms", everyReach);
await growth("Command's peak memory for 10,000,000 rows, against 100,000", "MB", piped((r) => ({ ours: r.large.megabytes, peer: r.small.megabytes })));
for (const [route, kind] of Object.entries(PUZZLES)) await growth(`A case of \`${route}/check\`, against its question as a row`, "instructions", () => costOfACase(kind));
await growth("Command's peak memory for 10,000,000 cases, against 100,000", "MB", manyCases);
await growth("Latency (99th percentile) beside a hard number, against none", "µs", latencyBesideHardNumbers);

table("Ten times the cells", "Board of 4,000,000 cells", "Time", "Against a tenth", "Memory against a tenth");
const tenTimes = (name, measure) =>
  row(name, measure, (rounds) => [
    amount(rounds.map(([large]) => large), "milliseconds", "ms"),
    ...["milliseconds", "growth"].map((key) => withRange(rounds.map(([large, small]) => large[key] / small[key]))),
  ]);
for (const piece of ["knight", "queen", "nightrider"])
  for (const [kind, percentBlocked] of [["open", 0], ["a fifth blocked", 20]])
    await tenTimes(`Distances of a ${piece}, ${kind}`, () => tenTimesTheCells(piece, percentBlocked));
for (const kind of Object.keys(MAP_KINDS)) await tenTimes(`Reading a map ${kind}`, () => tenTimesTheMap(kind));

table("Routes on the infinite board", "One route from a cold start", "Measured");
await alone("Route of the knight, the worst", "µs", route((r) => r.knight));
await alone("Route for N ≤ 1,000, the worst", "ms", route((r) => r.worst));
await alone("Routes to the 101 × 101 cells around that, as one batch", "ms", route((r) => r.board));
for (const digits of ["6", "100", "1000"]) await alone(`Route of a leaper of ${brief(Number(digits))} digits, the worst`, "ms", proof((r) => r[digits]));
await alone("Route for an N ≤ 1,000,000 that is always proved, the median", "ms", proof((r) => r.classes.median));
await alone("Route for such an N, the worst", "ms", proof((r) => r.classes.worst));
await alone("Route for any other N ≤ 1,000,000, the worst", "ms", proof((r) => r.others.worst));
await alone("Routes for those other N that are proved", "%", proof((r) => r.others.percent));
await alone("Route tables for an N ≤ 1,000,000, the largest", "MB", proof((r) => r.megabytes));
for (const leaps of [2, 32]) {
  const compound = shared(() => worstCompound(leaps));
  await alone(`Compound of ${leaps} leaps, the worst found`, "ms", compound((r) => r.milliseconds));
  await alone(`Compound of ${leaps} leaps, peak memory for that`, "MB", compound((r) => r.peak));
}

table("The hardest boards", "Work on 2,000 × 2,000", "Time", "Peak memory");
const timeAndMemory = (rounds) => [withRange(rounds.map((r) => r.milliseconds), " ms"), withRange(rounds.map((r) => r.peak), " MB")];
for (const piece of ["wazir", "knight"]) await row(`Paths of a ${piece} from corner to corner`, () => pathsOnTheLargestBoard(piece), timeAndMemory);
await row("Paths of 32 riders, with a time limit of 2 s", pathsOfTheWorstRider, timeAndMemory);
await row("Reading a map of 4,000,000 different numbers, by the command", mostKinds, timeAndMemory);

table("The server", "Figure", "Measured");
for (const puzzle of Object.keys(PUZZLES)) await alone(`Test questions of \`/${puzzle}/tests\``, "ms", () => testQuestions(puzzle));
await alone("Memory when idle", "MB", oursOf(idleMemory));
await alone("Memory at the peak of that table of 100,000 walks", "MB", sheets(([large]) => large.peak));
await alone("Memory at the peak of the largest board, 1 × 4,000,000", "MB", oursOf(largestMazeMemory));
await alone("Longest answer on a network thread, whose allowance is 200 µs", "µs", oursOf(worstEstimate));
const overrun = shared(worstOverrun);
await alone("Work after the deadline, the worst found for one question or for text", "ms", overrun((r) => r[0]));
await alone("Work after the deadline, the worst found for a batch in JSON or CSV", "ms", overrun((r) => r[1]));
