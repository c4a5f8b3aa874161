"""Which words wait for a list to complete them, by how they end."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Doubt
from tollens.readers.english.lists.listing import STATUSES
from tollens.readers.layout.wording import pattern

LISTED: Final = Doubt("is a list", "")
"""Keeps the layout from cutting a list or trimming its items. It is gone once the statement is restored."""

_CONDITION: Final = r"if|unless|when|whenever|where|who|provided(?: that)?|providing|as long as"
_OPEN_END: Final = rf"""(?:{_CONDITION}|either|both|neither|and|or|must|shall|should|cannot|not|never|\w+n't)
    |(?:{_CONDITION}|and|or|but) (?:you|they|he|she|it|we|all|any)(?:'ve|'re|'s| are| is| have| has)?
    |(?:you|they) (?:can|may)"""
_POINTERS: Final = ("the following", "below:", "s below", "criteria below", "listed below", "as follows")
_LONGEST: Final = 400


def awaits_list(text: str) -> bool:
    """Whether the items after it are no statements of their own: "You qualify if:", "One of the following holds:"."""
    text = text[-_LONGEST:]
    if text.endswith((":", "–", "—", "-")) and pattern(rf" (?:{_OPEN_END})", r"\s*[:–—-]$").search(text[-40:]):
        return True
    if text.endswith((" if", " unless", " if you", " you must")) or text in ("If:", "Either:"):
        return True
    if text.endswith("s:") and pattern(r"\b(?:meets?|satisf\w+) \w+ (?:conditions|requirements):$").search(text):
        return True
    if not (text.endswith((":", ".")) and points_at_list(text)):
        return False
    is_counted = pattern(r"\b(?:of|both|either) the following").search(text) and text.endswith(":")
    return bool(is_counted or pattern(rf"\b(?:{_CONDITION}|meets?|satisf\w+|must|cases|circumstances)\b").search(text))


def points_at_list(text: str) -> bool:
    lower = text.lower()
    return any(words in lower for words in _POINTERS) or (text.endswith(":") and "these" in lower)


def dangles(text: str) -> bool:
    """Whether it stops short of a phrase that it needs: "You can claim for:", "The fee covers the following:"."""
    ending = rf"{_OPEN_END}|for|to|of|with|by|from|includes?|have|be|needs?|on|in|at|as|the following(?: \w+s)?"
    is_about_the_text = pattern(r"\b(?:know|assume|suppose|consider|given|note|facts?|premises?|here|we have)\b")
    return bool(pattern(rf"\w (?:{ending})", ":?$").search(text[-_LONGEST:])) and not is_about_the_text.search(text)


def names_a_status(text: str) -> bool:
    """As "Prohibited items" does, whose list is of things that have it."""
    return bool(pattern(rf"(?:the )?(?:{'|'.join(sorted(STATUSES))})(?: \w+){{0,2}} \w+s:?").fullmatch(text))
