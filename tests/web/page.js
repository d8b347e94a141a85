// Opens the playground, and uses it as a visitor does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { generatePrimeSync } from "node:crypto";

export const PANELS = ["walk", "nmover", "coverage", "board"];
export const PHONE = { hasTouch: true, viewport: { width: 360, height: 700 } };

export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
export const draws = (page, panel, text) =>
  page.locator(`#${panel} .picture title`, { hasText: text }).waitFor({ state: "attached" });
export const holds = (page, selector, value) =>
  page.waitForFunction(([s, v]) => document.querySelector(s).value === v, [selector, value]);

/** Waits until every panel has the outcome of its present values. */
export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector(".behind, .picture:not([aria-disabled]), .progress:not([hidden])"));

/** The page that `open` gives fails its test on any script error, breach of the security policy, or outside request. */
export function opener(browser, origin) {
  return async function open(t, address = "/", options = {}) {
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(origin + address);
    await settled(page);
    return page;
  };
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  return { ...box, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Where a cell is on the screen. The Board panel counts from the lower left, and the N-mover's from the piece. */
export function cellOf(page, panel, x, y) {
  // The board is found in the same step, since a reply may replace it at any time.
  return page.locator(`#${panel} .picture`).evaluate(
    (picture, [x, y]) => {
      const board = picture.querySelector(".board");
      board.scrollIntoView({ block: "nearest" });
      const { left, bottom, width, height } = board.getBoundingClientRect();
      const radius = Number(board.dataset.radius ?? 0);
      const { columns = 2 * radius + 1, rows = columns } = board.dataset;
      return { x: left + ((x + radius + 0.5) * width) / columns, y: bottom - ((y + radius + 0.5) * height) / rows };
    },
    [x, y],
  );
}

export function mouseOf({ mouse }) {
  return {
    down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
    move: ({ x, y }) => mouse.move(x, y),
    up: () => mouse.up(),
  };
}

export async function fingerOf(page) {
  const session = await page.context().newCDPSession(page);
  async function send(type, ...points) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
    // Moves within one frame are merged.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  return { down: (...at) => send("touchStart", ...at), move: (...at) => send("touchMove", ...at), up: () => send("touchEnd") };
}

/** Presses at the first point, moves through the rest, and lets go. One point makes a click or a tap. */
export async function stroke(pointer, first, ...rest) {
  await pointer.down(first);
  for (const point of rest) await pointer.move(point);
  await pointer.up();
}

export async function strokeCells(page, pointer, ...cells) {
  const points = [];
  for (const cell of cells) points.push(await cellOf(page, "board", ...cell));
  await stroke(pointer, ...points);
}

export const drawingOf = (page) => Promise.all(["from", "to", "blocked"].map((name) => page.inputValue(`#board-${name}`)));

/** What the Board panel's fields show in grey when they are empty. */
export const suggestionsOf = (page) =>
  page.$$eval("#board :is([name=piece], [name=from], [name=to], [name=walls])", (fields) => Object.fromEntries(fields.map(({ name, placeholder }) => [name, placeholder])));

export async function resize(page, side, length) {
  await page.fill(`#board-${side}`, length);
  await page.keyboard.press("Tab");
  await page.locator(`#board .board[data-${side === "width" ? "columns" : "rows"}="${length}"]`).waitFor();
  await settled(page);
}

export const choose = (page, tool) => page.getByRole("radio", { name: tool, exact: true }).check();

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Runs, in a shell, what the Copy button beside a block of code gives. */
export async function runCopied(page, block) {
  const button = block.locator("+ button");
  await button.click();
  await button.getByText("Copied").waitFor();
  const input = await page.evaluate(() => navigator.clipboard.readText());
  return execFileSync("bash", { input, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Keeps back the replies to matching requests. `next` waits for one, and gives the function that lets it through. */
export async function holdReplies(page, pattern) {
  const waiting = [];
  let arrived = () => {};
  await page.route(pattern, (route) => arrived(waiting.push(route)));
  return {
    async next() {
      if (waiting.length === 0) await new Promise((resolve) => (arrived = resolve));
      const route = waiting.shift();
      return () => route.continue();
    },
  };
}

/** Stops the page's timers, so that no reply counts as slow until the test says so with page.clock.runFor. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Nobody can factor it. */
export function hardNumber() {
  const prime = () => generatePrimeSync(600, { bigint: true, add: 4n, rem: 1n });
  return String(prime() * prime());
}

/** The button that puts a kind of cell on the side `name`, which is "wall" or "free". */
export const side = (page, kind, name) => page.getByRole("group", { name: kind, exact: true }).getByRole("button", { name });
