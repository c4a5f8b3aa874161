"""Looking for a proof by matching, as an SMT solver does.

Each round solves the clauses so far and keeps what is relevant. The existentials there get witnesses, and each rule
gets a few instances that match the atoms and terms there, modulo equality, and are not already true. A term's *age* is
the number of steps that it took to make, and the lowest go first. This never shows that there is a model, so nothing
here can make an answer wrong.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import count, islice
from typing import Final

from tollens.logic.clause import Axiom, Clause
from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.signature import Function
from tollens.logic.sorts import INDIVIDUAL
from tollens.solve.engines import Budget, ClauseSolver, refute
from tollens.solve.ground import GroundSolver, Solution
from tollens.solve.instantiation.excerpt import Copy, Excerpt
from tollens.solve.instantiation.model import Proof
from tollens.solve.instantiation.polarity import is_universal, sure_parts
from tollens.solve.instantiation.relevance import Instance, Relevance
from tollens.solve.instantiation.rules import Rule, Rules
from tollens.solve.instantiation.substitution import Templates
from tollens.solve.instantiation.tables import Row, Tables
from tollens.solve.instantiation.triggers import Grip, Trigger, triggers
from tollens.solve.instantiation.universe import Universe, nodes_under
from tollens.solve.instantiation.work import Work


class _Pace(NamedTuple):
    every: int
    """Such triggers have a turn once in this many rounds, and whenever tighter ones find nothing."""
    plain: int
    """The instances that one gets in a turn, of those that make no new term."""
    making: int
    lag: int
    """How much younger their terms must be, and how much older the terms that they make are taken to be."""


PACES: Final = {
    Grip.TIGHT: _Pace(1, 16, 4, 0),
    Grip.BUILDING: _Pace(6, 0, 4, 1),
    Grip.LOOSE: _Pace(6, 6, 2, 1),
    Grip.BLIND: _Pace(12, 4, 2, 2),
}
AGEING: Final = 2
"""The greatest age that is matched grows as the root of this many times the rounds, and when nothing else is left."""
WITNESSES_A_ROUND: Final = 16
CHOICE: Final = 8
"""A trigger's instances are chosen from this many times as many matches."""


