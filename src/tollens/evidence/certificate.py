"""Certificates: the engines' proofs and the models of each reading, passed by the checker."""

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.evidence import InternalError
from tollens.evidence.document import (
    Graphed,
    Json,
    Step,
    checked_certificate,
    checked_with_choices,
    choice_name,
    write_model,
    write_reading,
)
from tollens.evidence.questions import TruthTable, questions
from tollens.evidence.refutation import proof_steps
from tollens.evidence.tidy import tidy_model
from tollens.logic.clause import Axiom
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.reading import Reading
from tollens.logic.signature import Function
from tollens.logic.verdict import Verdict
from tollens.solve.choices import Tree, denied, literals_in, merged, model_tree, tree_of
from tollens.solve.ground import Solution
from tollens.solve.instantiation.model import Model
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
    """Version 1 if the readings are few enough to list, since older checkers read it. Raises Refusal over budget."""
    if readings := problem.few_readings(limits.readings):
        return certify_each(readings, verdict, engine, limits)
    return certify_at_once(problem, verdict, engine, limits)


def certify_each(readings: Sequence[Reading], verdict: Verdict, engine: str, limits: Limits) -> Json:
    """Version 1. The first reading's models are fit to show a person."""
    written = [_reading(problem, verdict, engine, limits, tidy=not index) for index, problem in enumerate(readings)]
    _count_steps(written, limits)
    return checked_certificate(verdict, written)


def certify_at_once(problem: Problem, verdict: Verdict, engine: str, limits: Limits) -> Json:
    """Version 2: one proof, and trees of models that split only on the choices that they must."""
    graphed = Graphed.with_choices(problem)
    graph = graphed.graph
    givens, holds = [tree_of(graph, cases) for cases in problem.givens], tree_of(graph, problem.conclusion.cases)
    search = questions(graph, literals_in([*givens, holds, denied(holds)]), engine, limits)
    steps: list[Step] = []
    if verdict is not Verdict.UNKNOWN:
        if _has_terms(search):
            *premises, conclusion = (graph.add(merged(cases)) for cases in (*problem.givens, problem.conclusion.cases))
            goal = graphed._replace(conclusion=conclusion).goal(verdict)
            search.solve([*premises, *(-literal for literal in goal)])  # which adds the axioms that a proof needs
        steps = proof_steps(graphed, _axioms(search), graphed.goal(verdict), engine, limits)
    written = write_reading(graphed, steps)
    _count_steps([written], limits)
    for key, concluded in SITUATIONS[verdict].items():
        written[key] = list(_models(search, graph, [*givens, holds if concluded else denied(holds)], limits))
    return checked_with_choices(verdict, written)


def _reading(problem: Reading, verdict: Verdict, engine: str, limits: Limits, tidy: bool) -> Json:
    graphed = Graphed.of(problem)
    givens, conclusion = graphed.givens, graphed.conclusion
    search = questions(graphed.graph, [*givens, conclusion, -conclusion], engine, limits)
    has_terms = _has_terms(search)
    steps = []
    if verdict is not Verdict.UNKNOWN:
        goal = graphed.goal(verdict)
        if has_terms:
            search.solve([*givens, *(-literal for literal in goal)])  # which adds the axioms that a proof needs
        steps = proof_steps(graphed, _axioms(search), goal, engine, limits)
    reading = write_reading(graphed, steps)
    for key, concluded in SITUATIONS[verdict].items():
        model = tidy_model(problem, None if steps else concluded, engine, limits) if has_terms and tidy else None
        if model is None:
            values = search.solve([*givens, conclusion if concluded else -conclusion])
            if values is None:
                raise InternalError(f"there is no {key}")
            model = _model(search, graphed.graph, values)
        reading[key] = write_model(model)
    return reading


def _models(search: Search | TruthTable, graph: Graph, wanted: list[Tree], limits: Limits) -> Iterator[Json | str]:
    """A flat decision tree: each choice stands just before the first model under it."""
    for guard, values in model_tree(search, wanted, limits._replace(readings=limits.readings + SPARE_MODELS)):
        if values is None:
            raise InternalError("a reading has no model")
        first_new = max((place + 1 for place, (_, answer) in enumerate(guard) if answer), default=0)
        yield from (choice_name(choice) for choice, _ in guard[first_new:])
        yield write_model(_model(search, graph, values))


def _has_terms(search: Search | TruthTable) -> bool:
    if isinstance(search, TruthTable):
        return False
    return search.grounding.universe.first_order or any(
        type(op) is Function and terms for op, terms in search.grounding.graph.nodes
    )


def _axioms(search: Search | TruthTable) -> list[Axiom]:
    return search.axioms if isinstance(search, Search) else []


def _model(search: Search | TruthTable, graph: Graph, values: dict[int, bool]) -> Model:
    if isinstance(search, Search) and isinstance(values, Solution):
        return search.model(values)
    return Model.of_letters(graph, values)


def _count_steps(written: list[Json], limits: Limits) -> None:
    if sum(len(reading.get("steps", ())) for reading in written) > limits.evidence_steps:
        raise limits.exceeded("evidence_steps")
