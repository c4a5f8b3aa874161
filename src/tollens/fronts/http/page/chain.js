// Reasoning, claim by claim. Each claim is marked where it stands, and listed with its verdict.
// A claim's `result` answers the question that decided it, which for "Answer: No" is not the claim itself.

import { banner, proviso, sign } from "./banner.js";
import { advice, faults, provisional, unread, unreadStretches } from "./decline.js";
import { bare, bullets, card, element, tag } from "./dom.js";
import { proof } from "./proof.js";
import { statementList } from "./reading.js";
import { assumed, guessed } from "./remarks.js";
import { situations, tables } from "./situations.js";
import { stretch } from "./spans.js";

const TONES = { sound: "entailed", faulty: "refuted", unchecked: "declined" };
const CLAIMS = {
  entailed: { tone: "entailed", mark: "holds", word: "holds" },
  refuted: { tone: "refuted", mark: "fault", word: "false" },
  unknown: { tone: "refuted", mark: "fault", word: "does not follow" },
  declined: { tone: "declined", mark: "unread", word: "not checked" },
};

// Only in these parts do a result's spans count from the start of what the user wrote.
const isTrusted = ({ part }) => part === "premises" || part === "given";

export function presentChain(chain, page) {
  const number = chain.failed_step ?? chain.steps.findIndex(({ verdict }) => verdict === "declined") + 1;
  const decisive = chain.steps[number - 1];
  const result = decisive?.result ?? {};
  const isClash = chain.reason === "inconsistent_premises";
  const clashing = isClash ? (result.used ?? []).filter((index) => isTrusted(result.reading[index])) : [];
  const used = new Set([...clashing, ...chain.steps.flatMap((step) => step.used)]);
  const blamed = chain.failed_step ? [] : faults(result, page).filter(isTrusted);
  const placed = isTrusted(result) ? { ...chain, span: result.span, part: result.part } : chain;
  const premises = statementList(chain.premises, used, page);
  const cards = [
    isTrusted(result) && advice(withoutTags(result), blamed, page),
    provisional(result, page, `Claim ${number} could be checked`),
    chain.failed_step && decisive.result && countercase(decisive, number),
    isClash && proof("The contradiction", withSuppositions(result)),
    chain.steps.length > 0 && card("Claims", element("ol", "claims", chain.steps.map(claim))),
    chain.failed_step && proof(`The proof against claim ${number}`, withSuppositions(result)),
    unread(placed, page),
    guessed(chain),
    premises && card("What is trusted", premises, assumed(chain)),
  ];
  const stretches = [
    ...blamed,
    ...chain.steps.map(({ span, verdict }) => stretch({ span, part: "reasoning" }, CLAIMS[verdict].mark)),
    ...[...used].map((index) => stretch(chain.premises[index], "used")),
    ...unreadStretches(placed),
  ];
  const verdict = banner(TONES[chain.status], chain.status, chain.message, proviso(chain));
  return { banner: verdict, cards, stretches, certificate: result.certificate };
}

// The step's `counterexample` is one of its result's two situations, which are also there in words.
function countercase({ kind, text, result, counterexample }, number) {
  const { example, counterexample: failing } = result.situations ?? {};
  const asked = result.reading.at(-1)?.text ?? "";
  const column = (title, situation, holds) => ({ title, ...situation, totals: [[asked, holds]] });
  if (!counterexample) {
    // What is wrong is to say that the premises settle it, and it takes both situations to show that they do not.
    const both = example && failing && [column("One", failing, false), column("Another", example, true)];
    return both && card("Two situations that fit the premises", tables(both));
  }
  const holds = JSON.stringify(counterexample) !== JSON.stringify(result.counterexample);
  const situation = holds ? example : failing;
  const isAsked = kind === "statement" && bare(asked) === bare(text);
  const also = isAsked || kind === "contradiction" ? [] : [[asked, holds]];
  return situations({ counterexample: situation }, `Claim ${number}`, also);
}

// The verdict of a reading is about one question, and not about the chain.
function withoutTags(result) {
  return { ...result, alternatives: result.alternatives?.map(({ english }) => ({ english })) };
}

// The suppositions in force were put to the solver as further premises.
function withSuppositions({ steps = [], reading }) {
  return steps.map((step) => {
    const { premise, ...line } = step;
    return premise === undefined || isTrusted(reading[premise])
      ? step
      : { ...line, rule: "supposition", because: "supposition" };
  });
}

function claim({ text, kind, verdict, message, used, supposing, result }, index) {
  const { tone, word } = CLAIMS[verdict];
  const advised = verdict === "declined" && result && !isTrusted(result) ? result : {};
  const remarks = [
    supposing.length > 0 && `Supposing: ${supposing.map((one) => one.text).join("; ")}`,
    (verdict !== "entailed" || kind !== "statement") && message,
    used.length > 0 && `Uses premise${used.length > 1 ? "s" : ""} ${used.map((at) => at + 1).join(", ")}.`,
    advised.suggestion,
  ];
  const said = [
    element("span", "sentence", text, tag(word, tone)),
    remarks.map((remark) => remark && element("small", "", remark)),
    advised.alternatives && bullets(advised.alternatives.map(({ english }) => english)),
  ];
  return element("li", "", element("span", "number", index + 1), sign(tone), element("div", "", said));
}
