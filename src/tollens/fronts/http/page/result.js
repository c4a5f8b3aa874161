// One result of /v1/check, as elements.

import { capitalised, element, marked } from "./dom.js";
import { proofGraph } from "./graph.js";

const SIGNS = { entailed: "✓", refuted: "✕", unknown: "?", declined: "–", error: "!" };
const WOULD = {
  entailed: "The conclusion would follow",
  refuted: "The conclusion would be false",
  unknown: "The premises would not settle this",
};
const GUESS = "guess: ";

export function banner(verdict, message, aside) {
  const sign = element("span", "sign", SIGNS[verdict]);
  sign.setAttribute("aria-hidden", "true");
  const heading = element("h2", "", capitalised(verdict), aside && element("small", "", aside));
  return element("div", `banner ${verdict}`, sign, element("div", "", heading, element("p", "", message)));
}

export function headline(result) {
  const count = guesses(result).length;
  const proviso = count > 0 && (count === 1 ? "on a guess" : `on ${count} guesses`);
  return banner(result.verdict, result.message, result.reason?.replaceAll("_", " ") ?? proviso);
}

// The stretches of the user's text to highlight: the words at fault or else the premises used, and what was not read.
export function highlights(result) {
  const used = usedStatements(result).map(({ span }) => ({ span, kind: "used" }));
  const main = used.length || !result.span ? used : [{ span: result.span, kind: "fault" }];
  return [...main, ...otherUnread(result).map(({ span }) => ({ span, kind: "unread" }))];
}

export function details(result, text, rewrite) {
  const cards = [unread, provisional, guessed, reading, proof, situations, notes].map((make) => make(result));
  return [advice(result, text, rewrite), ...cards].filter(Boolean);
}

const card = (title, ...children) => element("section", "card", element("h3", "heading", title), ...children);
const bullets = (items) => element("ul", "notes", items.map((item) => element("li", "", item)));
const usedStatements = (result) => (result.used ?? []).map((index) => result.reading[index]);
const isGuess = (assumption) => assumption.startsWith(GUESS);
const guesses = (result) => (result.assumptions ?? []).filter(isGuess).map((guess) => guess.slice(GUESS.length));
const isDecided = (result) => [null, "inconsistent_premises"].includes(result.reason);
const contains = ([start, end], inner) => start <= inner[0] && inner[1] <= end;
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
    fault && quotation(text, fault),
    result.suggestion && element("p", "suggestion", result.suggestion),
    choices,
  );
}

// Only the lines that the words are on, since a pasted text may be long.
function quotation(text, { span: [start, end], kind }) {
  const characters = Array.from(text);
  const first = characters.slice(0, start).lastIndexOf("\n") + 1;
  const last = [...characters, "\n"].indexOf("\n", end);
  return element("blockquote", "", marked(characters.slice(first, last).join(""), [{ span: [start - first, end - first], kind }]));
}

function statementAround(result, words) {
  return result.reading.find(({ span }) => contains(span, words))?.span ?? words;
}

// All but the statement that a decline is about.
function otherUnread(result) {
  return (result.unread ?? []).filter(({ span }) => !result.span || !contains(span, result.span));
}

function unread(result) {
  const others = otherUnread(result);
  if (!others.length) return null;
  const rows = others.map(({ line, text, message, suggestion }) =>
    element(
      "li",
      "",
      element("span", "sentence", text, element("span", "tag", `line ${line}`)),
      element("small", "", message, " ", suggestion),
    ),
  );
  const title = isDecided(result) ? "Left out" : others.length < result.unread.length ? "Also not read" : "Not read";
  return card(title, element("ul", "unread", rows));
}

// It is no verdict, so it has neither the name nor the colour of one.
function provisional(result) {
  if (!result.provisional) return null;
  const { verdict, provided } = result.provisional;
  const made = card(
    "Provisional answer, not a verdict",
    element("p", "sentence", `${WOULD[verdict]}, provided that:`),
    bullets(provided),
    element("small", "", "To accept these guesses, tick both boxes under “Allow guesses”."),
  );
  made.classList.add("provisional");
  return made;
}

function guessed(result) {
  const made = guesses(result);
  return made.length ? card("Guessed", bullets(made.map((guess) => `${capitalised(guess)}.`))) : null;
}

function reading(result) {
  if (!result.reading.length) return null;
  const used = new Set(usedStatements(result));
  let count = 0;
  const rows = result.reading.map((statement) => {
    const { role, text, paraphrase, formula } = statement;
    const reworded = paraphrase && ![text, formula].some((other) => bare(other) === bare(paraphrase));
    const meaning =
      role === "unread"
        ? [element("small", "", isDecided(result) ? "left out" : "not read")]
        : [element("span", "formula", formula), reworded && element("small", "", paraphrase)];
    return element(
      "li",
      used.has(statement) ? "used" : role,
      element("span", "number", role === "conclusion" ? "∴" : ++count),
      element("span", "sentence", text, used.has(statement) && element("span", "tag", "used")),
      element("span", "meaning", meaning),
    );
  });
  const assumed = (result.assumptions ?? []).filter((one) => !isGuess(one)).map((one) => element("li", "", one));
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
  const setting = ({ term, otherwise }, index) => {
    const values = columns.map((column) => column.values[index].value);
    const cells = values.map((value) => element("td", "", `${value}`));
    return element("tr", new Set(values).size > 1 ? "differs" : "", header("row", otherwise ? `any other ${term}` : term), cells);
  };
  const [{ facts, individuals, values = [] }] = columns;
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
    element("tbody", "", values.map(setting), rows),
    element("tfoot", "", totals),
  );
}

function header(scope, text) {
  return Object.assign(element("th", "", text), { scope });
}

function notes(result) {
  return result.notes?.length ? card("Notes", bullets(result.notes)) : null;
}
