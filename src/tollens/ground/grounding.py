"""Instances and witnesses for quantified formulas, over a set of terms that can grow.

A literal here is a signed node id that some question may need to be true. Quantified nodes stay opaque to the engines,
and axioms tie each to its instances. Invariant, after `saturate`: every universal literal has an instance for every
term, and every existential literal has a witness or is *open*. So a propositional model of the axioms in which each
true open literal has a true instance is a first-order model, and a refutation of the axioms is a first-order proof.
"""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Final, NamedTuple

from tollens.ground.substitution import Template
from tollens.logic.formula import EQUALS, IFF, IMPLIES, NOT, XOR, Atom, Quantifier
from tollens.logic.limits import Limits
from tollens.logic.table import Clause, Table

NODES_PER_INSTANCE: Final = 16
"""A larger body counts as several instances, so that the limit bounds time and memory."""


class Axiom(NamedTuple):
    """A clause that a certificate may state outright."""

    rule: str
    """One of "instance", "witness" and "equality"."""
    clause: Clause
    constant: str = ""


class Grounding:
    def __init__(self, table: Table, literals: Iterable[int], limits: Limits) -> None:
        """The table must hold the problem and nothing else: its constants are the first terms."""
        self.table = table
        self.axioms: list[Axiom] = []
        self.open: dict[int, list[int]] = {}
        """Each open literal, oldest first, with its instance for every term that is not a constant of the problem."""
        self.instances_made = 0
        self._limits = limits
        self._universals: dict[int, int] = {}  # how many terms each has been applied to
        self._templates: dict[int, Template] = {}
        self._seen: set[int] = set()
        self._unwitnessed: list[int] = []

        found = [symbol for symbol, _ in table.nodes if isinstance(symbol, Atom)]
        self.has_equality = any(atom.predicate == EQUALS for atom in found)
        self.monadic = all(len(atom.terms) == 1 or atom.predicate == EQUALS for atom in found)
        self.constants = dict.fromkeys(term for atom in found for term in atom.terms if isinstance(term, str))
        self._new_names = (name for number in count(1) if (name := f"w{number}") not in self.constants)
        self.terms: list[str] = []
        for constant in self.constants:
            self._add_term(constant)
        quantified = any(isinstance(symbol, Quantifier) for symbol, _ in table.nodes)
        self.first_order = quantified or bool(found)
        if quantified:
            for literal in literals:
                self._require(literal)
            # Existentials under no universal are finitely many, so all get a witness: that settles ∃*∀* problems.
            while self._unwitnessed:
                self._witness(self._unwitnessed.pop())
        if not self.terms:
            self.new_term()
        self.saturate()
        if self.open and len(self.terms) == len(self.constants):
            self.new_term()
            self.saturate()

    def new_term(self) -> str:
        name = next(self._new_names)
        self._add_term(name)
        return name

    def deepen(self, literals: Sequence[int]) -> None:
        """Give a witness to each of some open literals."""
        for literal in literals:
            del self.open[literal]
            self._witness(literal)
        self.saturate()

    def saturate(self) -> None:
        terms, known = self.terms, None
        while known != len(self._seen):
            known = len(self._seen)
            for literal, done in list(self._universals.items()):
                self._universals[literal] = len(terms)
                for term in terms[done:]:
                    self.axioms.append(Axiom("instance", (-literal, self._instance(literal, term)), term))
            self.open.update((literal, []) for literal in self._unwitnessed)
            self._unwitnessed.clear()
            for literal, instances in self.open.items():
                # A new term can stand for any named individual, so a model needs no instance for those.
                instances += [self._instance(literal, term) for term in terms[len(self.constants) + len(instances) :]]

    def charge(self, instances: int) -> None:
        self.instances_made += instances
        if self.instances_made > self._limits.ground_instances:
            raise self._limits.exceeded("ground_instances")

    def _add_term(self, name: str) -> None:
        self.terms.append(name)
        if self.has_equality:
            self.axioms.append(Axiom("equality", (self.table.node(Atom(EQUALS, (name, name))),)))

    def _witness(self, literal: int) -> None:
        term = self.new_term()
        self.axioms.append(Axiom("witness", (-literal, self._instance(literal, term)), term))

    def _instance(self, literal: int, term: str) -> int:
        template = self._templates.get(abs(literal))
        if template is None:
            template = self._templates[abs(literal)] = Template.of(self.table, abs(literal))
        self.charge(1 + template.size // NODES_PER_INSTANCE)
        instance = template.instance(self.table, term)
        if literal < 0:
            instance = -instance
        if template.nested:
            self._require(instance)
        return instance

    def _require(self, literal: int) -> None:
        """Take note of the outermost quantified literals on which the truth of a literal may rest."""
        nodes, seen = self.table.nodes, self._seen
        pending = [literal]
        while pending:
            literal = pending.pop()
            symbol, operands = nodes[abs(literal)]
            if not operands or literal in seen:
                continue
            seen.add(literal)
            sign = 1 if literal > 0 else -1
            if isinstance(symbol, Quantifier):
                if symbol.universal == (literal > 0):
                    self._universals[literal] = 0
                else:
                    self._unwitnessed.append(literal)
            elif symbol in (IFF, XOR):
                pending += (*operands, -operands[0], -operands[1])
            elif symbol in (NOT, IMPLIES):
                pending += (-sign * operands[0], *[sign * operand for operand in operands[1:]])
            else:
                pending += (sign * operands[0], sign * operands[1])
