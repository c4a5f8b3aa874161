"""Certificates: the engines' proofs and the models of each reading, passed by the checker."""

from collections.abc import Sequence

from tollens.decide import Search
from tollens.engines import Budget, refute
from tollens.ground.grounding import Axiom
from tollens.ground.model import Model
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.table import Clause, Lemma
from tollens.logic.verdict import Verdict
from tollens.proof import InternalError
from tollens.proof.document import Json, Step, Tabled, checked_certificate, write_model, write_reading
from tollens.proof.tidy import tidy_model


def certify(readings: Sequence[Problem], verdict: Verdict, engine: str, limits: Limits, tidy: bool = True) -> Json:
    """Raises Refusal over budget. `tidy` is for the first reading's models, which a person will see."""
    written = [_certify(problem, verdict, engine, limits, tidy and not index) for index, problem in enumerate(readings)]
    if sum(len(reading.get("steps", ())) for reading in written) > limits.evidence_steps:
        raise limits.exceeded("evidence_steps")
    return checked_certificate(verdict, written)


def _certify(problem: Problem, verdict: Verdict, engine: str, limits: Limits, tidy: bool) -> Json:
    tabled = Tabled.of(problem)
    conclusion = tabled.conclusion
    search = Search(tabled.table, [*tabled.givens, conclusion, -conclusion], engine, limits)
    steps = [] if verdict is Verdict.UNKNOWN else _prove(tabled, search, tabled.goal(verdict), engine, limits)
    reading = write_reading(tabled, steps)
    for key, literal, having in (
        ("example", conclusion, Verdict.ENTAILED),
        ("counterexample", -conclusion, Verdict.REFUTED),
    ):
        if verdict in (having, Verdict.UNKNOWN):
            values = search.solve([*tabled.givens, literal])
            if values is None:
                raise InternalError(f"there is no {key}")
            model = Model.of(search.grounding, values)
            if tidy and search.grounding.first_order:
                model = tidy_model(problem, literal > 0, engine, limits) or model
            reading[key] = write_model(model)
    return reading


def _prove(problem: Tabled, search: Search, goal: Clause, engine: str, limits: Limits) -> list[Step]:
    """Refute the denial of the goal, then add the goal to each lemma so that it follows from the premises alone."""
    assumed = [*problem.givens, *(-literal for literal in goal)]
    inputs: list[int | Axiom] = list(dict.fromkeys(problem.givens))
    if search.grounding.first_order:
        search.solve(assumed)  # which adds the axioms that the proof needs
        inputs += search.grounding.axioms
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
