"""Which comments of a DIMACS file name a variable, and which are remarks.

No standard tells the two apart: `c 3 Heated seats` is a name and `c 2 rules were dropped` is not. So a variable is
shown under its likeliest name, and also answers to the others, `x3` among them. A wrong guess then changes no verdict.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal

_NUMBER: Final = r"(?P<variable>[0-9]{1,18})"
_LINK: Final = r"\s*(?:<?[-=]{1,2}>|:?=|:)\s*"
_QUOTED: Final = r"""(?:"(?:[^"\\]|\\.)+"|'[^']+')"""
_NUMBER_FIRST: Final = regex(
    rf"(?:(?P<keyword>varname|variable|var|name)\s+|x(?=[0-9]+{_LINK}))?{_NUMBER}\$?(?P<link>{_LINK}|\s+-\s+|\s+)"
    r"(?P<name>\S.*)",
    re.IGNORECASE,
)
_NAME_FIRST: Final = regex(rf"(?:var\s+)?(?P<name>{_QUOTED}|[^\s:=]{{1,200}}?)(?:{_LINK}|\s+){_NUMBER}")
_ONE_OF_SEVERAL: Final = regex(rf"{_NUMBER}\s*[=:]\s*(?P<name>{_QUOTED}|[^\s,;=:]+)(?:[\s,;]+|$)")
_CLAUSE: Final = regex(r"(?:[-+]?[0-9]+\s+)*(?:0(?:\s.*)?|-[0-9]+)|[0-9]+(?:\s+[0-9]+)+")
_COUNT: Final = regex(r"(?:var(?:iable)?|clause|literal)s?(?![\w-])(?P<more>.*)", re.IGNORECASE)
_DEFAULT_NAME: Final = regex(r"x([1-9][0-9]{0,17})")


class Comment(NamedTuple):
    text: str
    """What stands after the 'c'."""
    place: Span
    line: int
    is_in_preamble: bool
    """Whether it comes before the header."""


class Names(NamedTuple):
    """What the variables of a file are called."""

    variables: int
    shown: Mapping[int, str]
    """Of each variable that is named or used."""
    aliases: Mapping[str, str]
    """Other names, each with the one that is shown."""

    def is_spare(self, name: str) -> bool:
        """Whether it is the `x12` of a variable that the header allows, and that nothing names or uses."""
        found = _DEFAULT_NAME.fullmatch(name)
        return bool(found and int(found[1]) <= self.variables and int(found[1]) not in self.shown)


class _Rank(IntEnum):
    """How surely a comment is a name, the surest first."""

    DECLARED = 0
    WORD_IN_TABLE = 1
    WORDS_IN_TABLE = 2
    WORD = 3
    REMARK = 4


class _Naming(NamedTuple):
    variable: int
    name: str
    comment: Comment
    is_declared: bool = False
    """By `varname` or by quotes."""
    is_plain: bool = False
    """Just `c 12 NAME`."""


def name_variables(comments: Sequence[Comment], used: Collection[int], variables: int) -> Names:
    """Raises Refusal if two variables of the clauses are clearly given one name."""
    namings = [naming for naming in _namings(comments) if 0 < naming.variable <= variables]
    ranked = [(_rank(naming, namings[max(at - 1, 0) : at + 2]), naming) for at, naming in enumerate(namings)]
    ranked.sort(key=lambda pair: (pair[1].variable not in used, pair[0]))
    bearers = Counter(name for _, name in {naming[:2] for naming in namings})
    chosen: dict[int, _Naming] = {}
    owners: dict[str, int] = {}
    for rank, naming in ranked:
        variable, name, comment = naming[:3]
        is_repeated_aside = rank is _Rank.WORD and not comment.is_in_preamble and bearers[name] > 1
        if rank is _Rank.REMARK or is_repeated_aside or variable in chosen:
            continue
        if owners.setdefault(name, variable) == variable:
            chosen[variable] = naming
        elif variable in used:
            problem = f"variable {variable} has the same name as variable {owners[name]}"
            raise Refusal(Reason.MALFORMED, f"DIMACS, line {comment.line}: {problem}.", comment.place)
    shown = {variable: naming.name for variable, naming in chosen.items()}
    for variable in sorted({*used} - shown.keys()):
        shown[variable] = f"x{variable}"
        while shown[variable] in owners:
            shown[variable] += "_"

    others = {name: variable for variable, name, *_ in namings if bearers[name] == 1}
    if not all(variable in chosen and chosen[variable].is_plain for variable in shown):
        others |= {f"x{variable}": variable for variable in shown}
    taken = set(shown.values())
    aliases = {name: shown[variable] for name, variable in others.items() if name not in taken and variable in shown}
    return Names(variables, shown, aliases)


def _namings(comments: Sequence[Comment]) -> list[_Naming]:
    """`c valve = 2` has the form of `c seed = 2`, so those count only where they name the variables from 1 upwards."""
    namings: list[_Naming] = []
    name_first: list[_Naming] = []
    for comment in comments:
        if several := list(_several(comment)):
            namings += several
        elif found := _NUMBER_FIRST.fullmatch(comment.text):
            namings.append(_naming(found, comment))
        elif found := _NAME_FIRST.fullmatch(comment.text):
            name_first.append(_naming(found, comment))
    numbers, first_gap = {naming.variable for naming in name_first}, 1
    while first_gap in numbers:
        first_gap += 1
    named = {naming.variable for naming in namings if naming.is_plain or naming.is_declared}
    is_table = first_gap > 2 and named.isdisjoint((1, 2))
    return namings + [naming for naming in name_first if is_table and naming.variable < first_gap]


def _several(comment: Comment) -> Iterator[_Naming]:
    """As in `c 1=pump, 2=valve`."""
    found, end = [], 0
    while pair := _ONE_OF_SEVERAL.match(comment.text, end):
        found.append(pair)
        end = pair.end()
    return (_naming(pair, comment) for pair in found if end == len(comment.text))


def _naming(found: re.Match[str], comment: Comment) -> _Naming:
    variable, name = int(found["variable"]), unicodedata.normalize("NFC", found["name"])
    if name[0] in "\"'" and re.fullmatch(_QUOTED, name):
        return _Naming(variable, re.sub(r'\\(["\\])', r"\1", name[1:-1]), comment, is_declared=True)
    groups = found.groupdict()
    is_declared = (groups.get("keyword") or "").lower() == "varname"
    is_plain = not groups.get("keyword") and groups.get("link", "").isspace() and len(name.split()) == 1
    return _Naming(variable, name, comment, is_declared, is_plain)


def _rank(naming: _Naming, neighbours: list[_Naming]) -> _Rank:
    """A table names variables in order, on one line after another."""
    if naming.is_declared:
        return _Rank.DECLARED
    count = _COUNT.fullmatch(naming.name)
    if _CLAUSE.fullmatch(naming.name) or (count and count["more"]):
        return _Rank.REMARK
    beside = [
        other
        for other in neighbours
        if other.variable - naming.variable == other.comment.line - naming.comment.line in (-1, 1)
        and not _COUNT.fullmatch(other.name)
    ]
    if len(naming.name.split()) > 1:
        return _Rank.WORDS_IN_TABLE if beside else _Rank.REMARK
    if count:
        return _Rank.WORD if beside else _Rank.REMARK
    return _Rank.WORD_IN_TABLE if beside else _Rank.WORD
