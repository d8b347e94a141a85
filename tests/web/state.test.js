// The Board panel's fields are its whole question. An empty one stands for the suggestion that it shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { choose, drawingOf, draws, holdReplies, holds, mouseOf, opener, resize, settled, shows, side, strokeCells, suggestionsOf } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

const MATRIX = "0 1 0\n0 1 0\n0 0 0";
const MAZE = "#######\n#S#   #\n#   #E#\n#######";
const fieldsOf = (page) => page.$$eval("#board form [name]", (fields) => Object.fromEntries(fields.map(({ name, value }) => [name, value])));
const errorsOf = async (page) => (await page.locator("#board .error").allTextContents()).join("");

test("a target on a wall stays there", async (t) => {
  const page = await open(t);
  await page.selectOption("#board-coordinates", "row-column");
  await page.fill("#board-map", MATRIX);
  await page.fill("#board-to", "0,1");
  await side(page, "1", "wall").click();
  await shows(page, "#board .answer", "No path to the target");
  await shows(page, "#board .outcome .warning", "0,1 (b3) in to is a wall");
  assert.equal(await page.inputValue("#board-to"), "0,1");
});

test("coordinates change what numbers mean, and with a map they are asked for", async (t) => {
  const page = await open(t);
  await page.fill("#board-map", MATRIX);
  await shows(page, "#board .advice", "Choose which kinds");
  assert.equal(await errorsOf(page), "");
  await side(page, "1", "wall").click();
  await page.fill("#board-from", "0,0");
  await page.fill("#board-to", "0,2");
  await shows(page, "#board-coordinates-error", "row-column");
  await page.selectOption("#board-coordinates", "row-column");
  await draws(page, "board", "6 moves from (0, 0) to (0, 2)");
  assert.deepEqual(await drawingOf(page), ["0,0", "0,2", ""]);
  assert.doesNotMatch(await page.textContent("#board .picture"), /abc/);
});

test("a target off the board stays there until a click puts it elsewhere", async (t) => {
  const page = await open(t);
  await page.fill("#board-to", "z99");
  await resize(page, "width", "9");
  await shows(page, "#board-to-error", "off the board");
  assert.equal(await page.inputValue("#board-to"), "z99");
  await strokeCells(page, mouseOf(page), [1, 2]);
  await draws(page, "board", "1 move from a1 to b3");
});

test("changing fields back brings the first board back, with the walls that lay off it", async (t) => {
  const page = await open(t, "/?board.height=8&board.to=h1&board.blocked=c7");
  await choose(page, "Walls");
  await strokeCells(page, mouseOf(page), [3, 0], [3, 3]);
  await settled(page);
  const first = [await fieldsOf(page), await page.innerHTML("#board .picture .blocked"), await page.textContent("#board .answer")];
  await page.selectOption("#board-coordinates", "top-left");
  await resize(page, "height", "3");
  await shows(page, "#board .beyond", "2 of the cells in blocked are off");
  await page.selectOption("#board-coordinates", "");
  await resize(page, "height", "8");
  assert.deepEqual([await fieldsOf(page), await page.innerHTML("#board .picture .blocked"), await page.textContent("#board .answer")], first);
  assert.equal(first[0].blocked, "c7,d1,d2,d3,d4");
});

test("a tap does not hide a heading, and deleting it gives the way from S to E", async (t) => {
  const page = await open(t);
  await page.fill("#board-map", `Level 3\n${MAZE}`);
  await side(page, "space", "free").click();
  await holds(page, "#board-free", " SE");
  await settled(page);
  await shows(page, "#board-map-error", "heading");
  await page.press("#board-map", "Control+Home");
  for (const key of ["Shift+ArrowDown", "Delete"]) await page.keyboard.press(key);
  await draws(page, "board", "7 moves from b3 to f2");
});

test("a maze that is typed, or whose first request fails, gets its suggestions too", async (t) => {
  const typed = await open(t);
  await typed.locator("#board-map").pressSequentially(MAZE);
  await draws(typed, "board", "7 moves from b3 to f2");

  const page = await open(t);
  await page.route("**/board/**", (route) => route.abort("connectionrefused"));
  await page.fill("#board-map", MAZE);
  await shows(page, "#board .general", "cannot be reached");
  await page.unroute("**/board/**");
  await page.click("#board .retry");
  await draws(page, "board", "7 moves from b3 to f2");
});

