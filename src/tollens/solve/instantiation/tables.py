"""A solution as relations between individuals, indexed for joins. Each individual is the term that stands for it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import product
from operator import itemgetter

from tollens.logic.graph import Graph, Op
from tollens.logic.records import NamedTuple
from tollens.logic.signature import EQUALITY

Row = tuple[int, ...]
Charge = Callable[[int], None]


class Relation(NamedTuple):
    op: Op | None
    """None for the one-place relation that holds of all the domain."""
    value: bool | None
    """The value of the atoms. None for a function, whose rows end in its value."""


class Access(NamedTuple):
    """A way to look a relation up: by what is in some places, for what is in others."""

    relation: Relation
    known: Row
    wanted: Row
    repeats: tuple[tuple[int, int], ...]
    """Pairs of places that must agree."""


class Tables:
    def __init__(
        self, graph: Graph, domain: Sequence[int], individuals: Mapping[int, int], atoms: Iterable[tuple[int, bool]]
    ) -> None:
        """`individuals` gives what each term stands for. A term or an atom with a part not in it is left out."""
        self.domain = domain
        self.individuals = individuals
        self.functions: dict[Op, dict[Row, int]] = {}
        self.defaults: dict[Op, int] = {}
        """The value of a function where its table has none."""
        self.is_total = False
        nodes, individual_of = graph.nodes, individuals.get
        for term, individual in individuals.items():
            op, arguments = nodes[term]
            if arguments and all(row := tuple([individual_of(one, 0) for one in arguments])):
                self.functions.setdefault(op, {})[row] = individual
        self.facts: dict[tuple[Op | None, bool | None], dict[Row, None]] = {}
        for atom, value in atoms:
            op, arguments = nodes[atom]
            if all(row := tuple([individual_of(one, 0) for one in arguments])):
                self.facts.setdefault((op, value), {})[row] = None
        self.facts[EQUALITY, True] = dict.fromkeys([(one, one) for one in individuals.values()])
        apart = self.facts.get((EQUALITY, False), {})
        apart.update(dict.fromkeys([pair[::-1] for pair in apart]))
        self.facts[None, True] = dict.fromkeys([(one,) for one in domain])
        self._indexes: dict[tuple[Op | None, bool | None], dict[Access, dict[Row, list[Row]]]] = {}

    def set_domain(self, domain: Sequence[int]) -> None:
        """For tables without functions."""
        self.domain = domain
        for relation, places in (((EQUALITY, True), 2), ((None, True), 1)):
            self.facts[relation] = dict.fromkeys([(one,) * places for one in domain])
            self._indexes.pop(relation, None)

    def change(self, predicate: Op, row: Row, value: bool) -> Collection[Row]:
        """Make a fact of what was none, or the reverse. Gives the predicate's facts."""
        relation = predicate, True
        facts = self.facts.setdefault(relation, {})
        if value:
            facts[row] = None
            for access, index in self._indexes.get(relation, {}).items():
                _enter([row], access, index)
        else:
            del facts[row]
            self._indexes.pop(relation, None)
        return facts

    def make_total(self) -> None:
        """The value that was last needed is a good guess at one that does everywhere else."""
        self.is_total = True
        self.defaults = {op: next(reversed(table.values())) for op, table in self.functions.items()}

    def default(self, function: Op) -> int:
        """0 says that there is no such term."""
        return self.defaults.get(function, self.domain[0]) if self.is_total else 0

    def has_rows(self, relation: Relation) -> bool:
        return relation in self.facts or (relation.value is None and (self.is_total or relation.op in self.functions))

    def index(self, access: Access, charge: Charge) -> dict[Row, list[Row]]:
        indexes = self._indexes.setdefault(access.relation, {})
        index = indexes.get(access)
        if index is None:
            rows = self._rows(access.relation, len(access.known) + len(access.wanted) + len(access.repeats), charge)
            charge(len(rows))
            index = indexes[access] = {}
            _enter(rows, access, index)
        return index

    def _rows(self, relation: Relation, places: int, charge: Charge) -> Collection[Row]:
        if relation.op is None or relation.value is not None:
            return self.facts.get(relation, ())
        table = self.functions.get(relation.op, {})
        if not self.is_total:
            return [(*row, value) for row, value in table.items()]
        charge(2 * places * len(self.domain) ** (places - 1))
        default = self.default(relation.op)
        return [(*row, table.get(row, default)) for row in product(self.domain, repeat=places - 1)]


def _enter(rows: Collection[Row], access: Access, index: dict[Row, list[Row]]) -> None:
    for this, that in access.repeats:
        rows = [row for row in rows if row[this] == row[that]]
    for key, rest in zip(map(picker(access.known), rows), map(picker(access.wanted), rows), strict=True):
        index.setdefault(key, []).append(rest)


def picker(places: Sequence[int]) -> Callable[[Row], Row]:
    """Gives a tuple however few the places are."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))
