// Situations as tables. A column is a situation with its `title` and `totals`, which are pairs of a text and its truth.

import { card, element } from "./dom.js";

// The counterexample comes first, as it is why the conclusion does not follow.
export function situations(found, conclusion = "The conclusion", further = []) {
  if (!found?.counterexample) return null;
  const column = (title, situation, holds) => ({
    title,
    ...situation,
    totals: [
      ["All the premises", true],
      ...further,
      [conclusion, holds],
    ],
  });
  const columns = [column("Counter\u00adexample", found.counterexample, false)];
  if (found.example) columns.push(column("Example", found.example, true));
  return card(
    found.example ? "Two situations that fit the premises" : "A situation that fits the premises",
    tables(columns),
  );
}

// Situations with individuals need not have the same ones, and a value in words is a sentence, so then each gets a table.
export function tables(columns) {
  const isApart = columns.some((column) => column.individuals.length || column.values?.some(isWorded));
  const groups = isApart ? columns.map((column) => [column]) : [columns];
  return element(
    "div",
    groups.length > 1 ? "situations apart" : "situations",
    groups.map((group) => table(group, columns)),
  );
}

const isWorded = ({ term, text }) => !text.startsWith(term);
const header = (scope, text, colSpan = 1) => Object.assign(element("th", "", text), { scope, colSpan });
const cell = (value) => element("td", typeof value === "boolean" ? `${value}` : "", `${value}`);

// Values, then facts, by a key that is the same in every situation.
function entries({ values = [], facts }) {
  const setting = (one) => {
    const name = one.otherwise ? `any other ${one.term}` : one.term;
    return [`value ${name}`, { name, value: one.value, sentence: isWorded(one) && one.text }];
  };
  const fact = ({ statement, holds }) => [`fact ${statement}`, { name: statement, value: holds }];
  return new Map([...values.map(setting), ...facts.map(fact)]);
}

function table(columns, compared) {
  const [own, all] = [columns.map(entries), compared.map(entries)];
  const rows = [...own[0]].map(([key, { name, sentence }]) => {
    const valuesIn = (maps) => maps.map((map) => map.get(key)?.value ?? false);
    const cells = sentence ? header("row", sentence, 2) : [header("row", name), valuesIn(own).map(cell)];
    return element("tr", new Set(valuesIn(all)).size > 1 ? "differs" : "", cells);
  });
  const [{ individuals, totals }] = columns;
  const total = ([name], index) =>
    element(
      "tr",
      "",
      header("row", name),
      columns.map((column) => cell(column.totals[index][1])),
    );
  const titles = columns.map(({ title }) => header("col", title, 3 - columns.length));
  return element(
    "table",
    "",
    individuals.length > 0 &&
      element("caption", "", `All there is: ${individuals.join(", ")}. What is not listed is false.`),
    element("thead", "", element("tr", "", columns.length > 1 && element("td"), titles)),
    element("tbody", "", rows),
    element("tfoot", "", totals.map(total)),
  );
}
