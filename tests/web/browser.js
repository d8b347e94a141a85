// Starts the machine's Chromium or Firefox, or the one that CHROMIUM or FIREFOX names, for the tests of one file.
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";

async function launch(kind, program, options) {
  const path = execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" });
  const browser = await kind.launch({ executablePath: path.trim(), ...options });
  after(() => browser.close());
  return browser;
}

export const startBrowser = () => launch(chromium, process.env.CHROMIUM || "chromium", { args: ["--disable-quic"] });

/** This channel speaks WebDriver BiDi, so it needs no patched build. */
export const startFirefox = () => launch(firefox, process.env.FIREFOX || "firefox-esr", { channel: "moz-firefox" });
