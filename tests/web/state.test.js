// The Board panel's fields are its whole question, and it fills in only what the visitor has not set.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { choose, drawingOf, draws, holdReplies, holds, mouseOf, opener, resize, settled, shows, side, strokeCells } from "./page.js";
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
  const page = await open(t, "/?board.to=h1&board.blocked=c7");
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

test("a maze that is typed, or whose first request fails, is filled in too", async (t) => {
  const typed = await open(t);
  await typed.locator("#board-map").pressSequentially(MAZE);
  await draws(typed, "board", "7 moves from b3 to f2");
  await shows(typed, "#board .filled", "piece is wazir, from is S, to is E, walls is #");

  const page = await open(t);
  await page.route("**/board/**", (route) => route.abort("connectionrefused"));
  await page.fill("#board-map", MAZE);
  await shows(page, "#board .general", "cannot be reached");
  await page.unroute("**/board/**");
  await page.click("#board .retry");
  await draws(page, "board", "7 moves from b3 to f2");
});

test("what the visitor has set is never filled in, and the rest goes with the map", async (t) => {
  const page = await open(t);
  await page.selectOption("#board-name", "king");
  await page.fill("#board-to", "d2");
  const before = await fieldsOf(page);
  await page.fill("#board-map", MAZE);
  await draws(page, "board", "2 moves from b3 to d2");
  await page.fill("#board-free", " E");
  await page.fill("#board-map", MATRIX);
  await shows(page, "#board .advice", "Choose which kinds");
  assert.deepEqual(await fieldsOf(page), { ...before, map: MATRIX });
  await page.getByRole("button", { name: "Clear the map" }).click();
  await draws(page, "board", "3 moves from a1 to d2");
  assert.deepEqual(await fieldsOf(page), before);
});

test("a board that shrinks on a slow link or in an outage is sound afterwards", async (t) => {
  const address = "/?board.to=c2&board.blocked=h5,b2";
  const slow = await open(t, address);
  const replies = await holdReplies(slow, "**/board/distances?*");
  await slow.fill("#board-width", "4");
  await replies.next();
  await slow.goBack();
  await slow.unrouteAll({ behavior: "ignoreErrors" });
  await holds(slow, "#board-width", "8");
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
  piece: ["wazir", "king", "knight", "rook"],
  width: ["8", "3", "2*3", "30"],
  height: ["8", "2", "5"],
  from: ["a1", "b2", "1,0", "S", "z99"],
  to: ["h8", "c1", "0,1", "E", ""],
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
  for (const cell of blocked.match(/[a-z]\d+|\d+,\d+/g) ?? []) if ((await ask("distances", { blocked: cell })).parameter !== "blocked") kept.push(cell);
  const reach = await ask("distances", { blocked: kept.join(";") });
  return { reach, route: to && !reach.code ? await ask("route", { blocked: kept.join(";"), to }) : {} };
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
    const fields = await fieldsOf(page);
    const { reach, route } = await expectedOf(fields);
    const [answer, errors, advice] = [await page.textContent("#board .answer"), await errorsOf(page), await page.textContent("#board .advice")];
    const label = `SEED=${seed}: ${JSON.stringify({ fields, answer, errors, steps: steps.slice(-6) })}`;
    const refusal = reach.detail ?? route.detail;
    // Without a legend, the page asks for one, or shows what is wrong with the map in any legend.
    if (reach.parameter === "map" && !fields.walls && !fields.free) assert.ok(!answer && (errors || advice), label);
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
