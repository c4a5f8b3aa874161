"""The nodes for listed groups, their orders and their grids."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import commonest_use
from tollens.readers.english.tree import (
    ClauseNode,
    ClauseTree,
    Definite,
    Name,
    NamedTuple,
    Nominal,
    NounPhrase,
    PredicateNode,
    PredicateTree,
    Quantified,
    Relation,
    Words,
    core,
)

Shape: TypeAlias = Literal["", "line", "row", "queue", "sequence", "ranking", "ring", "stack", "floors"]
Option: TypeAlias = NounPhrase | Relation
"""A thing, an amount or an adjective."""

SHAPES: Final[dict[str, Shape]] = {
    **dict.fromkeys(word_set("row shelf bench branch sofa couch fence wire street"), "row"),
    "line": "line",
    "queue": "queue",
    **dict.fromkeys(("circle", "ring"), "ring"),
    **dict.fromkeys(("stack", "pile"), "stack"),
    **dict.fromkeys(word_set("race tournament contest competition marathon sprint league final heat"), "ranking"),
}


class Layout(NamedTuple):
    """What a text says about how a group is set out. An empty field says nothing."""

    shape: Shape = ""
    size: int = 0
    noun: str = ""
    """For its places: "seat"."""
    first: int | None = None
    """The number of its first place."""
    start: str = ""
    """The end that its places are counted from: "left"."""
    has_no_ties: bool = False
    is_partial: bool = False
    """Whether others may come after them."""
    tag: str = "layout"


def merged(first: Layout, second: Layout) -> Layout | None:
    """None if they differ. "A line" may turn out to be a row or a queue."""
    shapes = {first.shape, second.shape} - {""}
    shapes -= {"line"} if shapes & {"row", "queue"} else set()
    shapes -= {"sequence"} if shapes - {"sequence"} else set()
    sizes, starts = {first.size, second.size} - {0}, {first.start, second.start} - {""}
    if any(len(one) > 1 for one in (shapes, sizes, starts, {first.first, second.first} - {None})):
        return None
    return Layout(
        shapes.pop() if shapes else "",
        first.size or second.size,
        first.noun or second.noun,
        second.first if first.first is None else first.first,
        first.start or second.start,
        first.has_no_ties or second.has_no_ties,
        first.is_partial or second.is_partial,
    )


class Who(NamedTuple):
    """A group, by its members or its size. With no members it may be one that came before: "they", "the friends"."""

    members: tuple[NounPhrase, ...] = ()
    size: int = 0
    noun: Nominal | None = None
    is_new: bool = True
    tag: str = "who"


def verb_of(said: PredicateTree | None) -> str:
    it = core(said) if said else None
    return it.word if isinstance(it, Relation) else ""


class Roster(ClauseNode):
    """ "There are three birds: an owl, a hawk and a crow", "Ann, Bo and Cy sit in a row"."""

    who: Who
    said: PredicateTree | None = None
    layout: Layout | None = None
    owner: NounPhrase | None = None
    """The subject of `said`, where the group is its object: "the stand sells three fruits"."""
    is_plain: bool = True
    """Whether `said` can have no bearing on the order."""
    is_whole: bool = False
    """Whether `said` is all that the sentence says, so that it can also be a conclusion."""
    is_complete: bool = False
    """Whether it says that there are no others."""
    is_in_passing: bool = False
    """Whether they may be only some of those in an order."""
    tag: str = "roster"


class Remark(ClauseNode):
    """ "There were no ties", "the seats are numbered from left to right"."""

    words: Words
    layout: Layout | None = None
    tag: str = "remark"


class Among(PredicateNode):
    """ "The oldest of the three cousins Ann, Bo and Cy", which lists a group in passing."""

    who: Who
    said: PredicateTree
    tag: str = "among"


class Doing(NamedTuple):
    """A verb that awaits its object: "lives in"."""

    verb: PredicateTree
    role: str = ""
    via: Nominal | None = None
    """The "talk" of "gives a talk on"."""
    tag: str = "doing"

    @property
    def word(self) -> str:
        """Empty for "be"."""
        return verb_of(self.verb)


def as_state(option: Option) -> PredicateTree | None:
    """What "is" says with it, unless that is an identity or an amount."""
    match option:
        case Relation():
            return option
        case Definite(_, Nominal() as noun) | Quantified(_, Nominal() as noun):
            return noun
        case Name((word,), False) if commonest_use(word) == "adjective" or word.endswith(("ish", "ian", "ese")):
            return Relation("adjective", word)
    return None


class Allotment(ClauseNode):
    """Each of a group has one of some options: "Ann and Bo each own one pet: a cat or a dog"."""

    who: Who
    doing: Doing
    noun: Nominal | None = None
    options: tuple[Option, ...] = ()
    """With none, they are an earlier group with this noun, or a later sentence gives them."""
    is_distinct: bool = False
    plain: ClauseTree | None = None
    """The same words as an ordinary clause."""
    tag: str = "allotment"


class Filling(ClauseNode):
    """The options for an earlier sentence: "the drinks were tea and milk", "one is red and one is blue"."""

    noun: Nominal | None
    doing: Doing
    options: tuple[Option, ...] = ()
    subject: Literal["the", "their", "one"] = "the"
    plain: ClauseTree | None = None
    """What it means with no such sentence before it."""
    tag: str = "filling"


class Differing(ClauseNode):
    """ "No two of them own the same pet", "they are all of different ages"."""

    words: Words
    doing: Doing
    noun: Nominal | None
    is_each_taken: bool = False
    tag: str = "differing"
