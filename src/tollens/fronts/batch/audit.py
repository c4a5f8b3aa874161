"""What a run found: counts, broken rows and disputed labels, as text and as an HTML report."""

import json
import shutil
import tempfile
from collections import Counter
from html import escape
from importlib.resources import files
from typing import TextIO

from tollens.evidence.rendering import printable
from tollens.fronts.batch.deciding import Line
from tollens.fronts.batch.fields import AGREEING, plain
from tollens.logic.verdict import Verdict

_OUTCOMES = {"agrees": "agree", "disputed": "disputed", "unchecked": "unchecked"}


class Audit:
    """Holds only counts in memory. The report's sections wait in a temporary file."""

    _KEY = "A label is unchecked where Tollens declined the row, unless its premises contradict each other."
    _FINDINGS = "Disputed labels and broken rows"

    def __init__(self) -> None:
        self.rows = 0
        self.broken = 0
        self.outcomes: Counter[str] = Counter()
        self._guessed = 0
        self._provisional = 0
        self._table: Counter[tuple[str | None, str]] = Counter()
        self._translated: dict[str, str] = {}
        self._sections = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (see `close`)

    def close(self) -> None:
        self._sections.close()

    def add(self, line: Line) -> str | None:
        """Count a line. If its row needs someone's attention, says why."""
        self.rows += 1
        if line.verdict is None:
            self.broken += 1
            record = json.loads(line.json)
            return self._section("broken", f"{record['id']}: broken row on line {record['line']}", record["error"])
        self._table[line.gold, line.verdict] += 1
        self._guessed += line.is_guessed
        self._provisional += line.is_provisional
        if line.label and line.gold and line.audit:
            self.outcomes[line.audit] += 1
            if plain(line.label) != line.gold:
                self._translated[plain(line.label)] = line.gold
        if line.audit != "disputed":
            return None
        record = json.loads(line.json)
        heading = f"{record['id']}: {self._dispute(line)}{', on a guess' if line.is_guessed else ''}"
        return self._section("disputed", heading, record["explanation"])

    def _dispute(self, line: Line) -> str:
        finding = "the premises contradict each other" if line.verdict == Verdict.DECLINED else f"it is {line.verdict}"
        return f"labelled {line.label}, but {finding}"

    def _section(self, kind: str, heading: str, body: str) -> str:
        heading, lines = printable(heading), [printable(line) for line in body.split("\n")]
        body = escape("\n".join(lines))
        self._sections.write(f'<section class="{kind}"><h3>{escape(heading)}</h3><pre>{body}</pre></section>\n')
        return "\n".join([heading, *(f"    {line}".rstrip() for line in lines), ""])

    def summary(self) -> list[str]:
        verdicts: Counter[str] = Counter()
        for (_, verdict), count in self._table.items():
            verdicts[verdict] += count
        counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
        lines = [f"Rows: {self.rows:,} ({counts}, {self.broken:,} broken)"]
        if self._guessed:
            lines.append(f"Answers that rest on a guess, listed in their `assumptions`: {self._guessed:,}")
        if self._provisional:
            lines.append(f"Declines with a provisional answer, which is no verdict: {self._provisional:,}")
        lines.append(self._tally())
        if self._translated:
            meanings = ", ".join(f"{label} = {gold}" for label, gold in sorted(self._translated.items()))
            lines.append(printable(f"Labels were read as: {meanings}"))
        return lines

    def _tally(self) -> str:
        if not self.outcomes:
            return "Labels: none. To audit some, name their field, as in --field gold=answer."
        counts = ", ".join(f"{self.outcomes[outcome]:,} {word}" for outcome, word in _OUTCOMES.items())
        return f"Labels: {self.outcomes.total():,} ({counts})"

    def write_report(self, report: TextIO, title: str) -> None:
        before, after = files(__package__).joinpath("report.html").read_text("utf-8").split("$sections")
        summary = "".join(f"<p>{escape(line)}</p>" for line in self.summary())
        before = before.replace("$key", self._KEY).replace("$findings", self._FINDINGS)
        # The title goes in last, so that nothing in it is taken for a placeholder.
        before = before.replace("$table", self._html_table()).replace("$summary", summary)
        report.write(before.replace("$title", escape(printable(title))))
        self._sections.seek(0)
        shutil.copyfileobj(self._sections, report)
        report.write(after if self.broken or self.outcomes["disputed"] else "<p>None.</p>" + after)

    def _html_table(self) -> str:
        rows = ["<tr><th>Label \\ verdict</th>" + "".join(f"<th>{verdict}</th>" for verdict in Verdict) + "</tr>"]
        for gold in [*AGREEING, None]:
            counts = {verdict: self._table[gold, verdict] for verdict in Verdict}
            agreeing = AGREEING.get(gold or "", ())
            cells = (f'<td class="{"agrees" * (name in agreeing)}">{count:,}</td>' for name, count in counts.items())
            if any(counts.values()):
                rows.append(f"<tr><th>{gold or 'no label'}</th>{''.join(cells)}</tr>")
        return "\n".join(rows)


class TestRun(Audit):
    """Against a base, it is the base that is on trial, and the labels are what is expected of it."""

    _KEY = "A decline fails a test, unless it was expected."
    _FINDINGS = "Failed tests and broken rows"

    def _dispute(self, line: Line) -> str:
        return f"expected {line.label}, but it is {line.verdict}"

    def _tally(self) -> str:
        if not self.outcomes:
            return "Tests: none. To make a row a test, give it an 'expected' verdict."
        passed, failed = self.outcomes["agrees"], self.outcomes["disputed"]
        return f"Tests: {passed + failed:,} ({passed:,} passed, {failed:,} failed)"
