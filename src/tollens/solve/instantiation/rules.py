"""A universal literal as the ways in which it can fail: its clauses, with the quantifiers moved out of them.

Each clause keeps only its own variables, so `∀x ∀y (P(x) ∧ Q(y))` has as many instances as there are terms, twice, and
not that number squared. A part that cannot be taken apart, or only at great length, stays whole as one leaf.
"""

from collections.abc import Container, Iterator
from functools import cached_property
from itertools import filterfalse, islice
from typing import Final, NamedTuple

from tollens.logic.clause import Axiom, Clause
from tollens.logic.formula import FALSE, IFF, TRUE, XOR, Quantifier
from tollens.logic.graph import Graph
from tollens.logic.signature import Function
from tollens.logic.sorts import INDIVIDUAL
from tollens.solve.instantiation.polarity import is_disjunctive, is_universal, outer_quantified, signed_parts
from tollens.solve.instantiation.queries import Query
from tollens.solve.instantiation.substitution import FreeVariables, Substitution, Templates
from tollens.solve.instantiation.tables import Row, Tables
from tollens.solve.instantiation.universe import nodes_under
from tollens.solve.instantiation.work import Work

MOST_CLAUSES: Final = 256
MOST_MULTIPLIED: Final = 32
"""How many clauses may come of distributing one conjunction over another."""
LONGEST_CLAUSE: Final = 96


class _Part(NamedTuple):
    leaves: Clause
    conditions: Clause = ()
    """Signed atoms. Wherever one of them is false, the formula does not need this clause."""
    binders: Clause = ()
    """The universal literals around the leaves, outer ones first. No two bind the same variable."""


class Rule:
    """One clause of a universal literal. It can fail only for a row of terms that meets the conditions."""

    def __init__(self, graph: Graph, free: FreeVariables, literal: int, part: _Part) -> None:
        self.literal = literal
        self.leaves, self.conditions, self.binders = part
        self.variables = sorted({variable for leaf in self.leaves for variable in free.of(abs(leaf))})
        self.applied: set[Row] = set()
        self._graph, self._free = graph, free

    @cached_property
    def _failures(self) -> Query:
        """The rows that meet the conditions in a model, where an atom is false unless it is listed as true."""
        return Query(self._graph, self.variables, self.conditions, [atom for atom in self.conditions if atom > 0])

    @cached_property
    def _substitution(self) -> Substitution:
        return Substitution(self._graph, self._free, self.leaves, self.variables)

    @cached_property
    def depth(self) -> int:
        """How many quantifiers stand above its atoms, counting those inside its leaves as one."""
        return len(self.binders) + any(any(outer_quantified(self._graph, leaf, set())) for leaf in self.leaves)

    def suspects(self, tables: Tables, domain: Container[int], most: int, work: Work) -> list[Row]:
        """Some rows that meet the conditions in a model and have had no instance. With none, the clause holds there."""
        rows = map(self._failures.values, self._failures.rows(tables, domain, work.look_up))
        return list(islice(filterfalse(self.applied.__contains__, rows), most))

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

    def __init__(self, graph: Graph) -> None:
        self.free = FreeVariables(graph)
        self._graph = graph
        self._parts: dict[int, list[_Part]] = {}

    def __missing__(self, literal: int) -> list[Rule]:
        pending = [literal]
        while pending:
            if pending[-1] in self._parts:
                pending.pop()
            elif unseen := [part for part in self._operands(pending[-1]) if part not in self._parts]:
                pending += unseen
            else:
                self._parts[pending[-1]] = self._combine(pending[-1])
        rules = self[literal] = [Rule(self._graph, self.free, literal, part) for part in self._parts[literal]]
        return rules

    def _operands(self, literal: int) -> list[int]:
        return signed_parts(self._graph, literal) if self._graph.operands(abs(literal)) else []

    def _combine(self, literal: int) -> list[_Part]:
        op, operands = self._graph.nodes[abs(literal)][0], self._operands(literal)
        if op in (TRUE, FALSE):
            return [] if (op == TRUE) == (literal > 0) else [_Part(())]
        if not operands:
            return [_Part((literal,), (-literal,) if self._is_about_individuals(abs(literal)) else ())]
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
        too_long = any(len(part.leaves) + len(part.binders) > LONGEST_CLAUSE for part in parts)
        return [_Part((literal,))] if too_long or len(parts) > MOST_CLAUSES else parts

    def _either(self, left: int, right: int) -> list[_Part]:
        fewer, more = sorted((left, right), key=lambda literal: len(self._parts[literal]))
        these, those = self._parts[fewer], self._parts[more]
        too_many = len(these) > 1 and len(these) * len(those) > MOST_MULTIPLIED
        if too_many or not self._bound_in(these).isdisjoint(self._bound_in(those)):
            those = [_Part((more,))]
        pairs = ((this, that) if fewer == left else (that, this) for this in these for that in those)
        return [_Part(a.leaves + b.leaves, a.conditions + b.conditions, a.binders + b.binders) for a, b in pairs]

    def _for_all(self, literal: int, body: int) -> list[_Part]:
        parts = self._parts[body]
        if self._variable(literal) in self._bound_in(parts) or any(len(p.binders) > LONGEST_CLAUSE for p in parts):
            parts = [_Part((body,))]
        return [part._replace(binders=(literal, *part.binders)) for part in parts]

    def _for_some(self, literal: int, body: int) -> list[_Part]:
        """It stays whole. It is true wherever each clause of its body has a true atom that is not about the witness."""
        ways: dict[Clause, None] = {}
        for part in self._parts[body]:
            inner = {self._variable(literal), *self._bound_in([part])}
            ways[tuple([atom for atom in part.conditions if inner.isdisjoint(self.free.of(abs(atom)))])] = None
        return [_Part((literal,), conditions) for conditions in (ways if len(ways) ** 2 < MOST_MULTIPLIED else [()])]

    def _bound_in(self, parts: list[_Part]) -> set[int]:
        return {self._variable(binder) for part in parts for binder in part.binders}

    def _variable(self, quantified: int) -> int:
        quantifier = self._graph.nodes[abs(quantified)][0]
        assert isinstance(quantifier, Quantifier)
        return self._graph.node(quantifier.variable)

    def _is_about_individuals(self, atom: int) -> bool:
        """Only the theories know the value of an atom with a number in it."""
        op, terms = self._graph.nodes[atom]
        if not isinstance(op, Function):
            return True
        return all(self._graph.sort(term) == INDIVIDUAL for term in nodes_under(self._graph, terms))
