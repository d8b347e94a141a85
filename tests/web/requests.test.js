// The playground on a slow or broken link, and with numbers that take long.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { cellOf, centreOf, draws, fingerOf, hardNumber, holdReplies, holds, mouseOf, opener, PHONE, settled, shows, stopClock, stroke } from "./page.js";
import { startServer } from "./server.js";

const browser = await startBrowser();
const open = opener(browser, await startServer("--time-limit", "60"));
const openHurried = opener(browser, await startServer("--time-limit", "1"));

const isDimmed = (page, selector) =>
  page.waitForFunction((s) => getComputedStyle(document.querySelector(s)).opacity < 0.6, selector, { polling: "raf" });

test("while edits outrun the replies, the answer lags behind, dimmed", async (t) => {
  const page = await open(t, "/?walk.d=0");
  await stopClock(page);
  const replies = await holdReplies(page, "**/walk?*");
  const slide = () => page.press("#walk [type=range]", "ArrowRight");
  await slide();
  for (const end of ["(0.9, 1)", "(0.7, 1)"]) {
    const release = await replies.next();
    await slide().then(slide);
    await release();
    await shows(page, "#walk .answer", end);
    await isDimmed(page, "#walk .answer");
  }
  await (await replies.next())();
  await shows(page, "#walk:not(.behind) .answer", "(0.5, 1)");
});

test("a slow request gives way to a newer one", async (t) => {
  const page = await open(t);
  const replies = await holdReplies(page, /nmover\?n=4&/);
  await page.fill("#nmover-n", "4");
  await replies.next();
  const dropped = page.waitForEvent("requestfailed");
  await page.fill("#nmover-n", "9");
  await draws(page, "nmover", "1/9");
  assert.match((await dropped).url(), /n=4&/);
});

test("on a phone the picture stays under the finger while the answer changes", async (t) => {
  const page = await open(t, "/", PHONE);
  const finger = await fingerOf(page);
  for (const [panel, place, text] of [
    ["nmover", () => cellOf(page, "nmover", 1, 0), "no route"],
    ["coverage", () => centreOf(page.locator('#coverage [data-tile="8"]')), "tile 8 of 8"],
  ]) {
    const replies = await holdReplies(page, `**/${panel}?*`);
    const top = async () => (await page.locator(`#${panel} .picture`).boundingBox()).y;
    const [at, before] = [await place(), await top()];
    await stroke(finger, at);
    await page.locator(`#${panel} .progress`).waitFor();
    assert.ok(Math.abs((await top()) - before) < 2, `${panel} moved while waiting`);
    await (await replies.next())();
    await draws(page, panel, text);
    assert.ok(Math.abs((await top()) - before) < 2, `${panel} moved at the reply`);
  }
});

test("slow work can be cancelled, stays so, and can be tried again from the keyboard", async (t) => {
  const page = await open(t);
  const focused = () => page.evaluate(() => document.activeElement.className);
  await page.fill("#nmover-n", hardNumber());
  await page.click("#nmover .cancel");
  await shows(page, "#nmover .general", "Cancelled");
  assert.equal(await focused(), "retry");
  await page.click('nav [href="#walk"]');
  await page.goBack();
  assert.equal(await page.locator("#nmover.behind, #nmover .progress:visible").count(), 0);
  await shows(page, "#nmover .general", "Cancelled");
  await page.press("#nmover .retry", "Enter");
  await page.locator("#nmover .progress").waitFor();
  assert.equal(await focused(), "answer");
});

test("a server that is down is reported, and can be tried again", async (t) => {
  const page = await open(t);
  await page.route("**/coverage?*", (route) => route.abort("connectionrefused"), { times: 1 });
  await page.fill("#coverage-x", "1");
  await shows(page, "#coverage .general", "cannot be reached");
  await page.click("#coverage .retry");
  await shows(page, "#coverage .answer", "12.32%");
  assert.equal(await page.evaluate(() => document.activeElement.className), "answer");
});

test("at the time limit it says that n is too hard to factor, and what is missing", async (t) => {
  const page = await openHurried(t);
  await page.fill("#nmover-n", hardNumber());
  await settled(page);
  await shows(page, "#nmover .general", /too hard to factor.*Missing: the share, the reason, the route, the picture/);
});

