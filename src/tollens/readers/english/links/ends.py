"""Which phrases of an argument meet each other, and which are loose ends.

A writer who rewords a phrase leaves two loose ends. One who states how two phrases are related, and uses each again in
the same words, has said all that they mean to.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from tollens.logic.formula import IFF, IMPLIES, NOT, Atom, Formula, Quantifier, Term, atoms, operands
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import descriptions, predicates_in
from tollens.readers.english.links.scene import Scene, is_a_fact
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
        self._statements: dict[Shape, set[int]] = defaultdict(set)
        self._hosts: dict[str, set[Shape]] = defaultdict(set)
        self._ruled: set[Shape] = set()
        self._sides: dict[Shape, set[Shape]] = defaultdict(set)
        for at, formulas in enumerate(scene.statements):
            for formula in formulas:
                self._note(at, formula)

    def _note(self, at: int, formula: Formula) -> None:
        for one, shape in self._shapes(formula):
            self._statements[shape].add(at)
            for name in (one.predicate, *predicates_in(descriptions(self._scene.symbols, [Formula((one,))]).values())):
                self._hosts[name].add(shape)
        if at == len(self._scene.statements) - 1:
            return
        if not is_a_fact(formula) or any(type(one) is Quantifier for one in formula):
            self._ruled.update(shape for _, shape in self._shapes(formula))
        first, second = ({shape for _, shape in self._shapes(side)} for side in sides(formula))
        for side, other in ((first, second), (second, first)):
            for shape in side:
                self._sides[shape] |= other

    def _shapes(self, formula: Formula) -> Iterator[tuple[Atom, Shape]]:
        for one in applied(formula):
            if (shape := self.shape(one)) and shape.predicate != PERSON:
                yield one, shape

    def shape(self, one: Atom) -> Shape | None:
        predicate = self._scene.symbols.predicates.get(one.predicate)
        objects = tuple(term if isinstance(term, str) else None for term in one.terms[1:])
        return predicate and Shape(predicate._replace(mood=()), objects)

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
        for at in pending:
            readings = [[shape for _, shape in self._shapes(one)] for one in statements[at]]
            met = [shapes for shapes in readings if shapes and self._recur(shapes)]
            if not met:
                return set()
            found.update(shape for shapes in readings for shape in shapes)
            pending += {other for shapes in met for one in shapes for other in self._statements[one]} - set(pending)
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
