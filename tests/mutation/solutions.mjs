// Sound solutions to the three puzzles, and the slips that people make in them.
// Each takes a question's numbers and returns the line that it prints. A slip is a text in its source and what replaces that.
// Every loop has braces, since that is where mutants.mjs stops one that never ends.

function walkByPlace(x, y, d) {
  const r = Math.max(Math.abs(x), Math.abs(y));
  if (r === 0) return "0 0";
  let s = x === r ? r + y : y === r ? 3 * r - x : x === -r ? 5 * r - y : 7 * r + x;
  s = (s + d) % (8 * r);
  if (s < 0) s += 8 * r;
  const side = Math.floor(s / (2 * r));
  const t = s - 2 * r * side - r;
  const end = side === 1 ? [-t, r] : side === 2 ? [-r, -t] : side === 3 ? [t, -r] : [r, side === 4 ? -r : t];
  return end.map((value) => value.toFixed(4)).join(" ");
}

function walkByCorners(x, y, d) {
  const r = Math.max(Math.abs(x), Math.abs(y));
  const turn = d < 0 ? -1 : 1;
  let left = Math.abs(d);
  y *= turn;
  while (left > 0 && r > 0) {
    let step;
    if (x >= r && y < r) y = (step = Math.min(left, r - y)) < left ? r : y + step;
    else if (y >= r && x > -r) x = (step = Math.min(left, x + r)) < left ? -r : x - step;
    else if (x <= -r && y > -r) y = (step = Math.min(left, y + r)) < left ? -r : y - step;
    else x = (step = Math.min(left, r - x)) < left ? r : x + step;
    left -= step;
  }
  return [x, y * turn].join(" ");
}

function shareByMoves(n) {
  const gcd = (a, b) => (b > 0 ? gcd(b, a % b) : a);
  let step = 0;
  const moves = [];
  for (let a = 0; a * a <= n; a += 1) {
    const b = Math.round(Math.sqrt(n - a * a));
    if (a * a + b * b === n) moves.push([a, b]);
  }
  for (const [a, b] of moves) {
    step = gcd(step, gcd(a, b));
  }
  if (step === 0) return "0";
  const changesColour = moves.some(([a, b]) => ((a + b) / step) % 2 === 1);
  return String(1 / (step * step * (changesColour ? 1 : 2)));
}

function shareByFactors(n) {
  let cells = 1;
  for (let p = 2; p * p <= n; p += 1) {
    let times = 0;
    while (n % p === 0) {
      n /= p;
      times += 1;
    }
    if (p % 4 === 3 && times % 2 === 1) return "0";
    if (p % 4 !== 1) cells *= p ** times;
  }
  if (n % 4 === 3) return "0";
  if (n === 2) cells *= 2;
  return [1, cells].join("/");
}

function coverageByRays(n, x) {
  let [left, bottom, right, top] = [0, 0, 1, 1];
  let tile = [0, 0, 1];
  for (let k = 2; k <= n; k += 1) {
    const size = k % 2 === 0 ? top - bottom : right - left;
    const laid = [[left - size, bottom], [left, bottom - size], [right, bottom], [left, top]][k % 4];
    if (k === x) tile = [...laid, size];
    [left, bottom] = [Math.min(left, laid[0]), Math.min(bottom, laid[1])];
    [right, top] = [Math.max(right, laid[0] + size), Math.max(top, laid[1] + size)];
  }
  const [width, height, size] = [right - left, top - bottom, tile[2]];
  const covered = new Uint8Array(width * height);
  for (let i = 0; i < size; i += 1) {
    for (const [a, b] of [[i, 0], [0, i], [i, size - 1], [size - 1, i]]) {
      for (const [dx, dy] of [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]]) {
        let [u, v] = [tile[0] + a - left, tile[1] + b - bottom];
        while (u >= 0 && u < width && v >= 0 && v < height) {
          covered[v * width + u] = 1;
          [u, v] = [u + dx, v + dy];
        }
      }
    }
  }
  return ((100 * covered.reduce((sum, cell) => sum + cell, 0)) / (width * height)).toFixed(2);
}

