"""A finite first-order model, made from a solution of the ground clauses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from tollens.logic.clause import Axiom
from tollens.logic.formula import EQUALS, Numeral, Rational
from tollens.logic.graph import Graph, Op
from tollens.logic.records import NamedTuple
from tollens.logic.signature import ARITHMETIC, Function, is_count
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.solve.ground import Solution
from tollens.solve.instantiation.universe import Universe, nodes_under
from tollens.solve.theories.theory import Assignment, TermValues, ground_atoms

if TYPE_CHECKING:
    from tollens.logic.linear import Sums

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
    def of_letters(cls, graph: Graph, values: Assignment) -> Model:
        true = (graph.nodes[node][0] for node in sorted(values) if values[node])
        return cls(1, {}, {(letter, ()): None for letter in true if isinstance(letter, str)})

    @classmethod
    def of(cls, universe: Universe, solution: Solution, terms: Iterable[int], defaults: Mapping[Op, int]) -> Model:
        """Its individuals are what the terms stand for, in that order. `defaults` are terms, as in `Tables`."""
        graph, values = universe.graph, _Values(universe, solution, terms)
        facts = cls.of_letters(graph, solution).facts
        atoms = sorted(ground_atoms(graph, solution))
        for _, predicate, arguments, value in atoms:
            if value and predicate.name != EQUALS and predicate not in ARITHMETIC and (row := values.of(arguments)):
                facts[predicate.name, row] = None
        functions = blank_tables(graph, solution.terms.numbers)
        for function in functions:
            if function in defaults:
                functions[function] = Table({}, values.of([defaults[function]])[0])
        for node in nodes_under(graph, [atom.node for atom in atoms]) if functions else ():
            op, arguments = graph.nodes[node]
            has_value = graph.sort(node) == INDIVIDUAL or node in solution.terms.numbers
            if arguments and op in functions and has_value and (row := values.of([*arguments, node])):
                functions[op].entries[row[:-1]] = row[-1]
        # A name that came after the solution is free to stand for anyone.
        constants = {name: values.individuals.get(values.root(term), 0) for name, term in universe.constants.items()}
        return cls(max(1, len(values.individuals)), constants, facts, functions)


class Found(Solution):
    """A solution that is known to give a model. What is added to the search later does not change that model."""

    def __init__(self, values: Assignment, terms: TermValues, model: Callable[[], Model]) -> None:
        super().__init__(values)
        self.terms, self.model = terms, model


class Proof(NamedTuple):
    axioms: list[Axiom]
    core: list[int] | None
    """The assumed literals that it uses. None if the solver has yet to be asked for them."""


def blank_tables(graph: Graph, numbers: Mapping[int, Rational]) -> dict[Function, Table]:
    """One with no entries for each function, and for each number with a name."""
    tables: dict[Function, Table] = {}
    for node, (op, children) in enumerate(graph.nodes):
        if isinstance(op, Function) and op.result != BOOL and op not in tables:
            if not children and op.result != INDIVIDUAL:
                tables[op] = Table({}, Numeral(numbers.get(node, 0)))
            elif children and op not in ARITHMETIC and not is_count(op):
                tables[op] = Table({}, 0 if op.result == INDIVIDUAL else Numeral(0))
    return tables


class _Values:
    def __init__(self, universe: Universe, solution: Solution, terms: Iterable[int]) -> None:
        self._graph, self._is_fixed = universe.graph, universe.quantified
        self._roots, self._numbers = solution.terms
        self.individuals = {root: place for place, root in enumerate(dict.fromkeys(map(self.root, terms)))}

    def root(self, term: int) -> int:
        return self._roots.get(term, term)

    def of(self, terms: Iterable[int]) -> tuple[Value, ...]:
        """Nothing if one of them is outside the domain. Where nothing is said of everyone, the domain grows instead."""
        values: list[Value] = []
        for term in terms:
            if self._graph.sort(term) != INDIVIDUAL:
                values.append(Numeral(self._sums.of(term).value(self._numbers)))
            elif self._is_fixed and self.root(term) not in self.individuals:
                return ()
            else:
                values.append(self.individuals.setdefault(self.root(term), len(self.individuals)))
        return tuple(values)

    @cached_property
    def _sums(self) -> Sums:
        from tollens.logic.linear import Sums

        return Sums(self._graph)
