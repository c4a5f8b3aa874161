"""An inference that needs a mark in the lexicon is drawn with a word that has it, and never with one that lacks it."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

import tollens
from evals.properties.dictionary import Word, all_words, judged_words, lemmas_of
from evals.properties.outcomes import Untested, Violation, answer
from evals.properties.sentences import filled
from evals.properties.words import WORDS
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark, Trait

_PROOFS = ("entailed", "refuted", "inconsistent_premises")
_THINGS = ["wagon", "kettle", "ladder", "basket", "lantern", "helmet"]
_PEOPLE = ["monk", "orphan", "knight", "widow"]
_AGENTS = ["singer", "dancer", "swimmer"]


class Shape(NamedTuple):
    mark: Mark
    pos: str
    valid: dict[str, str]
    """Arguments that need the mark on `{word}`, with the verdict that it gives them."""
    invalid: list[str]
    """Arguments that no word makes provable."""
    is_licensed_otherwise: Callable[[Word], bool] = lambda word: False
    """Whether the lexicon allows the inference without this mark, which makes the word no test."""
    traits: str = ""
    """What the word must be to stand in its slot, such as transitive."""


def _may_be_dropped(form: str) -> bool:
    """In any part of speech that a word before a noun may have."""
    if any(lexicon.phrase(f"{form} {noun}") for noun in (*_THINGS, *_PEOPLE, *_AGENTS)):
        return True
    marks = [Mark.SUBSECTIVE, Mark.CLASSIFIER, Mark.RESULT, *[Mark.ALONE] * form.endswith("ing")]
    return any(lemma in mark for lemma in lemmas_of(form) for mark in marks)


def _is_participle_with(word: Word, *marks: Mark) -> bool:
    return any(lemma in mark for lemma in lemmas_of(word.lemma) - {word.lemma} for mark in marks)


def _dropping(slot: str) -> tuple[dict[str, str], list[str]]:
    valid = {
        f"{{one}} is a {slot} {{thing}}; so {{one}} is a {{thing}}": "entailed",
        f"no {{thing}} is wet; {{one}} is a {slot} {{thing}}; so {{one}} is wet": "refuted",
        f"every {{thing}} is wet; so every {slot} {{thing}} is wet": "entailed",
    }
    invalid = [
        f"{{one}} is a {{thing}}; so {{one}} is a {slot} {{thing}}",
        f"every {slot} {{thing}} is wet; so every {{thing}} is wet",
    ]
    return valid, invalid


def _splitting(slot: str, noun: str) -> tuple[dict[str, str], list[str]]:
    valid = {
        f"{{one}} is a {slot} {noun}; so {{one}} is {slot}": "entailed",
        f"{{one}} is a {noun}; {{one}} is {slot}; so {{one}} is a {slot} {noun}": "entailed",
    }
    return valid, [f"{{one}} is {slot}; so {{one}} is a {slot} {noun}"]


SHAPES = {
    "dropping an adjective": Shape(
        Mark.SUBSECTIVE, "adjective", *_dropping("{word}"), lambda word: _may_be_dropped(word.lemma)
    ),
    "dropping a participle": Shape(
        Mark.RESULT,
        "verb",
        *_dropping("{word:participle}"),
        lambda word: _may_be_dropped(f"{word:participle}"),
        Trait.TRANSITIVE,
    ),
    "dropping a noun": Shape(Mark.CLASSIFIER, "noun", *_dropping("{word}"), lambda word: _may_be_dropped(word.lemma)),
    "splitting off an adjective": Shape(
        Mark.INTERSECTIVE,
        "adjective",
        *_splitting("{word}", "{thing}"),
        lambda word: _is_participle_with(word, Mark.RESULT),
    ),
    "splitting an adjective from an agent noun": Shape(
        Mark.PERSONAL,
        "adjective",
        *_splitting("{word}", "{agent}"),
        lambda word: _is_participle_with(word, Mark.RESULT),
    ),
    "splitting off a participle": Shape(
        Mark.RESULT,
        "verb",
        *_splitting("{word:participle}", "{thing}"),
        lambda word: f"{word:participle}" in Mark.INTERSECTIVE,
        Trait.TRANSITIVE,
    ),
    'dropping a phrase with "in"': Shape(
        Mark.SETTING,
        "noun",
        {
            "{one} is a {person} in the {word}; so {one} is a {person}": "entailed",
            "every {person} snores; so every {person} in the {word} snores": "entailed",
        },
        ["every {person} in the {word} snores; so every {person} snores"],
        lambda word: word.has_trait(Trait.PERSON + Trait.ANIMAL + Trait.PLANT + Trait.STUFF + Trait.TIME),
    ),
    "a bare plural before a verb": Shape(
        Mark.ALONE,
        "verb",
        {"{person:plural} always {word}; {one} is a {person}; so {one} always {word:third}": "entailed"},
        ["{person:plural} always {word}; {one} always {word:third}; so {one} is a {person}"],
        traits=Trait.INTRANSITIVE,
    ),
    "a bare plural with a particular object": Shape(
        Mark.SEPARATELY,
        "verb",
        {"{person:plural} {word} the {thing}; {one} is a {person}; so {one} {word:third} the {thing}": "entailed"},
        ["{person:plural} {word} the {thing}; {one} {word:third} the {thing}; so {one} is a {person}"],
        lambda word: word.lemma in Mark.ONE_EACH,
        traits=Trait.TRANSITIVE,
    ),
    "a bare plural before an adjective": Shape(
        Mark.OF_EACH,
        "adjective",
        {
            "{person:plural} are {word}; {one} is a {person}; so {one} is {word}": "entailed",
            "{person:plural} are {word}; {one} is not {word}; so {one} is a {person}": "refuted",
        },
        ["{person:plural} are {word}; {one} is {word}; so {one} is a {person}"],
        lambda word: _is_participle_with(word, Mark.EACH_OBJECT, Mark.RESULT, Mark.ALONE),
    ),
    '"A and B" before a verb': Shape(
        Mark.SEPARATELY,
        "verb",
        {"{one} and {other} {word:past} the {thing}; so {one} {word:past} the {thing}": "entailed"},
        ["{one} {word:past} the {thing}; so {one} and {other} {word:past} the {thing}"],
        traits=Trait.TRANSITIVE,
    ),
    '"A and B" before an adjective': Shape(
        Mark.OF_EACH,
        "adjective",
        {"{one} and {other} are {word}; so {other} is {word}": "entailed"},
        ["{one} is {word}; so {one} and {other} are {word}"],
        lambda word: _is_participle_with(word, Mark.EACH_OBJECT, Mark.RESULT, Mark.ALONE),
    ),
    '"A and B" as object': Shape(
        Mark.EACH_OBJECT,
        "verb",
        {
            "{one} {word:past} the {thing} and the {person}; so {one} {word:past} the {thing}": "entailed",
            "the {person} {word:third} {one} and {other}; so the {person} {word:third} {other}": "entailed",
        },
        ["the {person} {word:third} {one}; so the {person} {word:third} {one} and {other}"],
        traits=Trait.TRANSITIVE,
    ),
    "an indefinite object": Shape(
        Mark.REAL_OBJECT,
        "verb",
        {
            "{one} {word:third} a {thing}; so there is a {thing}": "entailed",
            "{one} {word:third} a {thing}; every {thing} is wet; so something is wet": "entailed",
        },
        ["{one} {word:third} a {person}; {other} is a {person}; so {one} {word:third} {other}"],
        traits=Trait.TRANSITIVE,
    ),
    'a passive with "by", for its verb': Shape(
        Mark.CAUSER,
        "verb",
        {"the {thing} was {word:participle} by the fountain; so the fountain {word:past} the {thing}": "entailed"},
        ["the {thing} was {word:participle} by the fountain; so the {thing} {word:past} the fountain"],
        traits=Trait.TRANSITIVE,
    ),
    'a passive with "by", for its noun': Shape(
        Mark.ACTOR,
        "noun",
        {"{one} was photographed by the {word}; so the {word} photographed {one}": "entailed"},
        ["{one} was photographed by the {word}; so {one} photographed the {word}"],
        lambda word: (
            word.has_trait(Trait.PERSON + Trait.SOMETIMES_PERSON + Trait.ANIMAL + Trait.GROUP + Trait.ABSTRACT)
            or any(word.lemma in mark for mark in (Mark.MACHINE, Mark.HUMAN))
        ),
    ),
    '"wear hats"': Shape(
        Mark.ONE_EACH,
        "verb",
        {"all {person:plural} {word} {thing:plural}; {one} is a {person}; so {one} {word:third} a {thing}": "entailed"},
        ["all {person:plural} {word} {thing:plural}; {one} {word:third} a {thing}; so {one} is a {person}"],
        traits=Trait.TRANSITIVE,
    ),
}


def an_unmarked_word_creates_no_proof(rng: Random) -> None:
    swap_the_word(rng.choice(list(SHAPES)), rng)


def swap_the_word(name: str, rng: Random) -> None:
    shape, slots = SHAPES[name], _other_slots(rng)
    marked, unmarked = rng.choice(_marked(name)), _unmarked(shape, rng)
    valid, verdict = rng.choice(list(shape.valid.items()))
    invalid = rng.choice(shape.invalid)

    def text_of(argument: str, word: Word) -> str:
        return " ".join(filled(sentence, slots | {"word": word}) for sentence in argument.split("; "))

    for text, why in (
        (text_of(valid, unmarked), f"{unmarked.lemma!r} is not marked {shape.mark.value}"),
        (text_of(invalid, unmarked), "it is invalid"),
        (text_of(invalid, marked), "it is invalid"),
    ):
        if (got := answer(tollens.check(text))) in _PROOFS:
            raise Violation(f"{got}, but {why}: {text}")
    result = tollens.check(text := text_of(valid, marked))
    if result.verdict == "declined":
        raise Untested
    if result.verdict != verdict:
        raise Violation(f"{result.verdict}, but {marked.lemma!r} is marked {shape.mark.value}: {text}")


def _other_slots(rng: Random) -> dict[str, object]:
    one, other = rng.sample(WORDS["name"], 2)
    nouns = {"thing": _THINGS, "person": _PEOPLE, "agent": _AGENTS}
    return {"one": one, "other": other} | {slot: Word(rng.choice(stock), "noun") for slot, stock in nouns.items()}


def _fits(shape: Shape, word: Word) -> bool:
    return all(map(word.has_trait, shape.traits)) and word.lemma not in (*_THINGS, *_PEOPLE, *_AGENTS, "wet")


@cache
def _marked(name: str) -> list[Word]:
    shape = SHAPES[name]
    return [word for word in judged_words(shape.pos) if word.lemma in shape.mark and _fits(shape, word)]


def _unmarked(shape: Shape, rng: Random) -> Word:
    """As often a common word, which was judged and found wanting, as any word of the dictionary."""
    stock = rng.choice([judged_words, all_words])(shape.pos)
    while True:
        word = rng.choice(stock)
        if word.lemma not in shape.mark and _fits(shape, word) and not shape.is_licensed_otherwise(word):
            return word
