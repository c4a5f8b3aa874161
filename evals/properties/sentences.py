"""Random first-order problems, each with an English wording. This shares no code and no words with the reader.

The English has slots such as `{noun0[1]}`, which `words.choose_words` fills. Its formula follows the order of its
words. Where English also allows another reading, Tollens may decline, but it may not contradict the formula.
"""

import re
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from evals.properties.words import IN_USE, Words


class Phrase(NamedTuple):
    english: str
    formula: str


class Argument(NamedTuple):
    premises: list[Phrase]
    conclusion: Phrase
    marker: str = "therefore"
    layout: str = "{sentence} "
    contracted: bool = False

    def has_adjective_before_noun(self) -> bool:
        return any(re.search(r"\{adjective\S+ \{noun", premise.english) for premise in self.premises)

    def text(self, words: Words) -> str:
        sentences = [premise.english for premise in self.premises] + [f"{self.marker} {self.conclusion.english}"]
        laid_out = (
            self.layout.format(number=number, sentence=filled(sentence, words))
            for number, sentence in enumerate(sentences, 1)
        )
        text = "".join(laid_out).strip()
        return re.sub(r"\b(is|are|do|does|did) not\b(?! the case)", r"\1n't", text) if self.contracted else text


def filled(english: str, words: Mapping[str, object]) -> str:
    """A sentence with words in its slots, a capital and a full stop."""
    sentence = re.sub(r"\ba (?=[aeiou])", "an ", english.format_map(words))
    return f"{sentence[0].upper()}{sentence[1:]}."


UNRELATED = Phrase(
    "{{name{name}[0]}} is a {{noun{noun}[0]}}".format(**IN_USE), "noun{noun}(name{name})".format(**IN_USE)
)

BACKGROUND = ["name0 != name1", "person(name0)", "person(name1)"]
"""What the English takes for granted."""
ALL_PERSONS = "forall x. person(x)"
"""What it leaves open. A problem whose verdict hangs on this has no gold."""

