"""One run: rows in, lines out, and the audit on standard error."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from tollens.evidence.rendering import printable
from tollens.fronts.batch.audit import Audit, TestRun
from tollens.fronts.batch.deciding import Job, Line, Numbered, case_of, content_of
from tollens.fronts.batch.fields import Mappings
from tollens.fronts.batch.resuming import finished_lines
from tollens.fronts.batch.rows import Row, read_rows
from tollens.fronts.batch.spreading import run_locally, run_on_cluster
from tollens.fronts.cases import BadCase
from tollens.readers.textfile import open_text

_REDRAW_SECONDS = 0.1
_MOST_NAMES = 20


class Files(NamedTuple):
    input: str
    output: str | None
    report: str | None
    resume: bool


class _Progress:
    """A line on standard error that is drawn again in place, if that is a terminal which the output does not use."""

    def __init__(self, audit: Audit, output: BinaryIO) -> None:
        self._audit = audit
        self._shown = sys.stderr.isatty() and not output.isatty()
        self._start = self._drawn = time.monotonic() - _REDRAW_SECONDS

    def count(self, line: Line) -> None:
        if notice := self._audit.add(line):
            self.close()
            print(notice, file=sys.stderr)
        if self._shown and (now := time.monotonic()) - self._drawn >= _REDRAW_SECONDS:
            rows, disputed, self._drawn = self._audit.rows, self._audit.outcomes["disputed"], now
            self._draw(f"{rows:,} rows, {rows / (now - self._start):,.0f} a second, {disputed:,} disputed")

    def close(self) -> None:
        if self._shown:
            self._draw("")

    def _draw(self, text: str) -> None:
        print(f"\r{text}\x1b[K", end="", file=sys.stderr, flush=True)


def run(files: Files, job: Job, where: int | str) -> bool:
    """Run on a number of local processes, or at a scheduler's address. Says whether no row is disputed or broken."""
    with contextlib.ExitStack() as stack:
        stream = stack.enter_context(open_text(files.input))
        unseen = dict(job.mappings.fields)
        rows = _numbered(read_rows(stream, files.input, job.mappings, job.options["limits"].bytes), job, unseen)
        passed_over: dict[str, None] = {}
        if job.policy:
            rows = _noting_names(rows, job.mappings, passed_over)
        decided = stack.enter_context(run_on_cluster(job, where) if isinstance(where, str) else run_locally(job, where))
        # Opened now so that a bad path stops the run at its start, but emptied only at its end.
        report = files.report and stack.enter_context(open(files.report, "a", encoding="utf-8"))
        output: BinaryIO = sys.stdout.buffer
        if files.output:
            output = stack.enter_context(open(files.output, "a+b" if files.resume else "wb"))
        audit = stack.enter_context(contextlib.closing(TestRun() if job.policy else Audit()))
        with contextlib.closing(_Progress(audit, output)) as progress:
            for line in finished_lines(output, rows, job) if files.resume else ():
                progress.count(line)
            for lines in decided(rows):
                output.write("".join(f"{line.json}\n" for line in lines).encode())
                output.flush()
                for line in lines:
                    progress.count(line)
        print("\n".join(audit.summary()), file=sys.stderr)
        if passed_over:
            unused = printable(", ".join(map(repr, passed_over)))
            print(f"Fields that were not read: {unused}. To read one, use --field.", file=sys.stderr)
        if report:
            if os.path.isfile(report.name):  # not a pipe
                report.truncate(0)
            title = os.path.basename(files.input)
            audit.write_report(report, f"{job.policy.name}, by {title}" if job.policy else title)
        for field, names in unseen.items():
            raise BadCase(f"No row has a value under {' or '.join(map(repr, names))}, which was named as '{field}'.")
        return not audit.broken and not audit.outcomes["disputed"]


def _numbered(rows: Iterator[Row], job: Job, unseen: dict[str, tuple[str, ...]]) -> Iterator[Numbered]:
    """Takes each field out of `unseen` once a row has it. A misspelt name must not pass for a clean audit."""
    for number, row in enumerate(rows, 1):
        if unseen:
            with contextlib.suppress(BadCase):
                for field in case_of(row, job.mappings):
                    unseen.pop(field, None)
        yield number, row


def _noting_names(rows: Iterator[Numbered], mappings: Mappings, passed_over: dict[str, None]) -> Iterator[Numbered]:
    """A scenario and an expectation may be left out, so a misspelt name of either would otherwise go unseen."""
    for numbered in rows:
        with contextlib.suppress(BadCase):
            if len(passed_over) < _MOST_NAMES and isinstance(content := content_of(numbered[1]), dict):
                passed_over |= dict.fromkeys(name[:80] for name in mappings.passed_over(content))
        yield numbered
