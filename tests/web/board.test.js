// The Board panel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { cellOf, draws, fingerOf, holds, mouseOf, opener, PHONE, settled, shows, stroke } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

const choose = (page, tool) => page.getByRole("radio", { name: tool, exact: true }).check();

async function strokeCells(page, pointer, ...cells) {
  const points = [];
  for (const cell of cells) points.push(await cellOf(page, "board", ...cell));
  await stroke(pointer, ...points);
}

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
  assert.equal(await page.inputValue("#board-to"), "h8");
});

test("the keys do all that the pointer does", async (t) => {
  const page = await open(t);
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowUp", "Space"]) await page.press("#board .picture", key);
  await draws(page, "board", "1 move from a1 to b3");
  assert.equal(await page.textContent("#board .spoken"), "b3 target");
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
  await page.press("#board-height", "Enter");
  await holds(page, "#board-blocked", "1,0");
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
