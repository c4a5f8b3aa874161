"""Where a text about speakers has one place, its inhabitants are those who live there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Final

from tollens.logic.formula import Formula, Term, Variable, atoms, forall
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.meaning.formulas import implies
from tollens.readers.english.predicate import Slot
from tollens.readers.english.symbols import PERSON, Symbols

_X: Final = Variable("x")
_DWELLERS: Final = word_set("inhabitant resident islander villager")
_WITHIN: Final = (Slot("on"), Slot("in"))
_BORN_THERE, _LIVING_THERE, _BEING_THERE = range(3)
"""Each gives the next."""


def _residences(symbols: Symbols, formulas: Sequence[Formula]) -> dict[Formula, int]:
    """Each way in which the text says that `x` belongs to its one place, with how closely."""
    found: dict[Formula, int] = {}
    places: set[Term] = set()
    unplaced: list[tuple[Formula, Term]] = []
    for one in (one for formula in formulas for one in atoms(formula) if one.predicate in symbols.predicates):
        predicate, objects = symbols.predicates[one.predicate], one.terms[1:]
        if predicate.mood or predicate.modifiers or predicate.subject or not all(type(it) is str for it in objects):
            continue
        said = symbols.atom(predicate, _X, *objects)
        is_dweller = predicate.kind == "noun" and predicate.slots in ((), (Slot("of"),), (Slot("on"),))
        is_living = (predicate.word, *predicate.slots) in (("inhabit", Slot("")), *(("live", it) for it in _WITHIN))
        if (is_dweller and predicate.word in {*_DWELLERS, "native"}) or (is_living and predicate.kind == "verb"):
            found[said] = _BORN_THERE if predicate.word == "native" else _LIVING_THERE
            places.update(objects)
        elif predicate.kind == "place" and len(predicate.slots) == 1 and predicate.slots[0] in _WITHIN:
            unplaced.append((said, objects[0]))
    nouns = {_noun_of(symbols, place) for place in places}
    if not nouns and len(lands := {it for _, it in unplaced if _noun_of(symbols, it) in ("island", "village")}) == 1:
        nouns = {_noun_of(symbols, *lands)}
    found |= {said: _BEING_THERE for said, place in unplaced if _noun_of(symbols, place) in nouns}
    return found if len(nouns) <= 1 else {}


def residence_rules(symbols: Symbols, formulas: Sequence[Formula]) -> Iterator[Formula]:
    ways = _residences(symbols, formulas)
    for (first, closer), (second, looser) in permutations(ways.items(), 2):
        if closer <= looser:
            yield forall(_X, implies(first, second))
    if any(symbols.predicates.get(one.predicate) == PERSON for formula in formulas for one in atoms(formula)):
        nouns = (said for said in ways if symbols.predicates[next(atoms(said)).predicate].kind == "noun")
        yield from (forall(_X, implies(said, symbols.atom(PERSON, _X))) for said in nouns)


def _noun_of(symbols: Symbols, place: Term) -> str:
    """The same for "this island" and "the island", but not for "the north island"."""
    words = symbols.individuals[str(place)].text.split()
    return " ".join(words[words[0] in ("the", "this", "that") :])
