// The recipe that needs a browser. tests/http/manual.c runs the others.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { startServer } from "./server.js";

const origin = await startServer();
const page = await (await startBrowser()).newPage();

test("a page on another origin shows a movement range", async (t) => {
  const recipes = readFileSync("docs/recipes.md", "utf8").replaceAll("http://localhost:8080", origin);
  const block = (language) => recipes.split(`\`\`\`${language}\n`)[1].split("\n```")[0];
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html; charset=utf-8").end(block("html")));
  t.after(() => site.close().closeAllConnections());
  await once(site.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${site.address().port}`);
  assert.equal(await page.locator("#range:not(:empty)").textContent(), block("text"));
});