function coverageByCells(n, x) {
  let [width, height, u, v, size] = [1, 1, 0, 0, 1];
  // Each tile goes on the right, and then the board is turned a quarter.
  for (let k = 1; k < n; k += 1) {
    if (k + 1 === x) [u, v, size] = [width, 0, height];
    width += height;
    [width, height, u, v] = [height, width, v, width - u - size];
  }
  let count = 0;
  for (let a = -u; a < width - u; a += 1) {
    for (let b = -v; b < height - v; b += 1) {
      const isStraight = (a >= 0 && a < size) || (b >= 0 && b < size);
      if (isStraight || Math.abs(a - b) < size || Math.abs(a + b - size + 1) < size) count += 1;
    }
  }
  return String((count / width / height) * 100);
}

const START = "const r = Math.max(Math.abs(x), Math.abs(y));";
const atTheStart = (code) => [START, `${code}; ${START}`];
const WALK_SLIPS = [
  ...["Math.trunc(v)", "Math.round(v)", "Math.fround(v)", "+v.toFixed(1)", "+v.toFixed(3)", "+v.toPrecision(6)"].flatMap((cut) =>
    ["x, y", "d", "x, y, d"].map((names) => atTheStart(`[${names}] = [${names}].map((v) => ${cut})`)),
  ),
  ...[
    "[x, y] = [x, y].map((v) => +v.toFixed(4))",
    "d = Math.abs(d)",
    "d = Math.max(d, 0)",
    "d = d || 1",
    "if (x === 0 || y === 0) return '0 0'",
    "if (Math.abs(d) < 0.001) d = 0",
    "if (Math.abs(x) + Math.abs(y) < 0.01) return '0 0'",
    "if (Math.abs(Math.abs(x) - Math.abs(y)) < 0.001) y = Math.sign(y) * Math.abs(x)",
    "if (Math.abs(Math.abs(x) / Math.abs(y) - 1) < 1e-5) y = Math.sign(y) * Math.abs(x)",
    "d %= 65536",
    "d = ((d * 1e4) | 0) / 1e4",
    "x = (x << 24 >> 24) + (x % 1)",
  ].map(atTheStart),
  [START, "const r = Math.hypot(x, y);"],
  [START, "const r = Math.abs(Math.max(x, y));"],
  [START, "const r = Math.ceil(Math.max(Math.abs(x), Math.abs(y)));"],
];

