"""The rows of individuals that meet some conditions, found by indexed joins.

A row has a column for each variable and for each term in the conditions. Rows go through the steps a batch at a time,
and depth first, so that a caller who wants only a few of them does not pay for the rest.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from typing import Final

from tollens.logic.formula import Variable
from tollens.logic.graph import Graph, Op
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import BOOL
from tollens.solve.instantiation.tables import Access, Charge, Relation, Row, Tables, picker
from tollens.solve.instantiation.universe import nodes_under

BATCH: Final = 128
LOOKUPS_A_STEP: Final = 4


class _Join(NamedTuple):
    access: Access
    key: Callable[[Row], Row]

    def __call__(self, rows: list[Row], tables: Tables, charge: Charge) -> list[Row]:
        matches, key = tables.index(self.access, charge).get, self.key
        return [row + more for row in rows for more in matches(key(row), ())]


class _Apply(NamedTuple):
    function: Op
    arguments: Callable[[Row], Row]
    column: int | None
    """Where the value is, if a join has already said what it must be."""
    must_exist: bool

    def __call__(self, rows: list[Row], tables: Tables, charge: Charge) -> list[Row]:
        value, default = tables.functions.get(self.function, {}).get, tables.default(self.function)
        arguments, column = self.arguments, self.column
        if column is not None:
            return [row for row in rows if value(arguments(row), default) == row[column]]
        rows = [(*row, value(arguments(row), default)) for row in rows]
        return [row for row in rows if row[-1]] if self.must_exist and not default else rows


class _Exclude(NamedTuple):
    relation: Relation
    arguments: Callable[[Row], Row]

    def __call__(self, rows: list[Row], tables: Tables, charge: Charge) -> list[Row]:
        held, arguments = tables.facts.get(self.relation), self.arguments
        return [row for row in rows if arguments(row) not in held] if held else rows


class _Agree(NamedTuple):
    this: int
    that: int

    def __call__(self, rows: list[Row], tables: Tables, charge: Charge) -> list[Row]:
        return [row for row in rows if row[self.this] == row[self.that]]


class _Admit(NamedTuple):
    """Stands for the caller's test of a variable's value."""

    column: int


class Query:
    def __init__(
        self, graph: Graph, variables: Sequence[int], conditions: Sequence[int], met: Sequence[int], seeded: Row = ()
    ) -> None:
        """The signed atoms and the terms `met` must be in the tables. The other conditions must not be contradicted.

        `seeded` are variables and constants, whose values the caller will give.
        """
        self._graph = graph
        self._variables = variables
        nodes = graph.nodes
        under = [node for node in nodes_under(graph, map(abs, [*conditions, *met])) if graph.sort(node) != BOOL]
        self._constants = [node for node in under if not nodes[node][1] and not isinstance(nodes[node][0], Variable)]
        self._columns = {constant: column for column, constant in enumerate(self._constants)}
        self._steps: list[_Join | _Apply | _Exclude | _Agree | _Admit] = []
        self._joins = {
            literal: (Relation(nodes[abs(literal)][0], literal > 0), nodes[abs(literal)][1])
            for literal in met
            if graph.sort(abs(literal)) == BOOL
        }
        self._tests = [literal for literal in dict.fromkeys(conditions) if literal not in self._joins]
        for node in nodes_under(graph, map(abs, met)):
            if nodes[node][1] and graph.sort(node) != BOOL:
                self._joins[node] = Relation(nodes[node][0], None), (*nodes[node][1], node)
        self._needed = [relation for relation, _ in self._joins.values()]
        self._applications = [node for node in under if nodes[node][1]]
        self._width = len(self._constants) + len(seeded)
        for column, term in enumerate(seeded, len(self._constants)):
            if self._columns.setdefault(term, column) != column:
                self._steps.append(_Agree(self._columns[term], column))
        self._plan()
        self.values = picker([self._columns[variable] for variable in variables])
        """Takes the variables' values from a row."""

    def rows(
        self, tables: Tables, allowed: Container[int], charge: Charge, seeds: Sequence[Row] = ((),)
    ) -> Iterator[Row]:
        """Variables take only `allowed` values. A term that is not in the tables has the value 0."""
        if not all(map(tables.has_rows, self._needed)):
            return
        unknown = tables.domain[0] if tables.is_total else 0
        steps = self._steps
        constants = tuple([tables.individuals.get(constant, unknown) for constant in self._constants])
        pending = [(0, [constants + seed for seed in seeds])]
        while pending:
            done, rows = pending.pop()
            work = 0
            while done < len(steps) and 0 < len(rows) <= BATCH:
                step = steps[done]
                if isinstance(step, _Admit):
                    column = step.column
                    rows = [row for row in rows if row[column] in allowed]
                else:
                    rows = step(rows, tables, charge)
                work += LOOKUPS_A_STEP + len(rows)
                done += 1
            charge(work)
            if done == len(steps):
                yield from rows
            else:
                pending += [(done, rows[start : start + BATCH]) for start in reversed(range(0, len(rows), BATCH))]

    def _plan(self) -> None:
        columns, joins = self._columns, self._joins
        while True:
            self._work_out_what_is_known()
            if joins:
                self._join(*joins.pop(min(joins, key=self._cost)))
            elif unbound := [variable for variable in self._variables if variable not in columns]:
                self._join(Relation(None, True), (unbound[0],))
            else:
                return

    def _cost(self, key: int) -> tuple[bool, bool, int]:
        """First a join that only tests, and last one that multiplies. An atom of one variable often holds of most."""
        terms = [term for term in self._joins[key][1] if term not in self._constants]
        shared = sum(term in self._columns for term in terms)
        return shared < len(terms), not shared, len(terms) - 2 * shared if shared else -len(terms)

    def _work_out_what_is_known(self) -> None:
        nodes, columns = self._graph.nodes, self._columns
        for term in list(self._applications):
            op, arguments = nodes[term]
            if all(argument in columns for argument in arguments):
                self._applications.remove(term)
                must_exist = self._joins.pop(term, None) is not None
                self._steps.append(_Apply(op, self._picker(arguments), columns.get(term), must_exist))
                if term not in columns:
                    self._add_column(term)
        for literal in list(self._tests):
            op, arguments = nodes[abs(literal)]
            if all(argument in columns for argument in arguments):
                self._tests.remove(literal)
                self._steps.append(_Exclude(Relation(op, literal < 0), self._picker(arguments)))

    def _join(self, relation: Relation, terms: Row) -> None:
        columns = self._columns
        known = [place for place, term in enumerate(terms) if term in columns]
        firsts = {place: terms.index(term) for place, term in enumerate(terms) if term not in columns}
        wanted = [place for place, first in firsts.items() if place == first]
        repeats = [(place, first) for place, first in firsts.items() if place != first]
        access = Access(relation, tuple(known), tuple(wanted), tuple(repeats))
        self._steps.append(_Join(access, self._picker([terms[place] for place in known])))
        for place in wanted:
            self._add_column(terms[place])
            if terms[place] in self._variables:
                self._steps.append(_Admit(columns[terms[place]]))
        if relation.value is None:
            self._applications.remove(terms[-1])

    def _add_column(self, term: int) -> None:
        self._columns[term] = self._width
        self._width += 1

    def _picker(self, terms: Sequence[int]) -> Callable[[Row], Row]:
        return picker([self._columns[term] for term in terms])
