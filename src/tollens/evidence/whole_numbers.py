"""The note that an `unknown` would be settled if some terms were whole numbers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from tollens.evidence.dates import dated_functions
from tollens.evidence.integers import problem_with_sort
from tollens.evidence.terms import atoms_in, is_operation, parts_in
from tollens.evidence.wording import listed, speaker_of
from tollens.logic.formula import Call, Formula, Integers, Numeral, letter
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.sorts import INTEGER, NUMBER
from tollens.logic.verdict import Refusal, Verdict
from tollens.readers.formulas import show
from tollens.solve.instantiation.model import Model
from tollens.solve.session import Session

MOST_TRIES: Final = 40
MOST_LISTED: Final = 8
SHARE_OF_WORK: Final = 10


def note_on_whole_numbers(problem: Problem, models: Iterable[Model], engine: str, limits: Limits) -> str | None:
    """`models` are the example and the counterexample. With no fraction in them, `int` would change nothing."""
    if not any(map(_has_fraction, models)):
        return None
    reading = problem.reading()
    formulas = [reading.conclusion.formula, *reading.givens]
    calls = (part for part in parts_in(atoms_in(formulas)) if isinstance(part, Call) and not is_operation(part))
    names = list(dict.fromkeys(call.function for call in calls if call.sort == NUMBER))
    if speaker := speaker_of(problem.say):  # the English says itself what is whole
        names = [name for name in names if name not in speaker.symbols.scales]
    trial = _Trial(problem, engine, limits._replace(solver_work=limits.solver_work // SHARE_OF_WORK))
    if trial.verdict(names) is Verdict.DECLINED:
        names = trial.that_can_be_whole(names)
    verdict = trial.verdict(names)
    if verdict not in (Verdict.ENTAILED, Verdict.REFUTED):
        return None
    for name in names[::-1]:
        if len(names) > 1 and trial.verdict(fewer := [other for other in names if other != name]) is verdict:
            names = fewer
    kind = "day" if dated_functions(formulas).issuperset(names) else "number"
    are = f"are whole {kind}s" if len(names) > 1 else f"is a whole {kind}"
    terms = listed([show(letter(name)) for name in names]) if len(names) <= MOST_LISTED else f"{len(names):,} terms"
    premise = show(Formula((Integers(tuple(names)),)))
    return f"If {terms} {are}, the verdict is {verdict}. To say so, add the premise: {premise}"


def _has_fraction(model: Model) -> bool:
    values = (value for entries, otherwise in model.functions.values() for value in (otherwise, *entries.values()))
    return any(isinstance(value, Numeral) and value.value.denominator > 1 for value in values)


class _Trial:
    def __init__(self, problem: Problem, engine: str, limits: Limits) -> None:
        self._problem, self._engine, self._limits = problem, engine, limits
        self._verdicts: dict[tuple[str, ...], Verdict] = {(): Verdict.UNKNOWN}

    def verdict(self, names: Sequence[str]) -> Verdict:
        """If these functions are whole. Where there is no answer, it is `declined`."""
        key = tuple(names)
        if key not in self._verdicts and len(self._verdicts) <= MOST_TRIES:
            self._verdicts[key] = self._decide(problem_with_sort(self._problem, set(names), INTEGER))
        return self._verdicts.get(key, Verdict.DECLINED)

    def that_can_be_whole(self, names: list[str]) -> list[str]:
        """Enough of them to settle it. A price of 49.99 cannot be whole, and says nothing against a whole age."""
        kept: list[str] = []
        for name in names:
            if self.verdict(kept) is Verdict.UNKNOWN and self.verdict([*kept, name]) is not Verdict.DECLINED:
                kept.append(name)
        return kept

    def _decide(self, problem: Problem) -> Verdict:
        session = Session(self._engine, self._limits)
        session.hold(problem.givens)
        try:
            verdict, rival = session.ask(problem.conclusion.cases)
        except Refusal:
            self._limits = self._limits._replace(solver_work=self._limits.solver_work // 2)
            return Verdict.DECLINED
        return Verdict.DECLINED if rival else verdict
