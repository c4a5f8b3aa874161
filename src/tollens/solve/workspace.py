"""A session's premises as one solver has them, with the instances made and the clauses learnt so far."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import Final, cast

from tollens.logic.formula import Formula, atoms, is_propositional, parts_of
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Cases
from tollens.solve.choices import Tree, literals_in, tree_of
from tollens.solve.engines import Budget
from tollens.solve.engines.clauses import as_clause
from tollens.solve.known_models import KnownModels
from tollens.solve.question import VERDICTS, Answer, Question
from tollens.solve.search import Search

_MOST_RECENT: Final = 64
"""Each assumption slows each solve, so only this many premises without choices can be taken back."""
_SPARE_NODES: Final = 10_000
_SPARE_FIRST_ORDER_NODES: Final = 1_000


def is_plain(cases: Cases) -> bool:
    """Whether it has one reading, and that is propositional."""
    return len(cases) == 1 and is_propositional(cases[0].formula)


def are_propositional(formulas: Iterable[Formula]) -> bool:
    """Quick for very many."""
    return is_propositional(cast(Formula, chain.from_iterable(formulas)))


class Workspace:
    """A premise is either *fixed*, as clauses, or assumed by each question. After any exception, discard it."""

    def __init__(self, premises: Collection[Cases], engine: str, limits: Limits, thorough: bool) -> None:
        """Those without choices are fixed."""
        self._limits = limits
        self._graph = Graph()
        self._search = Search(self._graph, (), engine, limits, thorough)
        self._models = KnownModels(self._graph, self._search.solver)
        self._first = list(premises)
        self.recent: dict[Cases, Tree] = {}
        """The assumed premises that have no choices, oldest first."""
        self._ambiguous: dict[Cases, Tree] = {}
        self._not_plain: set[Cases] = set()
        self._unadmitted: list[int] = []
        self._most_nodes: int | None = None
        formulas = [premise[0].formula for premise in premises if len(premise) == 1]
        if len(formulas) == len(premises) and are_propositional(formulas):
            self._search.solver.add_formulas(formulas)
        else:
            for premise in premises:
                self._start_with(premise)

    @cached_property
    def _fixed(self) -> set[Cases]:
        """Not made until the premises change, which those of most workspaces never do."""
        return {premise for premise in self._first if len(premise) == 1}

    @property
    def worn_out(self) -> bool:
        """Whether past questions and retracted premises take up so much room that a fresh start is better."""
        return self._most_nodes is not None and len(self._graph.nodes) > self._most_nodes

    def has_taken_a_name(self, statements: Iterable[Cases]) -> bool:
        """Whether they use a name that has been given to a witness."""
        if not (invented := self._search.grounding.universe.invented):
            return False
        formulas = (formula for cases in statements for _, formula in cases)
        terms = (term for formula in formulas for atom in atoms(formula) for term in atom.terms)
        return not invented.isdisjoint(chain.from_iterable(map(parts_of, terms)))

    def add(self, premise: Cases) -> None:
        if premise in self._fixed or premise in self.recent or premise in self._ambiguous:
            return
        if not is_plain(premise):
            self._not_plain.add(premise)
        for _, formula in premise:
            self._models.premise_added(formula)
        if len(premise) > 1:
            self._ambiguous[premise] = tree_of(self._graph, premise)
            return
        self.recent[premise] = tree_of(self._graph, premise)
        if len(self.recent) > _MOST_RECENT:
            oldest = next(iter(self.recent))
            self._fix(oldest, self.recent.pop(oldest))

    def remove(self, premise: Cases) -> bool:
        """False if it is fixed."""
        if premise in self._fixed:
            return False
        self.recent.pop(premise, None)
        self._ambiguous.pop(premise, None)
        self._not_plain.discard(premise)
        self._models.premise_removed()
        return True

    def ask(self, conclusion: Cases, given: Sequence[Cases]) -> Answer:
        if self._not_plain or not is_plain(conclusion) or not all(map(is_plain, given)):
            answer = self._search_for(conclusion, given)
        else:
            self._search.solver.budget = Budget(self._limits)
            premises = literals_in(self.recent.values()) if self.recent else ()
            further = [cases[0].formula for cases in given]
            answer = Answer(VERDICTS[self._models.possible_values(conclusion[0].formula, premises, further)])
        if self._most_nodes is None:
            spare = _SPARE_FIRST_ORDER_NODES if self._search.grounding.universe.first_order else _SPARE_NODES
            self._most_nodes = 2 * len(self._graph.nodes) + spare
        return answer

    def _search_for(self, conclusion: Cases, given: Sequence[Cases]) -> Answer:
        givens = self.recent | self._ambiguous | {cases: tree_of(self._graph, cases) for cases in given}
        question = Question(self._search, givens, conclusion, self._limits)
        self._search.admit([*self._unadmitted, *question.literals])
        self._unadmitted = []
        return question.answer()

    def _start_with(self, premise: Cases) -> None:
        if is_plain(premise):
            self._search.solver.add_formula(premise[0].formula)
        elif len(premise) == 1:
            self._not_plain.add(premise)
            clause = as_clause(self._graph, premise[0].formula)
            if clause is None:
                self._fix(premise, tree_of(self._graph, premise))
            else:
                self._search.solver.add_flat([clause])
                self._unadmitted += clause
        else:
            self.add(premise)

    def _fix(self, premise: Cases, tree: Tree) -> None:
        ((_, literal),) = tree
        self._fixed.add(premise)
        self._search.solver.add((literal,))
        self._unadmitted.append(literal)
