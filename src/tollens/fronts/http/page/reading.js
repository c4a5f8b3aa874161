// How each statement was read.

import { isDecided } from "./decline.js";
import { bare, card, element, tag } from "./dom.js";
import { assumed } from "./remarks.js";
import { lineOf, stretch } from "./spans.js";

export const usedStretches = (result) => (result.used ?? []).map((index) => stretch(result.reading[index], "used"));

export function reading(result, page) {
  const list = statementList(result.reading ?? [], new Set(result.used), page, (one) => meaning(one, result));
  return list && card("How it was read", list, assumed(result));
}

// Of a policy it has only the statements that are used. They keep the numbers by which a proof cites them.
export function statementList(statements, used, page, describe) {
  const rows = statements.flatMap((statement, index) => {
    const { role, text, part, span } = statement;
    const [isUsed, isPolicy] = [used.has(index), page.hasPolicy && part === "premises"];
    if (isPolicy && !isUsed) return [];
    const label = isUsed && tag(isPolicy ? `policy, line ${lineOf(page.texts.premises, span)}` : "used");
    return element(
      "li",
      isUsed ? "used" : role,
      element("span", "number", role === "conclusion" ? "∴" : index + 1),
      element("span", "sentence", text, label),
      describe && element("span", "meaning", describe(statement)),
    );
  });
  return rows.length > 0 && element("ol", describe ? "reading" : "reading plain", rows);
}

function meaning({ role, text, paraphrase, formula }, result) {
  if (role === "unread") return element("small", "", isDecided(result) ? "left out" : "not read");
  const isReworded = paraphrase && ![text, formula].some((other) => bare(other) === bare(paraphrase));
  return [element("span", "formula", formula), isReworded && element("small", "", paraphrase)];
}
