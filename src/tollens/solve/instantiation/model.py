"""A finite first-order model, made from a propositional one."""

from typing import NamedTuple

from tollens.logic.graph import Graph
from tollens.logic.sorts import EQUALITY
from tollens.solve.instantiation.grounding import Grounding
from tollens.solve.theories import Theories
from tollens.solve.theories.theory import Assignment, ground_atoms

Fact = tuple[str, tuple[int, ...]]
"""A predicate and the individuals it holds of. A sentence letter holds of no individuals."""


class Model(NamedTuple):
    size: int
    """The individuals are the numbers below this."""
    constants: dict[str, int]
    facts: dict[Fact, None]
    """All that is true, as an ordered set."""

    @classmethod
    def of(cls, graph: Graph, values: Assignment, grounding: Grounding | None) -> "Model":
        """From what a search found. A propositional problem needs no grounding."""
        true = (graph.nodes[node][0] for node in sorted(values) if values[node])
        facts: dict[Fact, None] = {(letter, ()): None for letter in true if isinstance(letter, str)}
        if grounding is None or not grounding.universe.first_order:
            return cls(1, {}, facts)
        universe, roots = grounding.universe, Theories(graph).check(values)
        assert isinstance(roots, dict)
        numbers: dict[int, int] = {}
        individuals = {term: numbers.setdefault(roots.get(term, term), len(numbers)) for term in universe.terms}
        for _, predicate, terms, value in sorted(ground_atoms(graph, values)):
            if value and predicate != EQUALITY:
                facts[predicate.name, tuple(individuals[term] for term in terms)] = None
        return cls(len(numbers), {name: individuals[term] for name, term in universe.constants.items()}, facts)
