// Ranges and tables, each on a fresh server.
import assert from "node:assert/strict";
import { gp, megabytes, timedText, withServer } from "./tools.mjs";

/** A GP function for the share of an N-mover, from N's factors. */
export const SHARE_IN_GP = "share(m) = prod(k = 1, #m~, if(m[k, 1] % 4 == 1, 1, m[k, 1] % 4 == 3 && m[k, 2] % 2, 0, m[k, 1] ^ -m[k, 2]));";

function measure(target, body) {
  return withServer([], async (server) => {
    const idle = megabytes(server.pid, "VmRSS");
    const { seconds, text } = await timedText(server, target, body);
    const peak = megabytes(server.pid, "VmHWM");
    return { lines: text.trim().split(/\r?\n/), milliseconds: seconds * 1e3, peak, growth: peak - idle };
  });
}

/** gp prints only after its clock has stopped. */
export async function rangeOfShares() {
  const [milliseconds, ...wanted] = gp(`${SHARE_IN_GP}
    start = getabstime(); v = vector(100000, n, Str(n, " ", share(factor(n)))); print(getabstime() - start);
    for(n = 1, #v, print(v[n]))`);
  const ours = await measure("/nmover?n=1..100000&format=text");
  assert.deepEqual(ours.lines, wanted);
  return { ours: ours.milliseconds, peer: Number(milliseconds) };
}

/** A sheet of walks with two decimals and a label. The last row is held against a single question. */
export async function sheetOfWalks(count) {
  const number = "(random(200000) - 100000) / 100.";
  const rows = gp(`for(i = 1, ${count}, printf("walk %d,%.2f,%.2f,%.2f\\n", i, ${number}, ${number}, ${number}))`);
  const { lines, ...cost } = await measure("/walk?format=csv", ["label,x,y,d", ...rows].join("\r\n"));
  assert.ok(lines.length === count + 1 && rows.every((row, i) => lines[i + 1].startsWith(`${row},`)));
  const [, x, y, d] = rows.at(-1).split(",");
  const alone = await measure(`/walk?format=csv&x=${x}&y=${y}&d=${d}`);
  assert.equal(lines.at(-1), `${rows.at(-1)},${alone.lines[1]}`);
  return cost;
}

/** The CPU time for a puzzle's default test questions. */
export const testQuestions = async (puzzle) => (await measure(`/${puzzle}/tests`)).milliseconds;
