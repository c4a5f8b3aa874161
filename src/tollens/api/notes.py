"""What else a reader of an `unknown` should know."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tollens.logic.problem import Problem
from tollens.logic.verdict import Verdict
from tollens.readers.english.assumptions import constants_in
from tollens.readers.english.statements import English
from tollens.readers.options import CONVENTIONS, Options


def notes_on_unknown(
    problem: Problem, english: English, options: Options, verdict_with: Callable[[str], Verdict]
) -> Iterator[str]:
    for switch, meaning in CONVENTIONS.items():
        if switch not in options.assume and (verdict := verdict_with(switch)) in (Verdict.ENTAILED, Verdict.REFUTED):
            yield f"If you assume {switch} ({meaning}), the verdict is {verdict}."
    reading, individuals = problem.reading(), english.discourse.symbols.individuals
    mentioned = constants_in(premise.formula for premise in reading.premises)
    for term in constants_in([reading.conclusion.formula]):
        if term not in mentioned and term in individuals:
            name = individuals[term].text
            yield f"No premise mentions {name}. The premises are all that is known, so state any fact that is needed."
