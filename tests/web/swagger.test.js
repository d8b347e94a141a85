// Swagger UI, as someone who tries the API out in it: each operation's example, unedited.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { startBrowser } from "./browser.js";
import { startServer } from "./server.js";

const origin = await startServer();
const page = await (await startBrowser()).newPage();
const { paths } = parse(readFileSync("openapi.yaml", "utf8"));
const folder = `${import.meta.dirname}/node_modules/swagger-ui-dist`;

await page.goto(`${origin}/healthz`);
await page.setContent('<div id="ui"></div>');
await page.addStyleTag({ path: `${folder}/swagger-ui.css` });
await page.addScriptTag({ path: `${folder}/swagger-ui-bundle.js` });
await page.evaluate((url) => void globalThis.SwaggerUIBundle({ url, dom_id: "#ui", validatorUrl: null, defaultModelsExpandDepth: -1 }), `${origin}/openapi.yaml`);

for (const [path, operations] of Object.entries(paths)) {
  for (const [method, { operationId }] of Object.entries(operations)) {
    test(`Try it out: ${method.toUpperCase()} ${path}`, async () => {
      const block = page.locator(`#operations-default-${operationId}`);
      await block.locator(".opblock-summary-control").click();
      await block.getByRole("button", { name: "Try it out" }).click();
      const replied = page.waitForResponse((response) => new URL(response.url()).pathname === path);
      await block.getByRole("button", { name: "Execute" }).click();
      const response = await replied;
      assert.deepEqual([response.request().method(), response.status()], [method.toUpperCase(), 200], await response.text());
      await block.locator(".live-responses-table .response-col_status", { hasText: "200" }).waitFor();
      await block.locator(".opblock-summary-control").click();
    });
  }
}
