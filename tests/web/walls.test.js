// Drawing walls on the Board panel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { cellOf, choose, CLIPBOARD, drawingOf, draws, fingerOf, holdReplies, holds, mouseOf, opener, PHONE, runCopied, settled, shows, stroke, strokeCells } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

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
  assert.deepEqual(await drawingOf(page), ["a1,b1", "", "h8,h7"]);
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
    assert.deepEqual(await drawingOf(page), ["", "", "c3,d3,e3,g1"]);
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

test("a wall under the target can be erased", async (t) => {
  const page = await open(t, "/?board.from=a5&board.blocked=h8");
  await choose(page, "Walls");
  await strokeCells(page, mouseOf(page), [7, 7]);
  await holds(page, "#board-blocked", "");
});

/** The walls in the picture, as column and row from the top. */
const wallsOf = (page) => page.getAttribute("#board .picture .blocked", "d").then((outline) => outline.match(/\d+ \d+/g).sort());

test("a bad cell is still refused after a resize", async (t) => {
  for (const bad of ["h5,b2x", "h5,-1,2", "h5,zz3"]) {
    const page = await open(t);
    await page.fill("#board-blocked", bad);
    await page.fill("#board-width", "4");
    await page.fill("#board-to", "d8");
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

test("a stroke that slows down at its end leaves no sketch on the finished picture", async (t) => {
  for (const [tool, address] of [["Erase", "/?board.blocked=b4,c4,d4"], ["Walls", "/"]]) {
    const page = await open(t, address);
    await choose(page, tool);
    const [mouse, first, last] = [mouseOf(page), await cellOf(page, "board", 1, 3), await cellOf(page, "board", 3, 3)];
    await mouse.down(first);
    await mouse.move(last);
    await settled(page);
    await mouse.move({ x: last.x + 3, y: last.y });
    await mouse.up();
    await settled(page);
    assert.equal(await page.inputValue("#board-blocked"), tool === "Walls" ? "b4,c4,d4" : "");
    assert.equal(await page.locator("#board .picture :is(.wall, .erase)").count(), 0, tool);
  }
});

test("a click does not replace walls that cannot be read, however slow the link", async (t) => {
  const page = await open(t);
  await choose(page, "Walls");
  await holdReplies(page, "**/board/**");
  await page.fill("#board-blocked", "c3,d4,e5x");
  await strokeCells(page, mouseOf(page), [6, 1]);
  assert.equal(await page.inputValue("#board-blocked"), "c3,d4,e5x");
  await shows(page, "#board .spoken", "Mend blocked first");
});

test("a swipe that starts on the picture's legend scrolls, and draws nothing", async (t) => {
  const page = await open(t, "/", PHONE);
  await choose(page, "Walls");
  await page.locator("#board .picture").evaluate((picture) => picture.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await page.locator("#board .picture").boundingBox();
  const before = await page.evaluate(() => scrollY);
  await stroke(await fingerOf(page), ...[20, 60, 120, 180, 240].map((up) => ({ x: x + width / 2, y: y + height - up })));
  assert.equal(await page.inputValue("#board-blocked"), "");
  await page.waitForFunction((before) => scrollY > before, before);
});
