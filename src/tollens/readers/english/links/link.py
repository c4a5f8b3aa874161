"""One thing that a person might take for granted, and how to ask them about it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from tollens.logic.formula import Formula, Variable
from tollens.logic.reading import Voice
from tollens.logic.records import NamedTuple
from tollens.readers.english.phrasing import verb_phrase
from tollens.readers.english.predicate import Predicate

X, Y, Z = Variable("first"), Variable("second"), Variable("third")

Way = Literal["", "first", "second"]


class Doubt(NamedTuple):
    question: str
    """As a person would ask it."""
    claim: str
    """The answer yes, as a clause."""
    advice: str = ""


class Link(NamedTuple):
    formula: Formula
    doubt: Doubt | None = None
    """None where the formula is a plain fact, and says itself well."""
    way: Way = ""
    """Set if it has a rival that cannot hold together with it."""
    is_likely: bool = False
    """Whether it is more often meant than not."""
    is_background: bool = False
    """Whether it is certain, and only here because other links may need it."""
    is_ordering: bool = False
    """Whether it says that a relation carries over, or goes only one way."""
    mood: tuple[str, ...] = ()
    """The tense or the modal that it takes off a predicate, if that is what it does."""


def doubts_about(links: Sequence[Link], say: Voice) -> list[Doubt]:
    """The most telling first. A tense that is taken off only to be put back on is in no doubt."""
    moods = [link.mood for link in links if link.mood]
    is_put_back = len(set(moods)) == 1 < len(moods) < len(links)
    telling = [link for link in links if not (is_put_back and link.mood)]
    telling.sort(key=lambda link: (link.is_background, not link.doubt))
    return [link.doubt or whether(say(link.formula)) for link in telling]


def wording(predicate: Predicate, negated: bool = False) -> str:
    said = verb_phrase(predicate, ["..."] * predicate.arity, negated=negated) or ""
    return f"{predicate.subject} {said}".strip().removesuffix(" ...")


def whether(claim: str, advice: str = "") -> Doubt:
    return Doubt(f"Can we take it that {claim}?", claim, advice)


def same_meaning(first: str, second: str, advice: str = "") -> Doubt:
    return Doubt(f'Do "{first}" and "{second}" mean the same here?', f'"{first}" and "{second}" mean the same', advice)


def implied(first: str, second: str) -> Doubt:
    return Doubt(f'Does "{first}" imply "{second}" here?', f'"{first}" implies "{second}"')


def excluded(first: str, second: str) -> Doubt:
    return Doubt(f'Does "{first}" rule out "{second}" here?', f'"{first}" rules out "{second}"')


def bears_on(first: str, second: str) -> Doubt:
    advice = "If they are related, say how in a premise, or use the same words in both places."
    return Doubt(f'Does "{first}" have anything to do with "{second}"?', f'"{first}" bears on "{second}"', advice)


def turned_round(first: str, second: str) -> Doubt:
    return Doubt(f'Is "{first}" just "{second}" turned round?', f'"{first}" is "{second}" turned round')
