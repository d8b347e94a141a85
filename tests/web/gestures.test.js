// The mouse, a finger and the keys on the walk, the N-mover and the tiles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { cellOf, centreOf, draws, fingerOf, holds, mouseOf, opener, PHONE, settled, shows, stroke } from "./page.js";
import { startServer } from "./server.js";

const open = opener(await startBrowser(), await startServer());

const SLIDER = "#walk [type=range]";

async function assertInside(page, inner, outer) {
  const [a, b] = await Promise.all([inner, outer].map((s) => page.locator(s).evaluate((e) => e.getBoundingClientRect().toJSON())));
  assert.ok(a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1, `${inner} leaves ${outer}`);
}

test("the walk follows typing, dragging, the slider and the keys", async (t) => {
  const page = await open(t);
  await shows(page, "#walk .answer", "Ends at (-0.42, 1)");
  await page.fill("#walk-d", "1/3");
  await draws(page, "walk", "(2/3, 1)");
  const { x, y } = await centreOf(page.locator("#walk .start"));
  await stroke(mouseOf(page), { x, y }, { x: x - 56, y: y + 224 });
  await draws(page, "walk", "from (0.5, -1)");
  await page.press("#walk .picture", "ArrowLeft");
  await draws(page, "walk", "from (0.4, -1)");
  await page.press(SLIDER, "ArrowRight");
  await shows(page, "#walk .answer", "Ends at (0.8, -1)");
});

test("a press that hardly moves changes nothing, and a drag outwards stays in view", async (t) => {
  const page = await open(t, "/?walk.y=2/3");
  const { x, y } = await centreOf(page.locator("#walk .start"));
  const mouse = mouseOf(page);
  await stroke(mouse, { x: x + 9, y }, { x: x + 10, y });
  assert.equal(await page.inputValue("#walk-y"), "2/3");
  await mouse.down({ x, y });
  await mouse.move({ x: x + 120, y });
  await draws(page, "walk", "from (2.1, 0.7)");
  await assertInside(page, "#walk .square", "#walk .picture");
});

test("a finger drags the start, and scrolls anywhere else", async (t) => {
  const page = await open(t, "/", PHONE);
  const finger = await fingerOf(page);
  const middle = await centreOf(page.locator("#walk .axes"));
  const start = await centreOf(page.locator("#walk .start"));
  await stroke(finger, start, { x: start.x, y: start.y + 30 }, { x: start.x, y: middle.y });
  await draws(page, "walk", "from (1, 0)");

  const { x, y } = await centreOf(page.locator("#walk .axes"));
  const before = await page.evaluate(() => scrollY);
  await stroke(finger, ...[0, 30, 60, 90].map((dy) => ({ x, y: y - dy })));
  await page.waitForFunction((before) => scrollY > before, before);
  assert.equal(await page.inputValue("#walk-y"), "0");
});

test("a finger slides the distance as far as a mouse does", async (t) => {
  const ends = [];
  for (const pointerOf of [mouseOf, fingerOf]) {
    const page = await open(t, "/", PHONE);
    const pointer = await pointerOf(page);
    const { x, y, height } = await centreOf(page.locator(SLIDER));
    assert.ok(height >= 44);
    await pointer.down({ x: x + 20, y });
    for (const dx of [0, -21, -42, -43]) await pointer.move({ x: x + dx, y }).then(() => settled(page));
    await pointer.up();
    ends.push(Number(await page.inputValue("#walk-d")));
  }
  assert.ok(ends[0] > 76 && ends[0] < 79 && Math.abs(ends[0] - ends[1]) < 0.15, ends.join());
});

test("the slider is off without a distance, and goes on past its end", async (t) => {
  const page = await open(t, "/?walk.d=abc");
  assert.ok(await page.isDisabled(SLIDER));
  await page.fill("#walk-d", "9^2");
  await holds(page, SLIDER, "81");
  for (const key of ["End", "ArrowRight"]) await page.press(SLIDER, key);
  assert.equal(await page.inputValue("#walk-d"), "88.1");
});

test("gestures leave alone what a double cannot hold", async (t) => {
  const page = await open(t, "/?walk.x=1e400&nmover.x=1e50");
  assert.ok(await page.isDisabled(SLIDER));
  await page.press("#walk .picture", "ArrowRight");
  await page.press("#nmover .picture", "ArrowLeft");
  await holds(page, "#nmover-x", "9".repeat(50));
  assert.equal(await page.inputValue("#walk-x"), "1e400");
});

