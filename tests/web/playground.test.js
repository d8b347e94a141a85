import assert from "node:assert/strict";
import { generatePrimeSync } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import axe from "axe-core";
import { startBrowser } from "./browser.js";
import { startServer } from "./server.js";

const origin = await startServer("--time-limit", "60");
const browser = await startBrowser();

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const draws = (page, panel, text) =>
  page.locator(`#${panel} .picture title`, { hasText: text }).waitFor({ state: "attached" });

/** Fails the test on any script error, breach of the security policy, or outside request. */
async function open(t, address = "/", options = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(origin + address);
  for (const panel of ["walk", "nmover", "coverage"]) await page.locator(`#${panel} .curl`).first().waitFor();
  await page.waitForLoadState("networkidle");
  return page;
}

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  return { ...box, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("the walk follows typing, dragging, the slider and the keys", async (t) => {
  const page = await open(t);
  await shows(page, "#walk .answer", "Ends at (-0.42, 1)");
  await page.fill("#walk-d", "1/3");
  await shows(page, "#walk .answer", "Ends at (2/3, 1)");
  await draws(page, "walk", "(2/3, 1)");

  const start = await centreOf(page.locator("#walk .start"));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 56, start.y + 224, { steps: 4 });
  await page.mouse.up();
  await draws(page, "walk", "from (0.5, -1)");

  await page.press("#walk .picture", "ArrowLeft");
  await draws(page, "walk", "from (0.4, -1)");
  await page.press("#walk [type=range]", "ArrowRight");
  await shows(page, "#walk .answer", "Ends at (0.8, -1)");
});

test("a finger drags the start, and scrolls anywhere else", async (t) => {
  const page = await open(t, "/", { hasTouch: true, viewport: { width: 360, height: 700 } });
  const touch = await page.context().newCDPSession(page);
  async function swipe({ x, y }, dy) {
    for (const [step, type] of ["touchStart", ...Array(5).fill("touchMove")].entries()) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y + (dy * step) / 5 }] });
      await page.waitForTimeout(60);
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const start = await centreOf(page.locator("#walk .start"));
  const axes = await page.locator("#walk .axes").boundingBox();
  await swipe(start, axes.y + axes.height / 2 - start.y);
  await draws(page, "walk", "from (1, 0)");

  const middle = await centreOf(page.locator("#walk .axes"));
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(middle, -100);
  await page.waitForFunction((before) => scrollY > before, scrolled);
  assert.equal(await page.inputValue("#walk-y"), "0");
});

test("gestures leave alone what a double cannot hold", async (t) => {
  const page = await open(t, "/?walk.x=1e400&nmover.x=1e50");
  assert.ok(await page.isDisabled("#walk [type=range]"));
  await page.press("#walk .picture", "ArrowRight");
  assert.equal(await page.inputValue("#walk-x"), "1e400");
  await page.press("#nmover .picture", "ArrowLeft");
  assert.equal(await page.inputValue("#nmover-x"), "9".repeat(50));
});

test("a click or a key on the board shows the route there", async (t) => {
  const page = await open(t, "/?nmover.n=5&nmover.x=&nmover.y=");
  const board = await centreOf(page.locator("#nmover .board"));
  await page.mouse.click(board.x + (2 * board.width) / 9, board.y - (2 * board.height) / 9);
  await shows(page, "#nmover .answer", "4 moves, proved fewest");
  await draws(page, "nmover", "4 moves to (2, 2)");
  await page.press("#nmover .picture", "ArrowDown");
  await draws(page, "nmover", "1 move to (2, 1)");
  await page.fill("#nmover-n", "325");
  assert.equal(await page.inputValue("#nmover-radius"), "");
});

test("a click or a key on the tiles moves the queens", async (t) => {
  const page = await open(t);
  await page.click('#coverage [data-tile="8"]');
  await shows(page, "#coverage .answer", "100.00% covered");
  await page.press("#coverage .picture", "ArrowDown");
  await draws(page, "coverage", "tile 7 of 8");
});

test("every example gets an answer and a picture", async (t) => {
  const page = await open(t);
  for (const panel of ["walk", "nmover", "coverage"]) {
    for (const example of (await page.locator(`#${panel} .examples button`).all()).reverse()) {
      const drawn = page.waitForResponse((response) => response.url().includes(`/${panel}.svg`));
      await example.click();
      assert.equal((await drawn).status(), 200);
    }
  }
});

