// The page's weight, its fit on a small screen, and its accessibility.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { startBrowser } from "./browser.js";
import { opener, PHONE } from "./page.js";
import { startServer } from "./server.js";

const open = opener(await startBrowser(), await startServer());

test("the page weighs under 120 KB", () => {
  const bytes = readdirSync("src/web").reduce((sum, name) => sum + statSync(`src/web/${name}`).size, 0);
  assert.ok(bytes < 120000, `${bytes} bytes`);
});

for (const colorScheme of ["light", "dark"]) {
  for (const width of [360, 1280]) {
    test(`it fits ${width} px in ${colorScheme}, and axe finds no fault`, async (t) => {
      const address = `/?walk.y=1,5&coverage.n=2000&coverage.x=1996&coverage.digits=90&nmover.y=&board.map=.x./.T.&board.walls=x&board.to=c2`;
      const page = await open(t, address, { colorScheme, viewport: { width, height: 800 } });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    });
  }
}

test("at twice the text size on a phone, every label keeps to its own box", async (t) => {
  const page = await open(t, "/", PHONE);
  const spilt = await page.evaluate(() => {
    document.documentElement.style.fontSize = "200%";
    const boxes = [document.documentElement, ...document.querySelectorAll("label")];
    return boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 80));
  });
  assert.deepEqual(spilt, []);
});

test("a shortened number stays on one line", async (t) => {
  const page = await open(t, "/?walk.x=7^99&walk.y=1/2^60&walk.d=0&nmover.n=5&nmover.x=7^99&coverage.n=2000");
  for (let width = 320; width < 480; width += 8) {
    await page.setViewportSize({ width, height: 700 });
    const lines = await page.$$eval(".answer .number", (numbers) => numbers.map((n) => n.offsetHeight / parseFloat(getComputedStyle(n).lineHeight)));
    assert.ok(lines.length >= 4 && lines.every((count) => count < 1.5), `${width} px: ${lines}`);
  }
});

test("the links at the top are high enough for a finger, and the board's text cannot be selected in Safari", async (t) => {
  const page = await open(t, "/", PHONE);
  for (const link of await page.locator("nav a").all()) assert.ok((await link.boundingBox()).height >= 44);
  assert.match(await page.evaluate(async () => (await fetch("web/style.css")).text()), /-webkit-user-select: none/);
});
