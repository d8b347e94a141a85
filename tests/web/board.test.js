// The Board panel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { cellOf, centreOf, choose, drawingOf, draws, fingerOf, mouseOf, opener, PHONE, settled, shows, stroke, strokeCells } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

for (const [name, options, pointerOf] of [["mouse", {}, mouseOf], ["finger", PHONE, fingerOf]]) {
  test(`a ${name} places and drags the target, the starts and walls`, async (t) => {
    const page = await open(t, "/?board.piece=rook", options);
    const pointer = await pointerOf(page);
    await strokeCells(page, pointer, [6, 0]);
    await draws(page, "board", "1 move from a1 to g1");
    await strokeCells(page, pointer, [0, 0], [0, 1], [1, 2]);
    await draws(page, "board", "2 moves from b3 to g1");
    await strokeCells(page, pointer, [6, 0], [6, 1], [6, 2]);
    await draws(page, "board", "1 move from b3 to g3");

    await choose(page, "Walls");
    await strokeCells(page, pointer, [3, 0], [3, 7]);
    await shows(page, "#board .answer", "No path to the target Reaches 24 of 56 free cells");
    await choose(page, "Erase");
    await strokeCells(page, pointer, [3, 7], [3, 6]);
    await draws(page, "board", "3 moves from b3 to g3");
    assert.equal(await page.inputValue("#board-blocked"), "d1,d2,d3,d4,d5,d6");

    await choose(page, "More starts");
    await strokeCells(page, pointer, [7, 7]);
    await draws(page, "board", "From 2 starts");
    await shows(page, "#board .answer", "needs a single start");
    await strokeCells(page, pointer, [1, 2]);
    await draws(page, "board", "2 moves from h8 to g3");
  });
}

test("a finger on an empty cell scrolls the page", async (t) => {
  const page = await open(t, "/", PHONE);
  const { x, y } = await cellOf(page, "board", 3, 5);
  const before = await page.evaluate(() => scrollY);
  await stroke(await fingerOf(page), ...[0, 30, 60, 90].map((dy) => ({ x, y: y + dy })));
  await page.waitForFunction((before) => scrollY < before, before);
  assert.equal(await page.inputValue("#board-to"), "");
});

test("the keys do all that the pointer does", async (t) => {
  const page = await open(t);
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowUp", "Space"]) await page.press("#board .picture", key);
  await draws(page, "board", "1 move from a1 to b3");
  await shows(page, "#board .spoken", /^b3 target: 1 move$/);
  const [cursor, cell] = [await page.locator("#board .cursor").boundingBox(), await page.locator("#board .target").boundingBox()];
  assert.ok(Math.abs(cursor.x + cursor.width / 2 - cell.x - cell.width / 2) < 2, "the cursor is on the target");
  for (const key of ["ArrowUp", "w", "ArrowUp", "s", "ArrowRight", "m", "ArrowRight", "t"]) await page.keyboard.press(key);
  assert.equal(page.url(), `${origin}/?board.from=b5,c5&board.to=d5&board.blocked=b4#board`);
});

test("a piece is chosen or typed, and the board takes any size", async (t) => {
  const page = await open(t);
  await shows(page, "#board .answer", "6 moves to the target");
  for (const option of await page.locator("#board optgroup option").allTextContents())
    assert.ok((await fetch(`${origin}/piece?piece=${option}`)).ok, option);
  await page.selectOption("#board-name", "bishop");
  await shows(page, "#board .answer", "1 move to the target Reaches 32 of 64");
  await page.fill("#board-piece", "0,1+1,1");
  await shows(page, "#board .answer", "7 moves to the target");
  assert.equal(await page.inputValue("#board-name"), "");
  await shows(page, "#board .curl", "/board/route?piece=0,1%2B1,1&");
  await shows(page, "#board .tag", "/board.svg?piece=0,1%2B1,1&");

  await page.fill("#board-blocked", "b1,c7");
  await page.fill("#board-width", "5*8");
  await page.fill("#board-height", "3");
  await page.fill("#board-to", "h3");
  await shows(page, "#board .beyond", "1 of the cells in blocked is off this board");
  await draws(page, "board", "7 moves from (0, 0) to (7, 2)");
  await settled(page);
  await strokeCells(page, mouseOf(page), [39, 1]);
  await draws(page, "board", "39 moves from (0, 0) to (39, 1)");
});

