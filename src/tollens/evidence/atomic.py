"""Small questions to the solver, about a few lines of a proof that have no quantifier."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.evidence.document import Graphed, Step
from tollens.evidence.refutation import proof_steps
from tollens.logic.clause import Axiom, Clause, Lemma
from tollens.logic.formula import Formula, negate
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.verdict import Refusal
from tollens.solve.search import Search

_SMALL: Final = Limits(solver_work=20_000, ground_instances=2_000)
"""A step that takes more is not one that a reader could follow."""


def formula_of(graph: Graph, literal: int) -> Formula:
    return graph.formula(literal) if literal > 0 else negate(graph.formula(-literal))


def fewest_that_clash(formulas: Sequence[Formula], minimal: bool = True) -> list[int] | None:
    """The places of some that have no model, the earlier preferred. None if all have one, or if that is hard to say."""
    graph = Graph()
    nodes = list(map(graph.add, formulas))
    try:
        search = Search(graph, nodes, "auto", _SMALL)
        if search.solve(nodes) is not None:
            return None
        core = set(search.core())
        kept = [node for node in dict.fromkeys(nodes) if node in core]
        for node in kept[::-1] if minimal else ():
            rest = [other for other in kept if other != node]
            if rest and search.solve(rest) is None:
                kept = rest
    except Refusal:
        return None
    return list(map(nodes.index, kept))


def steps_for(graph: Graph, clause: Clause, position: int) -> list[Step]:
    """Certificate steps that start at `position` and end in a clause that the theories make true. Raises Refusal."""
    apart = Graph()
    denials = [apart.add(graph.formula(abs(literal))) * (-1 if literal > 0 else 1) for literal in clause]
    limits = Limits()
    search = Search(apart, denials, "auto", limits)
    search.solve(denials)
    goal = tuple(-denial for denial in denials)
    steps = proof_steps(Graphed(apart, [], [], 0), search.axioms, goal, "auto", limits)

    ids = {0: 0}
    for node, (op, children) in enumerate(apart.nodes[1:], 1):
        ids[node] = graph.node(op, *map(ids.__getitem__, children))
        ids[-node] = -ids[node]

    def moved(step: Step) -> Step:
        assert not isinstance(step, int)
        clause = tuple(map(ids.__getitem__, step.clause))
        if isinstance(step, Axiom):
            return step._replace(clause=clause, term=ids[step.term])
        return Lemma(clause, tuple(position + cited for cited in step.clauses), tuple(map(ids.__getitem__, step.nodes)))

    return list(map(moved, steps))
