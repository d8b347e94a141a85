// Mazes, FENs and files in the Board panel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { choose, CLIPBOARD, drawingOf, draws, holds, mouseOf, opener, runCopied, settled, shows, side, strokeCells, suggestionsOf } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

const MARKED = "/?board.piece=wazir&board.from=S&board.to=E";

async function drop(page, bytes, place = "#board .picture") {
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "maze.txt"));
    return transfer;
  }, [...bytes]);
  await page.dispatchEvent(place, "drop", { dataTransfer });
}

test("a pasted maze is read as it is drawn, and can be played on", async (t) => {
  const page = await open(t, MARKED, CLIPBOARD);
  await page.fill("#board-map", "S+E\n ' \n   ");
  await page.fill("#board-walls", "+'");
  await draws(page, "board", "6 moves from a3 to c3");
  assert.ok(await page.isDisabled("#board-width"));
  assert.match(await runCopied(page, page.locator("#board .curl").nth(1)), /"moves":"6"/);
  const [, source] = /src="(.*)"/.exec(await page.textContent("#board .tag"));
  assert.match(await (await fetch(source)).text(), /6 moves from a3 to c3/);

  const mouse = mouseOf(page);
  await choose(page, "Walls");
  await strokeCells(page, mouse, [1, 1]);
  await shows(page, "#board .spoken", "b2 wall. It belongs to the map");
  await strokeCells(page, mouse, [2, 2], [2, 0]);
  await draws(page, "board", "4 moves from a3 to c1");
  await strokeCells(page, mouse, [0, 2], [0, 1]);
  await draws(page, "board", "3 moves from a2 to c1");
  await strokeCells(page, mouse, [1, 0]);
  await draws(page, "board", "no path");
});

test("in a FEN a click picks the piece to move and the one to take", async (t) => {
  const page = await open(t, "/?board.piece=rook");
  await page.fill("#board-map", "4k3/8/8/8/8/8/4P3/R3K3 w Q - 0 1");
  await settled(page);
  await strokeCells(page, mouseOf(page), [4, 7]);
  await draws(page, "board", "2 moves from a1 to e8");
});

test("clicks and typed numbers follow the chosen coordinates", async (t) => {
  const page = await open(t, `/?board.piece=wazir&board.walls=x&board.map=${[0, 1, 2].map(() => "x".padStart(30, ".")).join("/")}&board.to=a2`);
  for (const [coordinates, row, cell, moves] of [["bottom-left", 0, "20,0", 20], ["top-left", 2, "20,0", 22], ["row-column", 1, "1,20", 21]]) {
    await page.selectOption("#board-coordinates", { label: coordinates });
    await page.fill("#board-to", "a2");
    await settled(page);
    await strokeCells(page, mouseOf(page), [20, row]);
    await holds(page, "#board-to", cell);
    await shows(page, "#board .answer", `${moves} moves to the target`);
  }
});

