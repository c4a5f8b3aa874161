"""Equality with functions, added lazily: only the lemmas that an assignment breaks.

The true equations are closed under congruence. A predicate is a function to truth values, so an assignment fails where
a false atom is congruent to a true one, or where a false equation has both sides in one class.
"""

from tollens.logic.clause import Axiom
from tollens.logic.formula import EQUALS
from tollens.logic.signature import ARITHMETIC, EQUALITY
from tollens.logic.sorts import INDIVIDUAL
from tollens.solve.theories.congruence import Closure
from tollens.solve.theories.theory import Assignment, TermValues, Theory, ground_atoms


class Equality(Theory):
    def check(self, assignment: Assignment, values: TermValues) -> list[Axiom]:
        graph = self._graph
        # Equations between numbers are arithmetic's, but where functions take numbers congruence is often quicker.
        with_numbers = graph.signature.takes_numbers
        if EQUALITY not in graph.signature and not with_numbers:
            return []
        atoms = list(ground_atoms(graph, assignment))
        if graph.has_numbers:
            atoms = [
                atom
                for atom in atoms
                if atom.predicate not in ARITHMETIC or (with_numbers and atom.predicate.name == EQUALS)
            ]
        closure = Closure(graph, dict.fromkeys(term for atom in atoms for term in atom.terms))
        for atom in atoms:
            if atom.value and atom.predicate.name == EQUALS:
                closure.equate(atom.node)
        facts = {closure.key(atom.node): atom for atom in atoms if atom.value}
        lemmas = []
        for node, predicate, terms, value in atoms:
            if value:
                continue
            if predicate.name == EQUALS:
                left, right = terms
                if closure.roots[left] == closure.roots[right]:
                    lemmas.append(_lemma(closure.explain([(left, right)]), node))
            elif fact := facts.get(closure.key(node)):
                lemmas.append(_lemma([*closure.explain(zip(terms, fact.terms, strict=True)), fact.node], node))
        roots = closure.roots
        values.roots.update(
            {term: roots[term] for term in roots if graph.sort(term) == INDIVIDUAL} if graph.has_numbers else roots
        )
        return lemmas


def _lemma(causes: list[int], consequence: int) -> Axiom:
    return Axiom("equality", (*(-cause for cause in causes), consequence))
