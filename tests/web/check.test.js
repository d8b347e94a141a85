// The panel that checks a solution.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { startBrowser } from "./browser.js";
import { CLIPBOARD, draws, opener, PHONE, settled, shows } from "./page.js";
import { startServer } from "./server.js";

const origin = await startServer();
const open = opener(await startBrowser(), origin);

const textOf = async (target) => (await fetch(`${origin}/${target}&format=text`)).text();
const answersTo = async (puzzle, more = "") => (await textOf(`${puzzle}/tests?fields=expected${more}`)).trim().split("\n");

async function paste(page, lines) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${lines.join("\r\n")}\r\n`);
  await page.press("#check textarea", "Control+a");
  await page.keyboard.press("Control+v");
}

test("each puzzle's questions can be copied or downloaded, and their right answers pass", async (t) => {
  const page = await open(t, "/", CLIPBOARD);
  for (const [label, puzzle, more] of [["Walk", "walk", ""], ["N-mover", "nmover", ""], ["Coverage", "coverage", ""], ["Coverage, tiles from 0", "coverage", "&base=0"]]) {
    await page.selectOption("#check select", { label });
    await settled(page);
    const questions = await textOf(`${puzzle}/tests?${more}`);
    await page.getByLabel("Copy the test questions").click();
    await shows(page, "#check .code button", "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), questions);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download questions.txt" }).click();
    assert.equal(readFileSync(await (await download).path(), "utf8"), questions);
    const answers = await answersTo(puzzle, more);
    await paste(page, answers);
    await shows(page, "#check .answer", `All ${answers.length} are right`);
    assert.deepEqual([await page.textContent("#check .warning"), await page.locator("#check li").count()], ["", 0]);
  }
});

test("a wrong answer is shown as text, and a click opens its question", async (t) => {
  const page = await open(t, "/", { ...PHONE, ...CLIPBOARD, colorScheme: "dark" });
  await page.selectOption("#check select", { label: "Coverage, tiles from 0" });
  await paste(page, (await answersTo("coverage")).with(3, "nan <img src=x>").with(31, "43,28").with(40, "7".repeat(300)));
  await shows(page, "#check .answer", "75 of 78 are right");
  assert.equal(await page.locator("#check li").first().innerText(), 'Line 4: 2 0\nYours: nan <img src=x>\nExpected: 83.33\nIt tries: the first tiles, before the spiral has gone round\ncannot read "nan <img src=x>"');
  await shows(page, "#check li", "an answer of 2 numbers: 43, 28");
  assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.images.length]), [360, 0]);
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run("#check"))).violations.map(({ id }) => id), []);

  await page.getByRole("button", { name: "Line 32" }).tap();
  await draws(page, "coverage", "tile 4 of 8");
  const { y } = await page.locator("#coverage .picture").boundingBox();
  assert.ok(y > 0 && y < 400, `the picture is at ${y}`);
  await page.goBack();
  await shows(page, "#check .answer", "75 of 78 are right");
});

test("too many or too few lines are the first thing that it says", async (t) => {
  const page = await open(t, "/", CLIPBOARD);
  const answers = await answersTo("walk");
  for (const [lines, right] of [[[...answers, "Done"], answers.length], [answers.slice(0, 5), 5], [["", ...answers.slice(1)], answers.length - 1]]) {
    await paste(page, lines);
    await shows(page, "#check .answer", new RegExp(`^${right} of ${answers.length} are right`));
    const isUneven = lines.length !== answers.length;
    assert.equal((await page.innerText("#check .verdict")).startsWith(`The output has ${lines.length} lines, but there are ${answers.length} questions`), isUneven);
  }
  await paste(page, ["1"]);
  await shows(page, "#check .aside", "the first 20 of");
  assert.equal(await page.locator("#check li").count(), 20);
});

test("the keyboard alone is enough", async (t) => {
  const page = await open(t, "/", CLIPBOARD);
  await page.press('nav [href="#check"]', "Enter");
  for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
  await shows(page, "#check .questions", "each a line with n");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await shows(page, "#check .code button", "Copied");
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type("1\n1/2\n0\n1/2", { delay: 30 });
  await shows(page, "#check:not(.behind) .answer", /^3 of/);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await shows(page, "#nmover .answer", /^Share 1\/4$/);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "N-mover picture");
});

test("an outage shows no verdict, loses no text, and can be tried again", async (t) => {
  const page = await open(t, "/", CLIPBOARD);
  const answers = await answersTo("walk");
  await paste(page, answers);
  await shows(page, "#check .answer", "All");
  await page.route("**/walk/check?*", (route) => route.abort("connectionrefused"), { times: 1 });
  await paste(page, answers.with(0, "1 1"));
  await shows(page, "#check .general", "cannot be reached");
  assert.equal(await page.textContent("#check .answer"), "");
  await page.click("#check .retry");
  await shows(page, "#check .answer", `${answers.length - 1} of`);
});
