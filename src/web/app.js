// Starts the three panels, and keeps their inputs in the address.
import { coverage } from "./coverage.js";
import { nmover } from "./nmover.js";
import { Panel } from "./panel.js";
import { walk } from "./walk.js";

/** Edits closer together than this are one step for the Back button. */
const BURST_MS = 800;
/** Browsers refuse more than a few changes of address a second. */
const SAVE_MS = 350;

let lastEdit = -Infinity;
let saveTimer = 0;
let visitorHasActed = false;

const panels = [walk, nmover, coverage].map((question) => new Panel(question, onEdit));

function address() {
  const query = new URLSearchParams();
  for (const panel of panels)
    for (const input of panel.inputs)
      if (input.value !== input.defaultValue) query.set(`${panel.id}.${input.name}`, input.value);
  return query.toString();
}

/** @param {Panel} panel */
function onEdit(panel) {
  const url = () => `${location.pathname}?${address()}#${panel.id}`.replace("?#", "#");
  if (performance.now() - lastEdit > BURST_MS || location.hash !== `#${panel.id}`) {
    cancelSave();
    history.pushState(null, "", url());
  } else {
    saveTimer ||= setTimeout(() => {
      saveTimer = 0;
      history.replaceState(null, "", url());
    }, SAVE_MS);
  }
  lastEdit = performance.now();
}

function cancelSave() {
  clearTimeout(saveTimer);
  saveTimer = 0;
}

/** Answers make the panels taller, which would push the one that a link names out of view. */
function keepLinkedPanelInView() {
  if (!visitorHasActed) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

function load() {
  cancelSave();
  lastEdit = -Infinity;
  const query = new URLSearchParams(location.search);
  for (const panel of panels) {
    for (const input of panel.inputs)
      input.value = query.get(`${panel.id}.${input.name}`) ?? input.defaultValue;
    panel.refresh().then(keepLinkedPanelInView);
  }
}

for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => (visitorHasActed = true));
addEventListener("popstate", load);
load();
