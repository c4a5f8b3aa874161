"""Saying formulas in the user's terms, with names for the individuals that a proof or a model brings in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, count
from typing import TYPE_CHECKING

from tollens.evidence.terms import names_in
from tollens.logic.formula import EQUALS, TOP, Formula, Quantifier, atom, letter
from tollens.logic.reading import Reading, Voice
from tollens.readers.formulas import show

if TYPE_CHECKING:
    from tollens.readers.english.asking import Speaker


def is_english(say: Voice) -> bool:
    return say is not show and say(TOP) != show(TOP)


def speaker_of(say: Voice) -> Speaker | None:
    """None for a problem in formulas."""
    if not is_english(say):
        return None
    from tollens.readers.english.asking import Speaker

    return Speaker.of(say)


class Wording:
    def __init__(self, problem: Reading) -> None:
        self.say = problem.say
        self._formulas = [*problem.givens, problem.conclusion.formula]
        self.english = is_english(self.say)

    def new_names(self) -> Iterator[str]:
        """Names that the problem does not use for anything, in any letter case."""
        taken: set[str] = set()
        for formula in self._formulas:
            taken.update(names_in(formula))
            taken.update(symbol.variable.name for symbol in formula if isinstance(symbol, Quantifier))
        letters = "abcde"
        if self.english:
            # The paraphrase uses x, y and z for variables.
            letters, taken = "JKLMN", {name.upper() for name in taken}
        names = chain(letters, (f"{letters[0]}{number}" for number in count(1)))
        return (name for name in names if name not in taken)

    def name(self, constant: str) -> str:
        """A voice says only whole formulas, so the name is taken from the end of "c is the same as c"."""
        if self.english:
            return self.say(atom(EQUALS, constant, constant)).rpartition(" the same as ")[2]
        return constant if constant.isalnum() else show(letter(constant))

    def sentence(self, formula: Formula) -> str:
        return self.finish(self.say(formula))

    def finish(self, clause: str) -> str:
        """An English clause as a sentence. A leading letter keeps its case, since it may be a name."""
        if not self.english:
            return clause
        first, space, _ = clause.partition(" ")
        if space and first.islower() and not re.search(r"\w[(_]", first) and (len(first) > 1 or first == "a"):
            clause = clause[0].upper() + clause[1:]
        return clause if clause.endswith(".") else clause + "."


def listed(items: list[str]) -> str:
    """As in "1, 2 and 3"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def numbered(noun: str, numbers: list[str]) -> str:
    return f"{noun}{'s' if len(numbers) > 1 else ''} {listed(numbers)}"


def one_line(text: str) -> str:
    return " ".join(text.split())
