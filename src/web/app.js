// Starts the panels.
import { keepInAddress } from "./address.js";
import { board } from "./board.js";
import { connectCheck } from "./check.js";
import { coverage } from "./coverage.js";
import { nmover } from "./nmover.js";
import { Panel } from "./panel.js";
import { scrollOnArrival } from "./scroll.js";
import { walk } from "./walk.js";

const panels = [walk, nmover, coverage, board].map((question) => new Panel(question));
keepInAddress(panels);
connectCheck(panels);
scrollOnArrival(panels);
