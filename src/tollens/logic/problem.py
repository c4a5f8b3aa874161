"""An argument with all its readings at once: statements whose formula depends on some choices.

A choice is a yes/no question about how to read, such as which of two phrases has the wider scope, and "no" is the
likelier answer. Any way of answering all of them is a reading. Statements that share a choice are read alike.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Final

from tollens.logic.formula import TOP, Formula
from tollens.logic.reading import Assumption, Claim, Reading, Voice
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span

_REPEATS: Final = 4
"""Two ways of choosing may give one reading."""

Choice = int
Guard = tuple[tuple[Choice, bool], ...]
"""Some choices, each with its answer."""


class Case(NamedTuple):
    guard: Guard
    formula: Formula


Cases = tuple[Case, ...]
"""The leaves of a decision tree, "no" before "yes", each with its path for a guard. Every reading meets just one."""


def certain(formula: Formula) -> Cases:
    return (Case((), formula),)


def formula_on(cases: Cases, taken: Container[Choice]) -> Formula:
    """The formula on the reading that answers yes to the choices `taken`, and no to all others."""
    return next(formula for guard, formula in cases if all((choice in taken) == answer for choice, answer in guard))


def narrowed(cases: Cases, answers: Mapping[Choice, bool]) -> Cases:
    """The tree that is left once some choices are answered."""
    return tuple(
        Case(tuple(step for step in guard if step[0] not in answers), formula)
        for guard, formula in cases
        if all(answers.get(choice, answer) == answer for choice, answer in guard)
    )


def choices_in(trees: Iterable[Cases]) -> list[Choice]:
    """In order of first use."""
    return list(dict.fromkeys(choice for cases in trees for guard, _ in cases for choice, _ in guard))


def ways_to_choose(trees: Iterable[Cases]) -> Iterator[frozenset[Choice]]:
    """The yes-answers of each reading, the likeliest first. A choice that a reading never meets is answered no."""
    pending: list[tuple[list[Cases], frozenset[Choice]]] = [([cases for cases in trees if len(cases) > 1], frozenset())]
    while pending:
        undecided, taken = pending.pop()
        if not undecided:
            yield taken
            continue
        choice = undecided[-1][0].guard[0][0]
        for answer in (True, False):
            rest = [cases for tree in undecided if len(cases := narrowed(tree, {choice: answer})) > 1]
            pending.append((rest, taken | {choice} if answer else taken))


class Statement(NamedTuple):
    span: Span
    cases: Cases


GUESS: Final = "guess"
"""The kind of an addition that the switch `likeliest` grants."""
ONE_OCCASION: Final = "one occasion"
"""The kind of an addition that ties a tense to a rule. It is not made where it would contradict the text."""
DISTINCT_NUMERALS: Final = "distinct numerals"
"""The kind of the addition that numerals which name individuals differ."""


class Addition(NamedTuple):
    """An assumption, with ⊤ for its formula on the readings that do not make it."""

    kind: str
    cases: Cases


class Problem(NamedTuple):
    premises: tuple[Statement, ...]
    conclusion: Statement
    additions: tuple[Addition, ...]
    say: Voice

    @property
    def givens(self) -> list[Cases]:
        """The premises, then the additions."""
        return [premise.cases for premise in self.premises] + [added.cases for added in self.additions]

    @property
    def choices(self) -> list[Choice]:
        return choices_in([*self.givens, self.conclusion.cases])

    def reading(self, taken: Container[Choice] = ()) -> Reading:
        """By default the likeliest."""
        premises = tuple(Claim(span, formula_on(cases, taken)) for span, cases in self.premises)
        conclusion = Claim(self.conclusion.span, formula_on(self.conclusion.cases, taken))
        added = (Assumption(kind, formula_on(cases, taken)) for kind, cases in self.additions)
        return Reading(premises, conclusion, tuple(dict.fromkeys(one for one in added if one.formula != TOP)), self.say)

    def narrowed(self, answers: Mapping[Choice, bool]) -> Problem:
        """Only the readings that give these answers."""
        return Problem(
            tuple(Statement(span, narrowed(cases, answers)) for span, cases in self.premises),
            Statement(self.conclusion.span, narrowed(self.conclusion.cases, answers)),
            tuple(Addition(kind, narrowed(cases, answers)) for kind, cases in self.additions),
            self.say,
        )

    def few_readings(self, most: int) -> list[Reading] | None:
        """Each different reading, the likeliest first. None if there may be more than `most`."""
        if self._fewest_readings() > most:
            return None
        found: dict[Reading, None] = {}
        for count, reading in enumerate(self._readings()):
            found[reading] = None
            if len(found) > most or count > _REPEATS * most:
                return None
        return list(found)

    def _fewest_readings(self) -> int:
        """Ambiguous premises that share no choice multiply their readings, so those need not be listed to be many."""
        count, used = 1, set[Choice]()
        for _, cases in self.premises:
            if len(cases) > 1 and used.isdisjoint(own := choices_in([cases])):
                count *= len({formula for _, formula in cases})
                used.update(own)
        return count

    def _readings(self) -> Iterator[Reading]:
        return map(self.reading, ways_to_choose([*self.givens, self.conclusion.cases]))
