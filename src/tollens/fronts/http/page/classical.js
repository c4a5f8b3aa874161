// The answers of `tollens prove`: valid, tautology, equivalent, consistent and their opposites, TPTP and SMT-LIB.

import { banner, proviso } from "./banner.js";
import { advice, faults, unread, unreadStretches } from "./decline.js";
import { bullets, card } from "./dom.js";
import { proof } from "./proof.js";
import { reading, usedStretches } from "./reading.js";
import { guessed, notes } from "./remarks.js";
import { tables } from "./situations.js";

// For each answer, its tone and the title of its evidence.
const ANSWERS = {
  valid: ["entailed", "Proof"],
  invalid: ["refuted", "Why it is invalid"],
  tautology: ["entailed", "Proof"],
  contradiction: ["refuted", "The contradiction"],
  contingent: ["unknown", "Two situations"],
  equivalent: ["entailed", "Proof"],
  "not equivalent": ["refuted", "Where they differ"],
  consistent: ["entailed", "A situation that fits"],
  inconsistent: ["refuted", "The contradiction"],
};
const STATUSES = {
  Theorem: ["entailed", "The conjecture follows from the axioms."],
  CounterSatisfiable: ["refuted", "The axioms can be true while the conjecture is false."],
  Satisfiable: ["entailed", "The formulas can all be true."],
  Unsatisfiable: ["refuted", "The formulas cannot all be true."],
  sat: ["entailed", "The assertions can all be true."],
  unsat: ["refuted", "The assertions cannot all be true."],
};
const DIRECTIONS = ["from left to right", "from right to left"];

export function presentClassical(reply, page) {
  const answer = inWholeText(reply, reply.sides ?? {});
  const present = answer.reason ? presentDecline : answer.parts ? presentParts : presentStatus;
  return { ...present(answer, page), certificate: reply.certificate };
}

// The spans of an equivalence count from the start of their side.
function inWholeText(found, sides) {
  const moved = { ...found };
  if (found.span && found.part in sides)
    Object.assign(moved, { part: "text", span: found.span.map((at) => at + sides[found.part]) });
  for (const list of ["parts", "reading", "unread"]) moved[list] &&= found[list].map((one) => inWholeText(one, sides));
  return moved;
}

function presentDecline(answer, page) {
  const blamed = faults(answer, page);
  return {
    banner: banner("declined", "declined", answer.message, proviso(answer)),
    cards: [advice(answer, blamed, page), unread(answer, page), reading(answer, page), notes(answer)],
    stretches: [...blamed, ...unreadStretches(answer)],
  };
}

function presentParts(answer, page) {
  const { parts } = answer;
  const [tone, title] = ANSWERS[answer.answer];
  const assumptions = [...new Set(parts.flatMap((part) => part.assumptions ?? []))];
  const columns = parts.filter((part) => part.situation).map((part) => column(answer.answer, part));
  const isBothWays = answer.answer === "equivalent";
  const cards = [
    columns.length > 0 && card(title, tables(columns)),
    unread(parts[0], page),
    guessed({ assumptions }),
    reading({ ...parts[0], assumptions }, page),
    parts.map((part, index) => proof(isBothWays ? `${title} ${DIRECTIONS[index]}` : title, part.steps)),
    notes({ notes: [...new Set([...parts, answer].flatMap((one) => one.notes ?? []))] }),
  ];
  return {
    banner: banner(tone, answer.answer, answer.message, proviso({ assumptions })),
    cards,
    stretches: [...parts.flatMap(usedStretches), ...unreadStretches(parts[0])],
  };
}

// In a part's situation its premises are true, and its conclusion is false.
function column(word, { situation, reading: statements }) {
  const holds = statements.at(-1).role !== "conclusion";
  const [title, totals] = {
    invalid: [
      "Counter\u00adexample",
      [
        ["All the premises", true],
        ["The conclusion", false],
      ],
    ],
    contingent: [holds ? "Where it is true" : "Where it is false", [["The statement", holds]]],
    consistent: ["Example", [["All the statements", true]]],
    "not equivalent": ["Counter\u00adexample", statements.map(({ text, role }) => [text, role !== "conclusion"])],
  }[word];
  return { title, totals, ...situation };
}

function presentStatus(answer) {
  const [tone, message] = STATUSES[answer.answer];
  const used = (answer.used ?? []).map(({ name, line }) => (name ? `${name}, line ${line}` : `line ${line}`));
  const model = answer.model && [
    ...Object.entries(answer.model.values).map((pair) => pair.join(" = ")),
    ...answer.model.facts,
  ];
  const cards = [
    used.length > 0 && card("The proof uses", bullets(used)),
    model && card("A model", bullets([...model, "Any other statement is false."])),
    notes(answer),
  ];
  return { banner: banner(tone, answer.answer, message), cards, stretches: [] };
}
