// Drawing walls on the Board panel, and keeping them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { cellOf, choose, CLIPBOARD, drawingOf, draws, fingerOf, holds, mouseOf, opener, PHONE, resize, runCopied, settled, shows, stroke, strokeCells } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

test("shrinking and growing again loses nothing, even by way of a link", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "A rook in a maze" }).click();
  await settled(page);
  const [drawing, answer] = [await drawingOf(page), await page.textContent("#board .answer")];
  for (const [side, length] of [["width", "9"], ["width", "4"], ["width", "1"], ["height", "2"], ["height", "1"]]) {
    await resize(page, side, length);
    const cells = (await drawingOf(page)).join().split(",").filter(Boolean);
    assert.equal(new Set(cells).size, cells.length, `two things share a cell in ${cells}`);
    assert.ok(await page.isVisible("#board .kept"));
  }
  for (const each of [await open(t, page.url().replace(origin, "")), page]) {
    await resize(each, "width", "10");
    await resize(each, "height", "10");
    assert.deepEqual([await drawingOf(each), await each.textContent("#board .answer")], [drawing, answer]);
    assert.doesNotMatch(each.url(), /kept/);
  }
});

test("starts that are pushed in stay apart, and what is changed on the small board stays changed", async (t) => {
  const page = await open(t, "/?board.from=g1,h1&board.to=h8&board.blocked=d1,h5");
  await resize(page, "width", "4");
  assert.deepEqual(await drawingOf(page), ["c1,d2", "d8", "d1"]);
  await page.fill("#board-to", "a8");
  await choose(page, "Walls");
  await strokeCells(page, mouseOf(page), [3, 0]);
  await resize(page, "width", "8");
  assert.deepEqual(await drawingOf(page), ["g1,h1", "a8", "h5"]);
});

test("a board with thousands of walls is answered, drawn and shared whole", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.width=100&board.height=100&board.to=0,98", CLIPBOARD);
  const walls = [];
  for (let y = 1; y < 98; y += 2) for (let x = 0; x < 99; x++) walls.push([x + (y % 4 === 3), y]);
  await page.fill("#board-blocked", walls.join(";"));
  await draws(page, "board", "5048 moves");
  await page.click('nav [href="#walk"]');
  const other = await open(t, page.url().replace(origin, ""));
  await draws(other, "board", "5048 moves");
  assert.deepEqual(await drawingOf(other), await drawingOf(page));
  await page.bringToFront();
  assert.match(await runCopied(page, page.locator("#board .tag")), /<title>5048 moves/);

  const link = page.url();
  await choose(page, "Walls");
  await strokeCells(page, mouseOf(page), [0, 1]);
  await draws(page, "board", "4850 moves");
  await page.goto(link);
  await draws(page, "board", "5048 moves");
});

test("a hidden target takes no clicks", async (t) => {
  const page = await open(t, "/?board.from=a1,b1");
  await choose(page, "Walls");
  await strokeCells(page, mouseOf(page), [7, 7], [7, 6]);
  assert.deepEqual(await drawingOf(page), ["a1,b1", "h8", "h8,h7"]);
  await choose(page, "Target");
  await strokeCells(page, mouseOf(page), [4, 4]);
  await shows(page, "#board .spoken", "once there is a single start");
});

for (const [name, options, pointerOf] of [["mouse", {}, mouseOf], ["finger", PHONE, fingerOf]]) {
  test(`a ${name} makes a wall longer from its end, and paints nothing from outside`, async (t) => {
    const page = await open(t, "/?board.blocked=c3,d3", options);
    const pointer = await pointerOf(page);
    await choose(page, "Walls");
    await strokeCells(page, pointer, [3, 2], [4, 2], [5, 2]);
    await holds(page, "#board-blocked", "c3,d3,e3,f3");
    await strokeCells(page, pointer, [5, 2]);
    await holds(page, "#board-blocked", "c3,d3,e3");
    await strokeCells(page, pointer, [6, 0], [6, -1], [4, -1], [2, -1]);
    await holds(page, "#board-blocked", "c3,d3,e3,g1");
    for (const tool of ["Start", "Target"]) {
      await choose(page, tool);
      await strokeCells(page, pointer, [2, 2]);
      await shows(page, "#board .spoken", `${tool} cannot go on a wall`);
    }
    assert.deepEqual(await drawingOf(page), ["a1", "h8", "c3,d3,e3,g1"]);
  });
}

test("the tap that follows a quick stroke is not lost", async (t) => {
  const page = await open(t, "/", PHONE);
  await choose(page, "Walls");
  const finger = await fingerOf(page);
  await strokeCells(page, finger, [7, 3], [5, 3], [3, 3], [0, 3]);
  await settled(page);
  await page.getByRole("radio", { name: "Read" }).tap();
  await page.locator(".tools [value=read]:checked").waitFor();
});

for (const lead of [0, 30]) {
  test(`a pinch zooms, and draws no wall, if one finger is ${lead} px ahead`, async (t) => {
    const page = await open(t, "/", { ...PHONE, isMobile: true });
    await choose(page, "Walls");
    const [finger, at] = [await fingerOf(page), await cellOf(page, "board", 3, 3)];
    const apart = (by) => [{ x: at.x - by, y: at.y }, { x: at.x + 30 + by, y: at.y }];
    await finger.down(at);
    await finger.move(apart(lead)[0]);
    await finger.down(...apart(lead));
    for (const by of [40, 60, 80]) await finger.move(...apart(by));
    await finger.up();
    assert.equal(await page.inputValue("#board-blocked"), "");
    assert.ok((await page.evaluate(() => visualViewport.scale)) > 1);
  });
}

