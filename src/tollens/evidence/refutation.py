"""The steps of a certificate, from an engine's refutation of the denied goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tollens.evidence import InternalError
from tollens.evidence.document import Graphed, Step
from tollens.logic.clause import Axiom, Clause, Lemma
from tollens.logic.graph import ITE, Graph
from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.solve.engines import Budget, refute


class _Branch(NamedTuple):
    """One case of a statement, as the clause that its guard fails or its formula holds."""

    statement: int
    clause: Clause
    forks: tuple[int, ...]
    """The `ite` nodes on the way to it."""


def proof_steps(problem: Graphed, axioms: Sequence[Axiom], goal: Clause, engine: str, limits: Limits) -> list[Step]:
    """Refute the denial of the goal, then add the goal to each lemma so that it follows from the premises alone."""
    graph = problem.graph
    inputs: list[_Branch | Axiom] = [one for node in dict.fromkeys(problem.givens) for one in _branches(graph, node)]
    inputs += axioms
    denials = [branch for literal in goal for branch in _branches(graph, -literal)]
    try:
        lemmas = refute(graph, [one.clause for one in (*inputs, *denials)], engine, Budget(limits))
    except ValueError as error:
        raise InternalError("there is no proof") from error

    cited = {index for lemma in lemmas for index in lemma.clauses}
    steps: list[Step] = []
    positions: dict[int, int] = {}
    for index, source in enumerate(inputs):
        if index in cited:
            steps += _stated(source, len(steps))
            positions[index] = len(steps) - 1
    for index, denial in enumerate(denials, len(inputs)):
        if index in cited and denial.forks:
            positions[index] = len(steps)
            steps.append(Lemma(denial.clause + goal, (), denial.forks))
    for index, lemma in enumerate(lemmas, len(inputs) + len(denials)):
        positions[index] = len(steps)
        hints = tuple([positions[hint] for hint in lemma.clauses if hint in positions])
        steps.append(Lemma(lemma.clause + goal, hints, lemma.nodes))
    return steps


def _stated(source: _Branch | Axiom, position: int) -> list[Step]:
    """Steps that start at `position` and end in its clause."""
    if isinstance(source, Axiom):
        return [source]
    if not source.forks:
        return [source.statement]
    return [source.statement, Lemma(source.clause, (position,), source.forks)]


def _branches(graph: Graph, statement: int) -> Iterator[_Branch]:
    """The engines take no `ite`, so they get these."""
    sign = 1 if statement > 0 else -1
    pending: list[tuple[int, Clause, tuple[int, ...]]] = [(abs(statement), (), ())]
    while pending:
        node, elsewhere, forks = pending.pop()
        symbol, operands = graph.nodes[node]
        if symbol == ITE:
            choice, yes, no = operands
            pending += (yes, (*elsewhere, -choice), (*forks, node)), (no, (*elsewhere, choice), (*forks, node))
        else:
            yield _Branch(statement, (*elsewhere, sign * node), forks)