test("numbers go as typed, and the command and the JSON can be copied", async (t) => {
  const page = await open(t, "/", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.fill("#nmover-n", "9007199254740993");
  await shows(page, "#nmover .json", '"n":"9007199254740993"');
  const url = `${origin}/nmover?n=9007199254740993`;
  for (const [label, text] of [
    ["Copy the curl command", `curl "${url}"`],
    ["Copy the JSON", (await (await fetch(url)).text()).trim()],
  ]) {
    await page.locator("#nmover").getByLabel(label).first().click();
    await shows(page, `#nmover [aria-label="${label}"]`, "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  }
});

test("a link can be shared, and Back works", async (t) => {
  const page = await open(t);
  await page.fill("#coverage-x", "1");
  await shows(page, "#coverage .answer", "12.32%");
  const other = await open(t, page.url().replace(origin, ""));
  await shows(other, "#coverage .answer", "12.32%");
  const { y } = await other.locator("#coverage .answer").boundingBox();
  assert.ok(y > 0 && y < other.viewportSize().height, "the linked panel is in view");
  await page.goBack();
  await shows(page, "#coverage .answer", "43.28%");
  assert.equal(await page.inputValue("#coverage-x"), "4");
});

test("an error stands beside its field, as text", async (t) => {
  const page = await open(t);
  await page.fill("#walk-y", "<b>1,5");
  await shows(page, "#walk-y-error", 'got "<b>1,5"');
  assert.equal(await page.getAttribute("#walk-y", "aria-invalid"), "true");
  assert.equal(await page.textContent("#walk .answer"), "");
  await page.fill("#walk-y", "1");
  await shows(page, "#walk .answer", "Ends at");
  assert.equal(await page.textContent("#walk-y-error"), "");
});

test("a late reply never replaces a newer one", async (t) => {
  const page = await open(t);
  const held = new Promise((resolve) => page.route(/nmover\?n=4$/, resolve));
  await page.fill("#nmover-n", "4");
  const late = await held;
  await page.fill("#nmover-n", "9");
  await draws(page, "nmover", "1/9");
  await late.continue();
  await page.waitForTimeout(500);
  assert.match(await page.textContent("#nmover .answer"), /1\/9/);
  await draws(page, "nmover", "1/9");
});

test("slow work shows progress and can be cancelled", async (t) => {
  const page = await open(t);
  const prime = () => generatePrimeSync(300, { bigint: true, add: 4n, rem: 1n });
  await page.fill("#nmover-n", String(prime() * prime()));
  await page.click("#nmover .cancel");
  await shows(page, "#nmover .general", "Cancelled");
  assert.equal(await page.isVisible("#nmover .progress"), false);
});

test("a server that is down is reported, and can be tried again", async (t) => {
  const page = await open(t);
  await page.route("**/coverage?*", (route) => route.abort("connectionrefused"), { times: 1 });
  await page.fill("#coverage-x", "1");
  await shows(page, "#coverage .general", "cannot be reached");
  await page.click("#coverage .retry");
  await shows(page, "#coverage .answer", "12.32%");
});

for (const colorScheme of ["light", "dark"]) {
  for (const width of [360, 1280]) {
    test(`it fits ${width} px in ${colorScheme}, with no serious fault of accessibility`, async (t) => {
      const address = `/?walk.y=1,5&coverage.n=2000&coverage.x=1996`;
      const page = await open(t, address, { colorScheme, viewport: { width, height: 800 } });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    });
  }
}

test("a page on another origin runs the README's example and reads an error", async (t) => {
  const site = createServer((_, response) => response.end("another origin")).listen(0, "127.0.0.1");
  await once(site, "listening");
  const page = await browser.newPage();
  t.after(() => page.close().then(() => site.close()));
  await page.goto(`http://127.0.0.1:${site.address().port}/`);

  const readme = readFileSync("README.md", "utf8").replaceAll("http://localhost:8080", origin);
  const [, script] = readme.match(/```js\n(.*?)```/s);
  const printed = page.waitForEvent("console", (message) => message.type() === "log");
  await page.evaluate(`(async () => { ${script} })()`);
  assert.equal((await printed).text(), script.match(/\/\/ (.*)\n$/)[1]);
  await page.setContent(readme.match(/```html\n(.*?)```/s)[1]);
  assert.equal(await page.evaluate(() => document.images[0].naturalWidth), 400);

  const read = await page.evaluate(async (api) => {
    const ask = (body) => fetch(`${api}/nmover`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
    const [error, batch] = [await ask('{"n":0}'), await ask('[{"n":0}]')];
    return [error.status, (await error.json()).parameter, batch.headers.get("Failed-Items")];
  }, origin);
  assert.deepEqual(read, [400, "n", "1"]);
});
