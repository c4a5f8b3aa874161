"""Premises that are told and taken back, and questions about all their readings at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from tollens.logic.limits import Limits
from tollens.logic.problem import Cases, Choice, choices_in, formula_on
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.solve.search import decide


class Rival(NamedTuple):
    """A reading whose verdict is not the likeliest reading's."""

    taken: frozenset[Choice]
    """The choices that it answers with yes. None of them could be left out."""
    verdict: Verdict


class Answer(NamedTuple):
    verdict: Verdict
    """On the likeliest reading. `declined` says that the premises have no model."""
    rival: Rival | None = None
    """None if every reading has that verdict."""


class Session:
    def __init__(self, engine: str, limits: Limits) -> None:
        self._engine, self._limits = engine, limits
        self._held: Counter[Cases] = Counter()

    def tell(self, premise: Cases) -> None:
        self._held[premise] += 1

    def retract(self, premise: Cases) -> None:
        """Take back one copy."""
        self._held -= Counter([premise])

    def hold(self, premises: Iterable[Cases]) -> None:
        """Tell and retract so that just these are held."""
        self._held = Counter(premises)

    def ask(self, conclusion: Cases, given: Sequence[Cases] = ()) -> Answer:
        """`given` are further premises for this question only. Raises Refusal where there is no answer."""
        givens = [*self._held, *given]
        choices = choices_in([*givens, conclusion])
        verdicts: dict[object, Verdict] = {}
        first = None
        for count, answers in enumerate(product((False, True), repeat=len(choices))):
            if count > 4 * self._limits.readings:
                raise self._limits.exceeded("readings")
            taken = frozenset(choice for choice, answer in zip(choices, answers, strict=True) if answer)
            *formulas, query = key = tuple(formula_on(cases, taken) for cases in (*givens, conclusion))
            if key in verdicts:
                continue
            try:
                verdicts[key] = Verdict(decide(formulas, query, self._engine, self._limits))
            except Refusal as refusal:
                if refusal.reason is not Reason.INCONSISTENT_PREMISES:
                    raise
                verdicts[key] = Verdict.DECLINED
            first = first or verdicts[key]
            if verdicts[key] is not first:
                return Answer(first, Rival(taken, verdicts[key]))
        assert first
        return Answer(first)
