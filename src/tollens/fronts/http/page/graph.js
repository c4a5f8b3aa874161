// A proof as a graph. The browser lays out the rows, and the arrows are drawn afterwards. They bend only between
// rows, and pass a row in a lane of their own, so none runs behind a box.

import { element, fill } from "./dom.js";
import { layers } from "./layers.js";

const SVG = "http://www.w3.org/2000/svg";
const MOST_BESIDE_STEPS = 3; // boxes in a row; a wider graph goes below the steps

export function proofGraph(steps) {
  const rows = layers(steps);
  const places = rows.flat();
  const boxes = new Map(places.map((place) => [place, box(place.step, place === places.at(-1))]));
  const arrows = document.createElementNS(SVG, "svg");
  const graph = element(
    "div",
    "graph",
    arrows,
    rows.map((row) =>
      element(
        "div",
        "row",
        row.map((one) => boxes.get(one)),
      ),
    ),
  );
  const isWide = rows.some((row) => row.filter(({ step }) => step).length > MOST_BESIDE_STEPS);
  const frame = element("div", isWide ? "scroll wide" : "scroll", graph);
  frame.tabIndex = 0;
  frame.setAttribute("role", "img");
  frame.setAttribute("aria-label", "The same steps, drawn as a graph");
  const observer = new ResizeObserver(() => {
    if (!frame.isConnected) return observer.disconnect();
    fill(
      arrows,
      places.map((place) =>
        arrowsInto(
          boxes.get(place),
          place.from.map((from) => boxes.get(from)),
          place.step,
        ),
      ),
    );
    frame.scrollLeft = middle(boxes.get(places.at(-1))) - frame.clientWidth / 2;
  });
  observer.observe(graph);
  observer.observe(frame);
  return frame;
}

// A premise goes by its number in the reading, and any other step by its line of the proof.
function box(step, isGoal) {
  if (!step) return element("div", "lane");
  const isPremise = "premise" in step;
  const label = isPremise ? `premise\u00a0${step.premise + 1}` : `line\u00a0${step.number}\u00a0· ${step.rule}`;
  return element("div", `node ${isGoal ? "goal" : isPremise ? "used" : ""}`, element("small", "", label), step.text);
}

const middle = (node) => node.offsetLeft + node.offsetWidth / 2;
const bottom = (node) => node.offsetTop + node.offsetHeight;

// They end side by side, in the order in which they start.
function arrowsInto(target, sources, hasHead) {
  const end = (index) => target.offsetLeft + (target.offsetWidth * (index + 1)) / (sources.length + 1);
  return sources
    .toSorted((a, b) => middle(a) - middle(b))
    .map((source, index) => arrow(source, target, end(index), hasHead));
}

function arrow(source, target, x2, hasHead) {
  const [x1, y1] = [middle(source), bottom(source.parentElement)];
  const y2 = target.parentElement.offsetTop - 6;
  const bend = (y1 + y2) / 2;
  const end = hasHead ? `V${target.offsetTop - 1} m-4 -6 l4 6 l4 -6` : `V${bottom(target)}`;
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", `M${x1} ${bottom(source)} V${y1} C${x1} ${bend} ${x2} ${bend} ${x2} ${y2} ${end}`);
  return path;
}
