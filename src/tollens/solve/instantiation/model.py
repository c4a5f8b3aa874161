"""A finite first-order model, made from a solution of the ground clauses."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tollens.logic.formula import Numeral
from tollens.logic.graph import Graph
from tollens.logic.signature import ARITHMETIC, EQUALITY, Function, is_count
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.solve.ground import Solution
from tollens.solve.instantiation.grounding import Grounding
from tollens.solve.theories.theory import Assignment, ground_atoms

Value = int | Numeral
"""An int is an individual."""

Fact = tuple[str, tuple[Value, ...]]
"""A predicate and the values that it holds of. A sentence letter holds of none."""


class Table(NamedTuple):
    entries: dict[tuple[Value, ...], Value]
    otherwise: Value
    """At all other arguments. A number with a name has no entries, and this is its value."""


class Model(NamedTuple):
    size: int
    """The individuals are the ints below this."""
    constants: dict[str, int]
    facts: dict[Fact, None]
    """All that is true, as an ordered set."""
    functions: Mapping[Function, Table] = {}

    @classmethod
    def of_letters(cls, graph: Graph, values: Assignment) -> "Model":
        true = (graph.nodes[node][0] for node in sorted(values) if values[node])
        return cls(1, {}, {(letter, ()): None for letter in true if isinstance(letter, str)})

    @classmethod
    def of(cls, grounding: Grounding, solution: Solution) -> "Model":
        from tollens.logic.linear import Sums

        graph, universe, (roots, numbers) = grounding.graph, grounding.universe, solution.terms
        numbered: dict[int, int] = {}
        individuals = {term: numbered.setdefault(roots.get(term, term), len(numbered)) for term in universe.terms}
        sums = Sums(graph)

        def values_of(terms: Iterable[int]) -> tuple[Value, ...]:
            return tuple(
                individuals[term] if graph.sort(term) == INDIVIDUAL else Numeral(sums.of(term).value(numbers))
                for term in terms
            )

        facts = cls.of_letters(graph, solution).facts
        for _, predicate, terms, value in sorted(ground_atoms(graph, solution)):
            if value and predicate != EQUALITY and predicate not in ARITHMETIC:
                facts[predicate.name, values_of(terms)] = None
        functions: dict[Function, Table] = {}
        for node, (op, children) in enumerate(graph.nodes):
            if not isinstance(op, Function) or op.result == BOOL or op in ARITHMETIC or is_count(op):
                continue
            if not children and op.result != INDIVIDUAL:
                functions[op] = Table({}, Numeral(numbers.get(node, 0)))
            elif children:
                table = functions.setdefault(op, Table({}, 0 if op.result == INDIVIDUAL else Numeral(0)))
                if node in individuals or node in numbers:
                    table.entries[values_of(children)] = values_of([node])[0]
        constants = {name: individuals[term] for name, term in universe.constants.items()}
        return cls(max(1, len(numbered)), constants, facts, functions)