class Matching:
    def __init__(self, excerpt: Excerpt, whole: Universe, limits: Limits) -> None:
        self.work = Work(limits)
        self._excerpt, self._whole, self._graph = excerpt, whole, excerpt.graph
        self._solver = ClauseSolver(self._graph, "sat", Budget(limits))
        self._ground = GroundSolver(self._graph, self._solver, self.work.charge)
        self._rules, self._templates = Rules(self._graph, self.work), Templates(self._graph)
        self._triggers: dict[int, list[Trigger]] = {}
        self._instances: list[Instance] = []
        self._sources: list[Axiom | tuple[Rule, Row]] = []  # of each instance
        self._witnessed: set[int] = set()
        self._ages: dict[int, int] = {}
        self._terms_under: dict[int, list[int]] = {}
        self._age = 0  # the greatest that is in use
        self._anyone = next(iter(excerpt.universe.terms), 0) or excerpt.universe.new_constant()

    @property
    def spent(self) -> int:
        return self.work.done + self._solver.budget.spent

    def solve(self) -> Generator[None, None, Proof | None]:
        """None if it has run out of instances."""
        excerpt = self._excerpt
        for clause in excerpt.clauses:
            self._solver.add(clause)
        for turn in count(1):
            solution = self._ground.solve(excerpt.assumed)
            if solution is None:
                return self._proof()
            if not self._extend(solution, turn):
                break
            yield
        return None

    def _extend(self, solution: Solution, turn: int) -> bool:
        """One round. False if there is nothing to add."""
        relevant = Relevance(self._graph, solution, self._terms_under)
        for term in (self._anyone, *self._excerpt.universe.terms):
            relevant.add_terms(term)
        self.work.look_up(relevant.follow([*self._excerpt.clauses, *zip(self._excerpt.assumed)], self._instances))
        tables = self._tables(relevant, solution)
        waiting = sorted(
            (age, literal) for literal, age in relevant.existentials.items() if literal not in self._witnessed
        )
        active = [trigger for literal in relevant.universals for trigger in self._triggers_of(literal)]
        self.work.look_up(len(active))
        active = [trigger for trigger in active if all(map(tables.has_rows, trigger.needs))]
        listing = [trigger for trigger in active if trigger.grip is Grip.DOMAIN]
        return self._close_domain(listing, tables) or self._add_youngest(waiting, active, tables, turn)

    def _add_youngest(self, waiting: list[tuple[int, int]], active: list[Trigger], tables: Tables, turn: int) -> bool:
        """`waiting` are the existentials without a witness, each after its age."""
        oldest = max([self._ages.get(tables.domain[-1], 0), *(age for age, _ in waiting[-1:])])
        known = len(self._instances)
        self._age += self._age**2 < turn * AGEING
        while True:
            for age, literal in waiting[:WITNESSES_A_ROUND]:
                if age <= self._age:
                    self._witness(literal, age + 1)
            for grip, pace in PACES.items():
                if len(self._instances) == known or turn % pace.every == 0:
                    self._match([trigger for trigger in active if trigger.grip is grip], tables, pace)
            if len(self._instances) > known or self._age >= oldest + PACES[Grip.BLIND].lag:
                return len(self._instances) > known
            self._age += 1

    def _tables(self, relevant: Relevance, solution: Solution) -> Tables:
        root_of, first = solution.terms.roots.get, dict[int, int]()
        terms = sorted(relevant.terms, key=lambda term: (self._ages.get(term, 0), term))
        individuals = {term: first.setdefault(root_of(term, term), term) for term in terms}
        self.work.look_up(4 * len(terms))
        return Tables(self._graph, list(first.values()), individuals, relevant.atoms)

    def _triggers_of(self, literal: int) -> list[Trigger]:
        if literal not in self._triggers:
            found = [one for rule in self._rules[literal] for one in triggers(self._graph, self._rules.free, rule)]
            self.work.charge(2 * len(found))
            self._triggers[literal] = found
        return self._triggers[literal]

    def _close_domain(self, active: list[Trigger], tables: Tables) -> bool:
        """A new term is made equal to a listed one before it can be matched, so the instances come to an end."""
        everyone = set(tables.domain)
        matches = [(trigger.rule, row) for trigger in active for row, _ in self._matches(trigger, tables, everyone)]
        for rule, row in matches:
            self._apply(rule, row, 0)
        return bool(matches)

    def _match(self, active: list[Trigger], tables: Tables, pace: _Pace) -> None:
        age_of, most = self._ages.get, self._age - pace.lag
        young: dict[int, set[int]] = {}
        for trigger in active if most >= 0 else ():
            # A trigger with a flood of matches is held to the youngest terms, so that those are not lost in it.
            for age in dict.fromkeys([min(trigger.age, most), most]):
                if age not in young:
                    young[age] = {term for term in tables.domain if age_of(term, 0) <= age}
                if matches := dict(
                    islice(self._matches(trigger, tables, young[age]), CHOICE * (pace.plain + pace.making))
                ):
                    break
                trigger.age = age + 1 if age == min(trigger.age, most) else trigger.age
            ranked = sorted(matches, key=lambda row: (sum([age_of(term, 0) for term in row]) + matches[row], row))
            plain, making = [row for row in ranked if not matches[row]], [row for row in ranked if matches[row]]
            for row in (*plain[: pace.plain], *making[: pace.making]):
                self._apply(trigger.rule, row, max([age_of(term, 0) for term in row], default=0) + pace.lag)

    def _matches(self, trigger: Trigger, tables: Tables, young: set[int]) -> Iterator[tuple[Row, int]]:
        """Rows that have had no instance, each with the number of new terms that it would make."""
        query, applied = trigger.query, trigger.rule.applied
        for row in query.rows(tables, young, self.work.look_up):
            if (values := query.values(row)) not in applied:
                yield values, row.count(0)

    def _apply(self, rule: Rule, row: Row, age: int) -> None:
        known = len(self._graph.nodes)
        clause = rule.clause(row, self.work)
        self._ages.update(dict.fromkeys(range(known, len(self._graph.nodes)), age + 1))
        self._add(Instance(rule.literal, clause[1:], row, age), (rule, row))

    def _witness(self, existential: int, age: int) -> None:
        """And those that its instance is sure to call for."""
        graph, pending = self._graph, [existential]
        for literal in pending:
            if literal not in self._witnessed:
                self._witnessed.add(literal)
                known, template = len(graph.nodes), self._templates[abs(literal)]
                self.work.make(template.size)
                term = self._excerpt.universe.new_constant()
                instance = template.instance(graph, term) * (1 if literal > 0 else -1)
                self._ages.update(dict.fromkeys(range(known, len(graph.nodes)), age))
                self._add(
                    Instance(literal, (instance,), (), age - 1, term), Axiom("witness", (-literal, instance), term)
                )
                pending += [part for part in sure_parts(graph, instance) if is_universal(graph, -part)]

    def _add(self, instance: Instance, source: Axiom | tuple[Rule, Row]) -> None:
        self._instances.append(instance)
        self._sources.append(source)
        self._solver.add((-instance.literal, *instance.leaves))

    def _proof(self) -> Proof:
        """Just the axioms that it takes, in the graph that the question came from."""
        excerpt, core = self._excerpt, self._solver.core()
        sources: list[Axiom | tuple[Rule, Row]] = [*self._sources, *self._ground.lemmas]
        clauses: list[Clause] = [(-instance.literal, *instance.leaves) for instance in self._instances]
        clauses += [lemma.clause for lemma in self._ground.lemmas]
        lemmas = refute(self._graph, [*clauses, *excerpt.clauses, *zip(core)], "sat", Budget(Limits()))
        axioms: dict[Axiom, None] = {}
        for index in sorted({index for lemma in lemmas for index in lemma.clauses if index < len(sources)}):
            source = sources[index]
            steps = (
                [source] if isinstance(source, Axiom) else source[0].axioms(source[1], self._anyone, self._templates)
            )
            axioms.update(dict.fromkeys(steps))
        back = Copy(self._graph, self._whole.graph)
        needed = [node for axiom in axioms for node in (*map(abs, axiom.clause), axiom.term) if node]
        for node in nodes_under(self._graph, needed):
            op, children = self._graph.nodes[node]
            if (
                isinstance(op, Function)
                and not children
                and op.name in excerpt.universe.invented
                and op.result == INDIVIDUAL
            ):
                back.images[node] = self._whole.new_constant()
        moved = [
            axiom._replace(clause=back.of(axiom.clause), term=axiom.term and back.of([axiom.term])[0])
            for axiom in axioms
        ]
        return Proof(moved, list(back.of(core)))