test("a file is read as UTF-8 or UTF-16, in a link and in the copied command too", async (t) => {
  const page = await open(t, MARKED, CLIPBOARD);
  const maze = "S§E\r\n.§.\r\n...\r\n";
  const files = [Buffer.from(`\ufeff${maze}`, "utf16le"), Buffer.from(maze.replaceAll("\r", ""))];
  for (const bytes of files) {
    await page.fill("#board-walls", "");
    await page.fill("#board-map", "SE/..");
    await draws(page, "board", "1 move");
    await drop(page, bytes);
    await side(page, "§", "wall").click();
    await draws(page, "board", "6 moves from a3 to c3");
    assert.match(await runCopied(page, page.locator("#board .curl").nth(1)), /"moves":"6"/);
  }
  await draws(await open(t, page.url().replace(origin, "")), "board", "6 moves from a3 to c3");

  await page.getByRole("button", { name: "Clear the map" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles({ name: "maze.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeffS.E", "utf16le").swap16() });
  await draws(page, "board", "2 moves");
  assert.equal(await page.inputValue("#board-map"), "S.E");
  await drop(page, Buffer.from(maze, "latin1"));
  await shows(page, "#board-map-error", "save it as UTF-8");
  await drop(page, []);
  await shows(page, "#board-map-error", "maze.txt is empty");
});

test("the server's warning and its refusal of a map are shown, as text", async (t) => {
  const page = await open(t, "/?board.to=c1&board.map=.<./.%23./...&board.free=.");
  await shows(page, "#board .warning", '"<" (1)');
  await page.fill("#board-map", "..#\n..");
  await shows(page, "#board-map-error", "equally long");
  await page.fill("#board-map", "<b>\n..");
  await shows(page, "#board-map-error", '"<b>"');
  assert.equal(await page.textContent("#board .warning"), "");
});

test("with a piece to take, the headline and the cursor say what the picture says", async (t) => {
  const page = await open(t, "/?board.map=7k/8/8/8/8/8/8/N7");
  for (const [limit, headline] of [["", /^6 moves/], ["2*3", /^6 moves/], ["2+3", /^No path within 5 moves;/], ["0", /^No path within 0 moves;/], [" ", /^6 moves/]]) {
    await page.fill("#board-moves", limit);
    await settled(page);
    assert.match(await page.textContent("#board .answer"), headline);
  }
  await shows(page, "#board .aside", "The picture has it free");
  await choose(page, "Read");
  await strokeCells(page, mouseOf(page), [7, 7]);
  await shows(page, "#board .spoken", /^h8 target: 6 moves$/);
  await page.fill("#board-piece", "wazir");
  await settled(page);
  await strokeCells(page, mouseOf(page), [7, 7]);
  await shows(page, "#board .spoken", /^h8 target: 13 to 14 moves$/);
  await page.fill("#board-to", "h7");
  await settled(page);
  assert.equal(await page.textContent("#board .aside"), "");
});

const BORDERED = "#######\n#S#   #\n#   #E#\n#######";
const isSet = (page, kind, name) => side(page, kind, name).and(page.locator("[aria-pressed=true]")).waitFor();

test("a pasted maze lists its kinds of cell, # is a wall, and S and E are the ends", async (t) => {
  const page = await open(t, "/?board.piece=wazir");
  await shows(page, "#board form", "a letter such as S can name one");
  await page.fill("#board-map", BORDERED);
  await isSet(page, "#", "wall");
  await draws(page, "board", "7 moves from b3 to f2");
  assert.ok(await side(page, "S", "wall").isDisabled());
  assert.deepEqual(await drawingOf(page), ["", "", ""]);
  assert.deepEqual(await suggestionsOf(page), { piece: "wazir", from: "S", to: "E", walls: "#" });
  assert.deepEqual(await page.locator(".kind").allTextContents(), ["#×20wallfree", "space×6wallfree", "S×1wallfree", "E×1wallfree"]);
  await isSet(page, "space", "free");
});

test("S and E stay free when the start and the target leave them", async (t) => {
  for (const wall of "#@") {
    const page = await open(t, "/?board.piece=wazir");
    await page.fill("#board-map", "#######\n#..S.E#\n#######".replaceAll("#", wall));
    if (wall === "@") await side(page, ".", "free").click();
    await draws(page, "board", "2 moves from d2 to f2");
    await shows(page, "#board .answer", "all 5 free cells");
    await choose(page, "Start");
    await strokeCells(page, mouseOf(page), [1, 1]);
    await draws(page, "board", "4 moves from b2 to f2");
  }
});

test("deleting the map's text brings the board back, and with no map there is nothing to clear", async (t) => {
  const page = await open(t, "/?board.map=S.E/.%23.");
  await draws(page, "board", "2 moves from a2 to c2");
  await page.fill("#board-map", "");
  await draws(page, "board", "6 moves from a1 to h8");
  await page.fill("#board-blocked", "c3");
  await page.getByRole("button", { name: "Clear the map" }).click();
  await settled(page);
  assert.equal(await page.inputValue("#board-blocked"), "c3");
});

test("a choice for one kind changes no other, in numbers too, and settles the server's warning", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.from=a1&board.to=c1");
  await page.fill("#board-map", "0,0,0\n0,13,0\n0,7.0,0");
  await side(page, "0", "free").click();
  await draws(page, "board", "6 moves");
  await shows(page, "#board .outcome .warning", '"13" (1), "7.0" (1)');
  await isSet(page, "7.0", "wall");
  await side(page, "13", "wall").click();
  await holds(page, "#board-walls", "13,7.0");
  await side(page, "13", "free").click();
  await draws(page, "board", "4 moves");
  assert.equal(await page.inputValue("#board-free"), "0,13");
  assert.equal(await page.textContent("#board .outcome .warning"), "");
  await page.fill("#board-walls", "7");
  await isSet(page, "7.0", "wall");
});

