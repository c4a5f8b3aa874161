"""Instances and witnesses for quantified formulas, over a set of terms that can grow.

A literal here is a signed node id that some question may need to be true. Quantified nodes stay opaque to the engines,
and clauses tie each to its instances. Invariant, after `saturate`: every universal literal has an instance for every
term or is *deferred*, and every existential literal has a witness or is *open*. So a solution of the clauses is a
first-order model if each true open literal has a true instance, and `repair` and `open_strays` add nothing. A
refutation of the clauses is a first-order proof.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Final

from tollens.logic.clause import Axiom, Clause
from tollens.logic.formula import EQUALS
from tollens.logic.graph import Graph, Op
from tollens.logic.limits import Limits
from tollens.logic.signature import is_coinciding
from tollens.logic.sorts import BOOL
from tollens.solve.ground import Solution
from tollens.solve.instantiation.polarity import is_universal, outer_quantified, signed_leaves
from tollens.solve.instantiation.substitution import Templates
from tollens.solve.instantiation.universe import Universe
from tollens.solve.instantiation.work import Work

if TYPE_CHECKING:
    from tollens.solve.instantiation.chaining import Chaining
    from tollens.solve.instantiation.rules import Rule, Rules

MOST_EAGER_ROWS: Final = 200
"""A rule whose variables can be filled in more ways than this is applied only where a model calls for it."""

MOST_EAGER_AT_ONCE: Final = 3_000
"""So are all rules, if they would take more instances than this together."""

FEW_TERMS: Final = 4
"""With no more terms than this, taking a rule apart costs as much as applying it to them all."""

FIRST_REPAIRS: Final = 256
"""How many instances a rule gets from one model, until it has had more than that in all."""

INSTANCES_A_TURN: Final = 2_000
"""Nested existentials can call for ever more instances, so the other methods get a turn after this many."""

LARGE: Final = 48
"""From this size on, it pays to check only what has changed in a solution, and to try few terms for an existential."""

LOOKUPS_FOR_ALL: Final = 8
"""In a large problem, what was put off is taken up after this many lookups for each instance that it would take."""


class Grounding:
    def __init__(self, graph: Graph, limits: Limits, large: int = LARGE) -> None:
        self.graph = graph
        self._large = large
        self.universe = Universe(graph)
        self.work = Work(limits)
        self.new_clauses: list[Clause] = []
        """For the solver to take away. They follow from the axioms."""
        self.open: dict[int, list[int]] = {}
        """Each open literal, oldest first, with its instance for every unnamed term."""
        self.open_terms: dict[int, list[int]] = {}
        """Each application that has stood for no individual of the universe, with its equation to each unnamed term."""
        self.defaults: dict[Op, int] = {}
        """What `repair` last took each function to be where the solution does not say."""
        self.is_saturated = True
        self.repairs = 0
        """How many instances of deferred rules there are."""
        self._axioms: list[Axiom] = []
        self._unwritten: list[tuple[Rule, tuple[int, ...]]] = []  # only a certificate needs their axioms
        self._universals: dict[int, int] = {}  # how many terms each has been applied to
        self._deferred: dict[int, None] = {}
        self._put_off: list[int] | None = []  # those deferred only for being many; None once that has proved slower
        self._chaining: Chaining | None = None
        self._templates = Templates(graph)
        self._seen: set[int] = set()
        self._statements = 0
        self._unwitnessed: list[int] = []
        self._seen_for_coincidences: set[int] = set()

    @property
    def axioms(self) -> list[Axiom]:
        for rule, row in self._unwritten:
            self._axioms += rule.axioms(row, self.universe.terms[0], self._templates)
        self._unwritten.clear()
        self._axioms = list(dict.fromkeys(self._axioms))
        return list(self._axioms)

    @property
    def size(self) -> int:
        """How many names and quantified statements have been admitted."""
        return len(self.universe.constants) + self._statements

    @property
    def is_large(self) -> bool:
        return self.size >= self._large

    def admit(self, literals: Sequence[int]) -> None:
        """Take in what is new in the graph, and some literals, and start to count work afresh.

        What was admitted before decides nothing: its terms may stand for any individual, and its axioms are valid.
        """
        self.work.renew()
        universe = self.universe
        universe.take_in_new_nodes()
        if not universe.first_order:
            return
        if universe.has_functions:
            universe.take_in_applications(literals)
        if universe.has_functions and universe.quantified:
            self._show_applications_to_the_theories()
        if universe.has_coincidences:
            self._spell_out_coincidences(literals)
        known = len(self._universals)
        for literal in literals if universe.quantified else ():
            self._require(literal)
        self._statements += len(self._universals) - known + len(self._unwitnessed)
        # Existentials under no universal are finitely many, so all get a witness: that settles ∃*∀* problems.
        while self._unwitnessed:
            self._witness(self._unwitnessed.pop())
        if not universe.terms:
            universe.new_term()
        self.saturate()

    def deepen(self, blamed: Sequence[int]) -> None:
        """Give a witness to each of some open literals, and take up each of some open terms."""
        for place, key in enumerate(blamed):
            if self.open_terms.pop(key, None) is not None:
                self.universe.add(key)
            else:
                del self.open[key]
                self._witness(key, is_for_all=not place)
        self.saturate()

    def saturate(self, add_terms: bool = True) -> None:
        for _ in self.saturating(add_terms):
            pass

    def saturating(self, add_terms: bool) -> Generator[None, None, None]:
        """It yields now and then if it is long. Whoever stops it there must run it again before the next solution."""
        universe, known = self.universe, None
        terms, unnamed = universe.terms, universe.unnamed
        self.is_saturated, pause = False, self.work.instances + INSTANCES_A_TURN
        while known != (len(self._seen), len(terms)):
            known = len(self._seen), len(terms)
            self._instantiate_universals()
            while self._unwitnessed:
                literal = self._unwitnessed.pop()
                # The problem's own closed parts are finitely many too, and a chase for new terms could starve them.
                if (add_terms and abs(literal) < universe.problem_nodes) or not self._templates[abs(literal)].affected:
                    self._witness(literal)
                else:
                    self.open[literal] = []
            for literal, instances in self.open.items():
                # A new term can stand for any named individual, so a model needs no instance for those.
                instances += [self._instance(literal, term) for term in unnamed[len(instances) :]]
                if self.work.instances > pause:
                    pause = self.work.instances + INSTANCES_A_TURN
                    yield
            if (self.open or self.open_terms) and not unnamed:
                universe.new_term()
        for term, equations in self.open_terms.items():
            self.work.charge(len(unnamed) - len(equations))
            equations += [self.graph.apply(EQUALS, BOOL, term, other) for other in unnamed[len(equations) :]]
        self.is_saturated = True

    def repair(self, solution: Solution) -> Generator[None, None, bool]:
        """Add deferred instances that a solution may break, and yield after each rule. False if there are none."""
        if not self._deferred:
            return False
        patience = LOOKUPS_FOR_ALL if self.is_large else 1
        if self._put_off and self.work.lookups > patience * len(self._put_off) * len(self.universe.terms):
            self._take_up_what_was_put_off(self._put_off)
            return True
        individuals = self.universe.individuals(solution)
        if self.is_large and not self.universe.has_functions:
            self._chain(solution, individuals)
        else:
            for rule, row in (yield from self._suspects(solution, individuals)):
                if row not in rule.applied:
                    self._apply(rule, row)
        yield from self.saturating(add_terms=False)
        return bool(self.new_clauses)

    def open_strays(self, solution: Solution) -> bool:
        """Open the applications that stand for no individual of the universe. False if there are none."""
        universe = self.universe
        if not (universe.has_functions and universe.quantified):
            return False
        self.work.look_up(len(solution))
        strays = dict.fromkeys(universe.individuals(solution).values())
        for term in universe.terms:
            strays.pop(term, None)
        self.open_terms.update({term: [] for term in strays})
        self.saturate(add_terms=False)
        return bool(strays)

    def state(self, axiom: Axiom) -> None:
        self._axioms.append(axiom)
        self.new_clauses.append(axiom.clause)

    @cached_property
    def _rules(self) -> Rules:
        from tollens.solve.instantiation.rules import Rules

        return Rules(self.graph, self.work)

    def _suspects(
        self, solution: Solution, individuals: dict[int, int]
    ) -> Generator[None, None, list[tuple[Rule, tuple[int, ...]]]]:
        from tollens.solve.instantiation.tables import Tables

        domain = dict.fromkeys(map(individuals.__getitem__, self.universe.terms))
        tables = Tables(self.graph, list(domain), individuals, [item for item in solution.items() if item[1]])
        tables.make_total()
        self.defaults = tables.defaults
        self.work.look_up(len(solution) + 8 * len(individuals))
        suspects: list[tuple[Rule, tuple[int, ...]]] = []
        for literal in self._deferred:
            for rule in self._rules[literal] if solution.get(abs(literal)) == (literal > 0) else ():
                rows = rule.suspects(tables, domain, max(FIRST_REPAIRS, len(rule.applied)), self.work)
                suspects += [(rule, row) for row in rows]
                yield  # The caller may stop here for good, so nothing has been changed yet.
        return suspects

    def _chain(self, solution: Solution, individuals: dict[int, int]) -> None:
        from tollens.solve.instantiation.chaining import Chaining

        if self._chaining is None or not self._chaining.can_follow(individuals):
            self._chaining = Chaining(self.graph, self._rules, self.work)
        self._chaining.follow(solution, individuals, self._deferred)
        self._chaining.repair(self._apply, max(FIRST_REPAIRS, self.size, self.repairs // 2))

    def _show_applications_to_the_theories(self) -> None:
        """One that stands only inside a rule is in no atom of a solution, so congruence would pass it by."""
        for term in self.universe.terms:
            if self.graph.nodes[term][1]:
                axiom = Axiom("equality", (self.graph.apply(EQUALS, BOOL, term, term),))
                if axiom not in self._axioms:
                    self.state(axiom)

    def _spell_out_coincidences(self, literals: Sequence[int]) -> None:
        """Only one that may have to be true needs its pairs. Nothing rests on any other being true."""
        for leaf in signed_leaves(self.graph, literals, self._seen_for_coincidences):
            op, names = self.graph.nodes[abs(leaf)]
            if leaf > 0 and is_coinciding(op):
                self.work.charge(len(names) * (len(names) - 1) // 2)
                equations = (self.graph.apply(EQUALS, BOOL, *pair) for pair in combinations(names, 2))
                self.state(Axiom("coincide", (-leaf, *equations)))

    def _instantiate_universals(self) -> None:
        terms = self.universe.terms
        to_make = len(terms) * len(self._universals) - sum(self._universals.values())
        are_many = to_make > MOST_EAGER_AT_ONCE and len(terms) > FEW_TERMS
        for literal, done in list(self._universals.items()):
            if done == len(terms):
                continue
            if not self._has_too_many_rows(literal):
                if self._put_off is None or not are_many:
                    self._universals[literal] = len(terms)
                    for term in terms[done:]:
                        self.state(Axiom("instance", (-literal, self._instance(literal, term)), term))
                    continue
                self._put_off.append(literal)
            del self._universals[literal]
            self._deferred[literal] = None

    def _has_too_many_rows(self, literal: int) -> bool:
        """With functions, any is too many: an instance that no model calls for would still bring in new terms."""
        if self.universe.has_functions:
            return True
        size, nested = len(self.universe.terms), self._templates[abs(literal)].nested
        if not nested or size ** (1 + min(nested, MOST_EAGER_ROWS)) <= MOST_EAGER_ROWS:
            return False
        return any(size**rule.depth > MOST_EAGER_ROWS for rule in self._rules[literal])

    def _take_up_what_was_put_off(self, literals: list[int]) -> None:
        """Looking for the instances that are needed has now cost a fair part of making them all."""
        self._put_off = None
        for literal in literals:
            del self._deferred[literal]
            self._universals[literal] = 0
        self.saturate(add_terms=False)

    def _apply(self, rule: Rule, row: tuple[int, ...]) -> Clause:
        clause = rule.clause(row, self.work)
        self.new_clauses.append(clause)
        self._unwritten.append((rule, row))
        self.repairs += 1
        for leaf in clause[1:]:
            self._require(leaf)
        return clause

    def _witness(self, literal: int, is_for_all: bool = False) -> None:
        """In a large problem it counts as named unless it `is_for_all`, lest each open literal try each witness."""
        term = self.universe.new_constant()
        # A quantifier that binds nothing needs a name for the certificate's sake, but no individual.
        if self._templates[abs(literal)].affected:
            self.universe.add(term, is_unnamed=is_for_all or not self.is_large)
        self.state(Axiom("witness", (-literal, self._instance(literal, term)), term))

    def _instance(self, literal: int, term: int) -> int:
        template = self._templates[abs(literal)]
        self.work.make(template.size)
        instance = template.instance(self.graph, term)
        if literal < 0:
            instance = -instance
        if template.nested:
            self._require(instance)
        return instance

    def _require(self, literal: int) -> None:
        for quantified in outer_quantified(self.graph, literal, self._seen):
            if is_universal(self.graph, quantified):
                self._universals[quantified] = 0
            else:
                self._unwitnessed.append(quantified)
