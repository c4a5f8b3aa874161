"""A set of premises from which none can be dropped."""

from collections.abc import Iterator
from typing import Final

from tollens.evidence import InternalError
from tollens.evidence.document import Graphed
from tollens.evidence.integers import declarations, declared_by, with_premises
from tollens.evidence.questions import questions
from tollens.evidence.terms import names_in
from tollens.logic.formula import Formula, Symbol, is_propositional, negate
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.verdict import Verdict
from tollens.solve.choices import merged
from tollens.solve.engines.truth_table import rows_where

ROTATE_FROM: Final = 16
"""With fewer premises than this, one solve for each is quicker than rotating models."""


def minimal_premises(problem: Problem, verdict: Verdict, engine: str, limits: Limits) -> list[int]:
    """Indices of premises that give the verdict on every reading, with its assumptions. Raises Refusal over budget."""
    kept = _fewest_formulas(problem, verdict, engine, limits)
    # An `int` is true as a formula, so it is in no core. Dropping one makes no other premise needless.
    declared = declarations(problem.premises)
    kept = sorted({*kept, *declared})
    for candidate in reversed(declared):
        rest = [index for index in kept if index != candidate]
        is_idle = _functions(problem, kept).isdisjoint(declared[candidate])
        if (
            is_idle
            or _Question(with_premises(problem, rest), verdict, engine, limits).escape([*range(len(rest))]) is None
        ):
            kept = rest
    return kept


def _functions(problem: Problem, kept: list[int]) -> set[str]:
    trees = [*(problem.premises[index].cases for index in kept), problem.conclusion.cases]
    formulas = (formula for cases in (*trees, *(added.cases for added in problem.additions)) for _, formula in cases)
    return {name for formula in formulas if not declared_by(formula) for name in names_in(formula)}


def _fewest_formulas(problem: Problem, verdict: Verdict, engine: str, limits: Limits) -> list[int]:
    question = _Question(problem, verdict, engine, limits)
    kept = list(range(len(problem.premises)))
    if question.escape(kept) is not None:
        raise InternalError("the premises do not give the verdict")
    kept = question.core(kept)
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
                question.rotate(kept, candidate, values, needed)
    return kept


class _Question:
    """Whether some of the premises still give the verdict. The solver may answer the choices as it likes."""

    def __init__(self, problem: Problem, verdict: Verdict, engine: str, limits: Limits) -> None:
        graph = Graph()
        premises = [graph.add(merged(premise.cases)) for premise in problem.premises]
        assumptions = [graph.add(merged(added.cases)) for added in problem.additions]
        self._graphed = Graphed(graph, premises, assumptions, graph.add(merged(problem.conclusion.cases)))
        self._background = [-literal for literal in self._graphed.goal(verdict)] + assumptions
        self._search = questions(graph, self._background + premises, engine, limits)

    def escape(self, indices: list[int]) -> dict[int, bool] | None:
        """A model of these premises that goes against the verdict."""
        return self._search.solve(self._background + [self._graphed.premises[index] for index in indices])

    def core(self, indices: list[int]) -> list[int]:
        """After `escape` found none: those of the premises that were to blame."""
        core = set(self._search.core())
        return [index for index in indices if self._graphed.premises[index] in core]

    def rotate(self, kept: list[int], start: int, values: dict[int, bool], needed: set[int]) -> None:
        """Find more needed premises without solving (Belov and Marques-Silva's recursive model rotation).

        Invariant: `truth` falsifies one premise alone. If flipping a letter of it leaves just one other premise false,
        that one is needed too.
        """
        graph, premises = self._graphed.graph, self._graphed.premises
        formulas: dict[int, Formula] = {index: graph.formula(premises[index]) for index in kept}
        for key, literal in enumerate(self._background, 1):
            formulas[-key] = graph.formula(literal) if literal > 0 else negate(graph.formula(-literal))
        if not all(map(is_propositional, formulas.values())):
            return
        holders: dict[str, list[int]] = {}
        for key, formula in formulas.items():
            for letter in _letters(formula):
                holders.setdefault(letter, []).append(key)
        truth: dict[Symbol, int] = {letter: values.get(graph.node(letter), False) for letter in holders}
        work = 50 * sum(map(len, formulas.values()))

        path: list[tuple[Iterator[str], str | None]] = [(_letters(formulas[start]), None)]
        while path and work > 0:
            letters, entered_by = path[-1]
            flipped = next(letters, None)
            if flipped is None:
                path.pop()
                if entered_by is not None:
                    truth[entered_by] = not truth[entered_by]
                continue
            truth[flipped] = not truth[flipped]
            work -= sum(len(formulas[key]) for key in holders[flipped])
            false = [key for key in holders[flipped] if not rows_where([formulas[key]], truth, 1)]
            if len(false) == 1 and false[0] >= 0 and false[0] not in needed:
                needed.add(false[0])
                path.append((_letters(formulas[false[0]]), flipped))
            else:
                truth[flipped] = not truth[flipped]


def _letters(formula: Formula) -> Iterator[str]:
    return iter(dict.fromkeys(symbol for symbol in formula if isinstance(symbol, str)))
