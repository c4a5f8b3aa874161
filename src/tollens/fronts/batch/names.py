"""Watch the field names that go by, so that a misspelt one does not pass for a clean audit."""

import contextlib
from typing import Any

from tollens.fronts.batch.deciding import content_of
from tollens.fronts.batch.fields import Mappings, plain, values_of
from tollens.fronts.batch.rows import Row
from tollens.fronts.cases import BadCase

_MOST_NAMES = 20


class Names:
    def __init__(self, mappings: Mappings) -> None:
        self._mappings = mappings
        self._unseen = dict(mappings.fields)
        self._passed_over: dict[str, None] = {}
        self._idle_reasoning = 0

    def note(self, row: Row) -> Row:
        with contextlib.suppress(BadCase):
            if isinstance(content := content_of(row), dict):
                self._note(content, tabular=not isinstance(row.content, str))
        return row

    def _note(self, content: dict[str, Any], tabular: bool) -> None:
        mappings, filled = self._mappings, values_of(content).keys()
        for field, names in list(self._unseen.items()):
            # Empty premises mean that there are none.
            if set(names).intersection(map(plain, content) if field == "premises" else filled):
                del self._unseen[field]
        has_reasoning = mappings.has("reasoning", filled)
        is_checked = has_reasoning and "reasoning" in mappings.case(content, tabular)
        self._idle_reasoning += has_reasoning and not is_checked
        # These rows have optional fields, such as a scenario or a question, so no error tells of a misspelling.
        if (mappings.has_base or is_checked) and len(self._passed_over) < _MOST_NAMES:
            self._passed_over |= dict.fromkeys(name[:80] for name in mappings.passed_over(content))

    def remarks(self) -> list[str]:
        remarks = []
        if self._passed_over:
            names = ", ".join(map(repr, self._passed_over))
            remarks.append(f"Fields that were not read: {names}. To read one, use --field.")
        if self._idle_reasoning:
            remarks.append(
                f"Rows whose reasoning was not checked, as they ask for a verdict: {self._idle_reasoning:,}. "
                "To check it instead, pass --field reasoning=reasoning."
            )
        return remarks

    def refuse_unseen(self) -> None:
        for field, names in self._unseen.items():
            raise BadCase(f"No row has a value under {' or '.join(map(repr, names))}, which was named as '{field}'.")