test("cells that count from the top are where they were after a change of height", async (t) => {
  for (const coordinates of ["top-left", "row-column"]) {
    const page = await open(t, `/?board.coordinates=${coordinates}&board.from=0,0&board.to=7,7&board.blocked=1,1;2,2;6,6;b3;e1;e7`);
    const walls = () => page.getAttribute("#board .picture .blocked", "d");
    const before = await walls();
    for (const [side, length] of [["height", "4"], ["width", "30"], ["height", "2"], ["width", "8"], ["height", "8"]]) await resize(page, side, length);
    assert.equal(await walls(), before, coordinates);
  }
});

test("a wall that is typed on the small board costs none of those beyond its edge", async (t) => {
  const page = await open(t, "/?board.blocked=h5,b2");
  await resize(page, "width", "4");
  await page.press("#board-blocked", "End");
  await page.keyboard.type(",c1");
  await resize(page, "width", "8");
  await holds(page, "#board-blocked", "h5,b2,c1");
});

test("a wall under the target can be erased, and no start is pushed onto a map's corner wall", async (t) => {
  const page = await open(t, "/?board.from=a5&board.blocked=h8");
  await choose(page, "Walls");
  await strokeCells(page, mouseOf(page), [7, 7]);
  await holds(page, "#board-blocked", "");
  await page.fill("#board-walls", "x");
  await page.fill("#board-map", "x...");
  await holds(page, "#board-from", "b1");
});

/** The walls in the picture, as column and row from the top. */
const wallsOf = (page) => page.getAttribute("#board .picture .blocked", "d").then((outline) => outline.match(/\d+ \d+/g).sort());

test("a wall of typed and drawn cells stays in one piece when the height changes", async (t) => {
  const page = await open(t, "/?board.coordinates=top-left&board.blocked=2,2");
  await choose(page, "Walls");
  await strokeCells(page, mouseOf(page), [2, 4], [2, 3]);
  await resize(page, "height", "12");
  await draws(page, "board", "from a5 to h12");
  assert.deepEqual(await wallsOf(page), ["2 2", "2 3", "2 4"]);
});

test("other coordinates spell the same drawing", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.width=30&board.height=9&board.from=0,0&board.to=29,1&board.blocked=5,0;5,1;5,2;6,2");
  const [walls, answer] = [await wallsOf(page), await page.textContent("#board .answer")];
  for (const [label, to] of [["top-left", "29,7"], ["row-column", "7,29"], ["bottom-left", "29,1"]]) {
    await page.selectOption("#board-coordinates", { label });
    await settled(page);
    assert.deepEqual([await wallsOf(page), await page.textContent("#board .answer"), await page.inputValue("#board-to")], [walls, answer, to]);
  }
});

test("a click on a stand-in keeps what it stands for, and so does a drag of another start", async (t) => {
  const page = await open(t, "/?board.from=h1,a5&board.to=");
  await resize(page, "width", "4");
  await strokeCells(page, mouseOf(page), [3, 0]);
  await strokeCells(page, mouseOf(page), [0, 4], [0, 6]);
  await resize(page, "width", "8");
  await holds(page, "#board-from", "h1,a7");
});

test("clearing the walls clears those beyond the edge too", async (t) => {
  for (const clear of [(page) => page.fill("#board-blocked", ""), (page) => page.getByRole("button", { name: "Clear drawn walls" }).click()]) {
    const page = await open(t, "/?board.blocked=h5,b2");
    await resize(page, "width", "4");
    await clear(page);
    await resize(page, "width", "8");
    assert.deepEqual(await drawingOf(page), ["a1", "h8", ""]);
  }
});

test("a bad cell is still refused after a resize", async (t) => {
  for (const bad of ["h5,b2x", "h5,-1,2", "h5,zz3", "h5,t2"]) {
    const page = await open(t);
    await page.fill("#board-blocked", bad);
    await page.fill("#board-width", "4");
    await holds(page, "#board-to", "d8");
    await settled(page);
    assert.equal(await page.inputValue("#board-blocked"), bad);
    assert.notEqual(await page.textContent("#board-blocked-error"), "");
  }
});

for (const [name, options, pointerOf] of [["mouse", {}, mouseOf], ["finger", PHONE, fingerOf]]) {
  test(`a ${name} draws a line from just outside the board, and Erase always erases`, async (t) => {
    const page = await open(t, "/?board.blocked=c4", options);
    const pointer = await pointerOf(page);
    await choose(page, "Walls");
    const [first, last] = [await cellOf(page, "board", 0, 3), await cellOf(page, "board", 2, 3)];
    await stroke(pointer, { x: first.x - (last.x - first.x) / 4 - 3, y: first.y }, first, last);
    await holds(page, "#board-blocked", "c4,a4,b4");
    await choose(page, "Erase");
    await strokeCells(page, pointer, [4, 3], [1, 3], [1, 2]);
    await holds(page, "#board-blocked", "a4");
    assert.doesNotMatch(await page.textContent("#board .spoken"), /no wall/);
  });
}

test("a stroke among 2,000 walls is sketched as it goes, and drawn once", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.width=60&board.height=60");
  await page.fill("#board-blocked", Array.from({ length: 2000 }, (_, i) => [i % 60, 20 + Math.floor(i / 60)]).join(";"));
  await settled(page);
  await choose(page, "Walls");
  let pictures = 0;
  page.on("request", (request) => (pictures += request.url().includes("board.svg")));
  const mouse = mouseOf(page);
  await mouse.down(await cellOf(page, "board", 10, 12));
  for (let x = 12; x < 50; x += 4) await mouse.move(await cellOf(page, "board", x, 12)).then(() => settled(page));
  assert.ok((await page.locator("#board .picture .wall").boundingBox()).width > 200);
  await mouse.up();
  await settled(page);
  assert.deepEqual([pictures, (await wallsOf(page)).length], [1, 2039]);
});
