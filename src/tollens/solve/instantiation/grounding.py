"""Instances and witnesses for quantified formulas, over a set of terms that can grow.

A literal here is a signed node id that some question may need to be true. Quantified nodes stay opaque to the engines,
and axioms tie each to its instances. Invariant, after `saturate`: every universal literal has an instance for every
term or is *deferred*, and every existential literal has a witness or is *open*. So a propositional model of the axioms
is a first-order model if each true open literal has a true instance and `repair` adds nothing. A refutation of the
axioms is a first-order proof.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Final, NamedTuple, cast

from tollens.logic.formula import EQUALS, Atom, Quantifier, Variable
from tollens.logic.limits import Limits
from tollens.logic.table import Clause, Table
from tollens.solve.instantiation.equality import Identities, ground_atoms
from tollens.solve.instantiation.polarity import outer_quantified
from tollens.solve.instantiation.substitution import Template
from tollens.solve.instantiation.triggers import Row, Trigger

NODES_PER_INSTANCE: Final = 16
"""A larger body counts as several instances, so that the limit bounds time and memory."""

LOOKUPS_PER_INSTANCE: Final = 16
MOST_EAGER_ROWS: Final = 200
"""A rule whose variables can be filled in more ways than this is applied only where a model calls for it."""


class Axiom(NamedTuple):
    """A clause that a certificate may state outright."""

    rule: str
    """One of "instance", "witness" and "equality"."""
    clause: Clause
    constant: str = ""


class Grounding:
    def __init__(self, table: Table, limits: Limits) -> None:
        self.table = table
        self.axioms: list[Axiom] = []
        self.open: dict[int, list[int]] = {}
        """Each open literal, oldest first, with its instance for every term that is not a constant of the problem."""
        self.terms: list[str] = []
        self.constants: dict[str, None] = {}
        self.invented: set[str] = set()
        """The names that were made up here. A formula that uses one cannot be admitted."""
        self.first_order = False
        self.monadic = True
        self.instances_made = 0
        self._limits = limits
        self._problem_nodes = 0
        self._has_equality = False
        self._unnamed: list[str] = []  # the terms that are not constants of the problem
        self._numbers = count(1)
        self._universals: dict[int, int] = {}  # how many terms each has been applied to
        self._deferred: dict[int, tuple[Trigger, set[Row]]] = {}  # with the rows that each has been applied to
        self._inner: dict[tuple[int, str], list[int]] = {}  # the quantified literals in each instance made for those
        self._templates: dict[int, Template] = {}
        self._seen: set[int] = set()
        self._unwitnessed: list[int] = []

    def admit(self, literals: Iterable[int]) -> None:
        """Take in what is new in the table, and some literals, and start to count instances afresh.

        What was admitted before decides nothing: its terms may stand for any individual, and its axioms are valid.
        """
        self.instances_made = 0
        self._take_in_new_nodes()
        if not self.first_order:
            return
        for literal in literals:
            self._require(literal)
        # Existentials under no universal are finitely many, so all get a witness: that settles ∃*∀* problems.
        while self._unwitnessed:
            self._witness(self._unwitnessed.pop())
        if not self.terms:
            self.new_term()
        self.saturate()
        if self.open and not self._unnamed:
            self.new_term()
            self.saturate()

    def _take_in_new_nodes(self) -> None:
        symbols = [symbol for symbol, _ in self.table.nodes[self._problem_nodes :] if isinstance(symbol, tuple)]
        self._problem_nodes = len(self.table.nodes)
        found = [symbol for symbol in symbols if isinstance(symbol, Atom) and symbol.terms]
        self.first_order |= bool(found) or any(isinstance(symbol, Quantifier) for symbol in symbols)
        self.monadic &= all(len(atom.terms) == 1 or atom.predicate == EQUALS for atom in found)
        if not self._has_equality and any(atom.predicate == EQUALS for atom in found):
            self._has_equality = True
            for term in self.terms:
                self._state_identity(term)
        for name in dict.fromkeys(term for atom in found for term in atom.terms if isinstance(term, str)):
            if name not in self.constants and name not in self.invented:
                self.constants[name] = None
                self._add_term(name)

    def new_term(self) -> str:
        name = self._new_name()
        self._unnamed.append(name)
        self._add_term(name)
        return name

    def _new_name(self) -> str:
        name = next(name for number in self._numbers if (name := f"w{number}") not in self.constants)
        self.invented.add(name)
        return name

    def deepen(self, literals: Sequence[int]) -> None:
        """Give a witness to each of some open literals."""
        for literal in literals:
            del self.open[literal]
            self._witness(literal)
        self.saturate()

    def saturate(self) -> None:
        terms, known = self.terms, None
        while known != (len(self._seen), len(terms)):
            known = len(self._seen), len(terms)
            for literal, done in list(self._universals.items()):
                if done == len(terms) or self._defer(literal):
                    continue
                self._universals[literal] = len(terms)
                for term in terms[done:]:
                    self.axioms.append(Axiom("instance", (-literal, self._instance(literal, term)), term))
            while self._unwitnessed:
                literal = self._unwitnessed.pop()
                # The problem's own closed parts are finitely many too, and a chase for new terms could starve them.
                if abs(literal) < self._problem_nodes or not self._template(literal).affected:
                    self._witness(literal)
                else:
                    self.open[literal] = []
            for literal, instances in self.open.items():
                # A new term can stand for any named individual, so a model needs no instance for those.
                instances += [self._instance(literal, term) for term in self._unnamed[len(instances) :]]

    def repair(self, values: Mapping[int, bool]) -> bool:
        """Add the axioms of equality and the deferred instances that a propositional model may break. False if none."""
        if not (self._has_equality or self._deferred):
            return False
        known = len(self.axioms)
        identities = Identities(self.table, values)
        if broken := identities.broken_axioms():
            self._charge(len(broken))
            self.axioms += [Axiom("equality", clause) for clause in broken]
        elif self._deferred:
            self._apply_deferred(values, identities)
        return len(self.axioms) > known

    def _charge_lookups(self, lookups: int) -> None:
        self._charge(lookups // LOOKUPS_PER_INSTANCE)

    def _charge(self, instances: int) -> None:
        self.instances_made += instances
        if self.instances_made > self._limits.ground_instances:
            raise self._limits.exceeded("ground_instances")

    def _add_term(self, name: str) -> None:
        self.terms.append(name)
        if self._has_equality:
            self._state_identity(name)

    def _state_identity(self, name: str) -> None:
        self.axioms.append(Axiom("equality", (self.table.node(Atom(EQUALS, (name, name))),)))

    def _witness(self, literal: int) -> None:
        # A quantifier that binds nothing needs a name for the certificate's sake, but no individual.
        term = self.new_term() if self._template(literal).affected else self._new_name()
        self.axioms.append(Axiom("witness", (-literal, self._instance(literal, term)), term))

    def _template(self, literal: int) -> Template:
        template = self._templates.get(abs(literal))
        if template is None:
            template = self._templates[abs(literal)] = Template.of(self.table, abs(literal))
        return template

    def _instance(self, literal: int, term: str, required: bool = True) -> int:
        template = self._template(literal)
        self._charge(1 + template.size // NODES_PER_INSTANCE)
        instance = template.instance(self.table, term)
        if literal < 0:
            instance = -instance
        if template.nested and required:
            self._require(instance)
        return instance

    def _require(self, literal: int) -> None:
        for quantified in outer_quantified(self.table, literal, self._seen):
            if self._quantifier(quantified).universal == (quantified > 0):
                self._universals[quantified] = 0
            else:
                self._unwitnessed.append(quantified)

    def _quantifier(self, literal: int) -> Quantifier:
        return cast(Quantifier, self.table.nodes[abs(literal)][0])

    def _defer(self, literal: int) -> bool:
        """Leave a universal literal to `repair`, if it has a trigger and too many instances to make them all."""
        trigger = Trigger.of(self.table, literal) if self._template(literal).nested else None
        if trigger is None or len(self.terms) ** len(trigger.variables) <= MOST_EAGER_ROWS:
            return False
        del self._universals[literal]
        self._deferred[literal] = trigger, set()
        return True

    def _apply_deferred(self, values: Mapping[int, bool], identities: Identities) -> None:
        roots = {term: identities.root(term) for term in self.terms}
        facts: dict[tuple[str, int], dict[Row, None]] = {}
        for _, predicate, terms, value in ground_atoms(self.table, values):
            if value:
                facts.setdefault((predicate, len(terms)), {})[tuple(map(roots.__getitem__, terms))] = None
        self._charge_lookups(len(values))
        for literal, (trigger, done) in self._deferred.items():
            if values.get(abs(literal)) == (literal > 0):
                for row in trigger.rows(facts, roots, self._charge_lookups):
                    if row not in done:
                        done.add(row)
                        self._apply(literal, dict(zip(trigger.variables, row, strict=True)))

    def _apply(self, literal: int, row: dict[Variable, str]) -> None:
        """Add the instances that lead from a deferred literal to what it says of one row."""
        pending = [literal]
        while pending:
            literal = pending.pop()
            term = row[self._quantifier(literal).variable]
            if (literal, term) not in self._inner:
                instance = self._instance(literal, term, required=False)
                self.axioms.append(Axiom("instance", (-literal, instance), term))
                nested = self._template(literal).nested
                self._inner[literal, term] = list(outer_quantified(self.table, instance, set())) if nested else []
            pending += self._inner[literal, term]
