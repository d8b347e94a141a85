// Starts the machine's Chromium, or the one that CHROMIUM names, for the tests of one file.
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const pathOf = (program) => execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();

export async function startBrowser() {
  const browser = await chromium.launch({ executablePath: pathOf(process.env.CHROMIUM || "chromium"), args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}
