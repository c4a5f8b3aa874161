"""Which phrases of an argument meet each other, and which are loose ends.

A writer who rewords a phrase leaves two loose ends. One who states how two phrases are related, and uses each again in
the same words, has said all that they mean to.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from tollens.logic.formula import IFF, IMPLIES, NOT, Atom, Formula, Quantifier, Term, atoms, operands
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import descriptions, predicates_in
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_a_fact
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import PERSON


class Shape(NamedTuple):
    """What is said of a subject, in whatever tense."""

    predicate: Predicate
    objects: tuple[Term | None, ...]
    """None for a variable."""


class Ends:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    @cached_property
    def _written(self) -> list[tuple[int, Formula, list[tuple[Atom, Shape]]]]:
        statements = enumerate(self._scene.statements)
        return [(at, formula, list(self._shapes(formula))) for at, formulas in statements for formula in formulas]

    @cached_property
    def _statements(self) -> dict[Shape, set[int]]:
        found = defaultdict(set)
        for at, _, shapes in self._written:
            for _, shape in shapes:
                found[shape].add(at)
        return found

    @cached_property
    def _hosts(self) -> dict[str, set[Shape]]:
        scene, found = self._scene, defaultdict(set)
        for one, shape in dict.fromkeys(pair for _, _, shapes in self._written for pair in shapes):
            described = descriptions(scene.symbols, [Formula((one,))]) if scene.written.descriptions else {}
            for name in (one.predicate, *predicates_in(described.values())):
                found[name].add(shape)
        return found

    @cached_property
    def _ruled(self) -> set[Shape]:
        found: set[Shape] = set()
        for _, formula, shapes in self._written[: -len(self._scene.asked)]:
            if not is_a_fact(formula) or any(type(one) is Quantifier for one in formula):
                found.update(shape for _, shape in shapes)
        return found

    @cached_property
    def _sides(self) -> dict[Shape, set[Shape]]:
        found: dict[Shape, set[Shape]] = defaultdict(set)
        for formula in self._scene.premises:
            first, second = ({shape for _, shape in self._shapes(side)} for side in sides(formula))
            for side, other in ((first, second), (second, first)):
                for shape in side:
                    found[shape] |= other
        return found

    def _shapes(self, formula: Formula) -> Iterator[tuple[Atom, Shape]]:
        for one in applied(formula):
            if (shape := self.shape(one)) and shape.predicate != PERSON:
                yield one, shape

    def shape(self, one: Atom) -> Shape | None:
        predicate = self._scene.symbols.predicates.get(one.predicate)
        objects = tuple(term if isinstance(term, str) else None for term in one.terms[1:])
        return predicate and Shape(predicate._replace(mood=()) if predicate.mood else predicate, objects)

    def is_loose(self, one: Atom) -> bool:
        """Whether no other statement has it, of this object or of any."""
        shape = self.shape(one)
        if shape is None:
            return False
        alike = (other for other in self._alike[shape.predicate] if _may_match(shape, other))
        return len({at for other in alike for at in self._statements[other]}) < 2

    @cached_property
    def _alike(self) -> dict[Predicate, list[Shape]]:
        found = defaultdict(list)
        for shape in self._statements:
            found[shape.predicate].append(shape)
        return found

    def are_related(self, first: str, second: str) -> bool:
        """Whether the premises themselves relate two predicates, or the statements whose subjects they describe."""
        ours, theirs = self._hosts[first], self._hosts[second]
        if not ours or not theirs:
            return False
        if ours | theirs <= self._closed:
            return True
        is_direct = all(not self._sides[one].isdisjoint(theirs) for one in ours)
        return is_direct and all(not self._sides[one].isdisjoint(ours) for one in theirs) and self._recur(ours | theirs)

    def _recur(self, shapes: Iterable[Shape]) -> bool:
        return all(len(self._statements[one]) > 1 and one in self._ruled for one in shapes)

    @cached_property
    def _closed(self) -> set[Shape]:
        """All that the statements joined to the conclusion say, if each of them has a reading with no loose end."""
        statements = self._scene.statements
        pending, found = [len(statements) - 1], set[Shape]()
        reached, followed = set(pending), set[Shape]()
        for at in pending:
            readings = [[shape for _, shape in self._shapes(one)] for one in statements[at]]
            met = [shapes for shapes in readings if shapes and self._recur(shapes)]
            if not met:
                return set()
            found.update(shape for shapes in readings for shape in shapes)
            fresh = {one for shapes in met for one in shapes} - followed
            followed |= fresh
            others = {other for one in fresh for other in self._statements[one]} - reached
            reached |= others
            pending += others
        return found


def applied(formula: Formula) -> Iterator[Atom]:
    """Its atoms, with those such as "it rains" that have no terms."""
    yield from atoms(formula)
    yield from (Atom(one, ()) for one in formula if type(one) is str)


def _may_match(first: Shape, second: Shape) -> bool:
    return all(None in pair or pair[0] == pair[1] for pair in zip(first.objects, second.objects, strict=True))


def sides(formula: Formula) -> tuple[Formula, Formula]:
    """The condition and the consequence of a rule."""
    while type(formula[-1]) is Quantifier or (formula[-1] == NOT and type(formula[-2]) is Quantifier):
        formula = Formula(formula[:-1])
    if formula[-1] not in (IMPLIES, IFF):
        return Formula(()), Formula(())
    first, second = operands(formula)
    return first, second
