"""Faults that a base has on every reading. Each is given as the indices of premises that are enough to show it."""

from __future__ import annotations

from collections.abc import Container, Iterator
from functools import cached_property, reduce
from math import isqrt
from typing import Final

from tollens.api.knowledge.mending import Mender, Outcome
from tollens.evidence.integers import declarations, undeclared, with_sort
from tollens.logic.clause import Clause
from tollens.logic.formula import (
    IMPLIES,
    OR,
    TOP,
    Formula,
    Quantifier,
    Variable,
    conjoin,
    exists,
    is_propositional,
    negate,
    operands,
)
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Case, Cases, Problem
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import NUMBER
from tollens.logic.verdict import Verdict
from tollens.solve.choices import merged
from tollens.solve.engines import Budget, ClauseSolver
from tollens.solve.engines.clauses import as_clause
from tollens.solve.search import Search
from tollens.solve.session import Session

_MOST_NESTED_RULES: Final = 8


class Fault(NamedTuple):
    kind: str
    consequence: Cases
    """A statement about the premise that has the fault."""
    core: set[int]
    """The indices of premises from which that follows."""
    is_minimal: bool = False


class _Block(NamedTuple):
    solver: ClauseSolver
    """It has all the other premises as clauses."""
    nodes: dict[int, int]
    """Of its own premises, by their index."""