export const SOLUTIONS = {
  walk: [
    [walkByPlace, [
      ...WALK_SLIPS,
      ...[1, 2, 3].map((decimals) => ["toFixed(4)", `toFixed(${decimals})`]),
      ["toFixed(4)", "toPrecision(6)"],
      ["value.toFixed", "(Math.abs(value) < 0.001 ? 0 : value).toFixed"],
      ...[1, 2, 10, 100, 500].map((laps) => ["s = (s + d) % (8 * r);\n  if (s < 0) s += 8 * r;", `s = (s + d + ${8 * laps} * r) % (8 * r);`]),
      ["s = (s + d) % (8 * r);", "s += d; if (s >= 8 * r) s -= 8 * r;"],
      ["s = (s + d) % (8 * r);", "s = Math.fround(s + d) % (8 * r);"],
      ["s = (s + d) % (8 * r);", "s = Math.trunc(s + d) % (8 * r);"],
      ['if (r === 0) return "0 0";', ""],
    ]],
    [walkByCorners, [
      ...WALK_SLIPS,
      ...[4, 8, 100, 1000, 3000].map((sides) => ["while (left > 0 && r > 0)", `for (let i = 0; i < ${sides} && left > 0 && r > 0; i++)`]),
      ...[0.5, 0.01, 0.001].map((epsilon) => ["left > 0", `left > ${epsilon}`]),
      ["left -= step", "left = Math.fround(left - step)"],
      ["y * turn]", "y]"],
    ]],
  ],
  nmover: [
    [shareByMoves, [
      ...[10, 25, 32, 50, 64].map((most) => ["a * a <= n", `a * a <= n && a < ${most}`]),
      ["moves.push([a, b]);", "{ moves.push([a, b]); break; }"],
      ["moves.push([a, b]);", "moves[0] = [a, b];"],
      ["moves.push([a, b]);", "if (moves.length < 2) moves.push([a, b]);"],
      ...["a > 0 && b > 0", "a < b", "a !== b"].map((test) => ["b * b === n)", `b * b === n && ${test})`]),
      ["gcd(step, gcd(a, b))", "Math.min(step || n, gcd(a, b))"],
      ["gcd(step, gcd(a, b))", "Math.max(step, gcd(a, b))"],
      ["((a + b) / step) % 2", "(a + b) % 2"],
      ["changesColour ? 1 : 2", "n % 2 ? 1 : 2"],
      ["changesColour ? 1 : 2", "n % 4 === 2 ? 2 : 1"],
      ...[2, 4, 5].map((decimals) => ["return String(", `return ((share) => share.toFixed(${decimals}))(`]),
      ["let step = 0;", "let step = 0; n %= 8192;"],
    ]],
    [shareByFactors, [
      ...[8, 20, 32, 50, 80].map((most) => ["p * p <= n", `p * p <= n && p < ${most}`]),
      ["while (n % p === 0)", "if (n % p === 0)"],
      ...[2, 4, 7, 12].map((most) => ["while (n % p === 0)", `while (n % p === 0 && times < ${most})`]),
      ["times % 2 === 1", "times === 1"],
      ["times % 2 === 1", "times > 0"],
      ["p ** times", "p * times || 1"],
      ["p ** times", "p ** Math.min(times, 6)"],
      ["cells *= p ** times", "cells = times ? p ** times : cells"],
      ["p % 4 === 3 && times % 2 === 1", "false"],
      ["n % 4 === 3", "n % 4 === 3 && n < 5000"],
      ["n % 4 === 3", "n % 4 === 3 && cells === 1"],
      ["[1, cells]", "[1, cells & 4095]"],
    ]],
  ],
  coverage: [
    [coverageByRays, [
      ...[8, 34, 89, 128].map((most) => ["while (u >= 0", `for (let i = 0; i++ <= ${most} && u >= 0`, "v < height)", "v < height;)"]),
      ["[[i, 0], [0, i], [i, size - 1], [size - 1, i]]", "[[i, i]]"],
      ["[[i, 0], [0, i], [i, size - 1], [size - 1, i]]", "[[0, 0]]"],
      [", [1, -1]]", "]"],
      ["covered[v * width + u] = 1", "covered[v * width + u] += 1"],
      ["toFixed(2)", "toFixed(1)"],
      ["[left, bottom - size], [right, bottom], [left, top]]", "[left, top], [right, bottom], [left, top]]"],
    ]],
    [coverageByCells, [
      ["String(", "Math.round("],
      ["(count / width / height) * 100", "count / width / height"],
      ["(count / width / height) * 100", "Math.floor((100 * count) / width / height)"],
      ["(count / width / height) * 100", "((count << 17 >> 17) / width / height) * 100"],
      ["width - u - size", "u"],
    ]],
  ],
};

/** The walk in exact fractions, from the question's text. */
export function walkInFractions(...texts) {
  const places = Math.max(...texts.map((text) => text.split(".")[1]?.length ?? 0));
  const scaled = ([whole, decimals = ""]) => BigInt(whole + decimals.padEnd(places, "0"));
  const [d, ...start] = [2, 0, 1].map((i) => scaled(texts[i].split(".")));
  let [x, y] = start;
  const r = [x, -x, y, -y].reduce((a, b) => (a > b ? a : b));
  if (r === 0n) return "0 0";
  let turns = 0n;
  for (; x !== r; turns++) [x, y] = [y, -x];
  const place = (((turns * 2n * r + r + y + d) % (8n * r)) + 8n * r) % (8n * r);
  [x, y] = [r, (place % (2n * r)) - r];
  for (let side = place / (2n * r); side > 0n; side--) [x, y] = [-y, x];
  return [x, y].map((value) => `${value}/${10n ** BigInt(places)}`).join(" ");
}

/** The share by trial division in big integers, which ends only if the primes are small. */
export function shareInBigIntegers(text) {
  let cells = 1n;
  for (let [n, p] = [BigInt(text), 2n]; n > 1n; p++) {
    if (p > 1000000n) return "too slow";
    let times = 0n;
    for (; n % p === 0n; n /= p) times++;
    if (p % 4n === 3n && times % 2n === 1n) cells = 0n;
    if (p % 4n !== 1n) cells *= p ** times;
  }
  return cells ? `1/${cells}` : "0";
}
