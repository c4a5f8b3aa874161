"""What a sentence leaves for later sentences and for the whole text, besides its formula."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Formula
from tollens.logic.records import NamedTuple
from tollens.readers.english.ranks.tree import Doing, Layout
from tollens.readers.english.tree import Nominal, NounPhrase


class Group(NamedTuple):
    members: tuple[str, ...]
    """Empty for "five people", who are not named."""
    size: int
    noun: str = ""
    phrases: tuple[NounPhrase, ...] = ()
    verb: str = ""
    """What they are said to do."""
    test: Formula | None = None
    """What makes `OWN` one of them, if the text says that the list is complete."""
    is_in_passing: bool = False
    """Whether it is only what a superlative ranges over."""


class Arranged(NamedTuple):
    group: Group | None
    layout: Layout
    verb: str = ""


class Category(NamedTuple):
    """Each of a group has one such thing."""

    group: Group
    doing: Doing
    noun: Nominal | None
    is_distinct: bool = False
    options: tuple[str, ...] = ()
    """The words of each, once they are known."""
    values: tuple[str, ...] = ()
    """Those options as individuals, if they all are."""
    cells: tuple[tuple[Formula, ...], ...] = ()
    """For each member, that it has each option."""


class Idle(NamedTuple):
    """Symbols that only set the scene."""

    names: frozenset[str]


class Unequal(NamedTuple):
    """No two of a group are level on a scale."""

    scale: str


NOTES: Final = (Group, Arranged, Category, Unequal)
"""Those that the account of a text starts from."""
