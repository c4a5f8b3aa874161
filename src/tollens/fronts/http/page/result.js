// One result of /v1/check, as elements.

import { capitalised, element, marked } from "./dom.js";
import { proofGraph } from "./graph.js";

const SIGNS = { entailed: "✓", refuted: "✕", unknown: "?", declined: "–", error: "!" };

export function banner(verdict, message, reason) {
  const sign = element("span", "sign", SIGNS[verdict]);
  sign.setAttribute("aria-hidden", "true");
  const heading = element("h2", "", capitalised(verdict), reason && element("small", "", reason.replaceAll("_", " ")));
  return element("div", `banner ${verdict}`, sign, element("div", "", heading, element("p", "", message)));
}

// The stretches of the user's text to highlight: the words at fault, or else the premises used.
export function highlights(result) {
  const used = usedStatements(result).map(({ span }) => ({ span, kind: "used" }));
  return used.length || !result.span ? used : [{ span: result.span, kind: "fault" }];
}

export function details(result, text, rewrite) {
  return [advice(result, text, rewrite), reading(result), proof(result), situations(result), notes(result)].filter(Boolean);
}

const card = (title, ...children) => element("section", "card", element("h3", "heading", title), ...children);
const premises = (result) => result.reading.filter(({ role }) => role === "premise");
const usedStatements = (result) => (result.used ?? []).map((index) => premises(result)[index]);
const bare = (text) => text.toLowerCase().replace(/\.$/, "");

function advice(result, text, rewrite) {
  if (result.verdict !== "declined") return null;
  const [fault] = highlights(result).filter(({ kind }) => kind === "fault");
  const choices = (result.alternatives ?? []).map(({ english, verdict }) => {
    const button = element("button", "choice", element("span", "", english), element("span", `tag ${verdict}`, verdict));
    button.addEventListener("click", () => rewrite(statementAround(result, fault.span), english));
    button.disabled = !fault;
    return button;
  });
  if (!fault && !result.suggestion && !choices.length) return null;
  return card(
    "What to change",
    fault && element("blockquote", "", marked(text, [fault])),
    result.suggestion && element("p", "suggestion", result.suggestion),
    choices,
  );
}

function statementAround(result, [start, end]) {
  return result.reading.find(({ span }) => span[0] <= start && end <= span[1])?.span ?? [start, end];
}

function reading(result) {
  if (!result.reading.length) return null;
  const used = new Set(usedStatements(result));
  let count = 0;
  const rows = result.reading.map((statement) => {
    const { role, text, paraphrase, formula } = statement;
    const reworded = paraphrase && ![text, formula].some((other) => bare(other) === bare(paraphrase));
    return element(
      "li",
      used.has(statement) ? "used" : role,
      element("span", "number", role === "conclusion" ? "∴" : ++count),
      element("span", "sentence", text, used.has(statement) && element("span", "tag", "used")),
      element("span", "meaning", element("span", "formula", formula), reworded && element("small", "", paraphrase)),
    );
  });
  const assumed = (result.assumptions ?? []).map((assumption) => element("li", "", assumption));
  return card(
    "How it was read",
    element("ol", "reading", rows),
    assumed.length > 0 && element("div", "assumed", "Also assumed: ", element("ul", "", assumed)),
  );
}

function proof(result) {
  if (!result.steps) return null;
  const lines = result.steps.map((step) => {
    const bars = Array.from({ length: step.depth }, () => element("span", "bar"));
    const claim = element("span", "claim", bars, element("span", "sentence", step.text));
    return element("li", "", element("span", "number", step.number), claim, element("small", "", step.because));
  });
  const title = { entailed: "Proof", refuted: "Proof of the opposite", declined: "The contradiction" }[result.verdict];
  return card(title, element("div", "pair", element("ol", "steps", lines), proofGraph(result.steps)));
}

function situations(result) {
  if (result.verdict !== "unknown" || !result.situations) return null;
  const columns = [
    { title: "Example", concluded: true, ...result.situations.example },
    { title: "Counter\u00adexample", concluded: false, ...result.situations.counterexample },
  ];
  // Situations with individuals need not have the same ones, so each gets a table of its own.
  const apart = columns.some(({ individuals }) => individuals.length);
  const tables = apart ? columns.map((column) => situationTable([column])) : [situationTable(columns)];
  return card("Two situations that fit the premises", element("div", apart ? "pair" : "", tables));
}

function situationTable(columns) {
  const row = (text, values, compared) => {
    const cells = values.map((holds) => element("td", `${holds}`, `${holds}`));
    return element("tr", compared && new Set(values).size > 1 ? "differs" : "", header("row", text), cells);
  };
  const [{ facts, individuals }] = columns;
  const rows = facts.map(({ statement }, index) => row(statement, columns.map((column) => column.facts[index].holds), true));
  const totals = [
    row("All the premises", columns.map(() => true)),
    row("The conclusion", columns.map(({ concluded }) => concluded)),
  ];
  const titles = columns.map(({ title }) => Object.assign(header("col", title), { colSpan: 3 - columns.length }));
  return element(
    "table",
    "",
    individuals.length > 0 && element("caption", "", `All there is: ${individuals.join(", ")}. What is not listed is false.`),
    element("thead", "", element("tr", "", columns.length > 1 && element("td"), titles)),
    element("tbody", "", rows),
    element("tfoot", "", totals),
  );
}

function header(scope, text) {
  return Object.assign(element("th", "", text), { scope });
}

function notes(result) {
  return result.notes?.length ? card("Notes", element("ul", "notes", result.notes.map((note) => element("li", "", note)))) : null;
}
