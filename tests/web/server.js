// Starts the real server on a free loopback port, for the tests of one file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";

export async function startServer(...options) {
  const program = `${process.env.GRIDSOLVE_BUILD}/gridsolve`;
  const server = spawn(program, ["--port", "0", ...options], { stdio: ["ignore", "pipe", "inherit"] });
  after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return String(line).match(/http:\S+/)[0];
}
