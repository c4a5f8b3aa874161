"""Whether two moves speak of the same thing, told by their words alone."""

from __future__ import annotations

from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.moves import Act, Move


def stems_of(move: Move) -> set[str]:
    return content_stems(move.wording or "")


def _is_denial(move: Move) -> bool:
    return bool(pattern(r"\b(?:not|no|never|cannot)\b|n't|[¬~]").search(move.wording or ""))


def says_the_same(one: Move, other: Move) -> bool:
    is_said = other.act in (Act.CLAIMS, Act.SUPPOSES) and one.expects == other.expects
    return is_said and bool(stems_of(one)) and stems_of(one) == stems_of(other) and _is_denial(one) == _is_denial(other)


def is_opposite(one: Move, other: Move) -> bool:
    """A pronoun may stand for a name, so one word may be missing."""
    is_alike = bool(stems_of(other)) and stems_of(other) <= stems_of(one) and len(stems_of(one) - stems_of(other)) <= 1
    return is_alike and _is_denial(one) != _is_denial(other)
