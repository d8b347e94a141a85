// Prints the table of docs/performance.md. An argument picks the rows whose name matches it.
import { cpus } from "node:os";
import { everyReach, knightInAMaze, largestMazeMemory, tenTimesTheCells, worstCompound } from "./boards.mjs";
import { manyRows, oneAnswer } from "./command.mjs";
import { latencyBesideHardNumbers, smallRequests } from "./load.mjs";
import { columnOfShares, rangeOfShares, sheetOfWalks } from "./tables.mjs";
import { ROUNDS, SEED } from "./tools.mjs";
import { factoring, idleMemory, largestBoard, proofs, routes, smallBatch, worstEstimate } from "./work.mjs";

const wanted = new RegExp(process.argv[2] ?? "");
const brief = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 3 });
const sorted = (values) => values.toSorted((a, b) => a - b);
const median = (values) => sorted(values)[values.length >> 1];

const atLeast = (bound) => ({ text: `≥ ${bound}`, holds: (value) => value >= bound });
const atMost = (bound) => ({ text: `≤ ${bound}`, holds: (value) => value <= bound });

/** The figure that meets the target is ours over the peer's, its inverse, or ours alone. */
const SHARE = ({ ours, peer }) => ours / peer;
const SPEED_UP = ({ ours, peer }) => peer / ours;
const ALONE = ({ ours }) => ours;

/** Returns the rounds' results. `measure` is given the round's number. */
async function row(name, unit, peerName, figureOf, target, measure) {
  if (!wanted.test(name)) return [];
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await measure(round));
  const figures = sorted(rounds.map(figureOf));
  const amount = (side) => `${brief(median(rounds.map((result) => result[side])))} ${unit}`;
  const cells = [
    name,
    amount("ours"),
    peerName ? `${peerName}: ${amount("peer")}` : "",
    `**${brief(median(figures))}** (${brief(figures[0])} to ${brief(figures.at(-1))})`,
    `${target.text}${target.holds(median(figures)) ? "" : ", missed"}`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  return rounds;
}

/** Lets several rows share each round's measurement. */
function shared(measure) {
  const results = [];
  return (pick) => async (round) => pick((results[round] ??= await measure(round)));
}

console.log(`${cpus().length} × ${cpus()[0].model}, SEED=${SEED}, ROUNDS=${ROUNDS}\n`);
console.log("| Work | gridsolve | Peer | Median (range) | Target |\n|---|---|---|---|---|");

const loads = [];
for (const route of ["/walk", "/nmover", "/coverage"])
  for (const connections of [64, 128, 256])
    loads.push(...(await row(`GET ${route}, ${connections} connections`, "k/CPU-s", "nginx", SHARE, atLeast(0.8), () => smallRequests(route, connections))));

const prime = (low, high) => `randomprime([${low}, ${high}], Mod(1, 4))`;
const twoPrimes = (low, high) => `${prime(low, high)} * ${prime(low, high)}`;
for (const [name, count, draw, target] of [
  ["random 64-bit N", 20000, "2^63 + random(2^63)", 20],
  ["two 32-bit primes", 3000, twoPrimes("2^31", "2^32"), 5],
  ["random 128-bit N", 1000, "2^127 + random(2^127)", 4],
  ["40-digit semiprimes", 30, twoPrimes("10^20 \\ 3", "10^20"), 0.9],
  ["50-digit semiprimes", 8, twoPrimes("10^25 \\ 3", "10^25"), 0.9],
  ["60-digit semiprimes", 2, twoPrimes("10^30 \\ 3", "10^30"), 0.9],
])
  await row(`Batch of ${name}`, "µs each", "PARI", SPEED_UP, atLeast(target), () => factoring(count, draw));

await row("/coverage at n = 1,000,000", "ms", "GMP", SHARE, atMost(8), largestBoard);

const batches = shared(async () => [await smallBatch(100000), await smallBatch(10000)]);
const largeAndSmall = (key) => ([large, small]) => ({ ours: large[key], peer: small[key] });
const compare = (key) => batches(largeAndSmall(key));
await row("Batch of 100,000, time", "ms", "10,000", SHARE, atMost(12), compare("milliseconds"));
await row("Batch of 100,000, memory above idle", "MB", "10,000", SHARE, atMost(12), compare("growth"));
await row("Batch of 100,000, peak memory", "MB", "", ALONE, atMost(100), compare("peak"));

