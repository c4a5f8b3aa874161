// A proof as a graph: the browser lays the steps out in rows, and the arrows are drawn between them afterwards.

import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const MOST_BESIDE_STEPS = 3; // boxes in a row; a wider graph goes below the steps

export function proofGraph(steps) {
  const boxes = new Map(steps.map((step) => [step.number, box(step, step === steps.at(-1))]));
  const arrows = document.createElementNS(SVG, "svg");
  const rows = layers(steps).map((row) => element("div", "row", row.map((number) => boxes.get(number))));
  const graph = element("div", "graph", arrows, rows);
  new ResizeObserver(() => {
    arrows.replaceChildren(
      ...steps
        .filter((step) => boxes.get(step.number).isConnected)
        .flatMap((step) => step.from.map((source) => arrow(boxes.get(source), boxes.get(step.number)))),
    );
  }).observe(graph);
  const wide = rows.some((row) => row.children.length > MOST_BESIDE_STEPS);
  const frame = element("div", wide ? "scroll wide" : "scroll", graph);
  frame.tabIndex = 0;
  frame.setAttribute("role", "img");
  frame.setAttribute("aria-label", "The same steps, drawn as a graph");
  return frame;
}

function box(step, last) {
  const kind = last ? "goal" : "premise" in step ? "used" : "";
  return element("div", `node ${kind}`, element("small", "", `${step.number}\u00a0·\u00a0${step.rule}`), step.text);
}

// Each step sits just above the highest step that cites it, and near the steps that it leads to. A line that
// nothing cites, such as "Let J be anything at all", is left out.
function layers(steps) {
  const height = new Map();
  for (const step of [...steps].reverse()) {
    const above = (height.get(step.number) ?? 0) + 1;
    for (const source of step.from) height.set(source, Math.max(height.get(source) ?? 0, above));
  }
  const rows = [];
  const pending = [steps.at(-1).number];
  const placed = new Set();
  while (pending.length) {
    const number = pending.pop();
    if (placed.has(number)) continue;
    placed.add(number);
    (rows[height.get(number) ?? 0] ??= []).push(number);
    pending.push(...[...steps[number - 1].from].reverse());
  }
  return rows.filter(Boolean).reverse();
}

function arrow(source, target) {
  const middle = (node) => node.offsetLeft + node.offsetWidth / 2;
  const [x1, y1] = [middle(source), source.offsetTop + source.offsetHeight];
  const reach = target.offsetWidth / 4;
  const [x2, y2] = [middle(target) + Math.max(-reach, Math.min(reach, (x1 - middle(target)) / 3)), target.offsetTop - 1];
  const bend = (y1 + y2) / 2;
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", `M${x1} ${y1} C${x1} ${bend} ${x2} ${bend - 6} ${x2} ${y2 - 4} V${y2} m-4 -6 l4 6 l4 -6`);
  return path;
}
