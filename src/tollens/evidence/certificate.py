"""Certificates: the engines' proofs and the models of each reading, passed by the checker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.evidence import InternalError
from tollens.evidence.document import (
    Graphed,
    Json,
    checked_certificate,
    checked_with_choices,
    choice_name,
    write_model,
    write_reading,
)
from tollens.evidence.questions import TruthTable, questions
from tollens.evidence.refutation import proof_steps
from tollens.evidence.tidy import tidy_model
from tollens.logic.clause import Lemma
from tollens.logic.formula import NOT, TRUE, Numeral
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.reading import Reading
from tollens.logic.records import NamedTuple
from tollens.logic.signature import Function, is_coinciding
from tollens.logic.sorts import BOOL, NUMERIC
from tollens.logic.verdict import Verdict
from tollens.solve.choices import Tree, denied, literals_in, merged, model_tree, tree_of
from tollens.solve.ground import Solution
from tollens.solve.search import Search

SPARE_MODELS: Final = 256
"""The tree of models that is found here may be larger than the one behind the verdict."""

SITUATIONS: Final = {
    Verdict.ENTAILED: {"example": True},
    Verdict.REFUTED: {"counterexample": False},
    Verdict.UNKNOWN: {"example": True, "counterexample": False},
    Verdict.DECLINED: {},
}
"""The models that each verdict needs, and the value of the conclusion in each."""


def certify(problem: Problem, verdict: Verdict, engine: str, limits: Limits) -> Json:
    """Version 1 wherever it suffices, since older checkers read it. Raises Refusal over budget."""
    readings = problem.few_readings(limits.readings)
    if not readings:
        return certify_at_once(problem, verdict, engine, limits)
    if not problem.choices or not _has_functions(Graphed.with_choices(problem).graph):
        return certify_each(readings, verdict, engine, limits)
    written = _Inquiry.with_choices(problem, engine, limits).proof(verdict)
    models = {
        reading: _Inquiry.of(reading, engine, limits).models(verdict, None if index else reading)
        for index, reading in enumerate(readings if SITUATIONS[verdict] else ())
    }
    for key in SITUATIONS[verdict]:
        written[key] = [one if isinstance(one, str) else models[one][key] for one in _tree_of_readings(problem)]
    return checked_with_choices(verdict, written)


def certify_each(readings: Sequence[Reading], verdict: Verdict, engine: str, limits: Limits) -> Json:
    """The first reading's models are fit to show a person. Only a reading that is alone may have functions."""
    written = []
    for index, reading in enumerate(readings):
        inquiry = _Inquiry.of(reading, engine, limits)
        written.append(inquiry.proof(verdict) | inquiry.models(verdict, None if index else reading))
    _count_steps(written, limits)
    return checked_certificate(verdict, written)


def certify_at_once(problem: Problem, verdict: Verdict, engine: str, limits: Limits) -> Json:
    """Version 2: one proof, and trees of models that split only on the choices that they must."""
    inquiry = _Inquiry.with_choices(problem, engine, limits)
    written = inquiry.proof(verdict)
    *givens, holds = _trees(inquiry.problem.graph, problem)
    for key, concluded in SITUATIONS[verdict].items():
        written[key] = list(_tree_of_models(inquiry.search, [*givens, holds if concluded else denied(holds)], limits))
    return checked_with_choices(verdict, written)


def certify_consistency(
    graph: Graph,
    literals: Sequence[int],
    engine: str,
    limits: Limits,
    finished: tuple[Search, Solution | None] | None = None,
) -> Json:
    """That some formulas have a model (as premises, they entail ⊤), or that they have none (`inconsistent_premises`).

    `finished` is a search of the graph with its answer for just these literals. Raises Refusal over budget.
    """
    search = finished[0] if finished else Search(graph, literals, engine, limits)
    solution = finished[1] if finished else search.solve(literals)
    model = None if solution is None else search.model(solution)
    premises = [literal if literal > 0 else graph.node(NOT, -literal) for literal in literals]
    problem = Graphed(graph, premises, [], graph.node(TRUE))
    if model is None:
        written = write_reading(problem, proof_steps(problem, search.axioms, (), engine, limits))
        _count_steps([written], limits)
        return checked_certificate(Verdict.DECLINED, [written])
    written = write_reading(problem, [Lemma((problem.conclusion,), (), (problem.conclusion,))])
    return checked_certificate(Verdict.ENTAILED, [written | {"example": write_model(model)}])


