"""From a row with a data set's own field names and labels to a case."""

import ast
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from tollens.fronts.cases import BadCase, parse_json

FIELDS = ("id", "text", "premises", "conclusion", "assume", "gold")
SCENARIO_FIELDS = {
    "id": ("id",),
    "given": ("given", "scenario", "premises"),
    "question": ("question", "conclusion", "query"),
    "assume": ("assume",),
    "gold": ("expected", "expect", "gold"),
}
"""The fields of a row that is put to a base, each with the names that it goes by."""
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
ANSWER_LABELS = {"yes": "entailed", "no": "refuted"}
"""For scenarios only. In a data set, "no" as often means "does not follow"."""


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
        # Naming the fields of one form of case switches off the other, so that a row may hold both.
        rivals = {"text": ("premises", "conclusion"), "premises": ("text",), "conclusion": ("text",)}.get(field, ())
        if any(rival in self.fields for rival in rivals):
            return ()
        return (field, "query") if field == "conclusion" else (field,)

    def has(self, field: str, names: Collection[str]) -> bool:
        return any(source in names for source in self.sources(field))

    def is_header(self, names: Collection[str]) -> bool:
        if self.has_base:
            return self.has("question", names)
        return self.has("text", names) or (self.has("premises", names) and self.has("conclusion", names))

    def case(self, row: object, tabular: bool) -> dict[str, Any]:
        if not isinstance(row, dict):
            raise BadCase("A row must be a JSON object.")
        values = {plain(name): value for name, value in row.items() if not _is_blank(value)}
        case = {}
        for field in self.known:
            found = [source for source in self.sources(field) if source in values]
            if self.has_base and len(found) > 1 and field not in self.fields:
                raise BadCase(f"The row has both {found[0]!r} and {found[1]!r}. They are one field: keep one.")
            if found:
                case[field] = _cell(field, values[found[0]]) if tabular else values[found[0]]
        if "conclusion" in case and self.has("premises", [plain(name) for name in row]):
            case.setdefault("premises", [])
        return case

    def passed_over(self, row: Mapping[str, object]) -> list[str]:
        """The row's names that have a value, and that no field is taken from."""
        read = {source for field in self.known for source in self.sources(field)}
        return [name for name, value in row.items() if plain(name) not in read and not _is_blank(value)]

    def gold(self, label: object) -> str:
        key = plain(str(label))
        word = key.removesuffix(".")
        gold = self.labels.get(key) or self.labels.get(word) or COMMON_LABELS.get(word, word)
        gold = ANSWER_LABELS.get(gold, gold) if self.has_base else gold
        if gold not in AGREEING:
            raise BadCase(f"The label {label!r} is not known. Say what it means, as in --label '{label}=entailed'.")
        return gold


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _cell(field: str, cell: str) -> Any:
    """A cell's value: a list where it holds one, as JSON or as a data frame prints it."""
    cell = cell.strip()
    if field not in ("premises", "given", "assume") or not re.fullmatch(
        r"""\[\s*(["'].*["']\s*)?\]""", cell, re.DOTALL
    ):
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
