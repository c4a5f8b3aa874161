"""Links between phrases of different shapes: "was called off" and "went ahead", "arrived early" and "arrived late"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final

from tollens.logic.formula import Term, Variable, negate
from tollens.logic.records import NamedTuple
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.ties import ties_of
from tollens.readers.english.links.likeness import are_alike, are_opposed, meaning_of
from tollens.readers.english.links.link import Link, X, excluded, same_meaning, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_bare
from tollens.readers.english.meaning.formulas import both, for_all, for_some, implies, same
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import Symbols, arguments

_MOST_COMPARED: Final = 60


class _Saying(NamedTuple):
    """A word or a set phrase, said of `X`."""

    words: str
    predicate: Predicate
    objects: tuple[Term, ...]
    """A variable for each that is no part of the phrase."""

    @property
    def open_places(self) -> list[Variable]:
        return [term for term in self.objects if isinstance(term, Variable)]

    @property
    def wording(self) -> str:
        return self.words.replace("_", " ") if len(self.open_places) < len(self.objects) else wording(self.predicate)


def saying_links(scene: Scene, names: Sequence[str]) -> Iterator[Link]:
    predicates = [one for name in names if not (one := scene.symbols.predicates[name]).mood]
    yield from _set_phrases(scene, [one for one in predicates if not one.subject])
    yield from _other_adverbs(scene.symbols, predicates)


def _set_phrases(scene: Scene, predicates: list[Predicate]) -> Iterator[Link]:
    """By the pairs, which list a phrase itself or one of its synonyms."""
    phrasal = _sayings(scene, [one for one in predicates if "_" in one.word or not is_bare(one)])
    if not any("_" in one.words and _is_paired(one) for one in phrasal):
        return
    index: dict[str, list[_Saying]] = defaultdict(list)
    sayings = list(dict.fromkeys(_sayings(scene, predicates)))
    for saying in sayings:
        for word in _synonyms(saying):
            index[word].append(saying)
    for saying in (one for one in sayings if "_" in one.words):
        opposites = {other for word in _synonyms(saying) for other in Pairing.OPPOSITE.partners(word)}
        alike = Pairing.SAME.partners(saying.words)
        for words, is_opposed in ((opposites - alike, True), (alike, False)):
            for other in dict.fromkeys(one for word in sorted(words) for one in index.get(word, ())):
                is_apart = other.words != saying.words and not saying.words.startswith(f"{other.words}_")
                if is_apart and (is_opposed or other.words in alike):
                    yield from _between(scene.symbols, saying, other, is_opposed)


@lru_cache(maxsize=20_000)
def _is_paired(saying: _Saying) -> bool:
    return bool(Pairing.SAME.partners(saying.words)) or any(map(Pairing.OPPOSITE.partners, _synonyms(saying)))


def _synonyms(saying: _Saying) -> list[str]:
    is_phrasal = "_" in saying.words and saying.predicate.kind in ("verb", "passive")
    is_listed = Pairing.OPPOSITE.partners(saying.words)
    return [saying.words, *sorted(ties_of(saying.words.replace("_", " ")) if is_phrasal and not is_listed else ())]


def _sayings(scene: Scene, predicates: list[Predicate]) -> Iterator[_Saying]:
    symbols = scene.symbols
    for predicate in predicates:
        objects = tuple(arguments(predicate)[1:])
        if not any(slot.filler is not None for slot in predicate.slots) and not predicate.modifiers:
            yield _Saying(predicate.word, predicate, objects)
        if 0 < len(predicate.slots) <= 2:
            words = [word for slot in predicate.slots for word in slot if word and word != "adverb"]
            yield _Saying("_".join(" ".join([predicate.word, *words]).split()), predicate, objects)
    for one in (one for one in scene.written.atoms_with_constants if len(one.terms) == 2):
        said, thing = symbols.predicates.get(one.predicate), symbols.individuals.get(str(one.terms[1]))
        if said and thing and len(said.slots) == 1 and not said.subject:
            phrase = "_".join(f"{said.word} {said.slots[0].role} {thing.text}".split())
            yield _Saying(phrase, said._replace(mood=()), one.terms[1:])


def _between(symbols: Symbols, first: _Saying, second: _Saying, is_opposed: bool) -> Iterator[Link]:
    """Of the same objects if they have equally many, and otherwise of any."""
    is_shared = first.open_places == second.open_places
    one, other = (
        for_some([] if is_shared else side.open_places, symbols.atom(side.predicate, X, *side.objects))
        for side in (first, second)
    )
    places, pair = [X, *(first.open_places if is_shared else ())], (first.wording, second.wording)
    if not is_opposed:
        yield Link(for_all(places, same(one, other)), same_meaning(*pair))
        return
    yield Link(for_all(places, negate(both(one, other))), excluded(*pair))
    if is_shared and Pairing.OPPOSITE.holds(first.words, second.words):
        doubt = whether('one of "{}" and "{}" must hold'.format(*pair))
        yield Link(for_all(places, implies(negate(one), other)), doubt, "second")


def _other_adverbs(symbols: Symbols, predicates: list[Predicate]) -> Iterator[Link]:
    """Between two predicates that differ only in one adverb, particle or set phrase."""
    rests: dict[Predicate, list[tuple[str, Predicate]]] = defaultdict(list)
    for predicate in predicates:
        for at, slot in enumerate(predicate.slots):
            if slot.filler is not None:
                words = slot.filler if slot.role == "adverb" else "_".join(f"{slot.role} {slot.filler}".split())
                rests[predicate.without_slot(at)].append((words, predicate))
    for found in rests.values():
        for (words, first), (others, second) in combinations(found[:_MOST_COMPARED], 2):
            places, pair = arguments(first), (wording(first), wording(second))
            one, other = symbols.atom(first, *places), symbols.atom(second, *places)
            forms = [(this, that) for this in _as_adjective(words) for that in _as_adjective(others)]
            if any(are_opposed(meaning_of(this, ""), meaning_of(that, ""), (this, that)) for this, that in forms):
                yield Link(for_all(places, same(one, negate(other))), excluded(*pair), "second")
                yield Link(for_all(places, negate(both(one, other))), excluded(*pair), "first")
            elif words == others or any(_are_synonyms(*one) for one in forms):
                yield Link(for_all(places, same(one, other)), same_meaning(*pair))


def _as_adjective(words: str) -> list[str]:
    forms = (words.removesuffix("ly"), words.removesuffix("ily") + "y", words.removesuffix("y") + "e")
    return [words, *(one for one in forms if words.endswith("ly") and lexicon.lexeme(one, "adjective").senses)]


def _are_synonyms(first: str, second: str) -> bool:
    return Pairing.SAME.holds(first, second) or are_alike(meaning_of(first, ""), meaning_of(second, ""))
