// Starts the machine's Chromium, or the one that CHROMIUM names, for the tests of one file.
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";

export async function startBrowser() {
  const path = execFileSync("sh", ["-c", 'command -v "${CHROMIUM:-chromium}"'], { encoding: "utf8" });
  const browser = await chromium.launch({ executablePath: path.trim(), args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}
