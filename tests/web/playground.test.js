// What the panels say and draw.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { draws, opener, PANELS, settled, shows } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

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

test("every example gets an answer and a picture", async (t) => {
  const page = await open(t);
  for (const panel of PANELS) {
    for (const example of (await page.locator(`#${panel} .examples button`).all()).reverse()) {
      const before = await page.textContent(`#${panel} .tag`);
      await example.click();
      await settled(page);
      assert.notEqual(await page.textContent(`#${panel} .tag`), before, await example.textContent());
    }
  }
});

test("an error stands beside its field, as text, and the old picture takes no input", async (t) => {
  const page = await open(t);
  await page.fill("#walk-y", "<b>1,5");
  await shows(page, "#walk-y-error", '"<b>1,5"');
  assert.equal(await page.getAttribute("#walk-y", "aria-invalid"), "true");
  assert.equal(await page.textContent("#walk .answer"), "");
  await page.fill("#walk-y", "1..3");
  await shows(page, "#walk-y-error", "not a range");
  await page.fill("#walk-y", "1");
  await shows(page, "#walk .answer", "Ends at");
  assert.equal(await page.textContent("#walk-y-error"), "");

  await page.fill("#coverage-digits", "many");
  await shows(page, "#coverage-digits-error", "many");
  await page.click('#coverage [data-tile="8"]', { force: true });
  await page.press("#coverage .picture", "ArrowUp");
  assert.equal(await page.inputValue("#coverage-x"), "4");
});

test("the size of a tiny or long number can be read", async (t) => {
  const page = await open(t, "/?coverage.n=200&walk.x=1&walk.y=0&walk.d=-1.5e-60");
  await shows(page, "#walk .answer", "Ends at (1, ≈-1.50 × 10⁻⁶⁰)");
  await shows(page, "#coverage .aside", "≈3.63 × 10⁻³⁹%");
});

test("the share has the digits that were asked for, and the picture agrees", async (t) => {
  const page = await open(t);
  for (const [n, x, digits, drawn] of [["25", "1", "", "0.00"], ["25", "1", "7", "0.0035"], ["200", "4", "50", "≈3.6"], ["8", "4", "60", "≈43.27731092"]]) {
    for (const [name, value] of Object.entries({ n, x, digits })) await page.fill(`#coverage-${name}`, value);
    await settled(page);
    const percent = await (await fetch(`${origin}/coverage?n=${n}&x=${x}&digits=${digits}&format=text`)).text();
    assert.equal((await page.textContent("#coverage .answer")).split("%")[0], percent.trim());
    await draws(page, "coverage", `cover ${drawn}`);
  }
});

test("the ends of a short walk far out have labels that differ", async (t) => {
  const page = await open(t, "/?walk.x=123456.789&walk.y=-123456.789&walk.d=0.5");
  const labels = await page.locator("#walk .square text", { hasText: "," }).allTextContents();
  assert.equal(new Set(labels).size, 2, labels.join());
});

test("a share has its reason, and an answer its table", async (t) => {
  const page = await open(t, "/?coverage.n=2*4");
  await shows(page, "#nmover .aside", "x + y is even");
  async function rows(panel) {
    const response = await fetch(await page.getAttribute(`#${panel} .table`, "href"));
    return (await response.text()).trim().split("\r\n").slice(1);
  }
  const tiles = await rows("coverage");
  assert.deepEqual([tiles.length, tiles[3]], [8, "4,43.28,"]);
  const radius = await page.getAttribute("#nmover .board", "data-radius");
  const cells = await rows("nmover");
  assert.equal(cells.length, (2 * radius + 1) ** 2);
  assert.ok(cells.includes("3,1,true,1,true,"));
});

test("the pictures follow the theme", async (t) => {
  const page = await open(t);
  const pictures = () => Promise.all(PANELS.map((panel) => page.innerHTML(`#${panel} .picture`)));
  const light = await pictures();
  await page.emulateMedia({ colorScheme: "dark" });
  for (const panel of PANELS) await shows(page, `#${panel} .tag`, "theme=dark");
  for (const [i, dark] of (await pictures()).entries()) assert.notEqual(dark, light[i]);
  await draws(page, "coverage", "tile 4 of 8");
});
