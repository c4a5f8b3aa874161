// The unstated facts that an answer turns on. A reply is added to the given facts as a formula, which has one reading.

import { button, card, element, fill } from "./dom.js";
import { request } from "./server.js";

const ASKS_FOR_VALUE = /^(\w+ )?(what|when|how)\b/i;

export function missing(questions, { addFact }) {
  if (!questions?.length) return null;
  const rows = questions.map((question) => {
    const reply = (ASKS_FOR_VALUE.test(question.text) ? valueField : yesOrNo)(question, addFact);
    return element("li", "", element("span", "sentence", question.text), reply);
  });
  return card("What the answer turns on", element("ul", "missing", rows));
}

function yesOrNo({ text, formula }, addFact) {
  const denial = /^[^\s()]+(\([^()]*\))?$/.test(formula) ? `¬${formula}` : `¬(${formula})`;
  const buttons = [button("", () => addFact(formula), "Yes"), button("", () => addFact(denial), "No")];
  return Object.assign(element("div", "reply", buttons), { role: "group", ariaLabel: text });
}

function valueField({ text, formula, symbol }, addFact) {
  const input = Object.assign(element("input"), { ariaLabel: text, required: true, pattern: ".*\\S.*" });
  const hint = element("small");
  // Without the hint the field still works, and the reading shows the unit afterwards.
  described(symbol).then(
    (found) => fill(hint, found && wanted(found)),
    () => {},
  );
  const form = element("form", "reply", hint, input, element("button", "", "Add"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    addFact(`${formula} = ${input.value.trim()}`);
  });
  return form;
}

async function described(name, start = 0) {
  const { symbols, next } = await request(`v1/symbols?${new URLSearchParams({ search: name, start })}`);
  return symbols.find((one) => one.name === name) ?? (next && described(name, next));
}

function wanted({ sort, unit, values }) {
  if (values) return `one of ${values.join(", ")}`;
  return sort === "date" ? "as 2026-03-01" : unit && `in ${unit}`;
}