test("the examples are what they say", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "Five queens" }).click();
  await shows(page, "#board .answer", "Reaches all 64 free cells within 1 move");
  await page.getByRole("button", { name: "A rook in a maze" }).click();
  await shows(page, "#board .answer", /^\d\d moves to the target/);
  assert.ok(await page.getByRole("radio", { name: "Walls" }).isChecked());
});

test("with a limit on the moves, the headline says what the picture says", async (t) => {
  const page = await open(t, "/?board.moves=1%2B1");
  await draws(page, "board", "no path from a1 to h8 within 2 moves");
  await shows(page, "#board .answer", /^No path within 2 moves; the shortest takes 6\n/);
  await page.fill("#board-moves", "6");
  await draws(page, "board", "6 moves from a1 to h8");
  await shows(page, "#board .answer", /^6 moves to the target/);
});

test("the shortest paths are counted, under the chosen rule for diagonals", async (t) => {
  const page = await open(t);
  await shows(page, "#board .answer", "108 shortest paths");
  for (const [name, value] of Object.entries({ piece: "king", to: "b2", blocked: "a2" })) await page.fill(`#board-${name}`, value);
  await shows(page, "#board .answer", /^1 move to the target.*1 shortest path$/s);
  await page.selectOption("#board-diagonals", "both-free");
  await draws(page, "board", "2 moves from a1 to b2");
  await page.fill("#board-blocked", "a2,b1");
  await page.selectOption("#board-diagonals", "one-free");
  const other = await open(t, page.url().replace(origin, ""));
  await shows(other, "#board .answer", /^No path to the target\n.*moves$/);
  assert.equal(await other.inputValue("#board-diagonals"), "one-free");
});

test("any cell's distance can be read on a large board, by mouse, key and finger", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.width=40&board.height=40&board.moves=50", { hasTouch: true });
  await mouseOf(page).move(await cellOf(page, "board", 20, 11));
  await shows(page, "#board .spoken", /^\(20, 11\): 31 moves$/);
  await page.press("#board .picture", "ArrowUp");
  await shows(page, "#board .spoken", /^\(0, 1\): 1 move$/);
  await choose(page, "Read");
  await strokeCells(page, await fingerOf(page), [35, 30]);
  await shows(page, "#board .spoken", /^\(35, 30\): not reached$/);
  assert.equal(await page.inputValue("#board-to"), "");
});

test("with a start that is refused, the Start tool places another", async (t) => {
  const page = await open(t, "/?board.from=z99");
  await shows(page, "#board-from-error", "off the board");
  await choose(page, "Start");
  await strokeCells(page, mouseOf(page), [6, 5]);
  await draws(page, "board", "1 move from g6 to h8");
});

test("a board too large to draw is still answered, and says so", async (t) => {
  const page = await open(t, "/?board.width=200&board.height=100");
  await shows(page, "#board .answer", "6 moves to the target");
  await shows(page, "#board-width-error", "Only the picture has this limit");
  await shows(page, "#board .picture", "too large to draw");
  await page.fill("#board-width", "1e6");
  await shows(page, "#board-width-error", /4000000.*smaller$/);
});

test("the panel says how its piece moves", async (t) => {
  const page = await open(t);
  for (const [piece, words] of [
    ["wazir", "1 cell along a row or column"],
    ["archbishop", "any distance diagonally, or 2 cells one way and 1 across"],
    ["nightrider", "2 cells one way and 1 across, again and again"],
  ]) {
    await page.selectOption("#board-name", piece);
    await shows(page, "#board .gait", `It moves ${words}.`);
  }
});

test("one cell is not cells", async (t) => {
  const page = await open(t, "/?coverage.n=1&coverage.x=1&board.width=1&board.height=1");
  await shows(page, "#coverage .answer", /1 of 1 cell$/);
  await shows(page, "#board .answer", "the one free cell");
});