test("a maze whose lines were trimmed is read after a tap on the space", async (t) => {
  const page = await open(t, "/?board.piece=wazir");
  await page.fill("#board-map", "S#E\n #\n ");
  await shows(page, "#board-map-error", "name the space");
  await side(page, "space", "free").and(page.locator("[aria-pressed=false]")).waitFor();
  await side(page, "space", "free").click();
  await draws(page, "board", "6 moves from a3 to c3");
});

test("a space among the walls is pointed out", async (t) => {
  const page = await open(t, `${MARKED}&board.map=${encodeURIComponent(BORDERED)}`);
  for (const walls of ["# ", "+, -, |"]) {
    await page.fill("#board-walls", "#");
    await isSet(page, "space", "free");
    await page.fill("#board-walls", walls);
    await isSet(page, "space", "wall");
    await shows(page, "#board .advice", "every space in the map is a wall");
  }
});

test("a map that is too large to draw, or cannot be read, does not keep the last one's picture", async (t) => {
  const page = await open(t, "/?board.to=h8");
  await page.fill("#board-map", `${".".repeat(101)}\n`.repeat(101));
  await shows(page, "#board .answer", "14 moves");
  await shows(page, "#board .picture", "too large to draw");
  await page.fill("#board-to", "");
  await page.fill("#board-map", "..\n..");
  await draws(page, "board", "4 of 4");
  await page.fill("#board-map", "..\n.");
  await shows(page, "#board .picture", "no picture");
});

test("a FEN after a maze, and code around an array, get advice that works", async (t) => {
  const page = await open(t, "/?board.piece=wazir&board.walls=%23");
  await page.fill("#board-map", "4k3/8/8/8/8/8/4P3/R3K3 w Q - 0 1");
  await shows(page, "#board .advice", "Empty walls");
  await page.fill("#board-walls", "");
  await draws(page, "board", "14 moves from a1 to h8");
  await page.locator("#board .advice, #board .kind").first().waitFor({ state: "hidden" });

  await page.fill("#board-map", "maze = [[0,1],[0,0]]");
  await shows(page, "#board-map-error", "all that stands before the [ of an array");
  await page.fill("#board-map", "['..1',\n'...']");
  await shows(page, "#board-map-error", /double quotes, not single quotes$/);
  await page.fill("#board-map", "'..1',\n'...'");
  await side(page, "1", "wall").click();
  await shows(page, "#board-map-error", "remove any heading, label or code");
});

test("a file that is dropped outside the panel is taken", async (t) => {
  const page = await open(t, "/?board.piece=wazir");
  await drop(page, Buffer.from("S.E"), "header");
  await draws(page, "board", "2 moves from a1 to c1");
});

test("a map of one row is told to give its height, and can", async (t) => {
  const page = await open(t);
  await page.fill("#board-map", "0,0,1,0");
  await page.fill("#board-walls", "1");
  await shows(page, "#board .error", "height=1");
  await page.fill("#board-height", "1");
  await shows(page, "#board .answer", "Reaches 2 of 3 free cells");
  assert.ok(await page.isDisabled("#board-width"));
});
