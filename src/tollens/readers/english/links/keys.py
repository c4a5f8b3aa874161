"""The content words inside a symbol, and the keys that join each to the words that are like it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Final, Literal

from tollens.logic.formula import EQUALS
from tollens.logic.records import NamedTuple
from tollens.readers.english import lexicon
from tollens.readers.english.assumptions import words_of
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS, PREPOSITIONS
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.words import has_trait, is_known
from tollens.readers.english.links.likeness import KIN_PREFIX, NEGATIVE, lemma_of, meaning_of, parts_of, stem
from tollens.readers.english.meaning.licences import GENERAL_NOUNS
from tollens.readers.english.phrases import phrases_in
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.units import family
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tree import Amount

_NO_LIKENESS: Final = (Pairing.IDIOM, Pairing.SCALE)


class Use(NamedTuple):
    """A content word inside a symbol."""

    lemma: str
    part_of_speech: str
    place: Literal["head", "modifier", "filler"]
    filler: str = ""
    """The unanalysed phrase that it stands in."""


def uses_of(predicate: Predicate, symbols: Symbols) -> tuple[Use, ...]:
    own = _own_uses(predicate)
    return (*own, *_uses_in_fillers(predicate, symbols)) if predicate.slots or predicate.subject else own


@lru_cache(maxsize=20_000)
def _own_uses(predicate: Predicate) -> tuple[Use, ...]:
    found: list[Use] = []
    if predicate.word and predicate.word not in GENERAL_NOUNS:
        kind = "verb" if predicate.kind == "passive" else predicate.kind
        found += (Use(word.lower(), kind, "head") for word in predicate.word.split()[-1:])
    for modifier in predicate.modifiers:
        kind = "verb" if modifier.kind in ("passive", "progressive") else modifier.kind
        found += (Use(word.lower(), kind, "modifier") for word in (modifier.lemma or modifier.text).split()[-1:])
    return tuple(found)


def _uses_in_fillers(predicate: Predicate, symbols: Symbols) -> Iterator[Use]:
    for filler in filter(None, (predicate.subject, *(slot.filler for slot in predicate.slots))):
        if filler in symbols.fillers:
            phrases = (
                one
                for one in sorted(phrases_in(symbols.fillers[filler]))
                if one.part_of_speech not in ("embedded", "unmarked plural")
            )
            yield from (
                Use(word, kind.replace("passive", "verb"), "filler", filler)
                for kind, words in phrases
                for word in words.split()
            )
            if isinstance(amount := symbols.fillers[filler], Amount):
                yield from _uses_in_amount(amount, filler)
        elif filler != "it":
            yield Use(filler.split()[-1].lower(), "adverb", "modifier")


def _uses_in_amount(amount: Amount, filler: str) -> Iterator[Use]:
    """Its words are not parsed. These are the "longer" and the "pole" of "2 metres longer than the pole"."""
    words = [word.lower() for word in amount.words]
    ends = (at for at, word in enumerate(words) if at > 1 and (word == "than" or word in PREPOSITIONS))
    end = next(ends, len(words))
    if lexicon.lexeme(lemma_of(words[end - 1]), "adjective").senses:
        yield Use(words[end - 1], "adjective", "filler", filler)
    rest = (word for word in words[end:] if word.isalpha() and word not in GRAMMAR_WORDS)
    yield from (Use(word, "noun", "filler", filler) for word in rest)


class Keys(NamedTuple):
    """Two things are joined if one seeks a key that the other offers, which goes both ways."""

    offered: frozenset[Hashable]
    sought: frozenset[Hashable]


def keys_of_name(name: str, symbols: Symbols) -> Keys:
    """Of a predicate, a scale or a sentence letter."""
    if name in symbols.predicates:
        words = [(use.lemma, use.part_of_speech) for use in uses_of(symbols.predicates[name], symbols)]
    else:
        words = [(name, "name")] * (name != EQUALS)
    if (scale := symbols.scales.get(name)) is None:
        return _keys_of_words(words)
    words += [*scale.words, *[("time", "name")] * (family(scale.dimension) == "time")]
    return joined([_keys_of_words(words), _keys_of_scale(scale)]) if scale.dimension else _keys_of_words(words)


def keys_of_constant(name: str, symbols: Symbols) -> Keys:
    individual = symbols.individuals.get(name)
    return _keys_of_words([(word, "name") for word in words_of(individual.text)] if individual else [])


def _keys_of_words(words: list[tuple[str, str]]) -> Keys:
    keys = [keys_for(*word) for word in words if word[0] not in GENERAL_NOUNS]
    return keys[0] if len(keys) == 1 else joined(keys)


def _keys_of_scale(scale: Scale) -> Keys:
    """ "The total is $60" says of nothing whose total it is, so it may be about any sum of money."""
    owned, loose = ((kind, family(scale.dimension)) for kind in ("owned", "loose"))
    return (
        Keys(frozenset({owned, loose}), frozenset({owned}))
        if not scale.places
        else Keys(frozenset({owned}), frozenset({loose}))
    )


def is_on_the_calendar(word: str) -> bool:
    if word.lower() in ("weekday", "weekend", "workday"):
        return True
    return word.lower() in Mark.TIME or (word.lower() in Mark.EXCLUSIVE and has_trait(word.title(), "noun", Trait.TIME))


def joined(keys: Iterable[Keys]) -> Keys:
    offered, sought = zip(*keys, Keys(frozenset(), frozenset()), strict=True)
    return Keys(frozenset().union(*offered), frozenset().union(*sought))


@lru_cache(maxsize=20_000)
def keys_for(word: str, part_of_speech: str) -> Keys:
    """A word is joined to itself in any form, and to those that are near it: alike, opposed, wider or defining."""
    if part_of_speech == "name":
        # "Membership" may owe its capital to the sentence.
        own, near = {stem(word), *[word.lower()[:KIN_PREFIX]] * is_known(word.lower())}, set()
    else:
        meaning = meaning_of(word, part_of_speech)
        negative = NEGATIVE.fullmatch(word)
        related = [
            *(other for pairing in Pairing if pairing not in _NO_LIKENESS for other in pairing.partners(word)),
            *lexicon.defining_words(word, part_of_speech),
            *([negative[1] or negative[2]] if negative else []),
        ]
        own = {meaning.stem, *meaning.senses, word[:KIN_PREFIX]}
        related += parts_of(word)
        near = {*meaning.kin, *meaning.opposites, *meaning.wider, *map(stem, related)}
    if is_on_the_calendar(word):
        own.add("calendar")
    offered = {*(("is", key) for key in own), *(("near", key) for key in near)}
    return Keys(frozenset(offered), frozenset({*(("is", key) for key in own | near), *(("near", key) for key in own)}))
