// The Board panel: starts, a target and walls, with distances and a shortest path.
import { evaluate } from "./api.js";
import { find } from "./dom.js";
import { boardOf, distancesOf, freesTarget, NO_TARGET, targetOf } from "./layout.js";
import { connectLegend } from "./legend.js";
import { connectMap } from "./map.js";
import { connectSuggestions } from "./suggestions.js";
import { survey } from "./survey.js";
import { connectTools } from "./tools.js";
import { movesOf, readable } from "./words.js";

/** @import { Panel, Question } from "./panel.js" */

/** @param {string} json */
function describePiece(json) {
  const leaps = [...JSON.parse(json).piece.matchAll(/(\d+),(\d+)(-rider)?/g)].map(([, a, b, rider]) => {
    const line = a === "0" ? "along a row or column" : a === b ? "diagonally" : `one way and ${readable(a)} across`;
    if (rider && b === "1") return `any distance ${line}`;
    return `${readable(b)} ${b === "1" ? "cell" : "cells"} ${line}${rider ? ", again and again" : ""}`;
  });
  return `It moves ${leaps.join(", or ")}.`;
}

/** @param {Panel} panel */
function connectForm(panel) {
  const names = find(panel.section, "#board-name", HTMLSelectElement);
  names.addEventListener("change", () => panel.set({ piece: names.value }));
  for (const type of ["filled", "shown"])
    panel.addEventListener(type, () => {
      names.value = (panel.values.piece || panel.shown?.survey?.suggested.piece || "").trim().toLowerCase();
      names.value ||= "";
    });
  let drawnMap = "";
  panel.addEventListener("shown", () => {
    if (!panel.shown) return;
    const { answers, values, picture, blank, isTooLargeToDraw, survey } = panel.shown;
    const beyond = survey?.wallsBeyond;
    panel.part(".beyond").textContent = beyond ? `${beyond} of the cells in blocked ${beyond > 1 ? "are" : "is"} off this board, and left out.` : "";
    const over = Number(values.map && survey?.wallsOn);
    panel.part(".over").textContent = over ? `${over} drawn ${over > 1 ? "walls lie" : "wall lies"} over this map. “Clear drawn walls” removes them.` : "";
    panel.part(".gait").textContent = answers[0] ? describePiece(answers[0].reply.text) : "";
    if (picture ?? blank) drawnMap = values.map;
    else if ((values.map !== drawnMap || survey?.lacksLegend) && !isTooLargeToDraw) panel.dropPicture("There is no picture until the question can be answered.");
  });
  panel.part(".unblock").addEventListener("click", () => panel.set({ blocked: "" }));
  panel.part(".aimless").addEventListener("click", () => panel.set({ to: NO_TARGET }));
  for (const example of panel.part(".examples").querySelectorAll("button"))
    example.addEventListener("click", () => {
      find(panel.section, `.tools [value=${example.dataset.tool}]`, HTMLInputElement).checked = true;
    });
}

/** @param {string} json */
function describeReach(json) {
  const { reached, total, counts } = JSON.parse(json);
  const share = reached === total ? `all ${total}` : `${reached} of ${total}`;
  return `Reaches ${total === "1" ? "the one free cell" : `${share} free cells`} within ${movesOf(String(counts.length - 1))}`;
}

/**
 * The route knows no limit on the moves, but the distances and the picture do.
 * @param {string} json
 * @param {string[]} earlier
 * @param {string} limit as typed
 */
async function describePath(json, [reach], limit) {
  const { reachable, moves } = JSON.parse(json);
  // A piece to take can lie beyond all the distances, limit or none.
  const most = moves >= JSON.parse(reach).counts.length ? await evaluate(limit) : "";
  const path = most && moves > Number(most) ? `No path within ${movesOf(most)}; the shortest takes ${moves}` : `${movesOf(moves ?? "")} to the target`;
  return `${reachable ? path : "No path to the target"}\n${describeReach(reach)}`;
}

/** @param {string} json */
function describeCount(json) {
  const { path_count: count } = JSON.parse(json);
  return count === "0" ? "" : `${readable(count)} shortest ${count === "1" ? "path" : "paths"}`;
}

/** @type {Question} */
export const board = {
  id: "board",
  movable: /from|to|blocked/,
  survey,
  toDraw: (values) => ({ ...boardOf(values), moves: values.moves, to: targetOf(values) }),
  toMend: (values, faulty) => (faulty === "from" || faulty === "to" ? { ...boardOf(values), from: faulty === "to" ? values.from : "a1", moves: "0" } : undefined),
  calls(values, survey) {
    const [shared, to] = [boardOf(values), targetOf(values)];
    const reach = { name: "the distances", path: "board/distances", values: { ...distancesOf(values, survey), fields: "piece,reached,total,counts" } };
    const note = targetOf({ ...values, from: "" }) ? "\nA path to the target needs a single start" : values.map ? "\nNo target yet" : "";
    if (!to) return [{ ...reach, describe: (json) => describeReach(json) + note }];
    return [
      reach,
      { name: "the path", path: "board/route", values: { ...shared, to }, describe: (...replies) => describePath(...replies, values.moves) },
      { name: "the number of paths", path: "board/paths", values: { ...shared, to, limit: "0", fields: "path_count" }, describe: describeCount },
    ];
  },
  remark: (round) => (freesTarget(round) ? "The cells reached are counted with the target’s cell blocked. The picture has it free." : ""),
  connect(panel) {
    for (const connect of [connectForm, connectSuggestions, connectMap, connectLegend, connectTools]) connect(panel);
  },
};