test("the page writes into no field, and its suggestions come and go with the map", async (t) => {
  const page = await open(t);
  await page.selectOption("#board-name", "king");
  await page.fill("#board-to", "d2");
  await settled(page);
  const before = [await fieldsOf(page), await suggestionsOf(page)];
  await page.fill("#board-map", MAZE);
  await draws(page, "board", "2 moves from b3 to d2");
  assert.deepEqual(await fieldsOf(page), { ...before[0], map: MAZE });
  await page.fill("#board-map", "");
  await draws(page, "board", "3 moves from a1 to d2");
  assert.deepEqual([await fieldsOf(page), await suggestionsOf(page)], before);
});

test("a legend that names no cell of the map gets a request to choose, and no answer", async (t) => {
  const page = await open(t);
  for (const map of [MAZE, MATRIX]) {
    await page.focus("#board-map");
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(map);
    await settled(page);
  }
  await side(page, "1", "wall").click();
  await shows(page, "#board .answer", "all 7 free cells");
  await page.press("#board-map", "Control+z");
  await holds(page, "#board-map", MAZE);
  await shows(page, "#board .advice", "name no cell of this map");
  assert.deepEqual([await page.textContent("#board .answer"), await page.locator("#board .board").count()], ["", 0]);
  await side(page, "#", "wall").click();
  await draws(page, "board", "7 moves from b3 to f2");
});

test("a maze without exactly one E has no target yet", async (t) => {
  const page = await open(t);
  for (const last of ["G.......", "E......E"]) {
    await page.fill("#board-map", ["S#......", ...Array(6).fill("........"), last].join("\n"));
    await settled(page);
    assert.match(await page.textContent("#board .answer"), /^Reaches all 63 .*\nNo target yet$/);
  }
});

test("no target can be asked for, and is kept in the link", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "No target" }).click();
  const other = await open(t, page.url().replace(origin, ""));
  assert.match(await other.textContent("#board .answer"), /^Reaches all 64 free cells within 6 moves$/);
  assert.equal(await other.locator("#board .picture .target").count(), 0);
  await strokeCells(other, mouseOf(other), [1, 2]);
  await draws(other, "board", "1 move from a1 to b3");
});

test("a maze that is pasted during an outage is solved after a reload", async (t) => {
  const page = await open(t);
  await page.route("**/board/**", (route) => route.abort("connectionrefused"));
  await page.fill("#board-map", MAZE);
  await shows(page, "#board .general", "cannot be reached");
  await page.unroute("**/board/**");
  await page.reload();
  await draws(page, "board", "7 moves from b3 to f2");
});

test("drawn walls that lie over a map are counted, and can be cleared", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "A rook in a maze" }).click();
  await page.fill("#board-map", ["S#........", ...Array(8).fill(".........."), ".........E"].join("\n"));
  await shows(page, "#board .over", "40 drawn walls lie over this map");
  await page.getByRole("button", { name: "Clear drawn walls" }).click();
  await draws(page, "board", "1 move from a1 to j1");
  assert.ok(await page.isHidden("#board .over"));
});

test("the target's mark need not be named in free", async (t) => {
  for (const walls of ["", "#"]) {
    const page = await open(t);
    for (const [name, text] of Object.entries({ map: MAZE.replaceAll(" ", "."), walls, free: "." })) await page.fill(`#board-${name}`, text);
    await settled(page);
    assert.match(await page.textContent("#board .answer"), /^7 moves to the target\nReaches all 8 free cells/);
  }
});

test("a board that shrinks on a slow link or in an outage is sound afterwards", async (t) => {
  const address = "/?board.to=c2&board.blocked=h5,b2";
  const slow = await open(t, address);
  const replies = await holdReplies(slow, "**/board/distances?*");
  await slow.fill("#board-width", "4");
  await replies.next();
  await slow.goBack();
  await slow.unrouteAll({ behavior: "ignoreErrors" });
  await holds(slow, "#board-width", "");
  await settled(slow);
  await shows(slow, "#board .answer", "62 free cells");

  const page = await open(t, address);
  await page.route("**/board/**", (route) => route.abort("connectionrefused"));
  await page.fill("#board-width", "4");
  await shows(page, "#board .general", "cannot be reached");
  await page.unroute("**/board/**");
  await page.click("#board .retry");
  await shows(page, "#board .answer", "31 free cells");
  assert.deepEqual([await errorsOf(page), await page.inputValue("#board-blocked")], ["", "h5,b2"]);
});

test("a map with 40 ids lists 40 kinds", async (t) => {
  const page = await open(t);
  const row = Array.from({ length: 40 }, (_, i) => 1000 + i);
  await page.fill("#board-map", [row, row.toReversed(), row].join("\n"));
  await page.locator(".kind").nth(39).waitFor();
  assert.equal(await page.locator(".kind").count(), 40);
});

/** A seeded source of whole numbers below a bound. */
function randomOf(seed) {
  return (bound) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * bound);
}

