"""An input file of Prover9: lists of assumptions and of goals, among comments and settings of its search."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal

_GAP: Final = regex(r"(?:\s|%BEGIN(?s:.*?)END%|%.*)*+")
_ITEM: Final = regex(r'(?P<formula>(?:[^.#%"]|"[^"\n]*+"|\.(?=\d))*+)(?:#[^.%]*+)?\.')
_OPENS: Final = regex(r"(?:formulas|clauses)\((assumptions|sos|usable|goals)\)")
_SETTING: Final = regex(r"(?:set|clear|assign|if)\(.*\)|end_if")
_END: Final = "end_of_list"


def lists_in(text: Span) -> tuple[list[Span], list[Span]] | None:
    """The assumptions and the goals. None if it is no such file. Raises Refusal."""
    source = text.source
    if _END not in source or not re.search(rf"(?m)^\s*{_OPENS.pattern}\.", source):
        return None
    premises: list[Span] = []
    goals: list[Span] = []
    current: list[Span] | None = None
    at = text.start
    while (at := _after_gap(text, at)) < text.end:
        match = _ITEM.match(source, at, text.end)
        if match is None:
            raise _refusal(text.at(at, text.end), "needs a full stop before its comment or the end of the file")
        item, at = text.at(*match.span("formula")).stripped(), match.end()
        if current is not None and item.text == _END:
            current = None
        elif current is not None:
            current.append(item)
        elif opened := _OPENS.fullmatch(item.text):
            current = goals if opened[1] == "goals" else premises
        elif not _SETTING.fullmatch(item.text):
            raise _refusal(item, "is neither a setting nor in a list of assumptions or goals")
    if len(goals) > 1:
        raise _refusal(goals[1], "is a second goal, and one is checked at a time")
    return premises, goals


def _after_gap(text: Span, at: int) -> int:
    gap = _GAP.match(text.source, at, text.end)
    return gap.end() if gap else at


def _refusal(item: Span, problem: str) -> Refusal:
    return Refusal(Reason.MALFORMED, f"In this input for Prover9, what stands on line {item.line} {problem}.", item)
