"""Equality with functions, added lazily: only the lemmas that an assignment breaks.

The true equations are closed under congruence. A predicate is a function to truth values, so an assignment fails where
a false atom is congruent to a true one, or where a false equation has both sides in one class.
"""

from tollens.logic.clause import Axiom
from tollens.logic.graph import Graph
from tollens.logic.signature import EQUALITY
from tollens.solve.theories.congruence import Closure
from tollens.solve.theories.theory import Assignment, TermValues, ground_atoms


class Equality:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def check(self, assignment: Assignment) -> TermValues | list[Axiom]:
        if EQUALITY not in self._graph.signature:
            return TermValues({}, {})
        atoms = list(ground_atoms(self._graph, assignment))
        closure = Closure(self._graph, dict.fromkeys(term for atom in atoms for term in atom.terms))
        for atom in atoms:
            if atom.value and atom.predicate == EQUALITY:
                closure.equate(atom.node)
        facts = {closure.key(atom.node): atom for atom in atoms if atom.value}
        lemmas = []
        for node, predicate, terms, value in atoms:
            if value:
                continue
            if predicate == EQUALITY:
                left, right = terms
                if closure.roots[left] == closure.roots[right]:
                    lemmas.append(_lemma(closure.explain([(left, right)]), node))
            elif fact := facts.get(closure.key(node)):
                lemmas.append(_lemma([*closure.explain(zip(terms, fact.terms, strict=True)), fact.node], node))
        return lemmas or TermValues(closure.roots, {})


def _lemma(causes: list[int], consequence: int) -> Axiom:
    return Axiom("equality", (*(-cause for cause in causes), consequence))