const TEXTS = {
  piece: ["", "wazir", "king", "knight", "rook"],
  width: ["", "3", "2*3", "30"],
  height: ["8", "2", "5"],
  from: ["", "a1", "b2", "1,0", "S", "z99"],
  to: ["h8", "c1", "0,1", "E", "", "none"],
  blocked: ["", "b1,g7", "1,1;0,6"],
  map: ["", "", MATRIX, MAZE, `Level 3\n${MAZE}`, "4k3/8/8/8/8/8/4P3/R3K3", "S.x\n..E"],
  walls: ["", "#", "1"],
  free: ["", "", "0", " ."],
};

/** What the server says to the fields, less the walls that it finds off the board. */
async function expectedOf({ width, height, blocked, to, ...fields }) {
  const ask = async (path, more) => {
    const question = Object.entries({ ...fields, ...(!fields.map && { width, height }), ...more }).filter(([, value]) => value);
    return (await fetch(`${origin}/board/${path}`, { method: "POST", body: JSON.stringify(Object.fromEntries(question)) })).json();
  };
  const kept = [];
  // A mark is a free cell, also for the distances, which take no target.
  const marked = to === "E" && fields.map.includes("E") && fields.free && { free: fields.free + to };
  for (const cell of blocked.match(/[a-z]\d+|\d+,\d+/g) ?? []) if ((await ask("distances", { ...marked, blocked: cell })).parameter !== "blocked") kept.push(cell);
  const reach = await ask("distances", { ...marked, blocked: kept.join(";") });
  return { reach, route: to && !reach.code ? await ask("route", { blocked: kept.join(";"), to }) : {} };
}

/** The fields as they look: an empty one is its suggestion, and "none" is nothing. */
async function visibleOf(page) {
  const [fields, suggestions] = [await fieldsOf(page), await suggestionsOf(page)];
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, (value || (suggestions[name] ?? "")).replace(/^none$/, "")]));
}

test("after any edit, the answer is the server's for the visible fields", async (t) => {
  const seed = Number(process.env.SEED ?? 1);
  const random = randomOf(seed * 7919 + 104729);
  const pick = (list) => list[random(list.length)];
  const [page, steps] = [await open(t), []];
  const edits = [
    ...Object.keys(TEXTS).map((name) => async (text = pick(TEXTS[name])) => (await page.isEnabled(`#board-${name}`)) && (await page.fill(`#board-${name}`, text), `${name}=${text}`)),
    async (value = pick(["", "bottom-left", "top-left", "row-column"])) => (await page.selectOption("#board-coordinates", value), `coordinates=${value}`),
    async (tool = pick(["Start", "Target", "Walls", "Erase"])) => {
      if (!(await page.locator("#board .board").count())) return false;
      await choose(page, tool);
      await strokeCells(page, mouseOf(page), [random(3), random(2)]);
      return tool;
    },
    async (buttons = page.locator(".kind button:enabled")) => (await buttons.count()) && (await buttons.nth(random(await buttons.count())).click(), "a kind"),
    async () => (await page.getByRole("button", { name: "Corner to corner" }).click(), "the example"),
  ];
  let answered = 0;
  for (let step = 0; step < 150; step++) {
    steps.push(await pick(edits)());
    await settled(page);
    const fields = await visibleOf(page);
    const { reach, route } = await expectedOf(fields);
    const [answer, errors, advice] = [await page.textContent("#board .answer"), await errorsOf(page), await page.textContent("#board .advice")];
    const label = `SEED=${seed}: ${JSON.stringify({ fields, answer, errors, advice, steps: steps.slice(-6) })}`;
    const refusal = reach.detail ?? route.detail;
    if (step % 10 === 0) {
      const fresh = await open(t, page.url().replace(origin, ""));
      assert.deepEqual([await visibleOf(fresh), await fresh.textContent("#board .answer")], [fields, answer], label);
      await fresh.close();
    }
    const legend = fields.walls + fields.free;
    // Without a legend that fits, the page asks for one, or shows what is wrong with the map in any legend.
    const fits = [...legend].some((cell) => fields.map.replaceAll(/(?<=\d) /g, "").includes(cell));
    if (legend ? fields.map && !fits : reach.parameter === "map") assert.ok(!answer && (errors || advice), label);
    else if (refusal) assert.deepEqual([answer, errors], ["", refusal], label);
    else {
      const counts = reach.total === "1" ? ["the one free cell"] : [`${reach.total} free cells`, ` ${reach.reached} `];
      assert.ok(!errors && counts.every((words) => answer.includes(words)), label);
      if (fields.to) assert.match(answer, route.reachable ? new RegExp(`^${route.moves} moves? to`) : /^No path/, label);
      answered++;
    }
  }
  assert.ok(answered > 30, `only ${answered} were answered`);
});
