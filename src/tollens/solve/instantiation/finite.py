"""Looking for a model with one individual, then two, and so on, as Mace and Paradox do.

A rule gets only the instances that a model has broken. This never shows that there is no model.
"""

from __future__ import annotations

from collections.abc import Generator
from itertools import chain
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.limits import Limits
from tollens.solve.engines import Budget
from tollens.solve.engines.sat.solver import Solver
from tollens.solve.ground import Solution
from tollens.solve.instantiation.cells import Cells
from tollens.solve.instantiation.excerpt import Excerpt
from tollens.solve.instantiation.model import Found, Model, blank_tables
from tollens.solve.instantiation.polarity import is_universal, outer_quantified
from tollens.solve.instantiation.rules import Rules
from tollens.solve.instantiation.substitution import Templates
from tollens.solve.instantiation.tables import Tables
from tollens.solve.instantiation.universe import Universe
from tollens.solve.instantiation.work import Work
from tollens.solve.theories.theory import TermValues

CONFLICTS_A_TURN: Final = 500
FIRST_REPAIRS: Final = 16


class FiniteModels:
    """For problems without numbers."""

    def __init__(self, excerpt: Excerpt, whole: Universe, limits: Limits) -> None:
        self.excerpt = excerpt
        self.work = Work(limits)
        self.budget = Budget(limits)
        self.rules = Rules(excerpt.graph, self.work)
        self.templates = Templates(excerpt.graph)
        self._whole = whole

    @property
    def spent(self) -> int:
        return self.work.done + self.budget.spent

    def solve(self) -> Generator[None, None, Found]:
        universe = self.excerpt.universe
        individuals: list[int] = []
        while True:
            individuals.append(universe.new_constant())
            self.work.make(len(self.excerpt.origins))
            if solved := (yield from _Attempt(self, list(individuals)).solve()):
                break
        solution, tables = solved
        model, origins = Model.of(universe, solution, individuals, tables.defaults), self.excerpt.origins
        model = model._replace(
            constants={name: model.constants.get(name, 0) for name in self._whole.constants},
            functions={**blank_tables(self._whole.graph, {}), **model.functions},
        )
        roots = {origins[term]: origins[root] for term, root in _first_alike(solution, origins).items()}
        values = {origins[leaf]: value for leaf, value in solution.items() if leaf in origins}
        return Found(values, TermValues(roots, {}), lambda: model)


def _first_alike(solution: Solution, terms: dict[int, int]) -> dict[int, int]:
    first: dict[int, int] = {}
    return {term: first.setdefault(root, term) for term, root in solution.terms.roots.items() if term in terms}


class _Attempt:
    """At a model of one size."""

    def __init__(self, search: FiniteModels, individuals: list[int]) -> None:
        self._search, self._graph, self._work = search, search.excerpt.graph, search.work
        self._individuals = individuals
        self._domain = dict.fromkeys(individuals)
        self._solver = Solver(self._graph)
        self._cells = Cells(self._graph, self._solver, individuals, self._work)
        self._universals: list[int] = []
        self._seen: set[int] = set()

    def solve(self) -> Generator[None, None, tuple[Solution, Tables] | None]:
        search, excerpt = self._search, self._search.excerpt
        for rules in search.rules.values():
            for rule in rules:
                rule.applied.clear()
        self._cells.meet(list(excerpt.universe.constants.values()))
        for clause in (*excerpt.clauses, *zip(excerpt.assumed)):
            self._add(clause, clause)
        self._cells.break_symmetry()
        while True:
            yield
            answer = self._solver.run((), CONFLICTS_A_TURN, search.budget)
            if answer is False:
                return None
            if answer:
                solution = Solution(self._solver.model())
                tables = self._cells.tables(solution)
                if not self._repair(solution, tables):
                    solution.terms = TermValues(self._cells.roots(solution), {})
                    return solution, tables

    def _repair(self, solution: Solution, tables: Tables) -> bool:
        """Add some instances that the model may break. False if there are none."""
        true = [literal for literal in self._universals if solution[abs(literal)] == (literal > 0)]
        added = False
        for rule in chain.from_iterable(map(self._search.rules.__getitem__, true)):
            for row in rule.suspects(tables, self._domain, max(FIRST_REPAIRS, len(rule.applied) // 2), self._work):
                clause = rule.clause(row, self._work)
                self._add(clause, clause[1:])
                added = True
        return added

    def _add(self, clause: Clause, leaves: Clause) -> None:
        """With a witness for each existential in the leaves. That is one more name for one of the individuals."""
        graph, pending = self._graph, [(clause, leaves)]
        while pending:
            clause, leaves = pending.pop()
            self._cells.meet(clause)
            self._solver.add(clause)
            for leaf in leaves:
                for literal in outer_quantified(graph, leaf, self._seen):
                    if is_universal(graph, literal):
                        self._universals.append(literal)
                    else:
                        template = self._search.templates[abs(literal)]
                        self._work.make(template.size)
                        instance = template.instance(graph, self._search.excerpt.universe.new_constant())
                        instance = instance if literal > 0 else -instance
                        pending.append(((-literal, instance), (instance,)))
