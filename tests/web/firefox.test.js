// Each panel's main job in a second browser.
import { test } from "node:test";
import { startFirefox } from "./browser.js";
import { cellOf, centreOf, draws, mouseOf, opener, shows, stroke } from "./page.js";
import { startServer } from "./server.js";

const open = opener(await startFirefox(), await startServer());

test("every panel works in Firefox", async (t) => {
  const page = await open(t);
  const mouse = mouseOf(page);

  const { x, y } = await centreOf(page.locator("#walk .start"));
  await stroke(mouse, { x, y }, { x: x - 56, y: y + 224 });
  await draws(page, "walk", "from (0.5, -1)");
  await page.press("#walk [type=range]", "ArrowRight");
  await shows(page, "#walk .answer", "Ends at (1, 0)");

  await page.fill("#nmover-n", "2^2+1");
  await draws(page, "nmover", "5-mover");
  await stroke(mouse, await cellOf(page, "nmover", 2, 2));
  await shows(page, "#nmover .answer", "4 moves, proved fewest");

  await page.click('#coverage [data-tile="8"]');
  await shows(page, "#coverage .answer", "100.00% covered");

  await stroke(mouse, await cellOf(page, "board", 7, 7), await cellOf(page, "board", 1, 2));
  await draws(page, "board", "1 move from a1 to b3");
  await page.reload();
  await shows(page, "#board .answer", "1 move to the target");
});
