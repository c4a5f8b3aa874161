// What an answer rests on besides the text: guesses and assumptions. And the notes on it.

import { bullets, capitalised, card, element } from "./dom.js";

const GUESS = "guess: ";
const isGuess = (assumption) => assumption.startsWith(GUESS);

export const guesses = ({ assumptions = [] }) => assumptions.filter(isGuess).map((guess) => guess.slice(GUESS.length));

export function guessed(result) {
  const made = guesses(result);
  return made.length > 0 && card("Guessed", bullets(made.map((guess) => `${capitalised(guess)}.`)));
}

export function assumed({ assumptions = [] }) {
  const items = assumptions.filter((one) => !isGuess(one)).map((one) => element("li", "", one));
  return items.length > 0 && element("div", "assumed", "Also assumed: ", element("ul", "", items));
}

export const notes = (result) => result.notes?.length > 0 && card("Notes", bullets(result.notes));
