"""One spelling for each date: "June 12th, 1403" and "the 12th of June 1403" are both "12 June 1403".

An ordinal in figures is spelled out where it is no part of a date.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import commonest_use, forms_of

MONTHS: Final = word_set("January February March April May June July August September October November December")
WEEKDAYS: Final = word_set("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")

_MONTH_OF: Final = {short.lower(): month for month in MONTHS for short in (month, month[:3])} | {"sept": "September"}
MONTH_SPELLINGS: Final = frozenset(_MONTH_OF)
_ORDINAL_WORDS: Final = """
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
    sixteenth seventeenth eighteenth nineteenth twentieth
"""
_ORDINALS: Final = {f"{day}{word[-2:]}": word for day, word in enumerate(_ORDINAL_WORDS.split(), 1)}
_DAY: Final = regex(r"0?([1-9]|[12][0-9]|3[01])(st|nd|rd|th)?")
_PLAIN_DATE: Final = regex(rf"\d (?:{'|'.join(sorted(MONTHS))})|\d+([-/.])\d+\1\d", re.IGNORECASE)
_BEFORE_DATE: Final = word_set("on by before after until till from to since of for is was dated")
_SHAPE: Final = regex(r"(?:W,?)?(?:t?[do]M|t?ofM|Mt?o|Md)(?:,?y)?")
"""Over a letter for each word: see `_kind`."""


def has_date(text: str) -> bool:
    """Whether a phrase with plain dates names a day, with its month or all in figures."""
    return bool(_PLAIN_DATE.search(text))


def with_plain_dates(words: Sequence[str]) -> list[tuple[str, ...]]:
    """For each word, those that it stands for. The first word of a date stands for all of it."""
    spelled: list[tuple[str, ...]] = [(_ORDINALS.get(word, word),) for word in words]
    if MONTH_SPELLINGS.isdisjoint(map(str.lower, words)):
        return spelled
    kinds = "".join(_kind(words, at) for at in range(len(words)))
    for match in _SHAPE.finditer(kinds):
        start, end = match.span()
        part = {kind: words[at] for at, kind in enumerate(match[0], start)}
        before, after = words[start - 1].lower() if start else "", words[end] if end < len(words) else ""
        is_doubtful = part["M"].islower() or (part["M"] in ("May", "Jan") and match[0][0] == "M")
        if is_doubtful and "o" not in part and "W" not in part and before not in _BEFORE_DATE:
            continue  # "all 3 may go", "gave Jan 5"
        if part["M"] == "may" and "" in forms_of(after, "verb") and "f" not in part:
            continue  # "a child of 3 may go"
        if match[0][0] == "t" and after not in NEVER_CONTENT and commonest_use(after) == "noun" and "f" not in part:
            start += 1  # "the 3 May meeting"
        day = (part.get("d") or part["o"]).lstrip("0").rstrip("stndrh")
        date = (part.get("W", "").title(), day, _MONTH_OF[part["M"].lower()], part.get("y", ""))
        spelled[start:end] = [tuple(filter(None, date)), *[()] * (end - start - 1)]
    return spelled


def _kind(words: Sequence[str], at: int) -> str:
    """Weekday, Month, day, ordinal, year, "the", "of" or a comma."""
    word = words[at]
    if day := _DAY.fullmatch(word):
        return "o" if day[2] else "d"
    if word.isdigit() and len(word) in (3, 4):
        following = words[at + 1] if at + 1 < len(words) else ""
        is_count = at > 0 and words[at - 1] == "," and "plural" in forms_of(following, "noun")
        return "-" if is_count and following not in NEVER_CONTENT else "y"
    if word.lower() in _MONTH_OF:
        return "M"
    return "W" if word.title() in WEEKDAYS else {"the": "t", "of": "f", ",": ","}.get(word.lower(), "-")
