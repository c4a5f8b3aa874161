"""What a TPTP problem or an SMT-LIB script asks, and the two ways in which one is refused."""

from __future__ import annotations

from tollens.logic.formula import Formula, negate
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal


class Assertion(NamedTuple):
    name: str | None
    span: Span
    formula: Formula


class Task(NamedTuple):
    """Do the assertions and the definitions have a model in which the conjecture, if any, is false?"""

    assertions: tuple[Assertion, ...]
    definitions: tuple[Formula, ...] = ()
    """What the format takes for granted, and the meaning of each name that the reader made up."""
    conjecture: Assertion | None = None

    @property
    def formulas(self) -> list[Formula]:
        """The assertions, the definitions and the denied conjecture."""
        denied = [negate(self.conjecture.formula)] if self.conjecture else []
        return [*(one.formula for one in self.assertions), *self.definitions, *denied]


def is_made_up(name: str) -> bool:
    """Such a name has a `#`, which either format allows only inside quotes or bars."""
    return "#" in name and name[0].isalpha()


def malformed(message: str, span: Span, advice: str | None = None) -> Refusal:
    return Refusal(Reason.MALFORMED, message, span, advice)


def unsupported(what: str, span: Span, advice: str | None = None) -> Refusal:
    return Refusal(Reason.OUT_OF_REGIME, f"Tollens does not support {what}.", span, advice)


def cited(text: str) -> str:
    """Some of the user's text, for a message."""
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"


def escaped(text: str) -> str:
    """Printable ASCII, so that different names look different."""
    return text.encode("unicode_escape").decode()
