"""What a run found: counts, and the rows that need someone's attention."""

import json
from collections import Counter
from typing import NamedTuple

from tollens.evidence.rendering import printable
from tollens.fronts.batch.deciding import Line
from tollens.fronts.batch.fields import plain
from tollens.fronts.batch.labels import STATUSES
from tollens.logic.verdict import Verdict

UNANSWERED = (Verdict.DECLINED, "unchecked")
_OUTCOMES = {"agrees": "agree", "disputed": "disputed", "unchecked": "unchecked"}


class Notice(NamedTuple):
    """Why a row needs attention."""

    kind: str
    heading: str
    body: str

    def __str__(self) -> str:
        body = (f"    {printable(line)}".rstrip() for line in self.body.split("\n"))
        return "\n".join([printable(self.heading), *body, ""])


class Audit:
    """Holds only counts."""

    KEY = "A label is unchecked where Tollens declined the row, unless its premises contradict each other."
    FINDINGS = "Disputed labels and broken rows"

    def __init__(self) -> None:
        self.rows = 0
        self.broken = 0
        self.outcomes: Counter[str] = Counter()
        self._table: Counter[tuple[str | None, str]] = Counter()
        self._guessed = 0
        self._provisional = 0
        self._translated: set[tuple[str, str]] = set()

    def add(self, line: Line) -> Notice | None:
        self.rows += 1
        if line.verdict is None:
            self.broken += 1
            record = json.loads(line.json)
            sheet = f" of sheet {record['sheet']!r}" if "sheet" in record else ""
            return Notice("broken", f"{record['id']}: broken row on line {record['line']}{sheet}", record["error"])
        self._table[line.gold, line.verdict] += 1
        self._guessed += line.is_guessed
        self._provisional += line.is_provisional
        if line.label and line.gold and line.audit:
            self.outcomes[line.audit] += 1
            if plain(line.label) != line.gold:
                self._translated.add((plain(line.label), line.gold))
        if line.audit != "disputed":
            return None
        record = json.loads(line.json)
        heading = f"{record['id']}: {self._dispute(line)}{', on a guess' if line.is_guessed else ''}"
        return Notice("disputed", heading, record["explanation"])

    def _dispute(self, line: Line) -> str:
        finding = "the premises contradict each other" if line.verdict in UNANSWERED else f"it is {line.verdict}"
        return f"labelled {line.label}, but {finding}"

    def scales(self) -> list[tuple[str, ...]]:
        """The verdicts, the statuses of reasoning, or both, as the rows call for."""
        seen = {answer for _, answer in self._table}
        return [scale for scale in (tuple(Verdict), STATUSES) if seen.intersection(scale)] or [tuple(Verdict)]

    def answers_to(self, gold: str | None, scale: tuple[str, ...]) -> list[int]:
        """How many rows with this label got each answer."""
        return [self._table[gold, answer] for answer in scale]

    def summary(self) -> list[str]:
        answers: Counter[str] = Counter()
        for (_, answer), count in self._table.items():
            answers[answer] += count
        counts = ", ".join(f"{answers[answer]:,} {answer}" for scale in self.scales() for answer in scale)
        lines = [f"Rows: {self.rows:,} ({counts}, {self.broken:,} broken)"]
        if self._guessed:
            lines.append(f"Answers that rest on a guess, listed in their `assumptions`: {self._guessed:,}")
        if self._provisional:
            lines.append(f"Declines with a provisional answer, which is no verdict: {self._provisional:,}")
        lines.append(self._tally())
        if self._translated:
            meanings = ", ".join(f"{label} = {gold}" for label, gold in sorted(self._translated))
            lines.append(f"Labels were read as: {meanings}")
        return lines

    def _tally(self) -> str:
        if not self.outcomes:
            return "Labels: none. To audit some, name their field, as in --field gold=answer."
        counts = ", ".join(f"{self.outcomes[outcome]:,} {word}" for outcome, word in _OUTCOMES.items())
        return f"Labels: {self.outcomes.total():,} ({counts})"


class TestRun(Audit):
    """Against a base, it is the base that is on trial, and the labels are what is expected of it."""

    KEY = "A decline fails a test, unless it was expected."
    FINDINGS = "Failed tests and broken rows"

    def _dispute(self, line: Line) -> str:
        return f"expected {line.label}, but it is {line.verdict}"

    def _tally(self) -> str:
        if not self.outcomes:
            return "Tests: none. To make a row a test, give it an 'expected' verdict."
        passed, failed = self.outcomes["agrees"], self.outcomes["disputed"]
        return f"Tests: {passed + failed:,} ({passed:,} passed, {failed:,} failed)"