class Inspection:
    """Its formulas are the merged statements, so whatever follows from them follows on every reading."""

    def __init__(self, problem: Problem, engine: str, limits: Limits) -> None:
        self._engine, self._limits = engine, limits
        self._premises = [premise.cases for premise in problem.premises]
        self._formulas = list(map(merged, problem.givens))
        self._count = len(problem.premises)
        self._propositional = all(is_propositional(formula) for cases in problem.givens for _, formula in cases)
        self._quantified = any(isinstance(symbol, Quantifier) for formula in self._formulas for symbol in formula)
        self._declared = declarations(problem.premises)
        self._loosened: set[str] = set()  # what the search does not take to be whole, as its `int` is left out
        self._search: tuple[Search, Graph, list[int]] | None = None
        self._graph = Graph()  # for the quicker ways with propositional formulas
        self._block: _Block | None = None

    def clash(self, without: Container[int], further: Formula = TOP) -> set[int] | None:
        """Premises that have no model with the assumptions and a further formula, or None if together all have one.

        An `int` statement is in no core, so all of those that are in force are given.
        """
        in_force = {index for index in self._declared if index not in without}
        loosened = undeclared(self._declared, in_force)
        # The witnesses of each further formula would slow all later questions, so a first-order search serves one.
        if self._search is None or self._quantified or loosened != self._loosened:
            graph, self._loosened = Graph(), loosened
            nodes = [graph.add(with_sort(formula, loosened, NUMBER)) for formula in self._formulas]
            self._search = Search(graph, [*nodes, graph.add(further)], self._engine, self._limits), graph, nodes
        search, graph, nodes = self._search
        kept = {node: index for index, node in enumerate(nodes) if index not in without}
        if not (self._propositional or self._quantified):
            search.admit([graph.add(further)])
        if search.solve([graph.add(further), *kept]) is not None:
            return None
        return in_force | {kept[node] for node in search.core() if kept.get(node, self._count) < self._count}

    def idle_rule(self, index: int, session: Session) -> Fault | None:
        """If its condition is false in every model of the base, which is consistent and which the session holds."""
        cases = self._premises[index]
        conditions = tuple(Case(guard, found) for guard, formula in cases if (found := _condition(formula)))
        if len(conditions) < len(cases):
            return None
        denial = tuple(Case(guard, negate(formula)) for guard, formula in conditions)
        if (outcome := self._mended(denial[0].formula)) != "unsettled":
            return Fault("never applies", denial, outcome, True) if isinstance(outcome, set) else None
        if self._propositional and session.ask(conditions).verdict is not Verdict.REFUTED:
            return None
        core = self.clash((), merged(conditions))
        return None if core is None else Fault("never applies", denial, core)

    def redundancy(self, index: int) -> Fault | None:
        """If it follows from the other premises, which are consistent with it."""
        cases, formula = self._premises[index], self._formulas[index]
        if (outcome := self._mended(formula, index)) != "unsettled":
            return Fault("redundant", cases, outcome, True) if isinstance(outcome, set) else None
        if index in self._declared or (self._propositional and not self._is_implied(index)):
            return None
        core = self.clash((index,), negate(formula))
        return None if core is None else Fault("redundant", cases, core)

    def repeated_declarations(self) -> Iterator[tuple[int, list[int]]]:
        """Each `int` statement that declares nothing that others do not, with the fewest of those."""
        for index, functions in self._declared.items():
            others = [other for other in self._declared if other != index]
            if undeclared(self._declared, others).isdisjoint(functions):
                for other in others[::-1]:
                    if undeclared(self._declared, fewer := [one for one in others if one != other]).isdisjoint(
                        functions
                    ):
                        others = fewer
                yield index, others

    @cached_property
    def _clauses(self) -> list[Clause | None]:
        """Of a propositional base. None is for a formula that is no clause."""
        clauses = (as_clause(self._graph, formula) for formula in self._formulas)
        return [clause and tuple(dict.fromkeys(clause)) for clause in clauses]

    @cached_property
    def _mender(self) -> Mender | None:
        """Assumptions and choices are in no finding, so beside them its refutations would not be minimal."""
        if not self._propositional or len(self._formulas) > self._count or any(one[1:] for one in self._premises):
            return None
        others = (formula for formula, clause in zip(self._formulas, self._clauses, strict=True) if clause is None)
        frozen = [self._graph.node(symbol) for formula in others for symbol in formula if isinstance(symbol, str)]
        model = self._solver_without(()).solve()
        assert model is not None
        return Mender(self._clauses, frozen, model)

    def _mended(self, claim: Formula, without: int | None = None) -> Outcome:
        """Whether the claim can be false, if it is a clause and that is easy to tell."""
        clause = as_clause(self._graph, claim) if self._mender else None
        if self._mender is None or clause is None:
            return "unsettled"
        return self._mender.assuming(dict.fromkeys(-literal for literal in clause), without)

    def _is_implied(self, index: int) -> bool:
        """Assuming every premise makes each solve slow, so only a block of them is assumed and the rest are clauses."""
        if self._block is None or index not in self._block.nodes:
            indices = range(index, min(index + 4 * isqrt(self._count) + 1, self._count))
            nodes = {at: self._graph.add(self._formulas[at]) for at in indices}
            self._block = _Block(self._solver_without(indices), nodes)
        solver, nodes = self._block
        for earlier in range(next(iter(nodes)), index):
            solver.add((nodes.pop(earlier),))
        return not solver.satisfiable([-node if at == index else node for at, node in nodes.items()])

    def _solver_without(self, indices: Container[int]) -> ClauseSolver:
        solver = ClauseSolver(self._graph, self._engine, Budget(self._limits))
        solver.add_flat([clause for at, clause in enumerate(self._clauses) if clause and at not in indices])
        for at, clause in enumerate(self._clauses):
            if clause is None and at not in indices:
                solver.add_formula(self._formulas[at])
        return solver


def _condition(formula: Formula) -> Formula | None:
    """What must hold for a rule to apply: A for 'A → B' and for the clause '¬A ∨ B', and '∃x A' for '∀x (A → B)'."""
    if formula[-1] == OR and is_propositional(formula):
        graph = Graph()
        clause = as_clause(graph, formula) or ()
        denied = [graph.formula(-literal) for literal in reversed(clause) if literal < 0]
        return conjoin(denied) if 0 < len(denied) < len(clause) else None
    variables: list[Variable] = []
    conditions: list[Formula] = []
    while len(conditions) < _MOST_NESTED_RULES > len(variables):
        main = formula[-1]
        if isinstance(main, Quantifier) and main.universal and main.variable not in variables:
            variables.append(main.variable)
            (formula,) = operands(formula)
        elif main == IMPLIES:
            condition, formula = operands(formula)
            conditions.append(condition)
        else:
            break
    return reduce(lambda body, variable: exists(variable, body), variables, conjoin(conditions)) if conditions else None
