// Any text in any field gets what the server says to that text in JSON.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { CLIPBOARD, holds, opener, runCopied, settled, shows } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

const NUMBERS = ["2*1 250", "1 000 000", "1e 3", "1e\u00a03", "1e\\ \u20093", "2 + 3", "1+2", "\u00a0", "\ufeff", " ", "1..z", "5%20&x='$(1)!`"];
const CELLS = ["2 3", "2+3", " c4 ", "c4..c5", "#"];
const FIELDS = [
  ["nmover", "n", "nmover", {}, [...NUMBERS, "7".repeat(9000), `${" ".repeat(50000)}5`]],
  ["walk", "d", "walk", { x: "1", y: "1" }, NUMBERS],
  ["coverage", "digits", "coverage", { n: "8", x: "4" }, ["1 0", "1e 1", "\u00a0"]],
  ["board", "piece", "board/distances?fields=piece,reached,total,counts", { from: "a1" }, ["king knight", "1, 2", "1..2", "king"]],
  ["board", "from", "board/distances?fields=piece,reached,total,counts", { piece: "king" }, CELLS],
];

test("each text is answered as in JSON, and the copied command gets that answer", async (t) => {
  const page = await open(t, "/", CLIPBOARD);
  for (const [panel, name, path, others, texts] of FIELDS) {
    for (const text of texts) {
      const response = await fetch(`${origin}/${path}`, { method: "POST", body: JSON.stringify({ ...others, [name]: text }) });
      const expected = await response.json();
      await page.fill(`#${panel}-${name}`, text);
      await settled(page);
      const label = `${name} = ${text.slice(0, 20)}`;
      assert.equal(await page.textContent(`#${panel}-${name}-error`), expected.detail?.replace(/; to ask about several numbers.*/, "") ?? "", label);
      assert.deepEqual(JSON.parse(await page.locator(`#${panel} .json`).first().textContent()), expected, label);
      assert.deepEqual(JSON.parse(await runCopied(page, page.locator(`#${panel} .curl`).first())), expected, label);
    }
  }
});

test("a space is a space in the image tag, in the table's link and in a link with + for it", async (t) => {
  const page = await open(t, "/?nmover.n=1+000+000&nmover.x=&nmover.y=&board.piece=king+knight&walk.d=2^2%2B1");
  await holds(page, "#nmover-n", "1 000 000");
  await holds(page, "#walk-d", "2^2+1");
  await shows(page, "#nmover .answer", "1/64");
  const [, source] = /src="(.*)"/.exec(await page.textContent("#nmover .tag"));
  assert.match(await (await fetch(source)).text(), /1\/64/);
  assert.ok((await fetch(await page.getAttribute("#nmover .table", "href"))).ok);
});

test("an error gives no advice that a field cannot follow", async (t) => {
  const page = await open(t);
  await page.fill("#nmover-n", "1,5");
  await shows(page, "#nmover-n-error", "not a number");
  assert.doesNotMatch(await page.textContent("#nmover-n-error"), /range|batch|\.\./);
});

test("with every field empty, the error names what is missing", async (t) => {
  const page = await open(t);
  for (const [panel, missing] of [["walk", "x"], ["nmover", "n"], ["coverage", "n"]]) {
    for (const field of await page.locator(`#${panel} form [name]`).all()) await field.fill("");
    await settled(page);
    assert.match(await page.textContent(`#${panel}-${missing}-error`), /is required/);
    assert.equal(await page.textContent(`#${panel} .general`), "");
  }
});