test("arrow keys step from a value however it is written", async (t) => {
  const page = await open(t, "/?coverage.n=2*5");
  for (const text of ["+5", "5.0", "10/2", "2^2+1"]) {
    for (const [panel, next] of [["walk", "5.2"], ["nmover", "7"], ["coverage", "7"]]) {
      await page.fill(`#${panel}-x`, text);
      await page.press(`#${panel} .picture`, "ArrowRight");
      await page.keyboard.press("ArrowRight");
      await holds(page, `#${panel}-x`, next);
    }
  }
});

test("a click or a key on the tiles moves the queens", async (t) => {
  const page = await open(t);
  await page.click('#coverage [data-tile="8"]');
  await shows(page, "#coverage .answer", "100.00% covered");
  await page.press("#coverage .picture", "ArrowDown");
  await draws(page, "coverage", "tile 7 of 8");
});

test("a click keeps the N-mover's board still, and typing fits it again", async (t) => {
  const page = await open(t, "/?nmover.n=5");
  const radius = () => page.getAttribute("#nmover .board", "data-radius").then(Number);
  const before = await radius();
  await stroke(mouseOf(page), await cellOf(page, "nmover", 2, 2));
  await shows(page, "#nmover .answer", "4 moves, proved fewest");
  await page.press("#nmover .picture", "ArrowDown");
  await draws(page, "nmover", "1 move to (2, 1)");
  assert.equal(await radius(), before);
  assert.doesNotMatch(page.url(), /radius/);
  await page.fill("#nmover-x", "30");
  await draws(page, "nmover", "to (30, 1)");
  assert.ok((await radius()) >= 30);
});

test("a click next to a long leaper shows its whole route", async (t) => {
  const page = await open(t);
  for (const n of ["13", "29", "137", "1009"]) {
    const hasTarget = n.length > 2;
    for (const [name, value] of Object.entries({ n, x: hasTarget ? "7" : "", y: hasTarget ? "3" : "" }))
      await page.fill(`#nmover-${name}`, value);
    await settled(page);
    await stroke(mouseOf(page), await cellOf(page, "nmover", 1, 0));
    await draws(page, "nmover", "moves to (1, 0)");
    assert.doesNotMatch(await page.textContent("#nmover .picture"), /route goes past/, n);
  }
});

test("a click mends a tile beyond n, and half a target", async (t) => {
  const page = await open(t, "/?coverage.n=3&nmover.n=5&nmover.y=");
  await shows(page, "#coverage-x-error", "between 1 and n");
  assert.equal(await page.locator("#coverage .tile").count(), 3);
  await page.click('#coverage [data-tile="2"]');
  await draws(page, "coverage", "tile 2 of 3");
  await stroke(mouseOf(page), await cellOf(page, "nmover", 2, 1));
  await draws(page, "nmover", "1 move to (2, 1)");
});

test("a double click at the N-mover's edge sets one target", async (t) => {
  const page = await open(t, "/?nmover.n=13&nmover.x=&nmover.y=");
  const radius = await page.getAttribute("#nmover .board", "data-radius");
  const { x, y } = await cellOf(page, "nmover", Number(radius), Number(radius));
  await page.mouse.click(x, y);
  await page.locator(`#nmover .board:not([data-radius="${radius}"])`).waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual([await page.inputValue("#nmover-x"), await page.inputValue("#nmover-y")], [radius, radius]);
});

test("a slider that is off for the size of the numbers says so", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "Too far" }).click();
  await page.locator("#walk .still").waitFor();
  await page.fill("#walk-d", "1");
  await page.locator("#walk .still").waitFor({ state: "hidden" });
  assert.ok(await page.isEnabled(SLIDER));
});

test("a quick second tap on another square counts", async (t) => {
  const page = await open(t, "/?nmover.n=5&nmover.radius=6");
  for (const [clickCount, cell] of [[1, [1, 2]], [2, [2, 2]]]) {
    const { x, y } = await cellOf(page, "nmover", ...cell);
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  await draws(page, "nmover", "4 moves to (2, 2)");
});

test("one arrow key undoes the other at a power of ten", async (t) => {
  const page = await open(t, "/?walk.x=100");
  for (const [key, x] of [["ArrowLeft", "99"], ["ArrowRight", "100"], ["ArrowRight", "110"], ["ArrowLeft", "100"]]) {
    await page.press("#walk .picture", key);
    await settled(page);
    assert.equal(await page.inputValue("#walk-x"), x);
  }
});
