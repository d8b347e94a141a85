// The page's weight, its fit on a small screen, and its accessibility.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { startBrowser } from "./browser.js";
import { opener, PHONE } from "./page.js";
import { startServer } from "./server.js";

const open = opener(await startBrowser(), await startServer());

test("the page weighs under 70 KB", () => {
  const bytes = readdirSync("src/web").reduce((sum, name) => sum + statSync(`src/web/${name}`).size, 0);
  assert.ok(bytes < 70000, `${bytes} bytes`);
});

for (const colorScheme of ["light", "dark"]) {
  for (const width of [360, 1280]) {
    test(`it fits ${width} px in ${colorScheme}, and axe finds no fault`, async (t) => {
      const address = `/?walk.y=1,5&coverage.n=2000&coverage.x=1996`;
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
