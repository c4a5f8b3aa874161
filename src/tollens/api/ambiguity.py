"""An argument whose readings disagree: declining it and showing them, or taking the likeliest."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Final

from tollens.logic.formula import Formula, atoms
from tollens.logic.problem import Choice, Problem, Statement, formula_on
from tollens.logic.regexes import regex
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.english.advice import quoted
from tollens.solve.session import Answer, Rival

Ask = Callable[[Problem], Answer]

_PRONOUN: Final = regex(r"\b(?:it|its|he|him|his|she|her|they|them|their)\b", re.IGNORECASE)


class Ambiguous(Refusal):
    """Its advice is left to `offering`, which checks it."""

    def __init__(self, problem: Problem, verdict: Verdict, rival: Rival, ask: Ask) -> None:
        span, self._cases = _blamed(problem, rival.taken)
        message = f"{quoted(span)} can be read in more than one way, and the readings give different verdicts."
        super().__init__(Reason.AMBIGUOUS, message, span)
        self.problem, self._verdict, self._rival, self._ask = problem, verdict, rival, ask

    def sides(self, most: int) -> Iterator[tuple[Formula, Verdict]]:
        """Its readings, each with a verdict that it can give. The two that are known to disagree come first."""
        problem, rival = self.problem, self._rival
        sides = {formula_on(self._cases, ()): self._verdict, formula_on(self._cases, rival.taken): rival.verdict}
        for guard, formula in self._cases:
            if formula not in sides and len(sides) < most:
                answers = {choice: choice in rival.taken for choice in problem.choices} | dict(guard)
                with suppress(Refusal):
                    sides[formula] = self._ask(problem.narrowed(answers)).verdict
        return iter(sides.items())


def likeliest(problem: Problem, answer: Answer, ask: Ask) -> tuple[Problem, Verdict, list[str]]:
    """Settles choices until the readings that are left agree. Gives those, their verdict and the guesses made."""
    whole, taken, guessed = problem, set[Choice](), {}
    while rival := answer.rival:
        guessed.update(dict.fromkeys(statement.span for statement in _changed(problem, rival.taken)))
        # Nobody is likely to mean a contradiction.
        is_meant = answer.verdict is Verdict.DECLINED
        if not is_meant and rival.verdict is not Verdict.DECLINED:
            first, other = _said(problem, frozenset()), _said(problem, rival.taken)
            # People come back to what they have said, and mean their premises to bear on their conclusion.
            is_meant = first != other if answer.verdict is Verdict.UNKNOWN else len(other) < len(first)
        taken.update(rival.taken if is_meant else ())
        problem = problem.narrowed(dict.fromkeys(rival.taken, is_meant))
        answer = ask(problem)
    statements = (one for one in (*whole.premises, whole.conclusion) if one.span in guessed)
    guesses = [f"{quoted(span)} means that {whole.say(formula_on(cases, taken))}" for span, cases in statements]
    return problem, answer.verdict, guesses


def _said(problem: Problem, taken: frozenset[Choice]) -> set[tuple[object, ...]]:
    """What a reading says of whom. Readings that differ only in scope say the same."""
    formulas = (formula_on(one.cases, taken) for one in (*problem.premises, problem.conclusion))
    said = (one for formula in formulas for one in atoms(formula))
    return {(one.predicate, *(term if isinstance(term, str) else None for term in one.terms)) for one in said}


def settled_on_some_reading(problem: Problem, ask: Ask, tries: int) -> tuple[Problem, Rival] | None:
    """For a problem whose likeliest reading is open. A reading that contradicts itself is not the one meant."""
    for _ in range(tries):
        rival = ask(problem).rival
        if rival is None or rival.verdict is not Verdict.DECLINED:
            return rival and (problem, rival)
        problem = problem.narrowed({max(rival.taken): False})
    return None


def _blamed(problem: Problem, taken: frozenset[Choice]) -> Statement:
    """The first statement that the rival reads otherwise, unless that shows only in what a later pronoun stands for."""

    def shows(statement: Statement) -> bool:
        return problem.say(formula_on(statement.cases, taken)) != problem.say(formula_on(statement.cases, ()))

    first, *later = _changed(problem, taken) or [problem.conclusion]
    pointing = [one for one in later if _PRONOUN.search(one.span.plain)]
    return first if not pointing or shows(first) else next(filter(shows, pointing), first)


def _changed(problem: Problem, taken: frozenset[Choice]) -> list[Statement]:
    statements = (*problem.premises, problem.conclusion)
    return [one for one in statements if formula_on(one.cases, taken) != formula_on(one.cases, ())]
