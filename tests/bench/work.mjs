// Factoring, big boards, batches and routes, each on a fresh server.
import assert from "node:assert/strict";
import { SHARE_IN_GP } from "./tables.mjs";
import { BUILD, gp, megabytes, run, SEED, timed, withServer } from "./tools.mjs";

const NO_LIMIT = ["--time-limit", "600"];

/** `draw` is a GP expression for the i-th number. The results are microseconds a number. */
export async function factoring(count, draw) {
  const [milliseconds, ...rows] = gp(`v = vector(${count}, i, ${draw});
    start = getabstime(); f = apply(factor, v); print(getabstime() - start);
    ${SHARE_IN_GP}
    for(i = 1, #v, print(v[i], " ", share(f[i])))`);
  const cases = rows.map((row) => row.split(" "));
  const { seconds, reply } = await withServer(NO_LIMIT, (server) => timed(server, "/nmover", cases.map(([n]) => ({ n }))));
  assert.deepEqual(reply.map(({ n, fraction }) => [n, fraction]), cases);
  return { ours: (seconds * 1e6) / count, peer: (milliseconds * 1e3) / count };
}

export async function largestBoard() {
  const { stdout, stderr } = await run(`${BUILD}/bench-fibonacci`, ["1000000"], { maxBuffer: 1 << 24 });
  const [tile] = gp("print(1000000 - random(8))");
  const { seconds, reply } = await withServer([], (server) => timed(server, `/coverage?n=1000000&x=${tile}`));
  assert.ok(reply.total === stdout.split("\n")[0]);
  return { ours: seconds * 1e3, peer: stderr * 1e3 };
}

/** The CPU time of a batch of small items, and the server's peak memory. */
export function smallBatch(count) {
  const items = gp(`for(i = 1, ${count}, print(1 + random(10^6)))`).map((n) => ({ n: Number(n) }));
  return withServer([], async (server) => {
    const idle = megabytes(server.pid, "VmRSS");
    const { seconds } = await timed(server, "/nmover", items);
    const peak = megabytes(server.pid, "VmHWM");
    return { milliseconds: seconds * 1e3, peak, growth: peak - idle };
  });
}

export const idleMemory = () => withServer([], async ({ pid }) => ({ ours: megabytes(pid, "VmRSS") }));

/** The worst single routes, and a board of 101 by 101 targets around the worst one. */
export async function routes() {
  const { stdout } = await run(`${BUILD}/bench-routes`, [String(SEED)]);
  const [knight, worst, n, x, y] = stdout.split(" ").map(Number);
  const board = Array.from({ length: 101 * 101 }, (_, i) => ({ x: x - 50 + (i % 101), y: y - 50 + Math.floor(i / 101) }));
  const { seconds } = await withServer([], (server) => timed(server, `/nmover/route?n=${n}`, board));
  return { knight: knight * 1e6, worst: worst * 1e3, board: seconds * 1e3 };
}

/** The longest of the answers that their estimates leave on a network thread. */
export async function worstEstimate() {
  const { stdout } = await run(`${BUILD}/bench-estimates`, [String(SEED)]);
  return { ours: parseFloat(stdout) };
}

/** Routes of long leaps and of N up to 1,000,000; proofs.c has the method. */
export async function proofs(round) {
  return JSON.parse((await run(`${BUILD}/bench-proofs`, [String(SEED + round)])).stdout);
}

/** The most CPU time that a costly request took after its deadline; overrun.c has the method. */
export async function worstOverrun(round) {
  return JSON.parse((await run(`${BUILD}/bench-overrun`, [String(SEED + round)])).stdout);
}
