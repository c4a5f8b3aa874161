"""A finite first-order model, made from a solution of the ground clauses."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tollens.logic.formula import Numeral
from tollens.logic.graph import Graph
from tollens.logic.signature import ARITHMETIC, EQUALITY, Function, is_count
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.solve.ground import Solution
from tollens.solve.instantiation.universe import Universe, nodes_under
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
    def of(cls, universe: Universe, graph: Graph, solution: Solution, terms: Iterable[int]) -> "Model":
        """Its individuals are what the terms stand for, in that order, and whatever else the solution speaks of."""
        from tollens.logic.linear import Sums

        roots, numbers = solution.terms
        numbered: dict[int, int] = {}
        sums = Sums(graph)

        def value_of(term: int) -> Value:
            if graph.sort(term) == INDIVIDUAL:
                return numbered.setdefault(roots.get(term, term), len(numbered))
            return Numeral(sums.of(term).value(numbers))

        individuals = {term: numbered.setdefault(roots.get(term, term), len(numbered)) for term in terms}
        facts = cls.of_letters(graph, solution).facts
        atoms = sorted(ground_atoms(graph, solution))
        for _, predicate, arguments, value in atoms:
            if value and predicate != EQUALITY and predicate not in ARITHMETIC:
                facts[predicate.name, tuple(map(value_of, arguments))] = None
        functions: dict[Function, Table] = {}
        for node, (op, children) in enumerate(graph.nodes):
            if isinstance(op, Function) and op.result != BOOL and op not in functions:
                if not children and op.result != INDIVIDUAL:
                    functions[op] = Table({}, Numeral(numbers.get(node, 0)))
                elif children and op not in ARITHMETIC and not is_count(op):
                    functions[op] = Table({}, 0 if op.result == INDIVIDUAL else Numeral(0))
        for node in nodes_under(graph, [atom.node for atom in atoms]):
            op, children = graph.nodes[node]
            if (
                isinstance(op, Function)
                and children
                and op in functions
                and (op.result == INDIVIDUAL or node in numbers)
            ):
                functions[op].entries[tuple(map(value_of, children))] = value_of(node)
        # A name that came after the solution is free to stand for anyone.
        constants = {name: individuals.get(term, 0) for name, term in universe.constants.items()}
        return cls(max(1, len(numbered)), constants, facts, functions)
