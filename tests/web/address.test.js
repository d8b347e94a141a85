// The inputs in the address: links, Back and reloading.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { centreOf, draws, holds, mouseOf, opener, settled, shows, stopClock, stroke } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

test("a link can be shared, and Back works", async (t) => {
  const page = await open(t);
  await page.fill("#coverage-x", "2-1+0");
  await shows(page, "#coverage .answer", "12.32%");
  const other = await open(t, page.url().replace(origin, ""));
  await shows(other, "#coverage .answer", "12.32%");
  const { y } = await other.locator("#coverage .answer").boundingBox();
  assert.ok(y > 0 && y < other.viewportSize().height, "the linked panel is in view");
  await page.goBack();
  await shows(page, "#coverage .answer", "43.28%");
  assert.equal(await page.inputValue("#coverage-x"), "4");
});

test("the address matches the screen as soon as a key or the pointer is let go", async (t) => {
  const page = await open(t);
  await stopClock(page);
  const search = () => page.evaluate(() => location.search);
  await page.press("#coverage .picture", "ArrowRight");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await search(), "");
  for (let i = 0; i < 3; i++) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  assert.equal(await search(), "?coverage.x=1");
  const { x, y } = await centreOf(page.locator("#walk .start"));
  await stroke(mouseOf(page), { x, y }, { x, y: y + 56 }, { x, y: y + 112 });
  assert.equal(await search(), "?walk.y=0&coverage.x=1");
  await page.locator("#nmover-n").pressSequentially("25");
  const typed = await page.inputValue("#nmover-n");
  await page.reload();
  await holds(page, "#nmover-n", typed);
});

test("a typed radius outlasts a click, Back and another n", async (t) => {
  const page = await open(t, "/?nmover.radius=12");
  await page.click("#nmover .picture", { position: { x: 200, y: 200 } });
  await draws(page, "nmover", "to (0, 0)");
  await page.goBack();
  await page.fill("#nmover-n", "5");
  await draws(page, "nmover", "5-mover");
  assert.equal(await page.getAttribute("#nmover .board", "data-radius"), "12");
});

test("a number too long for a query is refused in words, also after a reload", async (t) => {
  const page = await open(t);
  for (const digits of [9000, 40000]) {
    await page.fill("#nmover-n", "7".repeat(digits));
    await shows(page, "#nmover-n-error", "at most 1000 digits");
    await page.click('nav [href="#walk"]');
    await page.reload();
    await settled(page);
    await shows(page, "#nmover-n-error", "at most 1000 digits");
    assert.equal((await page.inputValue("#nmover-n")).length, digits);
  }
});

test("a long number in one panel costs another nothing in the link", async (t) => {
  const page = await open(t);
  const walls = Array.from({ length: 1200 }, (_, i) => [10 + (i % 40), 10 + Math.floor(i / 40)]).join(";");
  const fields = { "#board-width": "60", "#board-height": "60", "#board-blocked": walls, "#walk-d": "7".repeat(999) };
  for (const [field, value] of Object.entries(fields)) await page.fill(field, value);
  await page.fill("#board-to", "59,59");
  await page.waitForURL(/59,59.*#board\?/);
  const other = await open(t, page.url().replace(origin, ""));
  for (const [field, value] of Object.entries(fields)) assert.equal(await other.inputValue(field), value);
  const { y } = await other.locator("#board").boundingBox();
  assert.ok(Math.abs(y) < 2, `the linked panel is at ${y}`);
});

test("what no address can hold is not left out in silence", async (t) => {
  const page = await open(t);
  await page.locator("#board-map").evaluate((box) => {
    box.value = `${"#".repeat(600)}\n`.repeat(600);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await page.locator("#board .unshared").waitFor();
});

test("a reload keeps the scroll position", async (t) => {
  const page = await open(t, "/?walk.d=2#walk");
  await page.evaluate(() => scrollTo(0, 1700));
  await page.reload();
  await settled(page);
  assert.equal(await page.evaluate(() => scrollY), 1700);
});

test("a link that has lost its end says so", async (t) => {
  const page = await open(t, "/?board.width=60&board.height=60");
  await page.fill("#board-blocked", Array.from({ length: 1500 }, (_, i) => [i % 60, 10 + Math.floor(i / 60)]).join(";"));
  await page.waitForURL(/#board\?/);
  const link = page.url().replace(origin, "");
  const inNewTab = await page.$eval('nav [href="#board"]', ({ search, hash }) => `/${search}${hash}`);
  assert.equal(await (await open(t, link)).locator(".cut:visible").count(), 0);
  for (const address of [inNewTab, link.slice(0, link.lastIndexOf(";", 4000))]) {
    const other = await open(t, address);
    assert.ok(await other.isVisible("#board .cut"));
    await other.fill("#board-to", "c2");
    assert.ok(await other.isHidden("#board .cut"));
  }
});

test("the server judges a menu's value that a link brings", async (t) => {
  await shows(await open(t, "/?board.diagonals=never"), "#board-diagonals-error", "never");
  await draws(await open(t, "/?board.diagonals=any&board.coordinates=bottom-left&board.to=1,2"), "board", "1 move from (0, 0) to (1, 2)");
});

test("a link is asked as it is, with mixed spellings and a start on a wall", async (t) => {
  const link = "/?board.piece=wazir&board.width=4&board.to=d8&board.blocked=1,1;b3&board.coordinates=top-left";
  const page = await open(t, `${link}&board.keptTo=h8`);
  await draws(page, "board", "10 moves from (0, 7) to (3, 0)");
  assert.equal(page.url(), origin + link);
  await draws(await open(t, "/?board.map=S.%23/..E&board.walls=%23&board.from=a1&board.to=c2"), "board", "no path from a1 to c2");
  const walled = await open(t, "/?board.piece=wazir&board.to=c1&board.map=x../...&board.walls=x&board.from=a2");
  await draws(walled, "board", "3 moves from a2 to c1");
});
