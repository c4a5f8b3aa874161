"""From a row with a data set's own field names and labels to a case."""

import ast
import re
import shlex
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from tollens.fronts.batch.labels import (
    ARGUMENT_SYNONYMS,
    REASONING_SYNONYMS,
    SCENARIO_SYNONYMS,
    STATUSES,
    VERDICT_LABELS,
)
from tollens.fronts.cases import BadCase, parse_json

FIELDS = ("id", "text", "premises", "conclusion", "reasoning", "question", "assume", "gold")
SCENARIO_FIELDS = {
    "id": ("id",),
    "given": ("given", "scenario", "premises"),
    "question": ("question", "conclusion", "query"),
    "reasoning": ("reasoning",),
    "assume": ("assume",),
    "gold": ("expected", "expect", "gold"),
}
"""The fields of a row that is put to a base, each with the names that it goes by."""
_RIVALS = {
    "text": ("premises", "conclusion", "reasoning"),
    "premises": ("text",),
    "conclusion": ("text", "reasoning"),
    "reasoning": ("text", "conclusion"),
}
"""Naming the fields of one form of case switches off the others, so that a row may hold them all."""
_MAY_BE_LISTS = ("premises", "given", "assume", "reasoning")


@lru_cache(1024)
def plain(name: str) -> str:
    """A field name or a label, whatever its letter case and spacing."""
    return re.sub(r"[\s_-]+", " ", name).strip(" \ufeff\u200b").casefold()


class Mappings(NamedTuple):
    fields: Mapping[str, tuple[str, ...]]
    """The names given with `--field`, for each field. The first that has a value in a row is used."""
    labels: Mapping[str, str]
    has_base: bool = False

    @property
    def known(self) -> Collection[str]:
        return SCENARIO_FIELDS if self.has_base else FIELDS

    def sources(self, field: str) -> tuple[str, ...]:
        if field in self.fields:
            return self.fields[field]
        if self.has_base:
            taken = {name for names in self.fields.values() for name in names}
            return tuple(name for name in SCENARIO_FIELDS[field] if name not in taken)
        if any(rival in self.fields for rival in _RIVALS.get(field, ())):
            return ()
        return (field, "query") if field == "conclusion" else (field,)

    def has(self, field: str, names: Collection[str]) -> bool:
        return any(source in names for source in self.sources(field))

    def is_header(self, names: Collection[str]) -> bool:
        if self.has_base:
            return self.has("question", names) or self.has("reasoning", names)
        return self._has_argument(names) or (self.has("premises", names) and self.has("reasoning", names))

    def _has_argument(self, names: Collection[str]) -> bool:
        return self.has("text", names) or (self.has("premises", names) and self.has("conclusion", names))

    def columns_read(self, names: Collection[str]) -> list[str]:
        """Those of a header that a field is taken from."""
        idle = ("reasoning", "question") if not self.has_base and self._has_argument(names) else ()
        return [
            source for field in self.known if field not in idle for source in self.sources(field) if source in names
        ]

    def case(self, row: object, tabular: bool) -> dict[str, Any]:
        """The fields that the row has. `reasoning` is among them only if it is what the row puts to the test."""
        if not isinstance(row, dict):
            raise BadCase("A row must be a JSON object.")
        names = [plain(name) for name in row]
        values = values_of(row)
        case = {}
        for field in self.known:
            found = [source for source in self.sources(field) if source in values]
            if self.has_base and len(found) > 1 and field not in self.fields:
                raise BadCase(f"The row has both {found[0]!r} and {found[1]!r}. They are one field: keep one.")
            if found:
                if isinstance(value := values[found[0]], BadCase):
                    raise value
                case[field] = _cell(field, value) if tabular else value
        if self._is_reasoning(case, names):
            case["reasoning"] = _joined(case.get("reasoning", ""))
        else:
            case.pop("reasoning", None)
        if ("conclusion" in case or "reasoning" in case) and not self.has_base and self.has("premises", names):
            case.setdefault("premises", [])
        return case

    def _is_reasoning(self, case: Mapping[str, Any], names: Collection[str]) -> bool:
        """Many data sets have a `reasoning` that only explains the label of an argument or a question."""
        if not self.has("reasoning", names) or "text" in case or "conclusion" in case:
            return False
        if "reasoning" in self.fields or ("gold" in case and self._meaning(case["gold"]) in STATUSES):
            return True
        if self.has_base:
            return "reasoning" in case and not ("question" in case and "gold" in case)
        return not self.has("text", names) and not self.has("conclusion", names)

    def passed_over(self, row: Mapping[str, object]) -> list[str]:
        """The row's names that have a value, and that no field is taken from."""
        read = {source for field in self.known for source in self.sources(field)}
        return [name for name, value in row.items() if plain(name) not in read and not _is_blank(value)]

    def gold(self, case: Mapping[str, Any]) -> str | None:
        """What the case's label means, if it has one."""
        if "gold" not in case:
            return None
        synonyms, choices = SCENARIO_SYNONYMS if self.has_base else ARGUMENT_SYNONYMS, tuple(VERDICT_LABELS)
        if "reasoning" in case:
            synonyms, choices = REASONING_SYNONYMS, STATUSES
        label, meaning = case["gold"], self._meaning(case["gold"])
        if (gold := synonyms.get(meaning, meaning)) in choices:
            return gold
        if gold in STATUSES:
            raise BadCase(
                f"The label {label!r} is for reasoning, and this row was read as an argument. "
                "To check its reasoning, name that field, as in --field reasoning=reasoning."
            )
        raise BadCase(
            f"The label {label!r} is not known{' for reasoning' * ('reasoning' in case)}. Say what it means with "
            f"--label {shlex.quote(f'{label}=MEANING')}, where MEANING is one of {', '.join(choices)}."
        )

    def _meaning(self, label: object) -> str:
        key = plain(str(label))
        word = key.removesuffix(".")
        return self.labels.get(key) or self.labels.get(word) or word


def values_of(row: Mapping[str, Any]) -> dict[str, Any]:
    """By their plain names, and without the blank ones."""
    return {plain(name): value for name, value in row.items() if not _is_blank(value)}


def _joined(reasoning: object) -> object:
    """Steps that are given as a list are lines of one text."""
    if isinstance(reasoning, list) and all(isinstance(step, str) for step in reasoning):
        return "\n".join(reasoning)
    return reasoning


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _cell(field: str, cell: str) -> Any:
    """A cell's value: a list where it holds one, as JSON or as a data frame prints it."""
    cell = cell.strip()
    if field not in _MAY_BE_LISTS or not re.fullmatch(r"""\[\s*(["'].*["']\s*)?\]""", cell, re.DOTALL):
        return cell
    try:
        return parse_json(cell)
    except BadCase:
        pass
    # Item by item, since Python would run together the items of an array that is printed without commas.
    item = r"""'(?:[^'\\\n]|\\[\\'"nrtxu])*'|"(?:[^"\\\n]|\\[\\'"nrtxu])*\""""
    if re.sub(item, "", cell[1:-1]).replace(",", "").strip():
        return cell
    try:
        return [ast.literal_eval(literal) for literal in re.findall(item, cell)]
    except (SyntaxError, ValueError):
        return cell
