"""Random first-order problems, each with an English wording. This shares no code and no words with the reader.

The English has slots such as `{noun0[1]}`, which `words.choose_words` fills. Its formula follows the order of its
words. Where English also allows another reading, Tollens may decline, but it may not contradict the formula.
"""

import re
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from evals.properties.words import IN_USE


class Phrase(NamedTuple):
    english: str
    formula: str


class Argument(NamedTuple):
    premises: list[Phrase]
    conclusion: Phrase

    def text(self, words: Mapping[str, list[str]]) -> str:
        sentences = [premise.english for premise in self.premises] + [f"therefore {self.conclusion.english}"]
        filled = (re.sub(r"\ba (?=[aeiou])", "an ", sentence.format(**words)) for sentence in sentences)
        return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in filled)


UNRELATED = Phrase(
    "{{name{name}[0]}} is a {{noun{noun}[0]}}".format(**IN_USE), "noun{noun}(name{name})".format(**IN_USE)
)

_COMPOUNDS = [
    ("if {0}, then {1}", "{0} -> {1}"),
    ("{1} if {0}", "{0} -> {1}"),
    ("{0} only if {1}", "{0} -> {1}"),
    ("{0} if and only if {1}", "{0} <-> {1}"),
    ("{0} unless {1}", "{0} | {1}"),
    ("either {0} or {1}", "{0} | {1}"),
    ("either {0} or {1}, but not both", "{0} xor {1}"),
    ("{0}, but {1}", "{0} & {1}"),
]
_EVERY, _SOME, _NO = "forall x. {0} -> {1}", "exists x. {0} & {1}", "forall x. {0} -> ~{1}"
_QUANTIFIED = [  # the English, whether it is plural, and the formula
    ("every {0} {1}", False, _EVERY),
    ("each {0} {1}", False, _EVERY),
    ("all {0} {1}", True, _EVERY),
    ("only {0} {1}", True, "forall x. {1} -> {0}"),
    ("some {0} {1}", True, _SOME),
    ("at least one {0} {1}", False, _SOME),
    ("no {0} {1}", False, _NO),
    ("no {0} {1}", True, _NO),
    ("not every {0} {1}", False, f"~({_EVERY})"),
]
_GENERAL = [
    ("if something {0} then it {1}", _EVERY),
    ("everything that {0} {1}", _EVERY),
    ("nothing that {0} {1}", _NO),
    ("something that {0} {1}", _SOME),
]
_OBJECTS = {"every": "forall y. {0} -> {1}", "a": "exists y. {0} & {1}", "no": "forall y. {0} -> ~{1}"}


def _combine(english: str, formula: str, *parts: Phrase) -> Phrase:
    return Phrase(
        english.format(*(part.english for part in parts)), formula.format(*(f"({part.formula})" for part in parts))
    )


def negated(clause: Phrase) -> Phrase:
    return _combine("it is not the case that {0}", "~{0}", clause)


class Writer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def argument(self) -> Argument:
        premises = [self._sentence() for _ in range(self._rng.randint(1, 4))]
        premises += [self._fact() for _ in range(self._rng.randint(1, 2))]
        return Argument(premises, self._clause())

    def _sentence(self) -> Phrase:
        roll = self._rng.random()
        if roll < 0.25:
            return _combine(*self._rng.choice(_COMPOUNDS), self._clause(), self._clause())
        if roll < 0.4:
            return _combine(*self._rng.choice(_GENERAL), self._simple("x", False), self._predicate("x", False))
        if roll < 0.5:
            return _combine("{0} {1}", _EVERY, self._noun("x", True), self._simple("x", True))
        return negated(self._clause()) if roll < 0.55 else self._quantified()

    def _clause(self) -> Phrase:
        return self._fact() if self._rng.random() < 0.65 else self._quantified()

    def _fact(self) -> Phrase:
        name = self._symbol("name")
        predicate = self._predicate(name, False)
        return Phrase(f"{{{name}[0]}} {predicate.english}", predicate.formula)

    def _quantified(self) -> Phrase:
        english, plural, formula = self._rng.choice(_QUANTIFIED)
        subject = self._noun("x", plural)
        roll = 1 if english.startswith("only") else self._rng.random()  # "only red elves" may be about elves alone
        if roll < 0.15:
            subject = _combine("{0} {1}", "{0} & {1}", self._word("adjective", 0, "x"), subject)
        elif roll < 0.35:
            subject = _combine("{0} that {1}", "{0} & {1}", subject, self._simple("x", plural))
        return _combine(english, formula, subject, self._predicate("x", plural))

    def _predicate(self, term: str, plural: bool) -> Phrase:
        roll = self._rng.random()
        if roll < 0.1:
            return _combine("{0} and {1}", "{0} & {1}", self._simple(term, plural), self._simple(term, plural))
        if roll < 0.22:
            english, formula = self._rng.choice(
                [("either {0} or {1}", "{0} | {1}"), ("neither {0} nor {1}", "~{0} & ~{1}")]
            )
            parts = self._complement(term, plural), self._complement(term, plural)
            return _combine(f"{'are' if plural else 'is'} {english}", formula, *parts)
        if roll < 0.3:
            determiner = self._rng.choice(list(_OBJECTS))
            verb = self._word("relation", plural, term, "y")
            return _combine(f"{{1}} {determiner} {{0}}", _OBJECTS[determiner], self._noun("y", False), verb)
        return self._simple(term, plural)

    def _simple(self, term: str, plural: bool) -> Phrase:
        """A verb phrase with one predicate in it."""
        roll, denied = self._rng.random(), self._rng.random() < 0.25
        be = ("are " if plural else "is ") + "not " * denied
        do = ("do not " if plural else "does not ") * denied
        formula, name = "~" * denied + "{0}", self._symbol("name")
        if roll < 0.65:
            return _combine(be + "{0}", formula, self._complement(term, plural))
        if roll < 0.8:
            return _combine(do + "{0}", formula, self._word("verb", plural or denied, term))
        named = Phrase(f"{{{name}[0]}}", name)
        if roll < 0.92:
            return _combine(do + "{0} {1}", formula, self._word("relation", plural or denied, term, name), named)
        return _combine(be + "{0} by {1}", formula, self._word("relation", 2, name, term), named)

    def _complement(self, term: str, plural: bool) -> Phrase:
        if self._rng.random() < 0.45:
            return self._word("adjective", 0, term)
        return _combine("{0}" if plural else "a {0}", "{0}", self._noun(term, plural))

    def _noun(self, term: str, plural: bool) -> Phrase:
        return self._word("noun", plural, term)

    def _word(self, kind: str, form: int, *terms: str) -> Phrase:
        symbol = self._symbol(kind)
        return Phrase(f"{{{symbol}[{form:d}]}}", f"{symbol}({', '.join(terms)})")

    def _symbol(self, kind: str) -> str:
        return f"{kind}{self._rng.randrange(IN_USE[kind])}"
