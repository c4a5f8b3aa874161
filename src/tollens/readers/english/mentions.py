"""Where each predicate of a text stands: in a rule, among alternatives, or as a fact, and with what phrases of time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, Literal

from tollens.logic.formula import AND, IFF, IMPLIES, NOT, Atom, Formula, Quantifier, Symbol, Term, Variable, fold
from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import OTHER_TIMES
from tollens.readers.english.lexicon.ties import ties_of
from tollens.readers.english.lexicon.words import analyses, forms_of, has_trait
from tollens.readers.english.nouns import is_animal, is_for_people, is_kind_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tagging import is_numeral

Place = Literal["fact", "denial", "choice", "rule"]

_DATING: Final = ("in", "on", "at", "during", "adverb")
_BOUNDING: Final = ("before", "after")


class Time(NamedTuple):
    """A slot that says when."""

    at: int
    words: str
    term: Term | None
    is_date: bool
    """As "on Monday" is, and "before noon" is not."""


class Mention(NamedTuple):
    predicate: Predicate
    terms: tuple[Term, ...]
    place: Place
    is_asked: bool
    times: tuple[Time, ...]
    is_denied: bool = False

    @property
    def is_general(self) -> bool:
        """Whether it is said of each one of a kind."""
        return self.place == "rule" and any(isinstance(term, Variable) for term in self.terms[:1])


def mentions_in(formulas: Iterable[Formula], symbols: Symbols, is_asked: bool = False) -> dict[Mention, None]:
    return dict.fromkeys(mention for formula in formulas for mention in _mentions(formula, is_asked, symbols))


def _mentions(formula: Formula, is_asked: bool, symbols: Symbols) -> Iterator[Mention]:
    for atom, place in fold(formula, _placed):
        if predicate := symbols.predicates.get(atom.predicate):
            times, is_denied = tuple(_times(predicate, atom.terms, symbols)), place == "denial"
            if (
                (atom.terms[:1] == ("we",) or predicate.kind == "passive")
                and place == "choice"
                and not predicate.mood
                and Variable in map(type, atom.terms)
            ):
                place = "rule"  # "we do not accept any bag that is wet"
            yield Mention(predicate, atom.terms, "fact" if is_denied else place, is_asked, times, is_denied)


def _placed(symbol: Symbol, parts: list[list[tuple[Atom, Place]]]) -> list[tuple[Atom, Place]]:
    if isinstance(symbol, Atom | str):
        return [(symbol if isinstance(symbol, Atom) else Atom(symbol, ()), "fact")]
    inner = [one for part in parts for one in part]
    if symbol in (IMPLIES, IFF) or (type(symbol) is Quantifier and symbol.universal):
        return [(atom, "rule") for atom, _ in inner]
    if symbol == NOT and len(inner) == 1:
        return [
            (atom, "denial" if place == "fact" else "fact" if place == "denial" else place) for atom, place in inner
        ]
    if symbol == AND or type(symbol) is Quantifier:
        return inner
    return [(atom, "rule" if place == "rule" else "choice") for atom, place in inner]


def _times(predicate: Predicate, terms: tuple[Term, ...], symbols: Symbols) -> Iterator[Time]:
    if predicate.kind == "noun":
        return
    for at, slot in enumerate(predicate.slots):
        term = terms[predicate.place_of(at)] if slot.filler is None else None
        individual = symbols.individuals.get(term) if isinstance(term, str) else None
        words = slot.filler or (individual.text if individual else "")
        is_all_it_says = predicate.kind == "place" and len(predicate.slots) == 1
        is_of_the_verb = slot.role in _BOUNDING and bool(ties_of(f"{predicate.word} {slot.role}"))
        if is_of_the_verb and not _names_a_time(words.split()):
            continue  # "looks after a sick child"
        if words and not is_all_it_says and _says_when(slot, words, individual.head if individual else ""):
            yield Time(at, words.lower(), term, slot.role in _DATING)


def _says_when(slot: Slot, words: str, head: str) -> bool:
    """As "on Monday" and "after the storm" do, and "on stage" and "after Joe" do not."""
    parts = [head] if head else words.split()
    if words in OTHER_TIMES or slot.role == "during":
        return True
    if slot.role not in (*_DATING, *_BOUNDING) or parts[0] in ("every", "each", "all") or parts[-1] in Mark.REPEATING:
        return False
    if slot.role in _BOUNDING:
        if _is_someone(parts):
            return False
        return _names_a_time(parts) or is_kind_of(parts[-1], "event") or (bool(slot.filler) and _tells_a_deed(parts))
    return _names_a_time(parts) and not (slot.role in ("on", "in") and words.isalpha() and words.islower())


def _names_a_time(words: list[str]) -> bool:
    has_time = any(word in Mark.TIME or has_trait(word, "noun", Trait.TIME) for word in words)
    return has_time or any(map(is_numeral, words[:1]))


def _tells_a_deed(words: list[str]) -> bool:
    """As "leaving Rome" and "the bell rang" do."""
    has_verb = "ing" in forms_of(words[0], "verb") or "past" in forms_of(words[-1], "verb")
    return len(words) > 2 or (len(words) == 2 and has_verb)


def _is_someone(words: list[str]) -> bool:
    """As "a stray dog" is, and "meeting a stray dog" is not."""
    nouns = [entry.lemma for entry, _ in analyses(words[-1]) if entry.pos == "noun"]
    return words[0] in ("a", "an", "some") and any(is_for_people(noun) or is_animal(noun) for noun in nouns)
