"""What sentences note about the classes that they count."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Call, Formula, Term, Variable, parts_of
from tollens.logic.records import NamedTuple
from tollens.readers.english.tree import Nominal, PredicateTree

MEMBER: Final = Variable("each")
"""A class is a formula about this variable."""


class Size(NamedTuple):
    term: Term
    members: Formula
    places: tuple[Variable, ...] = ()
    """Those that it varies with, as "the judges who vote for it" does."""

    @property
    def function(self) -> str:
        call = parts_of(self.term)[-1]
        assert isinstance(call, Call)
        return call.function


class Few(NamedTuple):
    """A count that is spelled out with variables, since it is small."""

    members: Formula
    least: int
    most: int | None


class Whole(NamedTuple):
    """A class that later sentences call "the students" or "them"."""

    nominal: Nominal
    members: Formula
    total: int | None = None
    is_setting: bool = True
    """Not so the cats that Ann has, which leave "two cats" free to be any."""


class Narrowed(NamedTuple):
    """A noun was taken for some of a whole, though it may have been meant of any such thing."""

    whole: Whole


class Awaited(NamedTuple):
    """A rule speaks of "the members" before the text has said whose they are."""

    noun: Formula


class Counted(NamedTuple):
    """Those of a whole of whom something is said."""

    whole: Whole
    said: PredicateTree
    members: Formula
    is_named: bool
    """Whether by a noun, so that a later "them" may be just these."""
    number: int | None = None


class Granted(NamedTuple):
    """What "the five judges" takes for granted, in a conclusion."""

    formula: Formula
