"""From a row with a data set's own field names and labels to a case."""

import ast
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from tollens.fronts.cases import BadCase, parse_json

FIELDS = ("id", "text", "premises", "conclusion", "assume", "gold")
AGREEING = {
    "entailed": ("entailed",),
    "refuted": ("refuted",),
    "unknown": ("unknown",),
    "valid": ("entailed",),
    "invalid": ("refuted", "unknown"),
    "declined": ("declined",),
}
"""For each gold label, the verdicts that agree with it."""
COMMON_LABELS = {
    "true": "entailed",
    "false": "refuted",
    "uncertain": "unknown",
    "entailment": "entailed",
    "contradiction": "refuted",
    "neutral": "unknown",
}


@lru_cache(1024)
def plain(name: str) -> str:
    """A field name or a label, whatever its letter case and spacing."""
    return re.sub(r"[\s_-]+", " ", name).strip(" \ufeff\u200b").casefold()


class Mappings(NamedTuple):
    fields: Mapping[str, tuple[str, ...]]
    """The names given with `--field`, for each field. The first that has a value in a row is used."""
    labels: Mapping[str, str]

    def sources(self, field: str) -> tuple[str, ...]:
        if field in self.fields:
            return self.fields[field]
        # Naming the fields of one form of case switches off the other, so that a row may hold both.
        rivals = {"text": ("premises", "conclusion"), "premises": ("text",), "conclusion": ("text",)}.get(field, ())
        if any(rival in self.fields for rival in rivals):
            return ()
        return (field, "query") if field == "conclusion" else (field,)

    def has(self, field: str, names: Collection[str]) -> bool:
        return any(source in names for source in self.sources(field))

    def is_header(self, names: Collection[str]) -> bool:
        return self.has("text", names) or (self.has("premises", names) and self.has("conclusion", names))

    def case(self, row: object, tabular: bool) -> dict[str, Any]:
        if not isinstance(row, dict):
            raise BadCase("A row must be a JSON object.")
        values = {plain(name): value for name, value in row.items() if not _is_blank(value)}
        case = {}
        for field in FIELDS:
            for source in self.sources(field):
                if source in values:
                    case[field] = _cell(field, values[source]) if tabular else values[source]
                    break
        if "conclusion" in case and self.has("premises", [plain(name) for name in row]):
            case.setdefault("premises", [])
        return case

    def gold(self, label: object) -> str:
        key = plain(str(label))
        word = key.removesuffix(".")
        gold = self.labels.get(key) or self.labels.get(word) or COMMON_LABELS.get(word, word)
        if gold not in AGREEING:
            raise BadCase(f"The label {label!r} is not known. Say what it means, as in --label '{label}=entailed'.")
        return gold


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _cell(field: str, cell: str) -> Any:
    """A cell's value: a list where it holds one, as JSON or as a data frame prints it."""
    cell = cell.strip()
    if field not in ("premises", "assume") or not re.fullmatch(r"""\[\s*(["'].*["']\s*)?\]""", cell, re.DOTALL):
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
