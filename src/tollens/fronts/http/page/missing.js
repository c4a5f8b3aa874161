// The unstated facts that an answer turns on. A reply is added to the given facts as a formula, which has one reading.

import { button, card, element } from "./dom.js";

const ASKS_FOR_VALUE = /^(What|When|How|Which)\b/;

export function missing(questions, { addFact }) {
  if (!questions?.length) return null;
  const rows = questions.map(({ text, formula }) => {
    const reply = (ASKS_FOR_VALUE.test(text) ? valueField : yesOrNo)(formula, addFact, text);
    return element("li", "", element("span", "sentence", text), reply);
  });
  return card("What the answer turns on", element("ul", "missing", rows));
}

function yesOrNo(formula, addFact, question) {
  const denial = /^[^\s()]+(\([^()]*\))?$/.test(formula) ? `¬${formula}` : `¬(${formula})`;
  const group = element(
    "div",
    "reply",
    button("", () => addFact(formula), "Yes"),
    button("", () => addFact(denial), "No"),
  );
  return Object.assign(group, { role: "group", ariaLabel: question });
}

function valueField(term, addFact, question) {
  const placeholder = /^When\b|\bdate\b/.test(question) ? "2026-03-01" : "value";
  const input = Object.assign(element("input"), {
    ariaLabel: question,
    placeholder,
    required: true,
    pattern: ".*\\S.*",
  });
  const form = element("form", "reply", input, element("button", "", "Add"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    addFact(`${term} = ${input.value.trim()}`);
  });
  return form;
}
