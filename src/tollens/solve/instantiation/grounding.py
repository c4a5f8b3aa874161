"""Instances and witnesses for quantified formulas, over a set of terms that can grow.

A literal here is a signed node id that some question may need to be true. Quantified nodes stay opaque to the engines,
and axioms tie each to its instances. Invariant, after `saturate`: every universal literal has an instance for every
term or is *deferred*, and every existential literal has a witness or is *open*. So a propositional model of the axioms
is a first-order model if the theories accept it, each true open literal has a true instance, and `repair` adds nothing.
A refutation of the axioms is a first-order proof.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.formula import EQUALS
from tollens.logic.graph import Graph, Op
from tollens.logic.limits import Limits
from tollens.logic.sorts import BOOL, INDIVIDUAL, NUMBER
from tollens.solve.instantiation.polarity import is_universal, outer_quantified
from tollens.solve.instantiation.substitution import Template
from tollens.solve.instantiation.triggers import Row, Trigger
from tollens.solve.instantiation.universe import Universe, nodes_under
from tollens.solve.theories.theory import Assignment, ground_atoms

NODES_PER_INSTANCE: Final = 16
"""A larger body counts as several instances, so that the limit bounds time and memory."""

LOOKUPS_PER_INSTANCE: Final = 16
MOST_EAGER_ROWS: Final = 200
"""A rule whose variables can be filled in more ways than this is applied only where a model calls for it."""


class Grounding:
    def __init__(self, graph: Graph, limits: Limits) -> None:
        self.graph = graph
        self.universe = Universe(graph)
        self.axioms: list[Axiom] = []
        self.open: dict[int, list[int]] = {}
        """Each open literal, oldest first, with its instance for every unnamed term."""
        self.open_terms: dict[int, list[int]] = {}
        """Each application that has stood for an individual outside the universe, with its equation to each unnamed."""
        self.lookups = 0
        """They take time but leave nothing behind, so each search for a model may start this count afresh."""
        self._instances = 0
        self._limits = limits
        self._universals: dict[int, int] = {}  # how many terms each has been applied to
        self._deferred: dict[int, tuple[Trigger, set[Row]]] = {}  # with the rows that each has been applied to
        self._inner: dict[tuple[int, int], list[int]] = {}  # the universal literals in each instance made for those
        self._templates: dict[int, Template] = {}
        self._seen: set[int] = set()
        self._unwitnessed: list[int] = []
        self._needs_unnamed = False

    @property
    def work(self) -> int:
        """What counts against the limit on instances."""
        return self._instances + self.lookups // LOOKUPS_PER_INSTANCE

    def admit(self, literals: Sequence[int]) -> None:
        """Take in what is new in the graph, and some literals, and start to count work afresh.

        What was admitted before decides nothing: its terms may stand for any individual, and its axioms are valid.
        """
        self._instances = self.lookups = 0
        universe = self.universe
        universe.take_in_new_nodes()
        if not universe.first_order:
            return
        if universe.has_functions:
            universe.take_in_applications(literals)
        for literal in literals:
            self._require(literal)
        # Existentials under no universal are finitely many, so all get a witness: that settles ∃*∀* problems.
        while self._unwitnessed:
            self._witness(self._unwitnessed.pop())
        if not universe.terms:
            universe.new_term()
        self.saturate()
        if (self.open or self._needs_unnamed) and not universe.unnamed:
            universe.new_term()
            self.saturate()

    def deepen(self, literals: Sequence[int]) -> None:
        """Give a witness to each of some open literals, and take up each of some open terms."""
        for literal in literals:
            if self.open_terms.pop(literal, None) is not None:
                self.universe.add(literal)
            else:
                del self.open[literal]
                self._witness(literal)
        self.saturate()

    def saturate(self, add_terms: bool = True) -> None:
        terms, known = self.universe.terms, None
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
                if (add_terms and abs(literal) < self.universe.problem_nodes) or not self._template(literal).affected:
                    self._witness(literal)
                else:
                    self.open[literal] = []
            for literal, instances in self.open.items():
                # A new term can stand for any named individual, so a model needs no instance for those.
                instances += [self._instance(literal, term) for term in self.universe.unnamed[len(instances) :]]
        for term, equations in self.open_terms.items():
            unnamed = self.universe.unnamed[len(equations) :]
            self.charge(len(unnamed))
            equations += [self.graph.apply(EQUALS, BOOL, term, other) for other in unnamed]

    def open_strays(self, values: Assignment, roots: Mapping[int, int]) -> bool:
        """Open the applications that stand for no individual of the universe. False if there are none."""
        graph, universe = self.graph, self.universe
        if not (universe.has_functions and universe.quantified):
            return False
        met = {roots.get(term, term) for term in universe.terms}
        known = len(self.open_terms)
        for node in nodes_under(graph, (atom.node for atom in ground_atoms(graph, values))):
            if graph.sort(node) == INDIVIDUAL and roots.get(node, node) not in met:
                met.add(roots.get(node, node))
                self.open_terms[node] = []
        self._charge_lookups(len(values))
        if len(self.open_terms) == known:
            return False
        if not universe.unnamed:
            universe.new_term()
        self.saturate(add_terms=False)
        return True

    def repair(self, values: Assignment, term_values: Mapping[int, int]) -> bool:
        """Add the deferred instances that a model may break. False if there are none.

        It adds no term, so the models that were found since the last new term stay models.
        """
        if not self._deferred:
            return False
        known = len(self.axioms)
        first: dict[int, int] = {}
        roots = {term: first.setdefault(term_values.get(term, term), term) for term in self.universe.terms}
        facts: dict[Op, dict[Row, None]] = {}
        for _, predicate, terms, value in ground_atoms(self.graph, values):
            if value and NUMBER not in predicate.arguments:
                row = tuple([first.get(term_values.get(term, term), 0) for term in terms])
                if all(row):
                    facts.setdefault(predicate, {})[row] = None
        self._charge_lookups(len(values))
        for literal, (trigger, done) in self._deferred.items():
            if values.get(abs(literal)) == (literal > 0):
                for row in trigger.rows(facts, roots, self._charge_lookups):
                    if row not in done:
                        done.add(row)
                        self._apply(literal, dict(zip(trigger.variables, row, strict=True)))
        if self._unwitnessed:
            self.saturate(add_terms=False)
        return len(self.axioms) > known

    def _charge_lookups(self, lookups: int) -> None:
        self.lookups += lookups
        self.charge(0)

    def charge(self, instances: int) -> None:
        self._instances += instances
        if self.work > self._limits.ground_instances:
            raise self._limits.exceeded("ground_instances")

    def _witness(self, literal: int) -> None:
        # A quantifier that binds nothing needs a name for the certificate's sake, but no individual.
        term = self.universe.new_term() if self._template(literal).affected else self.universe.new_constant()
        self.axioms.append(Axiom("witness", (-literal, self._instance(literal, term)), term))

    def _template(self, literal: int) -> Template:
        template = self._templates.get(abs(literal))
        if template is None:
            template = self._templates[abs(literal)] = Template.of(self.graph, abs(literal))
        return template

    def _instance(self, literal: int, term: int, required: bool = True) -> int:
        template = self._template(literal)
        self.charge(1 + template.size // NODES_PER_INSTANCE)
        instance = template.instance(self.graph, term)
        if literal < 0:
            instance = -instance
        if template.nested and required:
            self._require(instance)
        return instance

    def _require(self, literal: int) -> None:
        for quantified in outer_quantified(self.graph, literal, self._seen):
            if is_universal(self.graph, quantified):
                self._universals[quantified] = 0
            else:
                self._unwitnessed.append(quantified)

    def _defer(self, literal: int) -> bool:
        """Leave a universal literal to `repair`, if it has a trigger and too many instances to make them all."""
        trigger = Trigger.of(self.graph, literal) if self._template(literal).nested else None
        if trigger is None:
            return False
        if len(self.universe.terms) ** (len(trigger.variables) + trigger.has_existential) <= MOST_EAGER_ROWS:
            return False
        del self._universals[literal]
        self._deferred[literal] = trigger, set()
        self._needs_unnamed |= trigger.has_existential
        return True

    def _apply(self, literal: int, row: dict[int, int]) -> None:
        """Add the instances that lead from a deferred literal to what it says of one row."""
        pending = [literal]
        while pending:
            literal = pending.pop()
            template = self._template(literal)
            term = row[template.variable]
            if (literal, term) not in self._inner:
                instance = self._instance(literal, term, required=False)
                self.axioms.append(Axiom("instance", (-literal, instance), term))
                universals = self._inner[literal, term] = []
                for inner in outer_quantified(self.graph, instance, set()) if template.nested else ():
                    if is_universal(self.graph, inner):
                        universals.append(inner)
                    else:
                        self._require(inner)
            pending += self._inner[literal, term]
