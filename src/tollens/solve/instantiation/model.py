"""A finite first-order model, made from a propositional one."""

from collections.abc import Mapping
from typing import NamedTuple

from tollens.logic.formula import EQUALS
from tollens.logic.table import Table
from tollens.solve.instantiation.equality import Identities, ground_atoms
from tollens.solve.instantiation.grounding import Grounding

Fact = tuple[str, tuple[int, ...]]
"""A predicate and the individuals it holds of. A sentence letter holds of no individuals."""


class Model(NamedTuple):
    size: int
    """The individuals are the numbers below this."""
    constants: dict[str, int]
    facts: dict[Fact, None]
    """All that is true, as an ordered set."""

    @classmethod
    def of(cls, table: Table, values: Mapping[int, bool], grounding: Grounding | None) -> "Model":
        """A propositional problem needs no grounding."""
        true = (table.nodes[node][0] for node in sorted(values) if values[node])
        facts: dict[Fact, None] = {(letter, ()): None for letter in true if isinstance(letter, str)}
        if grounding is None or not grounding.first_order:
            return cls(1, {}, facts)
        identities = Identities(table, values)
        roots = dict.fromkeys(map(identities.root, grounding.terms))
        numbers = {root: number for number, root in enumerate(roots)}
        individuals = {term: numbers[identities.root(term)] for term in grounding.terms}
        for _, predicate, terms, value in sorted(ground_atoms(table, values)):
            if value and predicate != EQUALS:
                facts[predicate, tuple(individuals[term] for term in terms)] = None
        return cls(len(roots), {constant: individuals[constant] for constant in grounding.constants}, facts)
