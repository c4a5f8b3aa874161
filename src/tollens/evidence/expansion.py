"""First-order formulas as propositional ones, for the models that lie within what a search has met.

In such a model each term is an individual of its own, and no atom is true that the search has not met. Whatever makes
the expansion of a formula true there makes the formula true.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final

from tollens.evidence.atomic import formula_of
from tollens.logic.formula import EQUALS, FALSE, TRUE, Atom, Formula, Quantifier, Symbol, disjoin
from tollens.logic.limits import Limits
from tollens.solve.instantiation.polarity import sure_parts
from tollens.solve.instantiation.queries import Query
from tollens.solve.instantiation.rules import Rule, Rules
from tollens.solve.instantiation.substitution import Substitution
from tollens.solve.instantiation.tables import Tables
from tollens.solve.instantiation.work import Work
from tollens.solve.search import Search

_INSTANCES_A_NODE: Final = 4


class Expansion:
    def __init__(self, search: Search, met: Iterable[int]) -> None:
        """For a search without functions or numbers. `met` are the leaves of one of its solutions."""
        self._graph, terms = search.grounding.graph, search.grounding.universe.terms
        atoms = [leaf for leaf in met if not self._graph.operands(leaf)]
        self._symbols = {self._graph.formula(atom)[0] for atom in atoms}
        self._tables = Tables(self._graph, terms, {term: term for term in terms}, [(one, True) for one in atoms])
        witnesses = (axiom.clause for axiom in search.grounding.axioms if axiom.rule == "witness")
        self._witnessed = {-denial: instance for denial, instance in witnesses}
        self._work = Work(Limits(ground_instances=_INSTANCES_A_NODE * len(self._graph.nodes)))
        self._rules = Rules(self._graph, self._work)

    def of(self, literal: int) -> list[Formula]:
        """All of these must be true. Raises Refusal if they are many more than the search has made."""
        found, pending = [], sure_parts(self._graph, literal)
        for part in pending:
            if part in self._witnessed:
                pending += sure_parts(self._graph, self._witnessed[part])
            elif _has_quantifier(formula := formula_of(self._graph, part)):
                found += [clause for rule in self._rules[part] for clause in self._instances(rule)]
            else:
                found.append(formula)
        return [Formula(tuple(map(self._settled, formula))) for formula in found]

    def _instances(self, rule: Rule) -> Iterator[Formula]:
        """Those whose denied atoms may all be true. A part that is still quantified is not counted on."""
        graph = self._graph
        facts = [-leaf for leaf in rule.leaves if leaf < 0 and -leaf in rule.conditions]
        query = Query(graph, rule.variables, facts, facts)
        leaves = [leaf for leaf in rule.leaves if not _has_quantifier(graph.formula(abs(leaf)))]
        substitution = Substitution(graph, self._rules.free, leaves, rule.variables)
        for row in query.rows(self._tables, self._tables.individuals, self._work.look_up):
            self._work.make(len(substitution.steps))
            yield disjoin(formula_of(graph, leaf) for leaf in substitution.apply(query.values(row)))

    def _settled(self, symbol: Symbol) -> Symbol:
        if isinstance(symbol, Atom) and symbol.predicate == EQUALS:
            return TRUE if len(set(symbol.terms)) < len(symbol.terms) else FALSE
        return symbol if isinstance(symbol, int) or symbol in self._symbols else FALSE


def _has_quantifier(formula: Formula) -> bool:
    return Quantifier in map(type, formula)
