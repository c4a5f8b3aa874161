"""What the parser takes from the tagger, and what it passes to the functions of rules and takes from them."""

from typing import Final, Generic, TypeAlias, TypeVar

from tollens.logic.records import NamedTuple
from tollens.readers.english.tree import Words

Forms: TypeAlias = int
"""The forms that a phrase can have, one bit each: "sing" is plural or base, and "sheep" singular or plural."""
FORM: Final = {name: 1 << at for at, name in enumerate(("sg", "pl", "base", "past", "participle", "ing"))}
ANY_FORM: Final = sum(FORM.values())

Value = TypeVar("Value", covariant=True)


class Built(NamedTuple, Generic[Value]):
    """A value with what it costs beyond its parts, which is never less than nothing."""

    value: Value
    cost: int = 0
    forms: Forms = ANY_FORM


class Word(NamedTuple):
    text: str
    literal: str
    tags: dict[str, list[Built[object]]]
    """What it is in each lexical category."""


class Phrase(NamedTuple, Generic[Value]):
    words: Words
    tree: Value
