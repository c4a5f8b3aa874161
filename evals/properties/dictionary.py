"""Words drawn from the lexicon's data, or made up. No rule of the reader is used to choose them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.inflection import possible_lemmas
from tollens.readers.english.lexicon.marks import rows
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.table import PARTS_OF_SPEECH

_SPELLED_ALIKE = 4
"""Words that start with this many of the same letters may be of one family."""


class Word(NamedTuple):
    """Fills a slot with its lemma, or with a form: `{verb:past}`."""

    lemma: str
    pos: str

    def __format__(self, form: str) -> str:
        return self.entry.spellings(form)[0] if form else self.lemma

    @property
    def entry(self) -> lexicon.Lexeme:
        return lexicon.lexeme(self.lemma, self.pos)

    def has_trait(self, traits: str) -> bool:
        return any(trait in self.entry.traits for trait in traits)


def _is_plain(lemma: str) -> bool:
    return bool(re.fullmatch("[a-z]{4,}", lemma))


@cache
def all_words(pos: str) -> list[Word]:
    return [Word(lemma, pos) for lemma in _lemmas()[pos]]


@cache
def _lemmas() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {pos: [] for pos in PARTS_OF_SPEECH.values()}
    for key, records in rows("lexicon"):
        if _is_plain(key):
            for letter in re.findall(r"(?:^|;)([nvar]),", records):
                found[PARTS_OF_SPEECH[letter]].append(key)
    return found


@cache
def judged_words(pos: str) -> list[Word]:
    """The common ones, which have a row in the files of marks."""
    known = set(_lemmas()[pos])
    return [Word(lemma, pos) for lemma, *_ in rows(f"marks/{pos}s") if lemma in known]


@cache
def given_names() -> list[str]:
    names = (name for name in Mark.MALE.words | Mark.FEMALE.words if name.istitle() and _is_plain(name.lower()))
    return sorted(name for name in names if not lemmas_of(name.lower()))


def lemmas_of(form: str) -> set[str]:
    """The dictionary words that this is, or may be a form of."""
    return {
        lemma for lemma in (form, *possible_lemmas(form), *lexicon.irregular_lemmas(form)) if lexicon.lexemes(lemma)
    }


def is_common_noun(word: Word) -> bool:
    """For something that can be counted."""
    return not word.has_trait(Trait.ABSTRACT + Trait.STUFF + Trait.PROPER) and f"{word:plural}" != word.lemma


def made_up(rng: Random) -> str:
    while True:
        start = rng.choice(["bl", "dr", "fr", "gl", "kl", "pl", "sn", "thr", "v", "z"]) + rng.choice("aeiou")
        word = start + rng.choice(["b", "g", "m", "v", "z"]) + rng.choice("aiou") + rng.choice(["mp", "nk", "rt", "lf"])
        if not lemmas_of(word):
            return word


class Neighbourhood:
    """All that the lexicon links to the words of a text, in any part of speech and any sense."""

    def __init__(self, text: str) -> None:
        forms = set(re.findall(r"\w+", text.lower()))
        self._lemmas = forms.union(*map(lemmas_of, forms))
        self._starts = {lemma[:_SPELLED_ALIKE] for lemma in self._lemmas}
        self._senses = _senses(self._lemmas)
        self._near_senses = set(_near_senses(self._senses))
        self._near_words = set(_near_words(self._lemmas))

    def holds(self, lemma: str) -> bool:
        lemma, senses = lemma.lower(), _senses([lemma])
        if lemma[:_SPELLED_ALIKE] in self._starts or lemma in self._near_words:
            return True
        if any(len(other) >= _SPELLED_ALIKE and (other in lemma or lemma in other) for other in self._lemmas):
            return True
        is_near = senses & self._near_senses or self._senses.intersection(_near_senses(senses))
        return bool(is_near or self._lemmas.intersection(_near_words([lemma])))


def _senses(lemmas: Iterable[str]) -> set[str]:
    return {sense for lemma in lemmas for entry in lexicon.lexemes(lemma) for sense in entry.senses}


def _near_senses(senses: Iterable[str]) -> Iterator[str]:
    for sense in senses:
        yield from (sense, *lexicon.ancestors(sense), *lexicon.sense(sense).opposites, *lexicon.sense(sense).kin)


def _near_words(lemmas: Iterable[str]) -> Iterator[str]:
    for lemma in lemmas:
        for pairing in Pairing:
            yield from pairing.partners(lemma)
        for entry in lexicon.lexemes(lemma):
            yield from lexicon.defining_words(lemma, entry.pos)
