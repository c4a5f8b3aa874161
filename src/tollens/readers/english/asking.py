"""A fact or a value as a question to put to the person who gave the scenario."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.formula import (
    AND,
    EQUALS,
    NOT,
    Atom,
    Call,
    Formula,
    Quantifier,
    Rational,
    Term,
    Variable,
    is_comparison,
    parts_of,
    with_parts,
)
from tollens.logic.reading import Voice
from tollens.logic.regexes import regex
from tollens.readers.english.lexicon.function_words import MODALS
from tollens.readers.english.paraphrase import Paraphraser, _parts
from tollens.readers.english.phrasing import modal_of, verb_phrase, with_article
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.units import CLOCK, DATE, MOMENT, MONTH, WEEKDAY
from tollens.readers.english.quantities.wording import value_in_words
from tollens.readers.english.symbols import Symbols

_AUXILIARIES: Final = MODALS | {"is", "are", "am", "was", "were", "will", "would", "can", "could"}
_IMPLICIT_UNITS: Final = {
    CLOCK: "minutes after midnight",
    WEEKDAY: "days after Monday",
    MOMENT: "minutes on the calendar",
    MONTH: "months on the calendar",
}
_ANY: Final = Variable("any")
_TO_THE_SPEAKER: Final = {"I": "you", "me": "you", "my": "your", "My": "your", "mine": "yours", "myself": "yourself"}
_SPEAKER: Final = regex(rf"(?<![-\w])(?:{'|'.join(_TO_THE_SPEAKER)})\b")


class Speaker(Paraphraser):
    """The voice of a problem in English, which can also ask, and say a value."""

    @classmethod
    def of(cls, say: Voice) -> Speaker | None:
        return cls(say._symbols, say._in_symbols) if isinstance(say, Paraphraser) else None

    @property
    def symbols(self) -> Symbols:
        return self._symbols

    def scale_of(self, term: Term) -> Scale | None:
        main = parts_of(term)[-1]
        return self._symbols.scales.get(main.function) if isinstance(main, Call) else None

    def value_of(self, term: Term, value: Rational) -> str | None:
        """ "The weight of the crate is 24 kg". None for a number that the English has no words for."""
        scale = self.scale_of(term)
        return scale and f"{self.arithmetic.term(term)} is {value_in_words(value, scale)}"

    def usual_value(self, function: str, value: Rational) -> str | None:
        scale = self._symbols.scales.get(function)
        return scale and f"{scale.phrase.format(*['anything else'] * scale.places)} is {value_in_words(value, scale)}"

    @property
    def dated(self) -> set[str]:
        """The scales whose values are days."""
        return {name for name, scale in self._symbols.scales.items() if scale.dimension == DATE}

    def is_duty(self, leaf: str | Atom) -> bool:
        """Or a permission: what a rule gives, and no user can report."""
        predicate = self._symbols.predicates.get(leaf if isinstance(leaf, str) else leaf.predicate)
        return predicate is not None and modal_of(predicate.mood) not in ("", "would")

    def is_kind(self, leaf: str | Atom) -> bool:
        predicate = self._symbols.predicates.get(leaf if isinstance(leaf, str) else leaf.predicate)
        return predicate is not None and predicate.kind == "noun"

    def noun_for(self, fact: Formula, thing: str) -> str | None:
        """ "Guest", if the fact is that the thing is one."""
        return self._noun(with_parts(fact, lambda part: _ANY if part == thing else part), _ANY)

    def phrase_for(self, fact: Formula, thing: str) -> str | None:
        """ "Has a pass", if the fact can be said of the thing."""
        is_denied = fact[-1] == NOT
        plain, some = Formula(fact[: len(fact) - is_denied]), fact[-1 - is_denied]
        if not isinstance(some, Quantifier):
            return self._said(fact, thing) if isinstance(some, Atom) and not is_comparison(some) else None
        *described, (last, *more) = _parts(Formula(plain[:-1]), AND)
        if some.universal or more or not described or not isinstance(last, Atom) or last.terms[0] != thing:
            return None
        predicate, anything = self._symbols.predicates.get(last.predicate), self._indefinite(described, some.variable)
        if predicate is None or predicate.subject or anything is None:
            return None
        objects = [anything if term == some.variable else self._term(term) for term in last.terms[1:]]
        return verb_phrase(predicate, objects, "sg", is_denied)

    def ask_for(self, term: Term) -> str | None:
        """ "How many months of service does Dana have?" None for a number that the English has no words for."""
        scale, (*bearers, _) = self.scale_of(term), parts_of(term)
        if scale is None or not all(isinstance(one, str) for one in bearers):
            return None
        names = [self._term(one, is_subject=bool(scale.question)) for one in bearers]
        question = (scale.question or f"What is {scale.phrase}?".replace("What is the moment of", "When is")).format(
            *names
        )
        if bearers and self._number(bearers[0]) != "sg":
            plain = {"does": "do", "is": "are", "has": "have", "was": "were"}
            question = re.sub(rf"\b(does|is|has|was)(?= {re.escape(names[0])}\b)", lambda one: plain[one[1]], question)
        return _to_the_speaker(re.sub(r"\bthe ((?:(?!the )\w+ )+?)of me\b", r"my \1", question).replace(" ?", "?"))

    def ask_whether(self, formula: Formula) -> str:
        """ "Is Dana a contractor?" """
        return _to_the_speaker(self._inverted(formula) or f"Is it true that {self(formula)}?")

    def _inverted(self, formula: Formula) -> str | None:
        found, more = formula[0], {}
        if isinstance(some := formula[-1], Quantifier) and not some.universal:
            *described, last = _parts(Formula(formula[:-1]), AND)
            if not (described and len(last) == 1 and (thing := self._indefinite(described, some.variable))):
                said = self(formula)
                return f"Is there {said[9:]}?" if said.startswith("there is ") and "such that" not in said else None
            found, more = last[0], {some.variable: thing}
        elif len(formula) > 1:
            return None
        name, terms = found if isinstance(found, Atom) else (str(found), ())
        predicate = self._symbols.predicates.get(name)
        if name == EQUALS or predicate is None or predicate.arity != len(terms):
            return None
        if not all(isinstance(term, str) or term in more for term in terms):
            return None
        words = [more[term] if isinstance(term, Variable) else self._term(term) for term in terms]
        subject, number = predicate.subject, "sg"
        if not subject:
            first, _ = terms[0], words.pop(0)
            subject = more[first] if isinstance(first, Variable) else self._term(first, is_subject=True)
            number = "pl" if subject in ("I", "you") and predicate.kind != "noun" else self._number(first)
        phrase = verb_phrase(predicate, words, "sg" if subject in ("I", "you") and predicate.kind == "noun" else number)
        opening, _, rest = (phrase or "").partition(" ")
        if opening not in _AUXILIARIES and not ("perfect" in predicate.mood and opening in ("has", "have", "had")):
            plain = verb_phrase(predicate._replace(mood=()), words, number, negated=True) or ""
            if set(predicate.mood) - {"past"} or " not " not in plain:
                return None
            opening, _, rest = plain.partition(" not ")
            opening = "did" if predicate.mood else opening
        if subject in ("I", "you"):
            opening = {"is": "are", "was": "were", "has": "have"}.get(opening, opening)
        return f"{opening.capitalize()} {subject} {rest}".rstrip() + "?"

    def _indefinite(self, described: list[Formula], variable: Variable) -> str | None:
        """ "A badge", or "a badge that is red"."""
        noun = self._noun(described[0], variable, short=len(described) > 1)
        phrases = [self._about(one, variable) for one in described[1:]]
        if noun is None or None in phrases:
            return None
        return with_article(noun) + "".join(f" {'and' if at else 'that'} {one}" for at, one in enumerate(phrases))


def unit_of(scale: Scale) -> str | None:
    """That in which a formula gives its values."""
    return scale.unit.name if scale.unit else _IMPLICIT_UNITS.get(scale.dimension)


def _to_the_speaker(question: str) -> str:
    agreed = re.sub(r"\b([Dd]o)es I\b", r"\1 I", re.sub(r"\b(?:is|am) I\b", "are I", question))
    agreed = re.sub(r"\ban? (\w+) of (?:me|you)\b", r"your \1", agreed)
    return _SPEAKER.sub(lambda word: _TO_THE_SPEAKER[word[0]], agreed)
