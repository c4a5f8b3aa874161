// A proof, as numbered lines and as a graph.

import { card, element } from "./dom.js";
import { proofGraph } from "./graph.js";

export function proof(title, steps) {
  if (!steps?.length) return null;
  const lines = steps.map((step) => {
    const bars = Array.from({ length: step.depth }, () => element("span", "bar"));
    const claim = element("span", "claim", bars, element("span", "sentence", step.text));
    return element("li", "", element("span", "number", step.number), claim, element("small", "", step.because));
  });
  return card(title, element("div", "pair", element("ol", "steps", lines), steps.length > 1 && proofGraph(steps)));
}
