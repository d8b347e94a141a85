// The command, beside coreutils' factor and beside curl.
import assert from "node:assert/strict";
import { BUILD, run, withServer } from "./tools.mjs";

/** The CPU seconds and peak megabytes of `words` at the end of a pipe from seq, and its number of lines. */
async function afterSeq(rows, words) {
  const { stdout, stderr } = await run("sh", ["-c", `seq ${rows} | /usr/bin/time -f '%U %S %M' "$@" | wc -l`, "sh", ...words]);
  assert.equal(Number(stdout), rows);
  const [user, system, kibibytes] = stderr.split(" ").map(Number);
  return { seconds: user + system, megabytes: (kibibytes * 1024) / 1e6 };
}

export async function manyRows() {
  const share = [`${BUILD}/gridsolve`, "nmover"];
  return { large: await afterSeq(1e7, share), small: await afterSeq(1e5, share), factor: await afterSeq(1e7, ["factor"]) };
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
