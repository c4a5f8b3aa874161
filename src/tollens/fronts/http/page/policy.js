// The server's base, line by line as it was written, with the lines that decide an answer lit.

import { button, byId, element, fill } from "./dom.js";
import { inPart, lineOf, lines, marked } from "./spans.js";

const list = byId("policy-lines");
let plain = null; // the digest of the base that is shown, while it has no marks

export function showPolicy(base, stretches) {
  const own = inPart(stretches, "premises");
  byId("policy").hidden = !base;
  if (!base || (plain === base.digest && !own.length)) return;
  plain = own.length ? null : base.digest;
  byId("policy-name").textContent = base.file;
  const scrolled = list.scrollTop;
  const rows = lines(base.text.replace(/\n$/, ""), own).map(row);
  fill(list, rows).scrollTop = scrolled;
  const starts = own.filter(({ kind }) => kind !== "unread").map(({ span }) => lineOf(base.text, span));
  const numbers = [...new Set(starts)].sort((a, b) => a - b);
  const jumps = numbers.map((number) => button("", () => reveal(rows[number - 1]), `line ${number}`));
  fill(byId("policy-jumps"), jumps.length > 0 && ["Go to", jumps]);
  if (numbers.length) reveal(rows[numbers[0] - 1]);
}

function row({ text, stretches }, index) {
  const kinds = [text.startsWith("#") && "title", stretches.some(({ kind }) => kind === "used") && "lit"];
  const words = element("span", "", marked(text, stretches));
  return element("li", kinds.filter(Boolean).join(" "), element("span", "number", index + 1), words);
}

// Scrolls the list alone, and only if it must.
function reveal({ offsetTop, offsetHeight }) {
  const isInView = list.scrollTop <= offsetTop && offsetTop + offsetHeight <= list.scrollTop + list.clientHeight;
  if (!isInView) list.scrollTop = offsetTop - list.clientHeight / 5;
}
