"""Finding the instances that a solution breaks, at a cost that follows what has changed since the last solution.

A broken instance with one positive atom says what the next solution will make true. That atom is taken as true at once,
so a chain of rules costs one round and not one for each link. A wrong guess costs only instances, which are all valid.

Invariant: a row that meets the conditions of a rule in force has had its instance, or is found by what is `_pending`.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Mapping

from tollens.logic.clause import Clause
from tollens.logic.graph import Graph, Op
from tollens.logic.signature import EQUALITY
from tollens.solve.instantiation.rules import Rule, Rules
from tollens.solve.instantiation.tables import Row, Tables
from tollens.solve.instantiation.work import Work

_Seeds = dict[int, list[Row]]
"""For some conditions of a rule, the rows that have come to meet them. With none, all rows are to be tried."""


class Chaining:
    """For a problem without functions, and for as long as equal terms stay equal and others apart."""

    def __init__(self, graph: Graph, rules: Rules, work: Work) -> None:
        self._graph, self._rules, self._work = graph, rules, work
        self._individuals: dict[int, int] = {}
        self._tables = Tables(graph, [], self._individuals, ())
        self._true: set[int] = set()
        self._atoms_of: Counter[tuple[Op, Row]] = Counter()  # how many true ones each fact has
        self._watched: set[int] = set()
        self._watchers: dict[tuple[Op, bool], list[tuple[Rule, int]]] = {}  # with the condition
        self._unguarded: list[Rule] = []  # those that a new individual can break, though nothing is true of it
        self._in_force: set[int] = set()
        self._pending: dict[Rule, _Seeds] = {}
        self._queue: deque[Rule] = deque()

    def can_follow(self, individuals: Mapping[int, int]) -> bool:
        return self._individuals.items() <= individuals.items()

    def follow(self, solution: Mapping[int, bool], individuals: Mapping[int, int], universals: Iterable[int]) -> None:
        """Take in a solution, with what each term stands for in it."""
        in_force = [literal for literal in universals if solution.get(abs(literal)) == (literal > 0)]
        before, self._in_force = self._in_force, set(in_force)
        if len(individuals) > len(self._individuals):
            self._individuals.update(individuals)
            self._tables.set_domain(list(dict.fromkeys(individuals.values())))
            for rule in self._unguarded:
                self._note(rule)
        for literal in in_force:
            if literal not in before:
                self._watch(literal)
                for rule in self._rules[literal]:
                    self._note(rule)
        true = {leaf for leaf, value in solution.items() if value}
        changed = sorted(true ^ self._true)
        self._work.look_up((len(solution) + len(individuals)) // 4 + 2 * len(changed))
        for atom in changed:
            self._set(atom, atom in true)

    def repair(self, apply: Callable[[Rule, Row], Clause], most: int) -> None:
        """Apply some rules where they may be broken. If it applies none, then none is broken."""
        while self._queue and most > 0:
            rule = self._queue.popleft()
            seeds = self._pending.pop(rule)
            if rule.literal not in self._in_force:
                continue
            for row in rule.breaches(self._tables, seeds, self._work):
                clause = apply(rule, row)
                if rule.is_definite:
                    head = max(clause[1:])
                    if head not in self._true:
                        self._set(head, True)
                if not (most := most - 1):
                    self._note(rule)
                    break

    def _watch(self, literal: int) -> None:
        if literal not in self._watched:
            self._watched.add(literal)
            for rule in self._rules[literal]:
                for condition in dict.fromkeys(rule.conditions):
                    key = self._graph.nodes[abs(condition)][0], condition > 0
                    self._watchers.setdefault(key, []).append((rule, condition))
                if not rule.is_guarded:
                    self._unguarded.append(rule)

    def _set(self, atom: int, value: bool) -> None:
        (self._true.add if value else self._true.remove)(atom)
        op, terms = self._graph.nodes[atom]
        row = tuple([self._individuals.get(term, 0) for term in terms])
        if op == EQUALITY or not all(row):
            return
        count = self._atoms_of[op, row] = self._atoms_of[op, row] + (1 if value else -1)
        if count == value:
            facts = self._tables.change(op, row, value)
            watchers = self._watchers.get((op, value), ())
            self._work.look_up(1 + len(watchers))
            for rule, condition in watchers:
                self._seed(rule, condition, row, facts)

    def _seed(self, rule: Rule, condition: int, row: Row, facts: Collection[Row]) -> None:
        seeds = self._pending.get(rule)
        if seeds == {} or rule.literal not in self._in_force:
            return
        if condition > 0 and len(facts) == 1:  # to try all rows is then no more work
            self._note(rule)
            return
        if seeds is None:
            seeds = self._pending[rule] = {}
            self._queue.append(rule)
        seeds.setdefault(condition, []).append(row)

    def _note(self, rule: Rule) -> None:
        """All its rows are to be tried."""
        if rule not in self._pending:
            self._queue.append(rule)
        self._pending[rule] = {}
