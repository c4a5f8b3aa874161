// A decline: the words at fault, what to change, the provisional answer, and the statements that were not read.

import { bullets, button, card, element, tag } from "./dom.js";
import { doubtedWords } from "./doubts.js";
import { contains, inPart, lines, marked, stretch } from "./spans.js";

const WOULD = {
  entailed: "The conclusion would follow",
  refuted: "The conclusion would be false",
  unknown: "The premises would not settle this",
};
const IN_THE_POLICY = "These words are in the policy. Change them in its file, and restart the server.";

export const isDecided = (result) => !result.reason || result.reason === "inconsistent_premises";
export const unreadStretches = (result) => otherUnread(result).map((one) => stretch(one, "unread"));

export function faults(result, { texts }) {
  const places = result.span ? [result] : result.reason === "word_meaning" ? doubtedWords(result) : [];
  return places.filter(({ part }) => part in texts).map((place) => stretch(place, "fault"));
}

export function unread(result, { hasPolicy }) {
  const others = otherUnread(result);
  if (!others.length) return null;
  const rows = others.map(({ part, line, text, message, suggestion }) => {
    const place = tag(`${hasPolicy && part === "premises" ? "policy, " : ""}line ${line}`);
    return element("li", "", element("span", "sentence", text, place), element("small", "", message, " ", suggestion));
  });
  const title = isDecided(result) ? "Left out" : others.length < result.unread.length ? "Also not read" : "Not read";
  return card(title, element("ul", "unread", rows));
}

// All but the statement that a decline is about.
function otherUnread(result) {
  return (result.unread ?? []).filter((one) => !result.span || !contains(one, result));
}

export function advice(result, blamed, page) {
  const choices = (result.alternatives ?? []).map(({ english, verdict }) => {
    const choice = button(
      "choice",
      () => page.replace(result, english),
      element("span", "", english),
      verdict && tag(verdict, verdict),
    );
    return Object.assign(choice, { disabled: !page.canEdit(result.part) });
  });
  if (!blamed.length && !result.suggestion && !choices.length) return null;
  const mayProve = page.view === "check" && result.reason === "not_an_argument" && page.texts.text.trim();
  return card(
    "What to change",
    quotation(blamed, page.texts),
    result.suggestion && element("p", "suggestion", result.suggestion),
    choices,
    result.span && !page.canEdit(result.part) && element("p", "aside", IN_THE_POLICY),
    mayProve && button("offer", () => page.open("prove"), "Ask about these statements alone"),
  );
}

// Only the lines that the words are on, since a pasted text may be long.
function quotation(blamed, texts) {
  const quoted = [...new Set(blamed.map(({ part }) => part))]
    .flatMap((part) => lines(texts[part], inPart(blamed, part)))
    .filter(({ stretches }) => stretches.length)
    .map(({ text, stretches }) => element("div", "", marked(text, stretches)));
  return quoted.length > 0 && element("blockquote", "", quoted);
}

// It is no verdict, so it has neither the name nor the colour of one.
export function provisional(result, page, outcome = WOULD[result.provisional?.verdict]) {
  if (!result.provisional) return null;
  const { provided } = result.provisional;
  const made = card(
    "Provisional answer, not a verdict",
    element("p", "sentence", `${outcome}, provided that:`),
    bullets(provided),
    button("offer", page.acceptGuesses, provided.length === 1 ? "Accept this guess" : "Accept these guesses"),
  );
  made.classList.add("provisional");
  return made;
}
