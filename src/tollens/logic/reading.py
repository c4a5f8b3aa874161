"""One reading of an argument: each statement with one formula, and what the reading added."""

from __future__ import annotations

from collections.abc import Callable

from tollens.logic.formula import Formula
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span

Voice = Callable[[Formula], str]
"""Says any closed formula over a problem's symbols as the user would: in their words, or as a formula.

English comes back as a clause, with no capital added and no full stop. A new constant is said as a name.
"""


class Claim(NamedTuple):
    span: Span
    formula: Formula


class Assumption(NamedTuple):
    """A premise that the reading added."""

    kind: str
    """Such as "personhood", "distinct names", "description", "synonym", or the name of a switch."""
    formula: Formula


class Reading(NamedTuple):
    premises: tuple[Claim, ...]
    conclusion: Claim
    assumptions: tuple[Assumption, ...]
    say: Voice

    @property
    def givens(self) -> list[Formula]:
        """The premises, then the assumptions."""
        return [premise.formula for premise in self.premises] + [added.formula for added in self.assumptions]
