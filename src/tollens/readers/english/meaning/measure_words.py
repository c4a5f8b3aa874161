"""Telling at a glance that words measure nothing, so that the rules for measures and times need not be loaded."""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.quantities.units import is_unit
from tollens.readers.english.tree import Definite, Gap, Name, Nominal, Pronoun, Quantified, Relation, Resolved

SIGNS: Final = {"over": ">", "above": ">", "under": "<", "below": "<", "within": "<="}
AMOUNTS_TO: Final = {
    ("exceed", ""): ">",
    ("surpass", ""): ">",
    ("reach", ""): ">=",
    ("total", ""): "",
    ("equal", ""): "=",
    ("come", "to"): "",
    ("amount", "to"): "",
    ("sum", "to"): "",
    ("stand", "at"): "",
}
_BEFORE_LIMIT: Final = regex(rf"\b(?:{'|'.join([*SIGNS, *(verb for verb, _ in AMOUNTS_TO)])})")
_INDIVIDUALS: Final = (Definite, Name, Pronoun, Gap, Resolved)


def may_name_a_limit(sentence: str) -> bool:
    return bool(_BEFORE_LIMIT.search(sentence))


def has_no_measure(said: Relation) -> bool:
    """True of a word on its own, and of a verb whose one object is neither an amount nor a limit."""
    if not said.complements:
        return True
    first = said.complements[0]
    if said.kind != "verb" or len(said.complements) > 1 or first.role or (said.word, "") in AMOUNTS_TO:
        return False
    if isinstance(first.value, Quantified) and isinstance(noun := first.value.nominal, Nominal):
        return not noun.complements and noun.head != "today" and not is_unit(noun.head)
    return isinstance(first.value, _INDIVIDUALS)
