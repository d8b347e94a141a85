// Starting and measuring the programs that the benchmarks compare.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";

export const BUILD = process.env.GRIDSOLVE_BUILD;
export const SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e9));
export const ROUNDS = Number(process.env.ROUNDS ?? 5);
export const run = promisify(execFile);

let draws = 0;
/** Runs a PARI/GP script with a seed that no other call has, and returns its lines. */
export function gp(script) {
  const input = `setrand(${SEED * 1000 + ++draws});\n${script}\n`;
  const options = { input, encoding: "utf8", maxBuffer: 1 << 28 };
  return execFileSync("gp", ["-q", "-f", "-s", "256M"], options).trim().split("\n");
}

/** Runs `work` with a process that is ended afterwards. */
export async function withProcess(command, work) {
  const child = spawn(command[0], command.slice(1), { stdio: ["ignore", "pipe", "inherit"] });
  try {
    return await work(child);
  } finally {
    child.kill();
    await once(child, "exit");
  }
}

/** Runs `work` with a fresh gridsolve on loopback. `prefix` is a command to start it through. */
export function withServer(options, work, prefix = []) {
  return withProcess([...prefix, `${BUILD}/gridsolve`, "--port", "0", ...options], async (child) => {
    const [line] = await once(child.stdout, "data");
    return work({ pid: child.pid, url: String(line).match(/http:\S+/)[0] });
  });
}

function readOrNothing(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return ""; // The process has just ended.
  }
}

export function childrenOf(pid) {
  const parentOf = (other) => Number(readOrNothing(`/proc/${other}/stat`).split(") ")[1]?.split(" ")[1]);
  return readdirSync("/proc").filter((name) => /^\d+$/.test(name) && parentOf(name) === pid);
}

/** User and system time of all threads of a process and of its children. */
export function cpuSeconds(pid) {
  return [pid, ...childrenOf(pid)]
    .flatMap((id) => readdirSync(`/proc/${id}/task`).map((task) => `/proc/${id}/task/${task}/schedstat`))
    .reduce((sum, path) => sum + parseInt(readFileSync(path, "utf8")) / 1e9, 0);
}

export function megabytes(pid, line) {
  return (parseInt(readFileSync(`/proc/${pid}/status`, "utf8").split(`${line}:`)[1]) * 1024) / 1e6;
}

/** Asks once, and returns the reply's text with the CPU time that it took. */
export async function timedText({ pid, url }, target, body) {
  const before = cpuSeconds(pid);
  const response = await fetch(url + target, body && { method: "POST", body });
  const text = await response.text();
  if (!response.ok || Number(response.headers.get("Failed-Items"))) throw new Error(`${target} failed`);
  return { seconds: cpuSeconds(pid) - before, text };
}

/** The same with JSON both ways. */
export async function timed(server, target, items) {
  const { seconds, text } = await timedText(server, target, items && JSON.stringify(items));
  return { seconds, reply: JSON.parse(text) };
}