await row("Range of 100,000 N as text", "ms", "gp", SPEED_UP, atLeast(3), rangeOfShares);
await row("Table of 100,000 N as text", "ns each", "", ALONE, atMost(400), columnOfShares);
const sheets = shared(async () => [await sheetOfWalks(100000), await sheetOfWalks(10000)]);
for (const [what, unit, key, most] of [["time", "ms", "milliseconds", 300], ["peak memory", "MB", "peak", 50]])
  await row(`Table of 100,000 walks, CSV in and out, ${what}`, unit, "", ALONE, atMost(most), sheets(largeAndSmall(key)));
for (const [what, unit, key] of [["time", "ms", "milliseconds"], ["memory above idle", "MB", "growth"]])
  await row(`Table of 100,000 walks against a tenth, ${what}`, unit, "10,000", SHARE, atMost(12), sheets(largeAndSmall(key)));

await row("p99 while the worker holds a hard number", "µs", "idle", SHARE, atMost(3), latencyBesideHardNumbers);
await row("The longest answer on a network thread", "µs", "its allowance", SHARE, atMost(3), worstEstimate);
await row("Idle server, resident", "MB", "", ALONE, atMost(10), idleMemory);

const route = shared(routes);
await row("Route, the knight's worst", "µs", "", ALONE, atMost(50), route((r) => ({ ours: r.knight })));
await row("Route, the worst for N ≤ 1,000", "ms", "", ALONE, atMost(50), route((r) => ({ ours: r.worst })));
await row("Route, peak memory for those", "MB", "", ALONE, atMost(32), route((r) => ({ ours: r.memory })));
await row("Routes to 101 × 101 cells around the worst", "ms", "", ALONE, atMost(1000), route((r) => ({ ours: r.board })));

const proof = shared(proofs);
for (const [digits, milliseconds] of [[6, 1], [100, 50], [1000, 5000]])
  await row(`Proof, the worst leaper of ${digits} digits`, "ms", "", ALONE, atMost(milliseconds), proof((r) => ({ ours: r[digits] })));
for (const [name, unit, target, pick] of [
  ["N ≤ 1,000,000 of the proved classes, median", "ms", atMost(5), (r) => r.classes.median],
  ["N ≤ 1,000,000 of the proved classes, worst", "ms", atMost(1000), (r) => r.classes.worst],
  ["the other N ≤ 1,000,000, worst", "ms", atMost(1000), (r) => r.others.worst],
  ["the other N ≤ 1,000,000, routes proved", "%", atLeast(100), (r) => r.others.percent],
  ["the largest tables", "MB", atMost(64), (r) => r.megabytes],
])
  await row(`Proof, ${name}`, unit, "", ALONE, target, proof((r) => ({ ours: pick(r) })));

await row("Board, a knight on 1,000 × 1,000 with a fifth blocked", "ms", "SciPy", SPEED_UP, atLeast(5), knightInAMaze);
for (const piece of ["knight", "queen", "nightrider"])
  for (const [kind, percentBlocked] of [["open", 0], ["a fifth blocked", 20]]) {
    const boards = shared(() => tenTimesTheCells(piece, percentBlocked));
    for (const [what, unit, key] of [["time", "ms", "milliseconds"], ["memory above idle", "MB", "growth"]])
      await row(`Board of 2,000 × 2,000, ${kind}, ${piece}, ${what}`, unit, "632 × 632", SHARE, atMost(15), boards(largeAndSmall(key)));
  }
await row("Board of 4,000,000 cells in a strip, peak memory", "MB", "", ALONE, atMost(150), largestMazeMemory);
await row("Reach of the knight in 0 to 1,000 moves, as a batch", "ms", "1,000 alone", SHARE, atMost(2), everyReach);
for (const [leaps, milliseconds] of [[2, 500], [32, 3000]]) {
  const compound = shared(() => worstCompound(leaps));
  await row(`Compound of ${leaps} leaps, the worst route found`, "ms", "", ALONE, atMost(milliseconds), compound((r) => ({ ours: r.milliseconds })));
  await row(`Compound of ${leaps} leaps, peak memory for that`, "MB", "", ALONE, atMost(100), compound((r) => ({ ours: r.peak })));
}

const piped = shared(manyRows);
await row("Command, one answer from start to exit", "ms", "curl", SHARE, atMost(1), oneAnswer);
await row("Command, `seq 10000000` into `nmover`, time", "s", "`factor`", SHARE, atMost(2), piped((r) => ({ ours: r.large.seconds, peer: r.factor.seconds })));
await row("Command, the same, peak memory", "MB", "100,000 rows", SHARE, atMost(1.1), piped((r) => ({ ours: r.large.megabytes, peer: r.small.megabytes })));

if (loads.length > 0) console.log(`\nThe slowest small GET took ${brief(Math.max(...loads.map((r) => r.slowest)))} ms.`);
