// Places in the user's text. The server counts code points, where JavaScript counts UTF-16 units.
// A "stretch" is a `span`, the `part` of the request that it is in, and the `kind` of mark that it gets.

import { element } from "./dom.js";

export const stretch = ({ span, part }, kind) => ({ span, part, kind });
export const inPart = (stretches, part) => stretches.filter((one) => one.part === part);
export const codePoints = (text) => Array.from(text).length;
export const inUnits = (text, span) => span.map((at) => Array.from(text).slice(0, at).join("").length);

export function contains(outer, inner) {
  return outer.part === inner.part && outer.span[0] <= inner.span[0] && inner.span[1] <= outer.span[1];
}

export function lineOf(text, [start]) {
  return text.slice(0, ...inUnits(text, [start])).split("\n").length;
}

// `text` with the stretches wrapped in <mark>. Of two that overlap, the later is left out.
export function marked(text, stretches) {
  const characters = Array.from(text);
  const slice = (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let done = 0;
  for (const { span, kind } of stretches.toSorted((a, b) => a.span[0] - b.span[0])) {
    // A fault at the very end has no width, so the character before it is marked.
    const start = Math.max(0, Math.min(span[0], characters.length - 1));
    const end = Math.max(span[1], start + 1);
    if (start < done) continue;
    parts.push(slice(done, start), element("mark", kind, slice(start, end)));
    done = end;
  }
  return [...parts, slice(done)];
}

// Each line of `text`, with its own share of the stretches.
export function lines(text, stretches) {
  let next = 0;
  return text.split("\n").map((line) => {
    const [first, last] = [next, next + codePoints(line)];
    next = last + 1;
    const own = stretches
      .filter(({ span: [start, end] }) => start <= last && (first < end || first === start))
      .map(({ span: [start, end], kind }) => ({ span: [Math.max(start - first, 0), end - first], kind }));
    return { text: line, stretches: line.trim() ? own : [] };
  });
}
