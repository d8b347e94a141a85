// The README's examples for a browser, from a page on another origin.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { startServer } from "./server.js";

const origin = await startServer();
const browser = await startBrowser();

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
