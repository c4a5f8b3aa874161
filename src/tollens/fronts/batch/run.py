"""One run: rows in, lines out, and the audit on standard error."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple

from tollens.evidence.rendering import printable
from tollens.fronts.batch.audit import Audit, TestRun
from tollens.fronts.batch.deciding import Job, Line
from tollens.fronts.batch.names import Names
from tollens.fronts.batch.report import Report
from tollens.fronts.batch.resuming import finished_lines
from tollens.fronts.batch.source import open_source
from tollens.fronts.batch.spreading import run_locally, run_on_cluster
from tollens.fronts.progress import Progress
from tollens.readers.textfile import STANDARD_INPUT

_PROGRESS = "{n:,} rows, {pace:,.0f} a second{postfix}"


class Files(NamedTuple):
    input: str
    output: str | None
    report: str | None
    resume: bool


def run(files: Files, job: Job, where: int | str) -> bool:
    """Run on a number of local processes, or at a scheduler's address. Says whether no row is disputed or broken."""
    audit, names = TestRun() if job.policy else Audit(), Names(job.mappings)
    with contextlib.ExitStack() as stack:
        source = stack.enter_context(open_source(files.input, files.output, job.mappings, job.options["limits"].bytes))
        rows = enumerate(map(names.note, source.rows), 1)
        report = stack.enter_context(contextlib.closing(Report(files.report))) if files.report else None
        decided = stack.enter_context(run_on_cluster(job, where) if isinstance(where, str) else run_locally(job, where))
        output: BinaryIO = sys.stdout.buffer
        if files.output:
            output = stack.enter_context(open(files.output, "a+b" if files.resume else "wb"))
        with _counting(audit, report, shows_progress=sys.stderr.isatty() and not output.isatty()) as count:
            for line in finished_lines(output, rows, job, decided) if files.resume else ():
                count(line)
            for lines in decided(rows):
                output.write("".join(f"{line.json}\n" for line in lines).encode())
                output.flush()
                for line in lines:
                    count(line)
        summary = [*audit.summary(), *source.remarks, *names.remarks()]
        print("\n".join(map(printable, summary)), file=sys.stderr)
        names.refuse_unseen()
        if report:
            title = "standard input" if files.input == STANDARD_INPUT else os.path.basename(files.input)
            report.write(audit, f"{job.policy.name}, by {title}" if job.policy else title, summary)
        return not audit.broken and not audit.outcomes["disputed"]


@contextlib.contextmanager
def _counting(audit: Audit, report: Report | None, shows_progress: bool) -> Iterator[Callable[[Line], None]]:
    with Progress(_PROGRESS, shows_progress) as progress:

        def count(line: Line) -> None:
            if notice := audit.add(line):
                progress.set_postfix_str(f"{audit.outcomes['disputed']:,} disputed", refresh=False)
                progress.write(str(notice), file=sys.stderr)
            if report:
                report.add(line, notice)
            progress.update()

        yield count
