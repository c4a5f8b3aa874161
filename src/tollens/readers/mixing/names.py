"""The symbols that some statements use, and the names by which a formula may call them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, Literal

from tollens.logic.formula import EQUALS, Call, Formula, is_comparison, leaves, letter, parts_of
from tollens.logic.problem import Cases
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.signature import OPERATIONS
from tollens.logic.sorts import INDIVIDUAL
from tollens.readers.formulas import show

Role = Literal["predicate", "number", "function", "individual"]

_ARTICLE: Final = regex(r"^(?:the|is_an?|is)_(?=.)")
_WORD: Final = regex(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W\d_]+")
_ALIKE: Final = 0.6
_MOST_OFFERED: Final = 4


class Name(NamedTuple):
    text: str
    role: Role
    places: int = 0

    @property
    def written(self) -> str:
        """As a formula has it."""
        return self.text if self.text.isalnum() and self.role == "individual" else show(letter(self.text))

    @property
    def usage(self) -> str:
        """As in "likes(x, y)"."""
        return self.written + (f"({', '.join(variables(self.places))})" if self.places else "")


def variables(count: int) -> list[str]:
    return list("xyz"[:count]) if count < 4 else [f"x{at + 1}" for at in range(count)]


@lru_cache(maxsize=8_192)  # a base asks for those of each statement at each question
def names_in(formula: Formula) -> tuple[Name, ...]:
    """With repeats."""
    return tuple(_names_in(formula))


def _names_in(formula: Formula) -> Iterator[Name]:
    for leaf in leaves(formula):
        if isinstance(leaf, str):
            yield Name(leaf, "predicate")
            continue
        if leaf.predicate != EQUALS and not is_comparison(leaf):
            yield Name(leaf.predicate, "predicate", len(leaf.terms))
        for part in (part for term in leaf.terms for part in parts_of(term)):
            if isinstance(part, str):
                yield Name(part, "individual")
            elif isinstance(part, Call) and part[:2] not in OPERATIONS:
                yield name_of(part)


def name_of(call: Call) -> Name:
    return Name(call.function, "function" if call.sort == INDIVIDUAL else "number", call.places)


def names_among(statements: Iterable[Cases]) -> dict[Name, None]:
    """On any reading, in order of first use."""
    return dict.fromkeys(name for cases in statements for _, formula in cases for name in names_in(formula))


def folded(text: str) -> str:
    """The same for `crate` and `the_crate`, and for `FullTime` and `is_full_time`."""
    return _ARTICLE.sub("", "_".join(words_in(text)))


def words_in(text: str) -> list[str]:
    return [word.casefold() for word in (_WORD.findall(text) if text.isascii() else re.findall(r"[^\W_]+", text))]


def nearest(name: Name, known: Iterable[Name]) -> list[Name]:
    """Those with a word of it or a like spelling, the likest first. For a number, any number will do."""
    from difflib import SequenceMatcher

    own, words = folded(name.text), {word[:5] for word in words_in(name.text) if len(word) > 2}

    def likeness(other: Name) -> float:
        shared = len(words.intersection(word[:5] for word in words_in(other.text)))
        return SequenceMatcher(None, own[:100], folded(other.text)[:100]).ratio() + shared / (len(words) or 1)

    alike = {one: likeness(one) for one in known if (one.role == "individual") == (name.role == "individual")}
    ranked = sorted(alike, key=lambda one: -alike[one])
    near = [one for one in ranked if alike[one] >= (_ALIKE if one.role == name.role else 1)]
    return (near or [one for one in ranked if one.role == name.role == "number"])[:_MOST_OFFERED]


def offered(names: list[Name]) -> str:
    usages = [one.usage for one in names]
    return " or ".join(filter(None, [", ".join(usages[:-1]), usages[-1]]))
