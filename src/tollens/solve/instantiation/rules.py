"""A universal literal as the ways in which it can fail: its clauses, with the quantifiers moved out of them.

Each clause keeps only its own variables, so `∀x ∀y (P(x) ∧ Q(y))` has as many instances as there are terms, twice, and
not that number squared. A part that cannot be taken apart, or only at great length, stays whole as one leaf.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from functools import cached_property
from itertools import filterfalse, islice
from typing import Final

from tollens.logic.clause import Axiom, Clause
from tollens.logic.formula import FALSE, IFF, TRUE, XOR, Quantifier
from tollens.logic.graph import Graph
from tollens.logic.records import NamedTuple
from tollens.logic.signature import EQUALITY, Function, is_coinciding
from tollens.logic.sorts import INDIVIDUAL
from tollens.solve.instantiation.polarity import is_disjunctive, is_universal, outer_quantified, signed_parts
from tollens.solve.instantiation.queries import Query
from tollens.solve.instantiation.substitution import FreeVariables, Substitution, Templates
from tollens.solve.instantiation.tables import Row, Tables
from tollens.solve.instantiation.universe import nodes_under
from tollens.solve.instantiation.work import Work

MOST_CLAUSES: Final = 1_024
MOST_MULTIPLIED: Final = 32
"""How many clauses may come of distributing one conjunction over another."""
LONGEST_CLAUSE: Final = 128
LOOKUPS_A_NODE: Final = 8
MOST_TERMS: Final = 64
"""An atom with more is not looked up, as the time to plan that grows with their square."""


class _Part(NamedTuple):
    leaves: Clause
    conditions: Clause = ()
    """Signed atoms. Wherever one of them is false, the formula does not need this clause."""
    binders: Clause = ()
    """The universal literals around the leaves, outer ones first. No two bind the same variable."""


class Rule:
    """One clause of a universal literal. It can fail only for a row of terms that meets the conditions."""

    def __init__(self, graph: Graph, free: FreeVariables, literal: int, part: _Part, applied: set[Row]) -> None:
        self.literal = literal
        self.leaves, self.conditions, self.binders = part
        self.variables = sorted({variable for leaf in self.leaves for variable in free.of(abs(leaf))})
        self.applied = applied
        """The rows that have had an instance. Rules that differ only in their conditions share it."""
        self._graph, self._free = graph, free
        self._queries: dict[int, Query] = {}

    def _failures(self, seeded: int = 0) -> Query:
        """The rows that meet the conditions in a model, where an atom is false unless it is listed as true."""
        if seeded not in self._queries:
            facts, terms = [atom for atom in self.conditions if atom > 0], self._graph.nodes[abs(seeded)][1]
            self._queries[seeded] = Query(self._graph, self.variables, self.conditions, facts, terms)
        return self._queries[seeded]

    @cached_property
    def is_definite(self) -> bool:
        """Whether it can be met in just one way once its conditions are true: by one more fact."""
        heads = [leaf for leaf in self.leaves if leaf > 0]
        is_plain = all(-leaf in self.conditions for leaf in self.leaves)
        return is_plain and len(heads) == 1 and self._graph.nodes[heads[0]][0] != EQUALITY

    @cached_property
    def is_guarded(self) -> bool:
        """Whether it can fail only for individuals who are in some fact."""
        facts = (atom for atom in self.conditions if atom > 0 and self._graph.nodes[atom][0] != EQUALITY)
        return not set(self.variables).difference(*map(self._free.of, facts))

    @cached_property
    def _substitution(self) -> Substitution:
        return Substitution(self._graph, self._free, self.leaves, self.variables)

    @cached_property
    def depth(self) -> int:
        """How many quantifiers stand above its atoms, counting those inside its leaves as one."""
        return len(self.binders) + any(any(outer_quantified(self._graph, leaf, set())) for leaf in self.leaves)

    def suspects(self, tables: Tables, domain: Container[int], most: int, work: Work) -> list[Row]:
        """Some rows that meet the conditions in a model and have had no instance. With none, the clause holds there."""
        query = self._failures()
        rows = map(query.values, query.rows(tables, domain, work.look_up))
        return list(islice(filterfalse(self.applied.__contains__, rows), most))

    def breaches(self, tables: Tables, seeds: Mapping[int, list[Row]], work: Work) -> Iterator[Row]:
        """As `suspects`, one at a time. With `seeds`, only those in which some condition is about one of its seeds."""
        for condition, rows in seeds.items() or [(0, [()])]:
            query = self._failures(condition)
            found = query.rows(tables, tables.individuals, work.look_up, rows)
            yield from filterfalse(self.applied.__contains__, map(query.values, found))

    def clause(self, row: Row, work: Work) -> Clause:
        work.make(len(self._substitution.steps) // 2)
        self.applied.add(row)
        return (-self.literal, *dict.fromkeys(self._substitution.apply(row)))

    def axioms(self, row: Row, anyone: int, templates: Templates) -> Iterator[Axiom]:
        """Instances from which the clause for a row follows. `anyone` is put for the variables that it lacks."""
        terms, binders = dict(zip(self.variables, row, strict=True)), list(self.binders)
        while binders:
            literal, template = binders[0], templates[abs(binders[0])]
            term = terms.get(template.variable, anyone)
            images = template.images(self._graph, term)
            instance, *binders = (
                images.get(node, node) if node > 0 else -images.get(-node, -node)
                for node in (template.body if literal > 0 else -template.body, *binders[1:])
            )
            yield Axiom("instance", (-literal, instance), term)


class Rules(dict[int, list[Rule]]):
    """The rules of each universal literal, worked out when first asked for."""

    def __init__(self, graph: Graph, work: Work) -> None:
        self.free = FreeVariables(graph)
        self._graph, self._work = graph, work
        self._parts: dict[int, list[_Part]] = {}
        self._bound: dict[int, frozenset[int]] = {}  # the variables that the binders of those parts may bind

    def __missing__(self, literal: int) -> list[Rule]:
        pending = [literal]
        while pending:
            if pending[-1] in self._parts:
                pending.pop()
            elif unseen := [part for part in self._operands(pending[-1]) if part not in self._parts]:
                pending += unseen
            else:
                self._take_apart(pending.pop())
        applied: dict[tuple[Clause, Clause], set[Row]] = defaultdict(set)
        self[literal] = [
            Rule(self._graph, self.free, literal, part, applied[part.leaves, part.binders])
            for part in self._parts[literal]
        ]
        return self[literal]

    def _operands(self, literal: int) -> list[int]:
        return signed_parts(self._graph, literal) if self._graph.operands(abs(literal)) else []

    def _take_apart(self, literal: int) -> None:
        operands = self._operands(literal)
        parts = self._parts[literal] = self._combine(literal, operands)
        own = [self._variable(literal)] if is_universal(self._graph, literal) else []
        inner = [self._bound[operand] for operand in operands] if any(part.binders for part in parts) else []
        bound = self._bound[literal] = frozenset(own).union(*inner)
        self._work.look_up(LOOKUPS_A_NODE + len(parts) * (16 + len(bound)) // 64)

    def _combine(self, literal: int, operands: list[int]) -> list[_Part]:
        op = self._graph.nodes[abs(literal)][0]
        if op in (TRUE, FALSE):
            return [] if (op == TRUE) == (literal > 0) else [_Part(())]
        if not operands:
            return [_Part((literal,), (-literal,) if self._can_be_looked_up(abs(literal)) else ())]
        if isinstance(op, Quantifier):
            bind = self._for_all if is_universal(self._graph, literal) else self._for_some
            return bind(literal, operands[0])
        if len(operands) == 1:
            return self._parts[operands[0]]
        left, right = operands[:2]
        if op in (IFF, XOR):
            right = right if (op == IFF) == (literal > 0) else -right
            parts = self._either(-left, right) + self._either(left, -right)
        elif is_disjunctive(self._graph, literal):
            parts = self._either(left, right)
        else:
            parts = self._parts[left] + self._parts[right]
        return [_Part((literal,))] if len(parts) > MOST_CLAUSES else parts

    def _either(self, left: int, right: int) -> list[_Part]:
        fewer, more = sorted((left, right), key=lambda literal: len(self._parts[literal]))
        these, those = self._extensible(fewer), self._extensible(more)
        too_many = len(these) > 1 and len(these) * len(those) > MOST_MULTIPLIED
        if too_many or not self._bound[left].isdisjoint(self._bound[right]):
            those = [_Part((more,))]
        self._work.look_up(2 * len(these) * len(those))
        pairs = ((this, that) if fewer == left else (that, this) for this in these for that in those)
        return [_Part(a.leaves + b.leaves, a.conditions + b.conditions, a.binders + b.binders) for a, b in pairs]

    def _extensible(self, literal: int) -> list[_Part]:
        parts = self._parts[literal]
        return [_Part((literal,))] if any(len(part.leaves) >= LONGEST_CLAUSE for part in parts) else parts

    def _for_all(self, literal: int, body: int) -> list[_Part]:
        parts = self._parts[body]
        if self._variable(literal) in self._bound[body]:
            parts = [_Part((body,))]
        self._work.look_up(len(parts))
        return [_Part(leaves, conditions, (literal, *binders)) for leaves, conditions, binders in parts]

    def _for_some(self, literal: int, body: int) -> list[_Part]:
        """It stays whole. It is true wherever each clause of its body has a true atom that is not about the witness."""
        ways: dict[Clause, None] = {}
        inner = self._bound[body] | {self._variable(literal)}
        for part in self._parts[body]:
            self._work.look_up(2 + len(part.conditions))
            ways[tuple([atom for atom in part.conditions if inner.isdisjoint(self.free.of(abs(atom)))])] = None
        return [_Part((literal,), conditions) for conditions in ways]

    def _variable(self, quantified: int) -> int:
        quantifier = self._graph.nodes[abs(quantified)][0]
        assert isinstance(quantifier, Quantifier)
        return self._graph.node(quantifier.variable)

    def _can_be_looked_up(self, atom: int) -> bool:
        """Only the theories know the value of a coincidence, or of an atom with a number in it."""
        op, terms = self._graph.nodes[atom]
        if not isinstance(op, Function):
            return True
        if is_coinciding(op):
            return False
        under = nodes_under(self._graph, terms)
        return len(under) <= MOST_TERMS and all(self._graph.sort(term) == INDIVIDUAL for term in under)
