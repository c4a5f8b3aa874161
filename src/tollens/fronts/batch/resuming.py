"""Take up an interrupted run from its output file."""

import itertools
import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO, NamedTuple

from tollens.fronts.batch.deciding import Job, Line, Numbered
from tollens.fronts.batch.matching import Match, match
from tollens.fronts.batch.spreading import Decider
from tollens.fronts.cases import BadCase

_LINES_AT_ONCE = 256
_ANSWER = ("id", "verdict", "message", "assumptions", "gold", "error", "line")


class _Stored(NamedTuple):
    row: Numbered
    data: bytes
    line: Line
    is_doubtful: bool


def finished_lines(output: BinaryIO, rows: Iterator[Numbered], job: Job, decided: Decider) -> Iterator[Line]:
    """The whole lines of the output, each of which uses up its row. A last line that was cut short is then removed.

    A line that does not show whether its row has changed is decided again, and replaced if the answer is another.
    Raises BadCase, with the file untouched, if the lines are not the answers to those rows.
    """
    stored, untouched = _stored_lines(output, rows, job), 0
    with tempfile.TemporaryFile() as rest:
        while block := list(itertools.islice(stored, _LINES_AT_ONCE)):
            fresh = itertools.chain.from_iterable(decided(one.row for one in block if one.is_doubtful))
            for _, data, line, is_doubtful in block:
                if is_doubtful and _answer(again := next(fresh)) != _answer(line):
                    line = again
                    rest.write(f"{line.json}\n".encode())
                elif rest.tell():
                    rest.write(data)
                else:
                    untouched += len(data)
                yield line
        output.truncate(untouched)
        rest.seek(0)
        shutil.copyfileobj(rest, output)
        output.flush()


def _stored_lines(output: BinaryIO, rows: Iterator[Numbered], job: Job) -> Iterator[_Stored]:
    output.seek(0)
    for number, data in enumerate(output, 1):
        if not data.endswith(b"\n") and b'{"id": '.startswith(data[:7]):
            return
        row = next(rows, None)
        try:
            record: Mapping[str, Any] = json.loads(data)
            line, found = Line.of(record), match(record, row, job) if row else Match.NO
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            found = Match.NO
        if row is None or found is Match.NO:
            raise BadCase(
                f"Cannot resume: line {number} of the output is not the answer to row {number} of the input. "
                "If the input has been edited, run it afresh, without --resume."
            )
        if line.verdict and job.policy and record.get("base") != job.policy.digest:
            raise BadCase(f"Cannot resume: {job.policy.name} has changed since the output was written. Run it afresh.")
        yield _Stored(row, data, line, found is Match.DOUBTFUL)


def _answer(line: Line) -> list[object]:
    record = json.loads(line.json)
    return [*map(record.get, _ANSWER), [statement["text"] for statement in record.get("reading", ())]]
