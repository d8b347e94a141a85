// Real boards, and any piece on the infinite one, each on a fresh server.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { BUILD, cpuSeconds, gp, megabytes, run, SEED, timed, timedText, withServer } from "./tools.mjs";

/** Debian's, which is the one that sees python3-scipy. */
const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";

/** One request's reply and CPU time, and the server's peak memory. */
function measure(target, body) {
  return withServer(["--time-limit", "600"], async (server) => {
    const idle = megabytes(server.pid, "VmRSS");
    const { seconds, reply } = await timed(server, target, body);
    const peak = megabytes(server.pid, "VmHWM");
    return { reply, milliseconds: seconds * 1e3, peak, growth: peak - idle };
  });
}

/** The top left corner, where the piece starts, is left open so that it is not walled in. */
function randomMap(side, percentBlocked) {
  const cell = `if(x + y > 9 && random(100) < ${percentBlocked}, 35, 46)`;
  return gp(`for(y = 1, ${side}, print(Strchr(vector(${side}, x, ${cell}))))`);
}

const distancesOn = (rows, piece) => measure("/board/distances", { piece, map: rows.join("/"), from: `a${rows.length}` });

export async function knightInAMaze() {
  const rows = randomMap(1000, 20);
  const script = new URL("dijkstra.py", import.meta.url).pathname;
  const peer = JSON.parse(execFileSync(PYTHON, [script], { input: rows.join("/"), maxBuffer: 1 << 26 }));
  const { reply, milliseconds } = await distancesOn(rows, "knight");
  assert.ok(JSON.stringify(reply.distances) === JSON.stringify(peer.distances));
  return { ours: milliseconds, peer: peer.seconds * 1e3 };
}

const turns = (a, b) => [[a, b], [b, -a], [-a, -b], [-b, a]];
const KNIGHT = [...turns(1, 2), ...turns(2, 1)];
const PIECES = {
  knight: { moves: KNIGHT, range: 1 },
  queen: { moves: [...turns(0, 1), ...turns(1, 1)], range: Infinity },
  nightrider: { moves: KNIGHT, range: Infinity },
};

/** Some thousands of free cells, spread over the board, each take one move more than the best cell that attacks them. */
function checkDistances(distances, rows, { moves, range }) {
  const side = rows.length;
  assert.equal(distances[0][0], 0);
  for (let place = 1; place < side * side; place += 997) {
    const x = place % side, y = Math.floor(place / side);
    let best = Infinity;
    for (const [dx, dy] of rows[y][x] === "." ? moves : [])
      for (let k = 1; k <= range && rows[y + k * dy]?.[x + k * dx] === "."; k++)
        best = Math.min(best, distances[y + k * dy][x + k * dx] ?? Infinity);
    assert.equal(distances[y][x] ?? Infinity, best + 1);
  }
}

/** The largest square board, and one with a tenth of its cells. */
export async function tenTimesTheCells(piece, percentBlocked) {
  const results = [];
  for (const side of [2000, 632]) {
    const rows = randomMap(side, percentBlocked);
    const { reply, ...cost } = await distancesOn(rows, piece);
    checkDistances(reply.distances, rows, PIECES[piece]);
    results.push(cost);
  }
  return results;
}

/** A strip has the longest distances and paths, and so the largest replies. */
export async function largestMazeMemory() {
  const strip = { piece: "wazir", map: Array(4e6).fill(".").join("/"), from: "a1" };
  const distances = await measure("/board/distances", strip);
  assert.ok(distances.reply.distances.every(([moves], row) => moves === 4e6 - 1 - row));
  const route = await measure("/board/route", { ...strip, map: ".".repeat(4e6), to: [4e6 - 1, 0], coordinates: "bottom-left" });
  assert.ok(route.reply.path.length === 4e6 && route.reply.path.every(([x], moves) => x === moves));
  return { ours: Math.max(distances.peak, route.peak) };
}

