"""Looking for a model in which many names stand for one individual, so that the rules need instances for few.

Equations between names are only assumed. A model with them is a model, and where there is none, the names to blame are
set apart: first with all those of which the same is said, then alone. So a name gets instances of its own only if it
bears on the question, or on whether the premises are consistent.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.formula import EQUALS
from tollens.logic.graph import Op
from tollens.logic.sorts import BOOL
from tollens.solve.instantiation.grounding import Grounding
from tollens.solve.theories.theory import Assignment, ground_atoms

MOST_FAILURES: Final = 12
"""After so many in one search, all that are left are set apart as if they were to blame."""


class Likeness:
    def __init__(self, grounding: Grounding, names: Iterable[int], solution: Assignment) -> None:
        """Names are of one kind if they stand in the same places, in atoms with the same values."""
        self._grounding, universe = grounding, grounding.universe
        self._atoms_with: dict[int, list[int]] = {}
        said: dict[int, set[tuple[Op, int, bool]]] = {name: set() for name in names}
        for node, predicate, terms, value in ground_atoms(universe.graph, solution):
            for place, term in enumerate(terms):
                self._atoms_with.setdefault(term, []).append(node)
                if node < universe.problem_nodes and term in said:
                    said[term].add((predicate, place, value))
        kinds: dict[frozenset[tuple[Op, int, bool]], list[int]] = {}
        for name, places in said.items():
            kinds.setdefault(frozenset(places), []).append(name)
        self._crowd = {name: kind for kind in kinds.values() for name in kind}  # those not yet set apart by kind
        self.equations: dict[int, int] = {}
        """To be assumed, each with its name."""
        self._equation_of: dict[int, int] = {}
        self.failures = 0
        self._join(list(said))

    def set_apart(self, core: Iterable[int]) -> list[int]:
        """The equations that are no longer assumed. There are none unless the core has one."""
        before = list(self.equations)
        blamed = [self.equations[literal] for literal in core if literal in self.equations]
        if not blamed:
            return []
        self.failures += 1
        if self.failures > MOST_FAILURES:
            self.failures, blamed = 0, list(self._crowd or self._equation_of)
        for name in [name for name in blamed if name not in self._crowd]:
            self._release(name)
        for name in blamed:
            if kind := self._crowd.get(name):
                for one in kind:
                    del self._crowd[one]
                    self._release(one)
                self._join(kind)
        return [equation for equation in before if equation not in self.equations]

    def _join(self, names: list[int]) -> None:
        """Each is equated with a new constant, so that a core names all who clash."""
        if len(names) > 1:
            anchor, group = self._grounding.universe.new_constant(), set(names)
            for name in names:
                equation = self._equation_of[name] = self._grounding.graph.apply(EQUALS, BOOL, name, anchor)
                self.equations[equation] = name
            for atom in dict.fromkeys(atom for name in names[1:] for atom in self._atoms_with.get(name, ())):
                self._tie(atom, group, names[0])

    def _tie(self, atom: int, group: set[int], first: int) -> None:
        """To the same atom about the first of a group. The theory would take a round for each link of a chain."""
        graph = self._grounding.graph
        predicate, terms = graph.nodes[atom]
        image = graph.node(predicate, *[first if term in group else term for term in terms])
        unless = [-self._equation_of[name] for name in dict.fromkeys([first, *terms]) if name in group]
        for this, that in ((atom, image), (image, atom)):
            self._grounding.state(Axiom("equality", (*unless, -this, that)))

    def _release(self, name: int) -> None:
        if name in self._equation_of:
            del self.equations[self._equation_of.pop(name)]