test("a mark that is larger than its cell is picked up by its own tool, or by its cell", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.width=60&board.height=60&board.from=5,5&board.to=30,30", PHONE);
  const finger = await fingerOf(page);
  await strokeCells(page, finger, [31, 30], [35, 30], [40, 40]);
  await draws(page, "board", "from (5, 5) to (40, 40)");
  await settled(page);
  await strokeCells(page, finger, [5, 5], [8, 8], [10, 12]);
  await draws(page, "board", "from (10, 12) to (40, 40)");
});

test("a stroke that begins beside the start leaves the start where it is", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.width=60&board.height=60&board.from=5,5&board.to=30,30");
  await choose(page, "Walls");
  const start = await cellOf(page, "board", 5, 5);
  await stroke(mouseOf(page), { x: start.x + 4, y: start.y }, await cellOf(page, "board", 9, 5));
  assert.deepEqual(await drawingOf(page), ["5,5", "30,30", "6,5;7,5;8,5;9,5"]);
});

test("at the page's end the board stays still while a stroke shortens the answer", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.blocked=d1,d2,d3,d4,d5,d6", { viewport: { width: 1200, height: 1300 } });
  await choose(page, "Walls");
  await page.evaluate(() => scrollTo(0, 1e6));
  const top = async () => (await page.locator("#board .picture").boundingBox()).y;
  const [mouse, first, last, before] = [mouseOf(page), await cellOf(page, "board", 3, 6), await cellOf(page, "board", 3, 7), await top()];
  await mouse.down(first);
  await mouse.move(last);
  await shows(page, "#board .answer", "No path");
  await settled(page);
  assert.ok(Math.abs((await top()) - before) < 2, `it moved from ${before} to ${await top()}`);
  await mouse.up();
});

test("a click that is refused says why, and a cell that is read by touch is marked", async (t) => {
  const page = await open(t, "/", PHONE);
  const finger = await fingerOf(page);
  await choose(page, "Read");
  await strokeCells(page, finger, [1, 2]);
  await shows(page, "#board .spoken", "b3: 1 move");
  const [mark, cell] = [await centreOf(page.locator("#board .cursor")), await cellOf(page, "board", 1, 2)];
  assert.ok(Math.hypot(mark.x - cell.x, mark.y - cell.y) < 2);
  await page.fill("#board-moves", "many");
  await settled(page);
  await strokeCells(page, finger, [1, 2]);
  await shows(page, "#board .spoken", "takes no clicks");
});

test("a cell has the same name in the picture and under it", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.width=20&board.height=60");
  await strokeCells(page, mouseOf(page), [5, 40]);
  await draws(page, "board", "to (5, 40)");
  await shows(page, "#board .spoken", /^\(5, 40\) target/);
  assert.equal(await page.inputValue("#board-to"), "5,40");
});

test("near the page's end the board stays still between two clicks, and a wider window leaves no gap", async (t) => {
  const page = await open(t, "/?board.blocked=b3,c2", { viewport: { width: 800, height: 1280 } });
  await choose(page, "Walls");
  // As far down as leaves c2 in view.
  await page.evaluate(() => scrollTo(0, 1e6));
  const [mouse, c2] = [mouseOf(page), await cellOf(page, "board", 2, 1)];
  const top = async () => (await page.locator("#board .picture").boundingBox()).y;
  const before = await top();
  for (const blocked of ["b3", "b3,c2"]) {
    await stroke(mouse, c2);
    await settled(page);
    assert.deepEqual([await page.inputValue("#board-blocked"), await top()], [blocked, before]);
  }
  await page.setViewportSize({ width: 1400, height: 1280 });
  const gap = await page.evaluate(() => document.documentElement.scrollHeight - scrollY - document.querySelector("section:last-of-type").getBoundingClientRect().bottom);
  assert.ok(gap < 100, `${gap} px are empty`);
});

test("during an outage, Read gives no distance from before it", async (t) => {
  const page = await open(t);
  await choose(page, "Read");
  await strokeCells(page, mouseOf(page), [1, 2]);
  await shows(page, "#board .spoken", "b3: 1 move");
  await page.route("**/board/**", (route) => route.abort("connectionrefused"));
  await page.fill("#board-from", "h1");
  await shows(page, "#board .general", "cannot be reached");
  await strokeCells(page, mouseOf(page), [1, 2]);
  assert.equal(await page.textContent("#board .spoken"), "b3");
});
