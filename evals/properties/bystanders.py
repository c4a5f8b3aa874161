"""Sentences that have nothing to do with a text: each passage has words of its own, and is consistent."""

from functools import cache
from random import Random

from evals.properties.dictionary import (
    Neighbourhood,
    Word,
    given_names,
    is_common_noun,
    judged_words,
    lemmas_of,
    made_up,
)
from evals.properties.sentences import filled
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark, Trait

# A slot is named by its kind and a digit. A `verb` has no object, and a `relation` has one.
_PASSAGES = {
    "ambiguous": [
        "{name1} {verb1:third} and {name2} {verb2:third} or {name3} {verb3:third}",
        "{name1} is {adjective1} or {adjective2} and {adjective3}",
        "a {noun1} {relation1:third} every {noun2}",
        "every {noun1} {relation1:third} some {noun2}",
        "all {noun1:plural} are not {adjective1}",
        "all {noun1:plural} do not {verb1}",
        "{name1} {relation1:third} the {noun1} near the {noun2}",
    ],
    "rule": [
        "every {noun1} is a {noun2}",
        "all {noun1:plural} are {adjective1}; all {adjective1} things are {adjective2}",
        "no {noun1} {verb1:third}",
        "only {noun1:plural} {verb1}",
        "every {noun1} that is a {noun2} is {adjective1}",
        "everyone who {verb1:third} is {adjective1}",
        "each {noun1} is a {noun2}; every {noun2} is a {noun3}; no {noun3} is a {noun4}; all {noun4:plural} {verb1}",
    ],
    "bare plural": [
        "{noun1:plural} are {noun2:plural}",
        "{noun1:plural} are {adjective1}",
        "{noun1:plural} {relation1} {noun2:plural}",
        "{name1} {relation1:third} {noun1:plural}",
        "if {noun1:plural} {verb1}, {noun2:plural} {verb2}; {noun1:plural} {verb1}",
    ],
    "several": [
        "several {noun1:plural} are {adjective1}",
        "{name1} {relation1:third} several {noun1:plural}",
        "some {noun1:plural} do not {verb1}",
    ],
    "amount": [
        "{name1} {relation1:third} 12 {noun1:plural}",
        "{name1} {relation1:third} 7 {noun1:plural}; {name2} {relation1:third} 30 {noun1:plural}",
        "{name1} {relation1:third} at least two {noun1:plural}",
        "exactly one {noun1} is {adjective1}",
        "{name1} {verb1:past} in 1987",
    ],
    "past": [
        "{name1} {verb1:past}",
        "the {noun1} was {adjective1}",
        "{name1} {relation1:past} a {noun1}",
        "{name1} was {relation1:participle} by {name2}",
        "{name1} has {verb1:participle}",
    ],
    "identity": [
        "{name1} is the {noun1}",
        "{name1} was the {noun1}",
        "{name1} is {name2}",
        "{name1} is not {name2}",
        "{name1} is the only {noun1}",
    ],
    "conditional": [
        "if {name1} {verb1:third}, then {name2} is {adjective1}",
        "the {noun1} {verb1:third} unless the {noun2} is {adjective1}",
        "if a {noun1} is {adjective1}, then the {noun1} {verb1:third}",
        "{name1} is a {noun1} only if {name1} is {adjective1}; {name1} is a {noun1}",
        "if {name1} {verb1:past}, the {noun1} will {verb2}",
    ],
    "fact": [
        "{name1} is a {noun1}",
        "the {noun1} is {adjective1}",
        "{name1} is a {adjective1} {noun1}",
        "there is a {noun1}",
        "{name1} can {verb1}",
    ],
}
# These point at other sentences, or speak of no single thing.
_LEFT_OUT = (Mark.STATEMENT, Mark.OF_STATEMENTS, Mark.LIMITING, Mark.OF_KIND, Mark.COLLECTIVE)


def unrelated_sentences(text: str, count: int, rng: Random) -> list[str]:
    vocabulary, sentences = _Vocabulary(text, rng), []
    while len(sentences) < count:
        passage = rng.choice(rng.choice(list(_PASSAGES.values())))
        words = _Slots(vocabulary, is_made_up=rng.random() < 0.4)
        sentences += [filled(sentence, words) for sentence in passage.split("; ")]
    return sentences[:count]


class _Vocabulary:
    """Gives no word twice, and none that is linked to the text."""

    def __init__(self, text: str, rng: Random) -> None:
        self._linked, self._rng = Neighbourhood(text), rng
        self._given: set[str] = set()

    def fresh(self, kind: str, is_made_up: bool) -> Word:
        while True:
            word = self._any(kind, is_made_up)
            if word.lemma.lower() not in self._given and not self._linked.holds(word.lemma):
                self._given.add(word.lemma.lower())
                return word

    def _any(self, kind: str, is_made_up: bool) -> Word:
        if kind == "name":
            return Word(made_up(self._rng).title() if is_made_up else self._rng.choice(given_names()), "noun")
        return Word(made_up(self._rng), _part_of_speech(kind)) if is_made_up else self._rng.choice(_stock(kind))


class _Slots(dict[str, Word]):
    def __init__(self, vocabulary: _Vocabulary, is_made_up: bool) -> None:
        self._vocabulary, self._is_made_up = vocabulary, is_made_up

    def __missing__(self, slot: str) -> Word:
        return self.setdefault(slot, self._vocabulary.fresh(slot[:-1], self._is_made_up))


def _part_of_speech(kind: str) -> str:
    return "verb" if kind == "relation" else kind


@cache
def _stock(kind: str) -> list[Word]:
    """Common words with one part of speech, so that nearly every sentence can be read."""
    fits = {
        "noun": is_common_noun,
        "adjective": lambda word: word.lemma in Mark.OF_EACH and word.lemma in Mark.SUBSECTIVE,
        "verb": lambda word: word.has_trait(Trait.INTRANSITIVE) and word.lemma in Mark.ALONE,
        "relation": lambda word: word.has_trait(Trait.TRANSITIVE) and word.lemma in Mark.REAL_OBJECT,
    }[kind]
    return [
        word
        for word in judged_words(_part_of_speech(kind))
        if len(lexicon.lexemes(word.lemma)) == 1
        and fits(word)
        and lemmas_of(word.lemma) == {word.lemma}
        and not any(word.lemma in mark for mark in _LEFT_OUT)
    ]