class _Inquiry(NamedTuple):
    """A problem, and the search that finds its evidence."""

    problem: Graphed
    solvable: Graphed
    """The same, with no `ite` in it."""
    search: Search | TruthTable
    engine: str
    limits: Limits

    @classmethod
    def of(cls, reading: Reading, engine: str, limits: Limits) -> _Inquiry:
        problem = Graphed.of(reading)
        literals = [*problem.givens, problem.conclusion, -problem.conclusion]
        return cls(problem, problem, questions(problem.graph, literals, engine, limits), engine, limits)

    @classmethod
    def with_choices(cls, problem: Problem, engine: str, limits: Limits) -> _Inquiry:
        graphed = Graphed.with_choices(problem)
        graph = graphed.graph
        trees = _trees(graph, problem)
        search = questions(graph, literals_in([*trees, denied(trees[-1])]), engine, limits)
        *givens, conclusion = (graph.add(merged(cases)) for cases in (*problem.givens, problem.conclusion.cases))
        return cls(graphed, Graphed(graph, givens, [], conclusion), search, engine, limits)

    def proof(self, verdict: Verdict) -> Json:
        """The problem as it is written, with the steps if the verdict has any."""
        if verdict is Verdict.UNKNOWN:
            return write_reading(self.problem)
        if _has_terms(self.problem.graph):  # the search then adds the axioms that a proof needs
            self.search.solve([*self.solvable.givens, *(-literal for literal in self.solvable.goal(verdict))])
        steps = proof_steps(self.problem, self.search.axioms, self.problem.goal(verdict), self.engine, self.limits)
        written = write_reading(self.problem, steps)
        _count_steps([written], self.limits)
        return written

    def models(self, verdict: Verdict, shown: Reading | None) -> Json:
        """Of a problem with no choices. They are tidy ones, if it is the reading that will be `shown`."""
        written = {}
        # Choosing plain numbers takes hundreds of questions, and the ROBDD starts each afresh.
        tidier = "auto" if self.problem.graph.has_numbers else self.engine
        givens, conclusion = self.problem.givens, self.problem.conclusion
        for key, concluded in SITUATIONS[verdict].items():
            model = None
            if shown and _has_terms(self.problem.graph):
                model = tidy_model(shown, concluded if verdict is Verdict.UNKNOWN else None, tidier, self.limits)
            if model is None:
                solution = self.search.solve([*givens, conclusion if concluded else -conclusion])
                if solution is None:
                    raise InternalError(f"there is no {key}")
                model = self.search.model(solution)
            written[key] = write_model(model)
        return written


def _trees(graph: Graph, problem: Problem) -> list[Tree]:
    return [tree_of(graph, cases) for cases in (*problem.givens, problem.conclusion.cases)]


def _tree_of_models(search: Search | TruthTable, wanted: list[Tree], limits: Limits) -> Iterator[Json | str]:
    """A flat decision tree: each choice stands just before the first model under it."""
    for guard, solution in model_tree(search, wanted, limits._replace(readings=limits.readings + SPARE_MODELS)):
        if not isinstance(solution, Solution):
            raise InternalError("a reading has no model")
        first_new = max((place + 1 for place, (_, answer) in enumerate(guard) if answer), default=0)
        yield from (choice_name(choice) for choice, _ in guard[first_new:])
        yield write_model(search.model(solution))


def _tree_of_readings(problem: Problem) -> Iterator[Reading | str]:
    """A flat decision tree with a leaf for each of the `ways_to_choose`."""
    pending = [problem]
    while pending:
        rest = pending.pop()
        if undecided := [cases for cases in (*rest.givens, rest.conclusion.cases) if len(cases) > 1]:
            choice, _ = undecided[-1][0].guard[0]
            yield choice_name(choice)
            pending += rest.narrowed({choice: True}), rest.narrowed({choice: False})
        else:
            yield rest.reading()


def _has_terms(graph: Graph) -> bool:
    return any(children and not isinstance(op, int) for op, children in graph.nodes)


def _has_functions(graph: Graph) -> bool:
    """Numbers and coincidences count as functions. Version 1 has none of them."""
    return any(
        isinstance(op, Numeral)
        or is_coinciding(op)
        or (isinstance(op, Function) and op.result != BOOL and (terms or op.result in NUMERIC))
        for op, terms in graph.nodes
    )


def _count_steps(written: list[Json], limits: Limits) -> None:
    if sum(len(reading.get("steps", ())) for reading in written) > limits.evidence_steps:
        raise limits.exceeded("evidence_steps")
