// Each panel's main job in the machine's Firefox, or the one that FIREFOX names. Playwright needs a
// patched Firefox, so Puppeteer drives this one, over WebDriver BiDi.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { pathOf } from "./browser.js";
import { mouseOf, settled, stroke } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();

test("every panel works in Firefox", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf(process.env.FIREFOX || "firefox-esr"),
    defaultViewport: { width: 1280, height: 800 },
  });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const mouse = mouseOf(page);

  async function answers(panel, text) {
    await settled(page);
    assert.match(await page.$eval(`#${panel} .answer`, (answer) => answer.textContent), text);
  }
  async function centreOf(selector) {
    await page.$eval(selector, (shape) => shape.closest(".picture").scrollIntoView());
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    return { x: x + width / 2, y: y + height / 2, width };
  }

  await page.goto(`${origin}/?nmover.n=2^2%2B1&nmover.radius=4`);
  await answers("walk", /\(-0.42, 1\)/);
  const start = await centreOf("#walk .start");
  await stroke(mouse, start, { x: start.x - 56, y: start.y + 224 });
  await answers("walk", /\(1, -0.08\)/);
  await page.focus("#walk [type=range]");
  await page.keyboard.press("ArrowRight");
  await answers("walk", /\(1, 0\)/);

  const piece = await centreOf("#nmover .board");
  await stroke(mouse, { x: piece.x + (2 * piece.width) / 9, y: piece.y - (2 * piece.width) / 9 });
  await answers("nmover", /4 moves, proved fewest/);

  await stroke(mouse, await centreOf('#coverage [data-tile="8"] > rect'));
  await answers("coverage", /100.00% covered/);

  const [target, { width }] = [await centreOf("#board .target"), await centreOf("#board .board")];
  await stroke(mouse, target, { x: target.x - (6 * width) / 8, y: target.y + (5 * width) / 8 });
  await answers("board", /^1 move to the target/);
  await page.reload();
  await answers("board", /^1 move to the target/);
  await page.click('#board [value^="map="]');
  await answers("board", /^10 moves to the target/);
  const [end, maze] = [await centreOf("#board .target"), await centreOf("#board .board")];
  await stroke(mouse, end, { x: end.x - maze.width / 9, y: end.y });
  await answers("board", /^9 moves to the target/);

  await page.select("#check select", "nmover");
  await page.type("#check textarea", "1\n1/2\n0\n1/2");
  await answers("check", /^3 of \d+ are right/);
  await page.click("#check li button");
  await answers("nmover", /^Share 1\/4$/);
  assert.deepEqual(faults, []);
});
