// The command, beside coreutils' factor and beside curl.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { BUILD, gp, run, withServer } from "./tools.mjs";

/** The CPU seconds and peak megabytes of `words` at the end of a pipe from seq, and its number of lines. */
async function afterSeq(rows, words) {
  const { stdout, stderr } = await run("sh", ["-c", `seq ${rows} | /usr/bin/time -f '%U %S %M' "$@" | wc -l`, "sh", ...words]);
  assert.equal(Number(stdout), rows);
  const [user, system, kibibytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { seconds: user + system, megabytes: (kibibytes * 1024) / 1e6 };
}

export async function manyRows() {
  const share = [`${BUILD}/gridsolve`, "nmover"];
  return { large: await afterSeq(1e7, share), small: await afterSeq(1e5, share), factor: await afterSeq(1e7, ["factor"]) };
}

const twoDecimals = "(random(200000) - 100000) / 100.";

/** For each command, its words, its number of rows, and a GP statement that prints row `i`. */
export const ROW_KINDS = {
  "`seq 200000` into `nmover`": [[`${BUILD}/gridsolve`, "nmover"], 200000, "print(i)"],
  "`seq 200000` into `factor`": [["factor"], 200000, "print(i)"],
  "`x,y,d` with two decimals each, into `walk`": [[`${BUILD}/gridsolve`, "walk"], 50000, `printf("%.2f,%.2f,%.2f\\n", ${twoDecimals}, ${twoDecimals}, ${twoDecimals})`],
  "`n,x` with n up to 40, into `coverage`": [[`${BUILD}/gridsolve`, "coverage"], 50000, 'n = 1 + random(40); print(n, ",", 1 + random(n))'],
};

const linesOf = (rows) => `${rows.join("\n")}\n`;

/** All the instructions of the process, as callgrind counts them, over its rows. */
function instructionsForEach(words, rows) {
  const options = { input: linesOf(rows), encoding: "utf8", maxBuffer: 1 << 26 };
  const { status, stdout, stderr } = spawnSync("valgrind", ["--tool=callgrind", `--callgrind-out-file=${BUILD}/callgrind.out`, ...words], options);
  assert.ok(status === 0 && stdout.split("\n").length === rows.length + 1);
  return Number(stderr.match(/Collected : (\d+)/)[1]) / rows.length;
}

export const instructionsPerRow = (words, rows, printRow) => instructionsForEach(words, gp(`for(i = 1, ${rows}, ${printRow})`));

/** For each puzzle, its kind of row. */
export const PUZZLES = { walk: Object.values(ROW_KINDS)[2], nmover: Object.values(ROW_KINDS)[0], coverage: Object.values(ROW_KINDS)[3] };

/** The instructions for a case with the command's own answer, against those for its question as a row. */
export function costOfACase([[program, route], rows, printRow]) {
  const questions = gp(`for(i = 1, ${rows}, ${printRow})`);
  const answers = spawnSync(program, [route], { input: linesOf(questions), encoding: "utf8", maxBuffer: 1 << 26 }).stdout.split("\n");
  return {
    ours: instructionsForEach([program, `${route}/check`], questions.map((question, i) => `${question}\t${answers[i]}`)),
    peer: instructionsForEach([program, route], questions),
  };
}

/** The command's peak memory for many cases, and for a hundredth of them. */
export async function manyCases() {
  const check = (rows) => afterSeq(rows, [`${BUILD}/gridsolve`, "nmover/check"]);
  return { ours: (await check(1e7)).megabytes, peer: (await check(1e5)).megabytes };
}

/** Milliseconds by the clock from start to exit, as a shell sees them. */
async function startToExit(words) {
  const times = 200;
  const start = performance.now();
  const { stdout } = await run("sh", ["-c", `for i in $(seq ${times}); do "$@"; done`, "sh", ...words]);
  assert.equal(stdout, "1/2\n".repeat(times));
  return (performance.now() - start) / times;
}

export const oneAnswer = () =>
  withServer([], async ({ url }) => ({
    ours: await startToExit([`${BUILD}/gridsolve`, "nmover", "10"]),
    peer: await startToExit(["curl", "-s", "--noproxy", "*", `${url}/nmover?n=10&format=text`]),
  }));
