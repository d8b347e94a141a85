import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { startServer } from "./server.js";

const origin = await startServer();
const page = await (await startBrowser()).newPage();

/** Runs in the page. A text's box is trimmed to the height of its ink. */
function findLayoutFaults(text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (svg.querySelector("parsererror")) return ["not XML"];
  document.body.replaceChildren(svg);
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll("text")].map((label) => {
    const { left, right, top, bottom, height } = label.getBoundingClientRect();
    return { text: label.textContent, left, right, top: top + height / 6, bottom: bottom - height / 6 };
  });
  return labels.flatMap((a, i) => [
    ...(a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom
      ? [`${a.text} leaves the frame`]
      : []),
    ...labels
      .slice(0, i)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.text} overlaps ${b.text}`),
  ]);
}

function* targets() {
  const coordinates = ["0", "1", "-0.95", "-1.23456789e-400", "7.7777777e400"];
  for (const x of coordinates)
    for (const y of coordinates) for (const d of ["0", "0.01", "-81.42", "1e999"]) yield `/walk.svg?x=${x}&y=${y}&d=${d}`;
  for (const n of ["1", "3", "5", "761", "1105", "1000033", "1e999"])
    for (const to of ["", "&x=1&y=0", "&x=-49&y=33", "&x=9&y=9&radius=2", "&x=-123456789e42&y=77777777e593"])
      yield `/nmover.svg?n=${n}${to}`;
  for (const n of [1, 2, 5, 8, 10, 11, 99, 1000000])
    for (const x of new Set([1, n, Math.max(1, n - 4)])) yield `/coverage.svg?n=${n}&x=${x}&digits=1000`;
  for (const width of [1, 8, 26, 28, 90, "1e50"])
    for (const height of [1, 8, 28, "1e50"]) yield `/coverage/board.svg?width=${width}&height=${height}&square=a1`;
  for (const width of [1, 2, 8, 26, 27, 30, 100, 10000])
    for (const height of [1, 8, 30, 40, 100, 384, 10000].filter((height) => width * height <= 10000))
      for (const rest of ["piece=knight", "piece=wazir&moves=5000", "piece=king&coordinates=top-left", "piece=queen&moves=0&caption=off&theme=dark"])
        yield `/board.svg?width=${width}&height=${height}&from=a1&to=${width - 1},${height - 1}&${rest}`;
  yield `/board.svg?piece=${"9".repeat(900)},1&from=a1,c3&blocked=b2`;
}

test("no label overlaps another or leaves the frame", async () => {
  for (const target of targets()) {
    const response = await fetch(origin + target);
    assert.equal(response.status, 200, target);
    assert.deepEqual(await page.evaluate(findLayoutFaults, await response.text()), [], target);
  }
});

test("the README's pictures are what the server draws; `make pictures` redraws them", (t) => {
  const folder = mkdtempSync(`${process.env.GRIDSOLVE_BUILD}/pictures-`);
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync("docs/pictures/redraw.sh", [`${process.env.GRIDSOLVE_BUILD}/gridsolve`, folder]);
  assert.equal(readdirSync(folder).length, 4);
  for (const name of readdirSync(folder))
    assert.ok(readFileSync(`${folder}/${name}`).equals(readFileSync(`docs/pictures/${name}`)), name);
});
