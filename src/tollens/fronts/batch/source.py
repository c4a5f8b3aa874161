"""Open a data set, whether it is text or a workbook."""

import contextlib
import itertools
import os
from collections.abc import Iterator
from typing import NamedTuple

from tollens.fronts.batch.fields import Mappings
from tollens.fronts.batch.rows import Row, read_rows
from tollens.fronts.cases import BadCase
from tollens.readers.textfile import STANDARD_INPUT, text_of
from tollens.readers.unpacking import ByteStream

_ZIP = b"PK\x03\x04"
_TELLING_LENGTH = 256
"""Any two files of rows may share a shorter start."""


class Source(NamedTuple):
    rows: Iterator[Row]
    remarks: list[str]
    """For the summary."""


@contextlib.contextmanager
def open_source(path: str, output: str | None, mappings: Mappings, most: int) -> Iterator[Source]:
    """Raises BadCase at once if the file is in none of the formats, has no rows, or is piped from `output`."""
    with ByteStream(path) as stream:
        start, remarks = stream.peek(), []
        if path == STANDARD_INPUT and output and start and _starts_with(output, start):
            raise BadCase(f"The input seems to be piped from {output}, which -o would overwrite. Choose another file.")
        if start.startswith(_ZIP):
            from tollens.fronts.batch.workbook import read_workbook

            workbook = read_workbook(stream, mappings, most)
            rows = iter(workbook.rows)
            remarks = [f"Sheets that were not read: {', '.join(workbook.left_out)}."] if workbook.left_out else []
        else:
            rows = read_rows(text_of(stream), path, mappings, most, stream.is_compressed)
        if not (first := next(rows, None)):
            raise BadCase("There are no rows.")
        yield Source(itertools.chain([first], rows), remarks)


def _starts_with(path: str, start: bytes) -> bool:
    """A pipe does not tell which file it comes from, but `cat` gives it away."""
    with contextlib.suppress(OSError):
        if os.path.isfile(path):
            with ByteStream(path) as stream:
                return stream.read(max(len(start), _TELLING_LENGTH)) == start
    return False