export async function everyReach() {
  const all = await measure("/piece/reach?piece=knight", Array.from({ length: 1001 }, (_, moves) => ({ moves })));
  const last = await measure("/piece/reach?piece=knight&moves=1000");
  // From five moves on, the knight's counts are known to lie on a line.
  assert.ok(all.reply.every(({ exactly }, moves) => moves < 5 || Number(exactly) === 28 * moves - 20));
  assert.deepEqual(last.reply, all.reply[1000]);
  return { ours: all.milliseconds, peer: last.milliseconds };
}

/** Asks the server for the slowest route that bench-compounds finds, and replays it. */
export async function worstCompound(leaps) {
  const { stdout } = await run(`${BUILD}/bench-compounds`, [String(SEED), String(leaps)]);
  const [piece, x, y] = stdout.split(" ");
  const { reply, milliseconds, peak } = await measure("/piece/route", { piece, x, y });
  const sum = (of) => String(reply.route.reduce((total, step) => total + of(step) * step.times, 0));
  assert.deepEqual([sum((step) => step.dx), sum((step) => step.dy), sum(() => 1), true], [x, y, reply.moves, reply.optimal]);
  return { milliseconds, peak };
}

/** Knight's routes of three moves on an open board with a frame, which comes once, beside a table of them. */
export async function routesOnOneMap() {
  const cost = (side) =>
    withServer(["--time-limit", "600"], async (server) => {
      const inner = `#${".".repeat(side - 2)}#`;
      const places = gp(`for(i = 1, 20000, print(8 + random(${side - 24}), " ", 8 + random(${side - 24})))`).map((line) => line.split(" ").map(Number));
      const form = new FormData();
      form.set("map", ["#".repeat(side), ...Array(side - 2).fill(inner), "#".repeat(side)].join("/"));
      form.set("file", new Blob([places.map(([x, y]) => `${x},${y}\t${x + 6},${y + 3}\n`).join("")]));
      const { seconds, text } = await timedText(server, "/board/route?piece=knight&walls=%23&coordinates=top-left&format=text", form);
      assert.equal(text, "3\n".repeat(20000));
      return seconds * 1e3;
    });
  return { ours: await cost(2000), peer: await cost(64) };
}

/** 20,000 rows that go to and fro between two marks, against the same rows with the cells' numbers. */
export async function routesBetweenMarks() {
  const open = Array(499).fill(".".repeat(1000));
  const map = ["#".repeat(1000), ...open, `${".".repeat(500)}Sé${".".repeat(498)}`, ...open].join("/");
  const cost = (start, end) =>
    withServer(["--time-limit", "600"], async (server) => {
      const form = new FormData();
      form.set("map", map);
      form.set("file", new Blob([`${start}\t${end}\n${end}\t${start}\n`.repeat(10000)]));
      const { seconds, text } = await timedText(server, "/board/route?piece=wazir&walls=%23&coordinates=top-left&format=text", form);
      assert.equal(text, "1\n".repeat(20000));
      return seconds * 1e3;
    });
  return { ours: await cost("S", "é"), peer: await cost("500,500", "501,500") };
}

const digits = (row) => [...row].map((cell) => Number(cell === "#"));
export const MAP_KINDS = {
  "with no walls": (rows) => ({ map: rows.join("/") }),
  "of characters": (rows) => ({ map: rows.join("\n"), walls: "#" }),
  "of numbers with commas": (rows) => ({ map: rows.map((row) => digits(row).join()).join("\n"), walls: 1 }),
  "of numbers with spaces": (rows) => ({ map: rows.map((row) => digits(row).join(" ")).join("\n"), walls: 1 }),
  "as a JSON matrix": (rows) => ({ map: rows.map(digits), walls: 1 }),
};

/** With no move to make, the cost is that of reading. */
export async function tenTimesTheMap(kind) {
  const results = [];
  for (const side of [2000, 632]) {
    const rows = randomMap(side, 20);
    const { reply, ...cost } = await measure("/board/distances?fields=total", { piece: "wazir", from: `a${side}`, moves: 0, ...MAP_KINDS[kind](rows) });
    assert.equal(Number(reply.total), rows.join("").replaceAll("#", "").length);
    results.push(cost);
  }
  return results;
}

