// The kinds of question that the page puts to the server.
//
// `fields` gives the label and the hint of each text area, by the name that the server has for that part.
// `present(reply, page)` gives a `banner`, `cards`, the `stretches` to mark, and perhaps a `certificate`.
// `page` has the `texts` that the reply is about, and the edits that a card may offer (see main.js).

import { presentChain } from "./chain.js";
import { presentClassical } from "./classical.js";
import { presentResult } from "./result.js";

const unlessBlank = (text) => (text.trim() ? text : undefined);

export const VIEWS = {
  check: {
    fields: { text: ["Argument", "Write the premises, then “Therefore …” or a yes/no question. English or formulas."] },
    request: ({ text }) => ["v1/check", { text }],
    present: presentResult,
  },
  prove: {
    fields: { text: ["Argument or statements", "An argument, one statement, several, or two with -||- between them."] },
    request: ({ text }) => ["v1/prove", { text }],
    present: presentClassical,
  },
  reasoning: {
    fields: {
      premises: ["Premises", "What may be taken as true."],
      conclusion: ["Question (optional)", "For a final “Yes” or “No”."],
      reasoning: ["Reasoning", "The steps, as a student or a model wrote them."],
    },
    request: ({ premises, conclusion, reasoning }) => [
      "v1/reasoning",
      { premises, question: unlessBlank(conclusion), reasoning },
    ],
    present: presentChain,
  },
  policy: {
    fields: {
      given: ["Given facts", "The facts of the case, one a line."],
      conclusion: ["Question", "A yes/no question."],
      reasoning: ["Reasoning (optional)", "Steps to check."],
    },
    request: ({ given, conclusion, reasoning }) =>
      unlessBlank(reasoning)
        ? ["v1/reasoning", { given, question: unlessBlank(conclusion), reasoning }]
        : ["v1/ask?full=true", { given, question: conclusion }],
    present: (reply, page) => (reply.status ? presentChain : presentResult)(reply, page),
  },
};
