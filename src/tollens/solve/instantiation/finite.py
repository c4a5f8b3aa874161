"""Looking for a model with one individual, then two, and so on, as Mace and Paradox do.

Every term equals just one of the individuals, and an atom or an application takes its value from the *cell* that has
individuals for arguments. So SAT alone decides equality. A rule gets only the instances that a model has broken.
"""

from collections.abc import Generator, Iterator, Sequence
from itertools import product
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.formula import EQUALS, Quantifier
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.signature import EQUALITY, Function
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.solve.engines import Budget
from tollens.solve.engines.sat.solver import Solver
from tollens.solve.ground import Solution
from tollens.solve.instantiation.excerpt import Excerpt
from tollens.solve.instantiation.model import Found, Model, blank_tables
from tollens.solve.instantiation.polarity import is_universal, outer_quantified
from tollens.solve.instantiation.rules import Rule, Rules
from tollens.solve.instantiation.substitution import Templates
from tollens.solve.instantiation.tables import Row, Tables
from tollens.solve.instantiation.universe import Universe
from tollens.solve.instantiation.work import Work
from tollens.solve.theories.theory import TermValues

CONFLICTS_A_TURN: Final = 500
FIRST_REPAIRS: Final = 16
LOOKUPS_A_CLAUSE: Final = 4


class FiniteModels:
    """For problems without numbers."""

    def __init__(self, excerpt: Excerpt, whole: Universe, limits: Limits) -> None:
        self.excerpt = excerpt
        self.work = Work(limits)
        self.budget = Budget(limits)
        self.rules = Rules(excerpt.graph)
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
        self._cells = _Cells(self._graph, self._solver, individuals, self._work)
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
                broken = list(self._broken(solution, tables))
                if not broken:
                    solution.terms = TermValues(self._cells.roots(solution), {})
                    return solution, tables
                for rule, row in broken:
                    clause = rule.clause(row, self._work)
                    self._add(clause, clause[1:])

    def _broken(self, solution: Solution, tables: Tables) -> Iterator[tuple[Rule, Row]]:
        for literal in self._universals:
            for rule in self._search.rules[literal] if solution[abs(literal)] == (literal > 0) else ():
                most = max(FIRST_REPAIRS, len(rule.applied) // 2)
                yield from ((rule, row) for row in rule.suspects(tables, self._domain, most, self._work))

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


class _Cells:
    """The clauses that give terms and atoms their meaning."""

    def __init__(self, graph: Graph, solver: Solver, individuals: list[int], work: Work) -> None:
        self._graph, self._add, self._work = graph, solver.add, work
        self._individuals = individuals
        self._options: dict[int, list[tuple[Clause, int]]] = {one: [((), one)] for one in individuals}
        """For each term and each individual: the literal, if any, that is true unless it stands for that one."""
        self._equations: dict[int, list[int]] = {}  # between each other term and each individual
        self._met = set(individuals)
        self._atoms: list[int] = []  # the cells of predicates, and sentence letters
        self._terms: list[int] = []  # the cells of functions, and constants
        graph.apply(EQUALS, BOOL, individuals[0], individuals[0])

    def meet(self, literals: Sequence[int]) -> None:
        nodes, met = self._graph.nodes, self._met
        new, pending = set(), list(map(abs, literals))
        while pending:
            node = pending.pop()
            if node not in met and node not in new and not isinstance(nodes[node][0], Quantifier):
                new.add(node)
                pending += nodes[node][1]
        for node in sorted(new):
            self._define(node)

    def break_symmetry(self) -> None:
        """Individuals are interchangeable, so each constant so far may be the first that no earlier one stands for."""
        constants = [self._equations[term] for term in self._terms if not self._graph.nodes[term][1]]
        for place, equations in enumerate(constants):
            self._work.look_up(place * len(equations))
            for value in range(1, len(equations)):
                self._add((-equations[value], *(earlier[value - 1] for earlier in constants[:place])))

    def tables(self, solution: Solution) -> Tables:
        self._work.look_up(len(solution) // 8 + len(self._atoms) + len(self._terms) * len(self._individuals))
        true = [(atom, True) for atom in self._atoms if solution.get(atom)]
        tables = Tables(self._graph, self._individuals, self._values(solution, self._terms), true)
        tables.make_total()
        return tables

    def roots(self, solution: Solution) -> dict[int, int]:
        return self._values(solution, list(self._equations))

    def _values(self, solution: Solution, terms: list[int]) -> dict[int, int]:
        individuals, equations = self._individuals, self._equations
        values = {one: one for one in individuals}
        values.update({term: individuals[list(map(solution.get, equations[term])).index(True)] for term in terms})
        return values

    def _define(self, node: int) -> None:
        if node in self._met:
            return None
        self._met.add(node)
        op, arguments = self._graph.nodes[node]
        if isinstance(op, int):
            return None
        if op == EQUALITY:
            return self._define_equation(node, *arguments)
        is_term = isinstance(op, Function) and op.result == INDIVIDUAL
        if is_term:
            self._define_term(node)
        options = [self._options[argument] for argument in arguments]
        if not any(option[0][0] for option in options):
            return (self._terms if is_term else self._atoms).append(node)
        for chosen in product(*options):
            unless = [literal for literals, _ in chosen for literal in literals]
            cell = self._graph.node(op, *[one for _, one in chosen])
            self._define(cell)
            pairs = zip(self._equations[cell], self._equations[node], strict=True) if is_term else ()
            implications = list(pairs) or [(cell, node), (node, cell)]
            self._work.look_up(LOOKUPS_A_CLAUSE * (1 + len(implications)))
            for this, that in implications:
                self._add((*unless, -this, that))
        return None

    def _define_term(self, term: int) -> None:
        equations = self._equations[term] = [self._graph.node(EQUALITY, term, one) for one in self._individuals]
        self._options[term] = [((-equation,), one) for equation, one in zip(equations, self._individuals, strict=True)]
        self._met.update(equations)
        self._work.look_up(LOOKUPS_A_CLAUSE * len(equations) * (len(equations) + 3) // 2)
        self._add(tuple(equations))
        for place, equation in enumerate(equations):
            for other in equations[:place]:
                self._add((-equation, -other))

    def _define_equation(self, equation: int, left: int, right: int) -> None:
        self._work.look_up(LOOKUPS_A_CLAUSE * len(self._options[left]) * len(self._options[right]))
        for (unless, one), (nor, other) in product(self._options[left], self._options[right]):
            self._add((*unless, *nor, equation if one == other else -equation))
