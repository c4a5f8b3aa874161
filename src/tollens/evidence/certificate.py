"""Certificates: the engines' proofs and the models of each reading, passed by the checker."""

from collections.abc import Sequence
from typing import Final

from tollens.evidence import InternalError
from tollens.evidence.document import Json, Step, Tabled, checked_certificate, write_model, write_reading
from tollens.evidence.questions import questions
from tollens.evidence.tidy import tidy_model
from tollens.logic.limits import Limits
from tollens.logic.reading import Reading
from tollens.logic.table import Clause, Lemma
from tollens.logic.verdict import Verdict
from tollens.solve.engines import Budget, refute
from tollens.solve.instantiation.grounding import Axiom
from tollens.solve.instantiation.model import Model
from tollens.solve.search import Search

SITUATIONS: Final = {
    Verdict.ENTAILED: {"example": True},
    Verdict.REFUTED: {"counterexample": False},
    Verdict.UNKNOWN: {"example": True, "counterexample": False},
    Verdict.DECLINED: {},
}
"""The models that each verdict needs, and the value of the conclusion in each."""


def certify(readings: Sequence[Reading], verdict: Verdict, engine: str, limits: Limits, tidy: bool = True) -> Json:
    """Raises Refusal over budget. `tidy` is for the first reading's models, which a person will see."""
    written = [_certify(problem, verdict, engine, limits, tidy and not index) for index, problem in enumerate(readings)]
    if sum(len(reading.get("steps", ())) for reading in written) > limits.evidence_steps:
        raise limits.exceeded("evidence_steps")
    return checked_certificate(verdict, written)


def _certify(problem: Reading, verdict: Verdict, engine: str, limits: Limits, tidy: bool) -> Json:
    tabled = Tabled.of(problem)
    givens, conclusion = tabled.givens, tabled.conclusion
    search = questions(tabled.table, [*givens, conclusion, -conclusion], engine, limits)
    grounding = search.grounding if isinstance(search, Search) and search.grounding.first_order else None
    steps = []
    if verdict is not Verdict.UNKNOWN:
        goal = tabled.goal(verdict)
        if grounding:
            search.solve([*givens, *(-literal for literal in goal)])  # which adds the axioms that a proof needs
        steps = _prove(tabled, grounding.axioms if grounding else [], goal, engine, limits)
    reading = write_reading(tabled, steps)
    for key, concluded in SITUATIONS[verdict].items():
        model = tidy_model(problem, None if steps else concluded, engine, limits) if grounding and tidy else None
        if model is None:
            values = search.solve([*givens, conclusion if concluded else -conclusion])
            if values is None:
                raise InternalError(f"there is no {key}")
            model = Model.of(tabled.table, values, grounding)
        reading[key] = write_model(model)
    return reading


def _prove(problem: Tabled, axioms: list[Axiom], goal: Clause, engine: str, limits: Limits) -> list[Step]:
    """Refute the denial of the goal, then add the goal to each lemma so that it follows from the premises alone."""
    inputs: list[int | Axiom] = [*dict.fromkeys(problem.givens), *axioms]
    clauses = [(step,) if isinstance(step, int) else step.clause for step in inputs]
    try:
        lemmas = refute(problem.table, clauses + [(-literal,) for literal in goal], engine, Budget(limits))
    except ValueError as error:
        raise InternalError("there is no proof") from error

    cited = {index for lemma in lemmas for index in lemma.clauses}
    needed = [index for index in range(len(inputs)) if index in cited]
    steps: list[Step] = [inputs[index] for index in needed]
    positions = {index: position for position, index in enumerate(needed)}
    for index, lemma in enumerate(lemmas, len(inputs) + len(goal)):
        positions[index] = len(steps)
        hints = tuple([positions[hint] for hint in lemma.clauses if hint in positions])
        steps.append(Lemma(lemma.clause + goal, hints, lemma.nodes))
    return steps
