"""The predicates, scales and individuals of one argument, each with a readable name and the words that it came from."""

from __future__ import annotations

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import Final

from tollens.logic.formula import TOP, Atom, Call, Formula, Term, Variable, apply, letter
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.sorts import INTEGER, NUMBER
from tollens.readers.english.lexicon import Mark, Trait, lexeme
from tollens.readers.english.lexicon.words import has_trait, is_known
from tollens.readers.english.nouns import is_animal
from tollens.readers.english.phrasing import verb_phrase
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.tree import Embedded, Nominal, NounPhrase

AMBIENT: Final = "it"
"""The subject of "it rains"."""
OWN: Final = Variable("own")
"""In a description, the thing described."""
PERSON: Final = Predicate("noun", "person")
_GAPS: Final = regex(r"\W+")


class Individual(NamedTuple):
    kind: str
    """One of "name", "description", "stuff", "group", "witness" and "pronoun"."""
    text: str
    number: str = "sg"
    head: str = ""
    description: Formula = TOP
    """What the phrase says of `OWN`."""
    members: tuple[str, ...] = ()
    """Of a group that is given by a list."""


class Symbols:
    def __init__(self) -> None:
        self.predicates: dict[str, Predicate] = {}
        self.individuals: dict[str, Individual] = {AMBIENT: Individual("pronoun", "it")}
        self.texts, self.heads = {"it": 1}, {"": 1}
        """How many individuals have each."""
        self.fillers: dict[str, NounPhrase | Embedded | Nominal] = {}
        """The tree of each phrase that was left unanalysed inside a predicate."""
        self.consequences: dict[str, list[Formula]] = {}
        """What a noun with modifiers or complements plainly says of its `arguments`."""
        self.facts: dict[str, str] = {}
        """The words of each sentence that is read as a whole."""
        self.scales: dict[str, Scale] = {}
        self._names: dict[Hashable, str] = {}
        self._taken = {("constant", name): 1 for name in (AMBIENT, *"xyzuvw")}
        """Each name, with the last number that was put after it to make another."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Symbols) and vars(self) == vars(other)

    def copy(self) -> Symbols:
        other = object.__new__(Symbols)
        vars(other).update({name: table.copy() for name, table in vars(self).items()})
        return other

    def name(self, predicate: Predicate) -> str:
        name = self._names.get(predicate)
        if name is None:
            key = _merged(predicate)
            name = self._names.get(key)
            if name is None:
                name = self._names[key] = self._fresh("predicate", _label(predicate))
                self.predicates[name] = predicate
            self._names[predicate] = name
        return name

    def atom(self, predicate: Predicate, *terms: Term) -> Formula:
        if terms and terms[0] == AMBIENT and not predicate.subject:
            predicate, terms = predicate._replace(subject="it"), terms[1:]
        name = self._names.get(predicate) or self.name(predicate)
        return Formula((Atom(name, terms),)) if terms else letter(name)

    def scale(self, scale: Scale) -> str:
        """The name of its function. `scales` has it as it was first mentioned."""
        name = self._names.get(("scale", scale.key))
        if name is None:
            name = self._names["scale", scale.key] = self._fresh("predicate", scale.name)
            self.scales[name] = scale
        return name

    def measure(self, scale: Scale, *terms: Term) -> Term:
        """The value of some individuals on a scale."""
        name = self.scale(scale)
        sort = INTEGER if self.scales[name].is_whole else NUMBER
        return apply(name, *terms, sort=sort) if terms else Call(name, 0, sort)

    def fact(self, words: str) -> Formula:
        name = self._names.get(("fact", words))
        if name is None:
            name = self._names["fact", words] = self._fresh("predicate", words)
            self.facts[name] = words
        return letter(name)

    def constant(self, key: Hashable, individual: Individual) -> str:
        name = self._names.get(("constant", key))
        if name is None:
            name = self._names["constant", key] = self._fresh("constant", individual.text)
        elif individual.kind == "stuff":  # "Water" at the start of a sentence was no name after all
            self._count(self.individuals[name], -1)
        else:
            return name
        self.individuals[name] = individual
        self._count(individual, 1)
        return name

    def _count(self, individual: Individual, more: int) -> None:
        self.texts[individual.text] = self.texts.get(individual.text, 0) + more
        self.heads[individual.head] = self.heads.get(individual.head, 0) + more

    def _fresh(self, kind: str, words: str) -> str:
        stem = name = words if words.isalnum() else _GAPS.sub("_", words.replace("'s", "s")).strip("_") or "it"
        count = self._taken.get((kind, stem), 1)
        while (kind, name) in self._taken:
            count += 1
            name = f"{stem}_{count}"
        self._taken[kind, name] = 1
        self._taken[kind, stem] = count
        return name


def arguments(predicate: Predicate) -> list[Variable]:
    """A variable for each of its places."""
    return [Variable(f"place {at}") for at in range(predicate.arity)]


@lru_cache(maxsize=5_000)
def _merged(predicate: Predicate) -> Predicate:
    """Case makes no difference, nor does "is a vegetarian" against "is vegetarian"."""
    word, kind = predicate.word, predicate.kind
    if kind == "adjective" and (
        not word.islower()
        or not is_known(word)
        or word in Mark.NOUN_TOO
        or has_trait(word, "noun", Trait.ADJECTIVE_TOO)
        or _is_material(word)
    ):
        kind = "noun"
    return Predicate(
        kind,
        word.lower(),
        predicate.mood,
        tuple(slot._replace(filler=slot.filler and slot.filler.lower()) for slot in predicate.slots),
        tuple(modifier._replace(kind="", text=modifier.text.lower(), lemma="") for modifier in predicate.modifiers),
        predicate.subject.lower(),
    )


def _is_material(word: str) -> bool:
    """ "Is plastic" and "is a liquid", or "is animal"."""
    as_noun, as_adjective = (lexeme(word, pos).frequency for pos in ("noun", "adjective"))
    return (
        (has_trait(word, "noun", Trait.STUFF) or is_animal(word))
        and 2 * as_noun >= as_adjective
        and word not in Mark.INTERSECTIVE
    )


@lru_cache(maxsize=5_000)
def _label(predicate: Predicate) -> str:
    words = verb_phrase(predicate, [""] * predicate.arity) or ""
    if predicate.subject:
        return f"{predicate.subject} {words}"
    return re.sub(r"^is (?:an? )?(?=\w)", "", words)
