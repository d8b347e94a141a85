// Small requests under load from wrk. The server has CPU 0, and wrk CPU 1.
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { BUILD, childrenOf, cpuSeconds, gp, run, SEED, withProcess, withServer } from "./tools.mjs";

const SECONDS = 2;
const CONNECTIONS = 128;
const ON_CPU_0 = ["taskset", "-c", "0"];
const FOLDER = `${BUILD}/bench`;

/** Each %d is a random number from 1 to its bound. */
const QUERIES = {
  "/walk": ["x=%d&y=%d&d=%d.25", 99, 99, 9999],
  "/nmover": ["n=%d", 999999],
  "/coverage": ["n=2%d&x=%d", 9, 20],
};

async function wrk({ pid, url }, route, connections, cpu = "1") {
  const [format, ...bounds] = QUERIES[route];
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    `${FOLDER}/load.lua`,
    `local all, at = {}, 0
     function init()
       math.randomseed(${SEED})
       for i = 1, 20000 do
         all[i] = wrk.format("GET", string.format("${route}?${format}", ${bounds.map((b) => `math.random(${b})`)}))
       end
     end
     function request() at = at % #all + 1 return all[at] end
     function done(total, latency)
       local e = total.errors
       print("RESULT", total.requests, total.bytes, latency:percentile(99), e.read + e.write + e.status + e.timeout)
     end`,
  );
  const before = cpuSeconds(pid);
  const options = ["-t1", `-c${connections}`, `-d${SECONDS}s`, "-s", `${FOLDER}/load.lua`, url];
  const { stdout } = await run("taskset", ["-c", cpu, "wrk", ...options]);
  const [requests, bytes, p99, errors] = stdout.split("RESULT")[1].trim().split("\t").map(Number);
  if (errors > 0) throw new Error(`${errors} requests to ${url}${route} failed`);
  return { rate: requests / (cpuSeconds(pid) - before), size: bytes / requests, p99 };
}

/** nginx with one process, no log, and gridsolve's headers on a body of `bytes`. */
function withNginx(url, bytes, work) {
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    `${FOLDER}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; events { worker_connections 1024; }
     http { access_log off; keepalive_requests 100000000; server_tokens off; ${paths.join(" ")}
       server { listen ${new URL(url).host}; default_type application/json;
         add_header Cache-Control "public, max-age=86400";
         add_header Access-Control-Allow-Origin *; add_header X-Content-Type-Options nosniff;
         location / { return 200 "${"x".repeat(bytes)}"; } } }`,
  );
  process.env.PATH += ":/usr/sbin";
  return withProcess([...ON_CPU_0, "nginx", "-p", FOLDER, "-c", "nginx.conf", "-e", "error.log"], async ({ pid }) => {
    await sleep(300);
    return work({ pid, url });
  });
}

function withBareLibrary(url, bytes, work) {
  return withProcess([...ON_CPU_0, `${BUILD}/bench-bare`, new URL(url).port, String(bytes)], async ({ pid }) => {
    await sleep(100);
    return work({ pid, url });
  });
}

/** Each peer's body is as much shorter than ours as its head is longer. */
const PEERS = { nginx: [withNginx, 250], bare: [withBareLibrary, 211] };

/** Thousands of requests for each second of CPU, by server. */
export async function smallRequests(route) {
  let freedUrl;
  const ours = await withServer([], (server) => ((freedUrl = server.url), wrk(server, route, CONNECTIONS)), ON_CPU_0);
  const rates = { ours: ours.rate / 1000 };
  for (const [name, [withPeer, headBytes]] of Object.entries(PEERS)) {
    const peer = await withPeer(freedUrl, Math.round(ours.size) - headBytes, (server) => wrk(server, route, CONNECTIONS));
    if (Math.abs(peer.size - ours.size) > 2) throw new Error(`replies of ${ours.size} and ${peer.size} bytes from ${name}`);
    rates[name] = peer.rate / 1000;
  }
  return rates;
}

/** Here wrk shares CPU 0 with the server, so that the factoring process has a core to itself. */
export function latencyBesideHardNumbers() {
  const [hard] = gp("print(prod(i = 1, 2, randomprime([2^299, 2^300], Mod(1, 4))))");
  return withServer(["--time-limit", String(SECONDS + 1.5)], async (server) => {
    const idle = await wrk(server, "/nmover", 8, "0");
    const held = fetch(`${server.url}/nmover?n=${hard}`);
    await sleep(300);
    await run("taskset", ["-cp", "1", childrenOf(server.pid)[0]]);
    const busy = await wrk(server, "/nmover", 8, "0");
    if ((await held).status !== 422) throw new Error("the hard number did not last");
    return { ours: busy.p99, peer: idle.p99 };
  }, ON_CPU_0);
}
