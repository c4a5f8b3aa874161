"""What the parser takes from the tagger, and what it passes to the functions of rules and takes from them."""

from __future__ import annotations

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


Tags: TypeAlias = dict[str, list[Built[object]]]
"""What a word is in each lexical category."""


class Word:
    """It is never changed, and equals only itself, so what is found out about it can be remembered cheaply."""

    __slots__ = ("literal", "tags", "text")

    def __init__(self, text: str, literal: str, tags: Tags) -> None:
        self.text, self.literal, self.tags = text, literal, tags

    def with_tags(self, tags: Tags) -> Word:
        """These take the place of its own in their categories."""
        return Word(self.text, self.literal, self.tags | tags)


class Phrase(NamedTuple, Generic[Value]):
    words: Words
    tree: Value
