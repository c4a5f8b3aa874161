"""Equality of individuals, with functions, added lazily: only the lemmas that an assignment breaks.

The true equations are closed under congruence. A predicate is a function to truth values, so an assignment fails where
a false atom is congruent to a true one, or where a false equation or coincidence has two terms in one class. A true
coincidence is left to `Grounding`, which knows whether anything rests on it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Final

from tollens.logic.clause import Axiom
from tollens.logic.graph import Graph
from tollens.logic.signature import EQUALITY, is_coinciding
from tollens.logic.sorts import NUMBER
from tollens.solve.theories.theory import Assignment, GroundAtom, TermValues, Theory, ground_atoms

if TYPE_CHECKING:
    from tollens.solve.theories.congruence import Closure
    from tollens.solve.theories.same_classes import SameClasses
    from tollens.solve.theories.small_steps import SmallSteps

_MANY_ATOMS: Final = 100
_WHOLE_ROUNDS: Final = 4
"""After failing so many assignments in a row, it goes over to small steps."""


class Equality(Theory):
    def __init__(self, graph: Graph, spend: Callable[[int], None]) -> None:
        super().__init__(graph, spend)
        self._failures = 0
        self._passed: SameClasses | None = None
        self._small_steps: SmallSteps | None = None

    def check(self, assignment: Assignment, values: TermValues) -> list[Axiom]:
        graph = self._graph
        if EQUALITY not in graph.signature:
            return []
        if self._passed and not graph.has_numbers and self._passed.passes(assignment):
            self._failures = 0
            values.roots.update(self._passed.roots)
            return []
        atoms = list(ground_atoms(graph, assignment))
        if graph.has_numbers:  # what takes a number is left to `Functions`
            atoms = [atom for atom in atoms if NUMBER not in atom.predicate.arguments]
        from tollens.solve.theories.congruence import Closure

        closure = Closure(graph, dict.fromkeys(term for atom in atoms for term in atom.terms))
        equations = [atom.node for atom in atoms if atom.value and atom.predicate == EQUALITY]
        for equation in equations:
            closure.equate(equation)
        lemmas = _whole_lemmas(graph, atoms, closure)
        first = next(lemmas, None)
        if first is None:
            self._failures = 0
            values.roots.update(closure.roots)
            if len(atoms) >= _MANY_ATOMS and not graph.has_numbers:
                from tollens.solve.theories.same_classes import SameClasses

                self._passed = SameClasses(graph, closure, set(equations))
            return []
        self._failures += 1
        if self._failures <= _WHOLE_ROUNDS:
            return [first, *lemmas]
        from tollens.solve.theories.small_steps import SmallSteps

        self._small_steps = self._small_steps or SmallSteps(graph)
        plain = [atom for atom in atoms if not is_coinciding(atom.predicate)]
        denied = [atom for atom in atoms if is_coinciding(atom.predicate) and not atom.value]
        steps = self._small_steps.lemmas(plain, closure.roots)
        return list(dict.fromkeys([first, *_whole_lemmas(graph, denied, closure), *steps]))


def _whole_lemmas(graph: Graph, atoms: Sequence[GroundAtom], closure: Closure) -> Iterator[Axiom]:
    facts = {closure.key(atom.node): atom for atom in atoms if atom.value}
    for node, predicate, terms, value in atoms:
        if value:
            continue
        if is_coinciding(predicate):
            yield from _coincidences(graph, node, terms, closure)
        elif predicate == EQUALITY:
            left, right = terms
            if closure.roots[left] == closure.roots[right]:
                yield _lemma(closure.explain([(left, right)]), node)
        elif fact := facts.get(closure.key(node)):
            yield _lemma([*closure.explain(zip(terms, fact.terms, strict=True)), fact.node], node)


def _coincidences(graph: Graph, coincidence: int, names: Sequence[int], closure: Closure) -> Iterator[Axiom]:
    """Each name that is equal to an earlier one makes the coincidence true."""
    firsts: dict[int, int] = {}
    for name in names:
        if (first := firsts.setdefault(closure.roots[name], name)) != name:
            causes = closure.explain([(first, name)])
            if len(causes) > 1:
                yield _lemma(causes, equation := graph.node(EQUALITY, first, name))
                causes = [equation]
            yield Axiom("coincide", (coincidence, -causes[0]))


def _lemma(causes: list[int], consequence: int) -> Axiom:
    return Axiom("equality", (*(-cause for cause in causes), consequence))
