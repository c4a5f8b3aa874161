"""One conclusion on all readings: the verdict of the likeliest, and a reading that disagrees if there is one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.problem import Cases, Choice, choices_in
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Verdict
from tollens.solve.choices import Tree, denied, literal_on, literals_in, merged, model_tree, taken_in, tree_of
from tollens.solve.search import Search

VERDICTS: Final = {
    (True, False): Verdict.ENTAILED,
    (False, True): Verdict.REFUTED,
    (True, True): Verdict.UNKNOWN,
    (False, False): Verdict.DECLINED,
}
"""By whether the conclusion can be true, and whether it can be false, given the premises."""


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


class Question:
    def __init__(self, search: Search, givens: dict[Cases, Tree], conclusion: Cases, limits: Limits) -> None:
        """`givens` hold besides the solver's clauses. The search must admit `literals` before it is asked."""
        self._search, self._givens, self._conclusion, self._limits = search, givens, conclusion, limits
        self._graph = search.grounding.graph
        holds = tree_of(self._graph, conclusion)
        self._sides = {True: holds, False: denied(holds)}
        self.literals = literals_in([*givens.values(), *self._sides.values()])
        self._choices = choices_in([*givens, conclusion])
        self._known: dict[tuple[int, ...], bool] = {}

    def answer(self) -> Answer:
        likeliest = frozenset[Choice]()
        verdict = self._verdict_on(likeliest)
        for side in (True, False) if self._choices else ():
            taken = self._without_model(side) if self._has_model(likeliest, side) else self._with_model(side)
            if taken is not None:
                taken = self._fewest(taken, verdict)
                return Answer(verdict, Rival(taken, self._verdict_on(taken)))
        return Answer(verdict)

    def _verdict_on(self, taken: frozenset[Choice]) -> Verdict:
        may_fail = self._has_model(taken, False)
        return VERDICTS[self._has_model(taken, True), may_fail]

    def _has_model(self, taken: frozenset[Choice], side: bool) -> bool:
        """Whether the conclusion can have the value `side` on one reading."""
        assumed = tuple([literal_on(tree, taken) for tree in self._trees(side)])
        if assumed not in self._known:
            self._known[assumed] = self._search.has_model(assumed)
        return self._known[assumed]

    def _with_model(self, side: bool) -> frozenset[Choice] | None:
        *givens, conclusion = (self._graph.add(merged(cases)) for cases in (*self._givens, self._conclusion))
        values = self._search.solve([*givens, conclusion if side else -conclusion])
        return None if values is None else taken_in(self._graph, values, self._choices)

    def _without_model(self, side: bool) -> frozenset[Choice] | None:
        for guard, values in model_tree(self._search, self._trees(side), self._limits):
            if values is None:
                return frozenset(choice for choice, answer in guard if answer)
        return None

    def _fewest(self, taken: frozenset[Choice], verdict: Verdict) -> frozenset[Choice]:
        """Drop ever smaller runs of yes-answers while the verdict stays another, until no single one can go."""
        kept = [choice for choice in reversed(self._choices) if choice in taken]
        size, dropped = len(kept), True
        while size > 1 or dropped:
            size, at, dropped = (size + 1) // 2, 0, False
            while at < len(kept):
                fewer = kept[:at] + kept[at + size :]
                if self._verdict_on(frozenset(fewer)) is verdict:
                    at += size
                else:
                    kept, dropped = fewer, True
        return frozenset(kept)

    def _trees(self, side: bool) -> Sequence[Tree]:
        return [*self._givens.values(), self._sides[side]]
