"""A predicate with its terms, in a form that makes it easy to take a phrase off or to turn it round."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tollens.logic.formula import Atom, Formula, Term, Variable, atoms
from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.phrasing import TENSES
from tollens.readers.english.predicate import Predicate, Slot, slot_order
from tollens.readers.english.symbols import Symbols


class Part(NamedTuple):
    """A slot, with its term if it is open."""

    slot: Slot
    term: Term | None = None


class Said(NamedTuple):
    predicate: Predicate
    terms: tuple[Term, ...]

    @property
    def parts(self) -> list[Part]:
        objects = iter(self.terms[not self.predicate.subject :])
        return [Part(slot, next(objects) if slot.filler is None else None) for slot in self.predicate.slots]

    def part(self, role: str) -> Part | None:
        """The first with this role that is no particle."""
        return next((one for one in self.parts if one.slot.role == role and one.slot.filler != ""), None)

    def recast(self, parts: Iterable[Part], subject: Term | None = None, kind: str = "", word: str = "") -> Said:
        """With other parts, and whatever else is given."""
        old, ordered = self.predicate, sorted(parts, key=lambda one: slot_order(one.slot))
        predicate = old._replace(kind=kind or old.kind, word=word or old.word, slots=tuple(one.slot for one in ordered))
        first = self.terms[: not old.subject] if subject is None else (subject,)
        return Said(predicate, (*first, *(one.term for one in ordered if one.term is not None)))

    def others(self, *parts: Part) -> list[Part]:
        return [one for one in self.parts if one not in parts]

    def in_mood(self, mood: tuple[str, ...]) -> Said:
        return self._replace(predicate=self.predicate._replace(mood=mood))


class Step(NamedTuple):
    """That one atom gives another, whatever stands for their variables."""

    source: Atom
    result: Atom


def is_actual(mood: Sequence[str]) -> bool:
    """Whether it says what happens, with no modal and no "always"."""
    return all(marker in TENSES or marker == "ever" for marker in mood)


def is_idle(slot: Slot, predicate: Predicate) -> bool:
    """Before an adjective, "really" is a degree."""
    is_degree = predicate.kind == "adjective" and slot.filler in Mark.AFFIRMING
    is_at_rest = slot.filler == "still" and predicate.word in Mark.POSTURE
    return slot.role == "adverb" and slot.filler in Mark.IDLE and not is_degree and not is_at_rest


class Thing(NamedTuple):
    """What the text shows of a term or a phrase."""

    nouns: tuple[str, ...] = ()
    name: str = ""
    is_particular: bool = True


Applied = dict[str, dict[Atom, list[Formula]]]
"""For each predicate, its atoms and the formulas that have them."""


def applied_in(formulas: Sequence[Formula]) -> Applied:
    found: Applied = {}
    for formula in formulas:
        for one in atoms(formula):
            found.setdefault(one.predicate, {}).setdefault(one, []).append(formula)
    return found


def applied_in_all(parts: Sequence[Applied]) -> Applied:
    """The entry of a predicate that only one part has stays the same object."""
    whole, copied = dict(parts[0]), set()
    for name, more in (entry for part in parts[1:] for entry in part.items()):
        if name not in whole:
            whole[name] = more
            continue
        if name not in copied:
            whole[name] = dict(whole[name])
            copied.add(name)
        whole[name].update({one: whole[name].get(one, []) + formulas for one, formulas in more.items()})
    return whole


class Usage:
    """What a text's formulas put in the places of each predicate."""

    def __init__(self, symbols: Symbols, applied: Applied) -> None:
        self.symbols, self.applied = symbols, applied

    def things(self, name: str, place: int) -> list[Thing]:
        return [
            self.thing(one.terms[place], formula)
            for one, formulas in self.applied.get(name, {}).items()
            for formula in formulas
        ]

    def thing(self, term: Term, formula: Formula) -> Thing:
        symbols = self.symbols
        if isinstance(term, Variable):
            said = (symbols.predicates.get(one.predicate) for one in atoms(formula) if one.terms[:1] == (term,))
            return Thing(tuple(one.word for one in said if one and one.kind == "noun"), is_particular=False)
        individual = symbols.individuals.get(term) if isinstance(term, str) else None
        if individual and individual.head:
            return Thing((individual.head,))
        return Thing(name=individual.text if individual else "")
