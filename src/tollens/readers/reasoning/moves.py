"""What a stretch of reasoning does: it claims, supposes, answers, or only marks a turn."""

from __future__ import annotations

from enum import Enum, Flag, auto
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Verdict

TRUE: Final = frozenset({Verdict.ENTAILED})
FALSE: Final = frozenset({Verdict.REFUTED})
OPEN: Final = frozenset({Verdict.UNKNOWN})
UNPROVED: Final = FALSE | OPEN
POSSIBLE: Final = TRUE | OPEN
PARAGRAPH: Final = 10
"""Its depth, which is more than that of any heading."""


class Act(Enum):
    CLAIMS = auto()
    CONTRADICTS = auto()
    """ "This contradicts premise 2." """
    ANSWERS = auto()
    """ "Answer: yes" """
    APPEALS = auto()
    """ "Rule 2 applies", which the claim after it must bear out."""
    SUPPOSES = auto()
    CONDITIONS = auto()
    """The "if" of a claim, which later clauses may carry on from."""
    DEFINES = auto()
    ASKS = auto()
    REMARKS = auto()


class Cue(Flag):
    """What the words around a move say of its place."""

    NONE = 0
    INFERRED = auto()
    """ "so", "therefore" """
    CARRIES_ON = auto()
    """ "then", "which means" """
    HEDGED = auto()
    """ "would", "in that case" """
    INSISTS = auto()
    """ "in fact" """
    MERGES = auto()
    """ "either way" """
    RETURNS = auto()
    """ "setting that aside" """
    ENDS = auto()
    """ "Conclusion:" """
    CASE = auto()
    """ "Case 2" """
    ASSUMED = auto()
    """ "(assumption)" after it"""
    INSTEAD = auto()
    ALSO = auto()
    HEADS = auto()
    """It is a heading, or leads into what follows with a colon."""
    POINTS = auto()
    """It opens with a pronoun that has no one clear antecedent."""
    TENTATIVE = auto()
    """The words may only mention it, as a heading or a quotation can. So it is never found faulty."""


class Place(NamedTuple):
    sentence: int = 0
    block: int = 0
    """A paragraph, an item of a list or a heading."""
    depth: int = 0
    """Larger for an item than for a paragraph, and for that than for a heading."""


class Move(NamedTuple):
    act: Act
    span: Span
    wording: str | None = None
    """A sentence for the reader. For a remark, one that names whom it turns to. None if there is none."""
    expects: frozenset[Verdict] = TRUE
    """The verdicts on the wording that make the move right."""
    cues: Cue = Cue.NONE
    sums: tuple[str, ...] = ()
    """The arithmetic that it states, as formulas."""
    place: Place = Place()

    @property
    def is_checked(self) -> bool:
        return self.act in (Act.CLAIMS, Act.CONTRADICTS)

    @property
    def may_name(self) -> bool:
        """Whether a later pronoun can point into it."""
        if self.act in (Act.CLAIMS, Act.SUPPOSES):
            return self.wording is not None or not self.sums
        return self.act in (Act.REMARKS, Act.ASKS, Act.APPEALS) and self.wording is not None

    def cued(self, cues: Cue) -> Move:
        return self._replace(cues=self.cues | cues)


def first_cued(moves: list[Move], cues: Cue) -> list[Move]:
    return [moves[0].cued(cues), *moves[1:]]


def mentioned(moves: list[Move]) -> list[Move]:
    return [move.cued(Cue.TENTATIVE) for move in moves]