test("one bad gateway leaves the slider working, and the focus on it", async (t) => {
  const page = await open(t, "/?walk.d=0");
  await page.route("**/walk?*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 1 });
  await page.press("#walk [type=range]", "ArrowRight");
  await shows(page, "#walk .general", "The server is down");
  await page.keyboard.press("ArrowRight");
  await shows(page, "#walk .answer", "(0.8, 1)");
});

test("an arrow key says so if it cannot have an expression worked out", async (t) => {
  const page = await open(t, "/?coverage.x=2*2");
  await page.route("**/walk?*", (route) => route.abort("connectionrefused"), { times: 1 });
  await page.press("#coverage .picture", "ArrowRight");
  await shows(page, "#coverage .general", "cannot be reached");
  await page.keyboard.press("ArrowRight");
  await draws(page, "coverage", "tile 5 of 8");
  assert.equal(await page.textContent("#coverage .general"), "");
});

test("a reply that is no picture does not replace the picture", async (t) => {
  const page = await open(t);
  for (const [i, body] of ["<html><body>Sign in</body></html>", "", '<svg xmlns="http://www.w3.org/2000/svg"><g>'].entries()) {
    await page.route("**/coverage.svg?*", (route) => route.fulfill({ body }), { times: 1 });
    await page.fill("#coverage-x", String(i + 1));
    await settled(page);
    await shows(page, "#coverage .general", "cannot be read");
    await draws(page, "coverage", "tile 4 of 8");
  }
});

test("a late reply leaves the focus on Copy", async (t) => {
  const page = await open(t);
  await stopClock(page);
  const replies = await holdReplies(page, "**/coverage?*");
  for (const [i, label] of ["Copy the JSON", "Copy the image tag"].entries()) {
    await page.fill("#coverage-x", String(i + 1));
    await page.locator("#coverage").getByLabel(label).focus();
    await page.clock.runFor(1000 * i);
    await (await replies.next())();
    await draws(page, "coverage", `tile ${i + 1} of 8`);
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), label);
  }
});

test("the faded picture takes no click while another number is factored", async (t) => {
  const page = await open(t);
  await page.fill("#nmover-n", hardNumber());
  await page.locator("#nmover .progress").waitFor();
  await stroke(mouseOf(page), await cellOf(page, "nmover", 1, 1));
  assert.equal(await page.inputValue("#nmover-x"), "7");
  await page.click("#nmover .cancel");
});

test("on a slow link the slider goes on from a distance that was just typed", async (t) => {
  const page = await open(t);
  await holdReplies(page, "**/walk?*");
  await page.fill("#walk-d", "500");
  await page.press("#walk [type=range]", "ArrowRight");
  assert.equal(await page.inputValue("#walk-d"), "500.1");
});

test("one bad gateway leaves the arrow keys working", async (t) => {
  const page = await open(t);
  await page.route("**/coverage?*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 1 });
  await page.press("#coverage .picture", "ArrowRight");
  await shows(page, "#coverage .general", "The server is down");
  await page.keyboard.press("ArrowRight");
  await holds(page, "#coverage-x", "6");
});

test("the page's requests name its version, but the lines to copy do not", async (t) => {
  const page = await open(t);
  const { version } = await (await page.request.get(new URL("healthz", page.url()).href)).json();
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).searchParams.get("_")));
  await page.fill("#coverage-x", "1");
  await draws(page, "coverage", "tile 1 of 8");
  assert.deepEqual(asked, [version, version]);
  assert.doesNotMatch((await page.locator("#coverage pre").allTextContents()).join(), /_=/);
  assert.match(await page.textContent("#coverage .tag"), /^<img alt="Queens on tile 1 of 8 cover 12.32%" src="/);
});

test("the slider can be reached while d is worked out, and outlives a failure of that", async (t) => {
  const page = await open(t);
  const isEvaluation = (url) => url.searchParams.get("fields") === "exact.x";
  await page.route(isEvaluation, (route) => route.abort("connectionrefused"));
  await page.fill("#walk-d", "2^2");
  await page.keyboard.press("Tab");
  await settled(page);
  assert.equal(await page.evaluate(() => document.activeElement.type), "range");
  assert.ok(await page.isEnabled("#walk [type=range]"));
  await page.unroute(isEvaluation);
  await page.keyboard.press("ArrowRight");
  await holds(page, "#walk [type=range]", "4");
  await page.keyboard.press("ArrowRight");
  await holds(page, "#walk-d", "4.1");
});

test("repeating an action that has failed tries it again", async (t) => {
  const page = await open(t);
  await page.route("**/coverage?*", (route) => route.abort("connectionrefused"), { times: 1 });
  await page.click('#coverage [data-tile="8"]');
  await shows(page, "#coverage .general", "cannot be reached");
  await page.click('#coverage [data-tile="8"]');
  await draws(page, "coverage", "tile 8 of 8");
});

test("a change of colour scheme leaves cancelled work cancelled", async (t) => {
  const page = await open(t);
  await page.fill("#nmover-n", hardNumber());
  await page.click("#nmover .cancel");
  await shows(page, "#nmover .general", "Cancelled");
  await page.emulateMedia({ colorScheme: "dark" });
  await shows(page, "#coverage .tag", "theme=dark");
  assert.equal(await page.locator("#nmover.behind").count(), 0);
});

test("an arrow key whose request hangs says so, and the keys work again afterwards", async (t) => {
  const page = await open(t, "/?coverage.x=2*2");
  await page.route("**/walk?*", () => {}, { times: 1 });
  await page.press("#coverage .picture", "ArrowRight");
  await shows(page, "#coverage .spoken", "Waiting for the server");
  await shows(page, "#coverage .general", "does not answer");
  await page.keyboard.press("ArrowRight");
  await draws(page, "coverage", "tile 5 of 8");
});
