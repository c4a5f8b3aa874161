// The answer in one word. Its tone is that of one of the four verdicts, or "error".

import { capitalised, element } from "./dom.js";
import { guesses } from "./remarks.js";

const SIGNS = { entailed: "✓", refuted: "✕", unknown: "?", declined: "–", error: "!" };

export function sign(tone) {
  const made = element("span", `sign ${tone}`, SIGNS[tone]);
  made.setAttribute("aria-hidden", "true");
  return made;
}

export function banner(tone, word, message, aside) {
  const heading = element("h2", "", capitalised(word), aside && element("small", "", aside));
  return element("div", `banner ${tone}`, sign(tone), element("div", "", heading, element("p", "", message)));
}

// The reason for a decline, or else that the answer rests on guesses.
export function proviso({ reason, assumptions }) {
  const count = guesses({ assumptions }).length;
  return reason?.replaceAll("_", " ") ?? (count > 0 && (count === 1 ? "on a guess" : `on ${count} guesses`));
}
