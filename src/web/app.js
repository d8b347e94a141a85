// Starts the panels.
import { keepInAddress } from "./address.js";
import { board } from "./board.js";
import { coverage } from "./coverage.js";
import { nmover } from "./nmover.js";
import { Panel } from "./panel.js";
import { walk } from "./walk.js";

const panels = [walk, nmover, coverage, board].map((question) => new Panel(question));
keepInAddress(panels);

// Answers make the panels taller, which would push the one that a link names out of view.
const arrival = new AbortController();
for (const type of ["pointerdown", "keydown", "wheel", "input"]) addEventListener(type, () => arrival.abort());
for (const panel of panels)
  panel.addEventListener("shown", () => document.getElementById(location.hash.slice(1))?.scrollIntoView(), arrival);
