// Where the words of a doubt stand. A decline about word meanings has no span, and names the words in a
// standard form: "is a bachelor" for "are bachelors". This only places the underline, and decides nothing.

import { codePoints } from "./spans.js";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const QUOTED = /(?<=")[^"]+(?=")/;
const FRAME = /^.*? take it that /;
const FUNCTION_WORDS = new Set(
  "a an the is are was were be has have does do not no of to in on at by for and or that who what there it every some".split(
    " ",
  ),
);
const STEM = 3; // letters that two forms of one word share at least
const ENDING = 4; // and letters that may follow those

// Places, each with `span` and `part`. If none of the words is found, the doubt is about the conclusion.
export function doubtedWords({ message, reading = [] }) {
  const statements = reading.map((statement) => ({ ...statement, words: wordsOf(statement.text) }));
  const found = phrasesIn(message).flatMap((phrase) => placesOf(phrase, statements));
  return found.length ? found : reading.filter(({ role }) => role === "conclusion");
}

function phrasesIn(message) {
  const phrases = message.split(/(?<=[.?]) (?=\p{Lu})/u).flatMap((sentence) => {
    if (QUOTED.test(sentence)) return sentence.split('"').filter((_, index) => index % 2);
    return FRAME.test(sentence) ? [sentence.replace(FRAME, "")] : [];
  });
  return phrases.map((phrase) =>
    wordsOf(phrase)
      .map(({ word }) => word)
      .filter((word) => !FUNCTION_WORDS.has(word)),
  );
}

function wordsOf(text) {
  return Array.from(text.matchAll(WORD), ({ 0: written, index }) => ({
    word: written.normalize().toLowerCase(),
    start: index,
    end: index + written.length,
  }));
}

// Takes the statement that has most of the words, then does the same for the rest. Of equals it takes the last,
// which is the user's own where there is a policy.
function placesOf(sought, statements) {
  const score = ({ words }) =>
    sought.reduce((sum, one) => sum + Math.max(0, ...words.map(({ word }) => likeness(one, word))), 0);
  const scores = statements.map(score);
  const most = scores.reduce((a, b) => Math.max(a, b), 0);
  if (!most) return [];
  const { text, span, part, words } = statements[scores.lastIndexOf(most)];
  const matches = words.filter(({ word }) => sought.some((one) => likeness(one, word)));
  const rest = sought.filter((one) => !matches.some(({ word }) => likeness(one, word)));
  const place = (run) => ({ part, span: run.map((at) => span[0] + codePoints(text.slice(0, at))) });
  return [...runs(words, matches).map(place), ...placesOf(rest, statements)];
}

// Matches with only function words between them share one underline.
function runs(words, matches) {
  const joined = [];
  let isOpen = false;
  for (const one of words) {
    const isMatch = matches.includes(one);
    if (isMatch && isOpen) joined.at(-1)[1] = one.end;
    else if (isMatch) joined.push([one.start, one.end]);
    isOpen = isMatch || (isOpen && FUNCTION_WORDS.has(one.word));
  }
  return joined;
}

// 2 for the same word, 1 for what may be another form of it ("lily", "lilies"), and otherwise 0.
function likeness(one, other) {
  if (one === other) return 2;
  const [shorter, longer] = [one, other].sort((a, b) => a.length - b.length);
  const stem = shorter.replace(/(?<=...)(ing|e?[ds]|[ey])$/, "");
  return Number(
    !FUNCTION_WORDS.has(other) &&
      stem.length >= STEM &&
      longer.startsWith(stem) &&
      longer.length - stem.length <= ENDING,
  );
}
