"""A set of premises from which none can be dropped."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from tollens.evidence import InternalError
from tollens.evidence.atomic import formula_of
from tollens.evidence.document import Graphed
from tollens.evidence.integers import declarations, declared_by, with_premises
from tollens.evidence.questions import questions
from tollens.evidence.terms import names_in
from tollens.logic.formula import Formula
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.verdict import Refusal, Verdict
from tollens.solve.choices import merged
from tollens.solve.search import Search

ROTATE_FROM: Final = 16
"""With fewer premises than this, one solve for each is quicker than rotating models."""

MOST_IDLE_ROTATIONS: Final = 8
"""After so many in a row that find nothing, there are no more."""


def minimal_premises(problem: Problem, verdict: Verdict, engine: str, limits: Limits) -> list[int]:
    """Indices of premises that give the verdict on every reading, with its assumptions. Raises Refusal over budget."""
    kept = _fewest_formulas(problem, verdict, engine, limits)
    # An `int` is true as a formula, so it is in no core. Dropping one makes no other premise needless.
    declared = declarations(problem.premises)
    kept = sorted({*kept, *declared})
    for candidate in reversed(declared):
        rest = [index for index in kept if index != candidate]
        is_idle = _functions(problem, kept).isdisjoint(declared[candidate])
        every = range(len(rest))
        if is_idle or _Question(with_premises(problem, rest), every, verdict, engine, limits).escape(every) is None:
            kept = rest
    return kept


def _functions(problem: Problem, kept: list[int]) -> set[str]:
    trees = [*(problem.premises[index].cases for index in kept), problem.conclusion.cases]
    formulas = (formula for cases in (*trees, *(added.cases for added in problem.additions)) for _, formula in cases)
    return {name for formula in formulas if not declared_by(formula) for name in names_in(formula)}


def _fewest_formulas(problem: Problem, verdict: Verdict, engine: str, limits: Limits) -> list[int]:
    kept = list(range(len(problem.premises)))
    question = _Question(problem, kept, verdict, engine, limits)
    kept = question.first_core(kept)
    if ROTATE_FROM <= len(kept) < len(problem.premises) and question.is_quantified:
        question = _Question(problem, kept, verdict, engine, limits)  # so that the others' names get no instances
        kept = question.first_core(kept)
    needed: set[int] = set()
    work = 0
    for candidate in reversed(kept):
        if candidate in needed or candidate not in kept:
            continue
        work += len(kept)
        if work > limits.evidence_steps:
            raise limits.exceeded("evidence_steps")
        rest = [index for index in kept if index != candidate]
        values = question.escape(rest)
        if values is None:
            kept = question.core(rest)
        else:
            needed.add(candidate)
            if len(kept) >= ROTATE_FROM:
                needed |= question.rotate(kept, values)
    return kept


class _Question:
    """Whether some of the premises still give the verdict. The solver may answer the choices as it likes."""

    def __init__(self, problem: Problem, indices: Iterable[int], verdict: Verdict, engine: str, limits: Limits) -> None:
        self._graph = graph = Graph()
        self._premises = {index: graph.add(merged(problem.premises[index].cases)) for index in indices}
        assumptions = [graph.add(merged(added.cases)) for added in problem.additions]
        goal = Graphed(graph, [], assumptions, graph.add(merged(problem.conclusion.cases))).goal(verdict)
        self._background = [-literal for literal in goal] + assumptions
        self._search = search = questions(graph, [*self._background, *self._premises.values()], engine, limits)
        self.is_quantified = isinstance(search, Search) and search.grounding.universe.quantified
        self._parts: dict[int, list[Formula]] | None = None
        self._failing: set[tuple[int, int]] = set()
        self._idle_rotations = 0

    def escape(self, indices: Iterable[int]) -> dict[int, bool] | None:
        """A model of these premises that goes against the verdict."""
        return self._search.solve(self._background + [self._premises[index] for index in indices])

    def core(self, indices: list[int]) -> list[int]:
        """After `escape` found none: those of the premises that were to blame."""
        core = set(self._search.core())
        return [index for index in indices if self._premises[index] in core]

    def first_core(self, indices: list[int]) -> list[int]:
        if self.escape(indices) is not None:
            raise InternalError("the premises do not give the verdict")
        return self.core(indices)

    def rotate(self, kept: list[int], values: dict[int, bool]) -> set[int]:
        """Needed premises, found from the values that `escape` gave for all but one of those kept."""
        from tollens.evidence.rotation import Rotation

        if self._parts is None:
            self._parts = self._propositional_parts(kept, values)
        if not self._parts or self._idle_rotations >= MOST_IDLE_ROTATIONS:
            return set()
        graph, known, held = self._graph, len(self._failing), set(kept)
        parts = {key: formulas for key, formulas in self._parts.items() if key < 0 or key in held}
        Rotation(parts, lambda leaf: values.get(graph.add(Formula((leaf,))), False)).lone_failures(self._failing)
        self._idle_rotations = 0 if len(self._failing) > known else self._idle_rotations + 1
        return {key for key, _ in self._failing if key >= 0}

    def _propositional_parts(self, kept: list[int], values: dict[int, bool]) -> dict[int, list[Formula]]:
        """By premise, and under negative keys for the background. Nothing if there is no such way to put them."""
        graph, search = self._graph, self._search
        literals = {index: self._premises[index] for index in kept}
        literals |= {-key: literal for key, literal in enumerate(self._background, 1)}
        if graph.has_numbers or (isinstance(search, Search) and search.grounding.universe.has_functions):
            return {}
        if not (isinstance(search, Search) and search.grounding.universe.first_order):
            return {key: [formula_of(graph, literal)] for key, literal in literals.items()}
        from tollens.evidence.expansion import Expansion

        try:
            expansion = Expansion(search, values)
            return {key: expansion.of(literal) for key, literal in literals.items()}
        except Refusal:
            return {}
