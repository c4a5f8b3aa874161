"""The nodes for reported speech and for counts."""

from __future__ import annotations

from typing import Literal, TypeAlias

from tollens.logic.formula import Rational
from tollens.readers.english.tree import (
    ClauseNode,
    ClauseTree,
    NamedTuple,
    Nominal,
    NounPhrase,
    PhraseNode,
    PredicateNode,
    PredicateTree,
    Words,
)

Sign: TypeAlias = Literal["<", "<=", "=", ">=", ">"]


class Speech(ClauseNode):
    """Someone puts a statement forward, which the text does not."""

    speaker: NounPhrase
    said: ClauseTree
    words: Words
    is_direct: bool
    """Whether its "I" is the speaker."""
    verb: PredicateTree | None = None
    """With its tense and its hearer."""
    tag: str = "speech"


class Disposed(PredicateNode):
    """ "Would say that ...", of someone who need not have spoken."""

    said: ClauseTree
    words: Words
    tag: str = "disposed"


class Retort(ClauseNode):
    """ "That is false", of the last statement that was reported."""

    value: bool
    tag: str = "retort"


class OfEitherKind(PredicateNode):
    """ "Is one or the other", of the two kinds that were said to tell the truth and to lie."""

    tag: str = "of either kind"


class Alike(ClauseNode):
    """ "Are of the same kind", where there are those who always tell the truth and those who always lie."""

    pair: NounPhrase
    tag: str = "alike"


class Bound(NamedTuple):
    sign: Sign
    value: Rational
    tag: str = "bound"


class Extent(NamedTuple):
    """How many, or what share."""

    bounds: tuple[Bound, ...]
    is_share: bool = False
    is_bare: bool = False
    """With no word such as "exactly", so that it may allow for more."""
    is_vague: bool = False
    """Whether it says more than its bounds do, as "almost all" does."""
    is_rest: bool = False
    """Whether it counts those that fail, as "all but five" does."""
    tag: str = "extent"


class Verdicts(ClauseNode):
    """So many of the reported statements are true, or false."""

    extent: Extent
    total: int | None
    noun: str
    value: bool
    words: Words
    tag: str = "verdicts"


class Tally(PhraseNode):
    """ "Seven of the ten students", "most owls", "at least two of us"."""

    extent: Extent
    counted: Nominal | Literal["us", "them", "these", "rest", ""]
    """Empty where the noun is left out."""
    words: Words = ()
    is_partitive: bool = False
    total: int | None = None
    rank: PredicateTree | None = None
    """A mark by which this parse wins over one that leaves the number unanalysed."""
    tag: str = "tally"


class Members(NamedTuple):
    """The things that a noun is true of, or those of them that a predicate is true of too."""

    nominal: Nominal
    predicate: PredicateTree | None = None
    tag: str = "members"


class Numbering(ClauseNode):
    """ "There are ten students in the class"."""

    extent: Extent
    nominal: Nominal
    words: Words
    tense: str = ""
    tag: str = "numbering"


class Outnumbering(ClauseNode):
    """The size of one class, against `factor` times that of another, plus `more`."""

    first: Members
    second: Members
    sign: Sign
    factor: Rational = 1
    more: int = 0
    tense: str = ""
    tag: str = "outnumbering"


class OfTheTwo(PredicateNode):
    """ "Play both", "is neither": the two things that were just said."""

    op: Literal["and", "nor", "xor"]
    verb: str
    """ "Be" or "do" for any."""
    tag: str = "of the two"