_MARKERS = ["therefore", "therefore,", "so", "hence", "thus,", "it follows that"]
_LAYOUTS = ["{sentence} ", "{sentence} ", "{sentence}\n", "{number}. {sentence}\n", "- {sentence}\n"]
_COMPOUNDS = [
    ("if {0}, then {1}", "{0} -> {1}"),
    ("{1} if {0}", "{0} -> {1}"),
    ("{0} only if {1}", "{0} -> {1}"),
    ("{0} if and only if {1}", "{0} <-> {1}"),
    ("{0} unless {1}", "{0} | {1}"),
    ("unless {1}, {0}", "{0} | {1}"),
    ("{1} provided that {0}", "{0} -> {1}"),
    ("it is not the case that both {0} and {1}", "~({0} & {1})"),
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
    ("not all {0} {1}", True, f"~({_EVERY})"),
]
_GENERAL = [
    ("if something {0} then it {1}", _EVERY),
    ("everything that {0} {1}", _EVERY),
    ("nothing that {0} {1}", _NO),
    ("something that {0} {1}", _SOME),
    ("there is something that {0} and {1}", _SOME),
    ("for all x, if x {0} then x {1}", _EVERY),
    ("everyone who {0} {1}", "forall x. person(x) & {0} -> {1}"),
    ("whoever {0} {1}", "forall x. person(x) & {0} -> {1}"),
    ("if someone {0} then that person {1}", "forall x. person(x) & {0} -> {1}"),
    ("nobody who {0} {1}", "forall x. person(x) & {0} -> ~{1}"),
]
_CLASSES = [  # of two singular nouns
    ("being a {0} is sufficient for being a {1}", _EVERY),
    ("being a {1} is necessary for being a {0}", _EVERY),
    ("there is no {0} that is a {1}", _NO),
    ("nothing is both a {0} and a {1}", _NO),
    ("everything is either a {0} or a {1}", "forall x. {0} | {1}"),
]
_PAIRS = [  # of two names: the English, whether it is plural, and the formula
    ("both {0} and {1}", True, "{0} & {1}"),
    ("either {0} or {1}", False, "{0} | {1}"),
    ("neither {0} nor {1}", False, "~{0} & ~{1}"),
    ("exactly one of {0} and {1}", False, "{0} xor {1}"),
    ("at most one of {0} and {1}", False, "~({0} & {1})"),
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
        style = self._rng.choice(_MARKERS), self._rng.choice(_LAYOUTS), self._rng.random() < 0.2
        return Argument(premises, self._clause(), *style)

    def _sentence(self) -> Phrase:
        roll = self._rng.random()
        if roll < 0.25:
            return _combine(*self._rng.choice(_COMPOUNDS), self._clause(), self._clause())
        if roll < 0.4:
            return _combine(*self._rng.choice(_GENERAL), self._simple("x", False), self._predicate("x", False))
        if roll < 0.5:
            return _combine("{0} {1}", _EVERY, self._noun("x", True), self._simple("x", True))
        if roll < 0.55:
            return _combine(*self._rng.choice(_CLASSES), self._noun("x", False), self._noun("x", False))
        if roll < 0.63:
            return self._rng.choice([self._pair, self._pair, self._donkey, self._only])()
        return negated(self._clause()) if roll < 0.68 else self._quantified()

    def _pair(self) -> Phrase:
        english, plural, formula = self._rng.choice(_PAIRS)
        predicate = self._simple("z", plural, deniable=False)
        about = (f"({predicate.formula})".replace("z", name) for name in ("name0", "name1"))
        return Phrase(f"{english.format('{name0[0]}', '{name1[0]}')} {predicate.english}", formula.format(*about))

    def _donkey(self) -> Phrase:
        nouns = self._rng.sample(range(IN_USE["noun"]), 2)
        parts = [Phrase(f"{{noun{n}[0]}}", f"noun{n}({term})") for n, term in zip(nouns, "xy", strict=True)]
        parts += [self._word("relation", 0, "x", "y"), self._simple("y", False)]
        return _combine("if a {0} {2} a {1}, then the {1} {3}", "forall x. forall y. {0} & {1} & {2} -> {3}", *parts)

    def _only(self) -> Phrase:
        name, noun = self._symbol("name"), self._noun("x", False)
        return Phrase(f"{{{name}[0]}} is the only {noun.english}", f"forall x. {noun.formula} <-> x = {name}")

    def _clause(self) -> Phrase:
        return self._fact() if self._rng.random() < 0.65 else self._quantified()

    def _fact(self) -> Phrase:
        name = self._symbol("name")
        predicate = self._deed(name) if self._rng.random() < 0.1 else self._predicate(name, False)
        return Phrase(f"{{{name}[0]}} {predicate.english}", predicate.formula)

    def _quantified(self) -> Phrase:
        english, plural, formula = self._rng.choice(_QUANTIFIED)
        subject = self._noun("x", plural)
        roll = 1 if english.startswith("only") else self._rng.random()  # "only red elves" may be about elves alone
        if roll < 0.15:
            subject = _combine("{0} {1}", "{0} & {1}", self._word("adjective", 0, "x"), subject)
        elif roll < 0.35:
            subject = _combine("{0} that {1}", "{0} & {1}", subject, self._simple("x", plural))
        elif roll < 0.4:
            name = self._symbol("name")
            verb = self._word("relation", 0, name, "x")
            subject = _combine("{0} that {2} {1}", "{0} & {1}", subject, verb, Phrase(f"{{{name}[0]}}", name))
        roll = self._rng.random()
        if roll < 0.04 and plural:
            verb = self._word("relation", 1, "x", "x")
            return _combine(english, formula, subject, _combine("{0} themselves", "{0}", verb))
        return _combine(english, formula, subject, self._deed("x") if roll < 0.12 else self._predicate("x", plural))

    def _deed(self, term: str) -> Phrase:
        """In the past, which is kept from bare plurals: "monks fled" is not about all of them."""
        denied = self._rng.random() < 0.3
        return _combine("did not " * denied + "{0}", "~" * denied + "{0}", self._word("deed", denied, term))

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

    def _simple(self, term: str, plural: bool, deniable: bool = True) -> Phrase:
        """A verb phrase with one predicate in it."""
        roll, denied = self._rng.random(), deniable and self._rng.random() < 0.25
        be = ("are " if plural else "is ") + "not " * denied
        do = ("do not " if plural else "does not ") * denied
        formula, name = "~" * denied + "{0}", self._symbol("name")
        if roll < 0.55:
            return _combine(be + "{0}", formula, self._complement(term, plural))
        if roll < 0.62:
            return _combine("cannot {0}" if denied else "can {0}", formula, self._word("skill", 0, term))
        if roll < 0.75:
            return _combine(do + "{0}", formula, self._word("verb", plural or denied, term))
        named = Phrase(f"{{{name}[0]}}", name)
        if roll < 0.8:
            role = self._word("role", plural, term, name)
            return _combine(be + "a " * (not plural) + "{0} of {1}", formula, role, named)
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
