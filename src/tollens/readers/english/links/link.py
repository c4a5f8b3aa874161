"""One thing that a person might take for granted."""

from typing import NamedTuple

from tollens.logic.formula import Formula, Variable
from tollens.logic.reading import Voice

X, Y, Z = Variable("first"), Variable("second"), Variable("third")


class Link(NamedTuple):
    formula: Formula
    wording: str = ""
    """What completes "the answer hangs on whether ...", where the formula itself would say it badly."""
    way: str = ""
    """ "first" or "second" if it has a rival that cannot hold together with it."""
    advice: str = ""
    is_background: bool = False
    """Whether it is certain, and only here because other links may need it."""

    def question(self, say: Voice) -> str:
        return self.wording or say(self.formula)