/** Cells that count along an edge would be refused as labels, so the map's frame is `cellOf(1)`. */
function framedMap(side, cellOf, between) {
  const isInside = (place) => place > 0 && place < side - 1;
  const row = (y) => Array.from({ length: side }, (_, x) => cellOf(isInside(x) && isInside(y) ? y * side + x : 1)).join(between);
  return Array.from({ length: side }, (_, y) => row(y)).join("\n");
}

/** Reads a map of thousands of kinds of cell, with `count` of them in `walls`. */
function differentCells(side, cellOf, between, count) {
  const walls = Array.from({ length: count }, (_, i) => cellOf(i + 1)).join(between);
  return measure("/board/distances?fields=total", { piece: "wazir", from: `a${side}`, moves: 0, map: framedMap(side, cellOf, between), walls });
}

export const LEGEND_KINDS = { numbers: [(i) => i % 9000, ","], "Chinese characters": [(i) => String.fromCodePoint(0x4e00 + (i % 9000)), ""] };

export async function longLegend(kind) {
  const [long, short] = [await differentCells(632, ...LEGEND_KINDS[kind], 1600), await differentCells(632, ...LEGEND_KINDS[kind], 1)];
  assert.ok(Number(long.reply.total) < Number(short.reply.total));
  return { ours: long.milliseconds, peer: short.milliseconds };
}

/** Such a map is too long for a request, so the command reads it. Gives its time and peak memory. */
export async function mostKinds() {
  const map = framedMap(2000, (i) => i, ",");
  const command = ["-f", "%U %S %M", `${BUILD}/gridsolve`, "board/distances", "wazir", "b2", "moves=0", "map=@-", "walls=1", "fields=total"];
  const { stdout, stderr } = spawnSync("/usr/bin/time", command, { input: map, encoding: "utf8" });
  assert.equal(stdout, `${1998 ** 2}\n`);
  const [user, system, kibibytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { milliseconds: (user + system) * 1e3, peak: (kibibytes * 1024) / 1e6 };
}

const cornerToCorner = (piece, side) => measure("/board/paths", { piece, width: side, height: side, from: "a1", to: [side - 1, side - 1], limit: 0 });

export async function pathsOfAKnight() {
  const peer = JSON.parse(execFileSync(PYTHON, [new URL("paths.py", import.meta.url).pathname, "300"]));
  const { reply, milliseconds } = await cornerToCorner("knight", 300);
  assert.equal(reply.path_count, peer.count);
  return { ours: milliseconds, peer: peer.seconds * 1e3 };
}

export async function pathsOnTheLargestBoard(piece) {
  const { reply, ...cost } = await cornerToCorner(piece, 2000);
  assert.ok(piece === "wazir" ? reply.path_count === gp("print(binomial(3998, 1999))")[0] : reply.reachable);
  return cost;
}

/** The worst piece that a hunt found has as many riders as it may. It is given two seconds. */
export function pathsOfTheWorstRider() {
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  const leaps = Array.from({ length: 144 }, (_, i) => [i % 12, Math.floor(i / 12)]).filter(([a, b]) => a <= b && gcd(a, b) === 1);
  const piece = leaps.slice(0, 32).map((leap) => `${leap}-rider`).join("+");
  return withServer(["--time-limit", "2"], async ({ pid, url }) => {
    const body = JSON.stringify({ piece, width: 2000, height: 2000, from: "a1", to: [1203, 1997], limit: 0 });
    const reply = await (await fetch(`${url}/board/paths`, { method: "POST", body })).json();
    assert.ok(reply.reachable || reply.code === "time_limit");
    return { milliseconds: cpuSeconds(pid) * 1e3, peak: megabytes(pid, "VmHWM") };
  });
}
