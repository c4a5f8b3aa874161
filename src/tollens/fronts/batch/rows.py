"""Split a JSON Lines, JSON array, CSV or TSV file into rows, holding one at a time."""

import csv
import itertools
import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

from tollens.fronts.batch.fields import Mappings, plain
from tollens.fronts.cases import BadCase

_DELIMITERS = ",\t;|"
_PIECE = 1 << 16
_LINES_ABOVE_HEADER = 50
_JSON_MARKS = re.compile(r'[\\"\[\]{},\n]')


class Row(NamedTuple):
    line: int
    content: str | dict[str, str] | BadCase
    """JSON that is still to be parsed, a table's cells by column, or what is wrong with the row."""


class _Line(NamedTuple):
    number: int
    text: str | None
    """None if it is past the limit."""


def read_rows(stream: TextIO, name: str, mappings: Mappings, most: int) -> Iterator[Row]:
    """Rows of at most `most` characters. Raises BadCase at once if the file is in none of the formats, or has none."""
    rows = _split(stream, name, mappings, most)
    if first := next(rows, None):
        return itertools.chain([first], rows)
    raise BadCase("There are no rows.")


def _split(stream: TextIO, name: str, mappings: Mappings, most: int) -> Iterator[Row]:
    suffix = name.lower().removesuffix(".gz").removesuffix(".xz").rpartition(".")[2]
    pieces = iter(lambda: stream.readline(_PIECE), "")
    start = ""
    for piece in pieces:
        start += piece
        if start.strip() not in ("", "[") or len(start) > _PIECE:
            break
    if start.startswith(("PK\x03\x04", "PAR1", "ARROW1")):
        raise BadCase("This is a workbook, an archive, Parquet or Arrow. Export it as CSV or JSON Lines.")
    pieces = itertools.chain(re.findall(r"[^\n]*\n|[^\n]+", start), pieces)
    if re.match(r"\s*\[" if suffix == "json" else r"\s*\[\s*[{\]]", start):
        return _array_rows(pieces, most)
    lines = _lines(pieces, most)
    if suffix in ("jsonl", "ndjson") or not start.strip():
        return _json_rows(lines, most)
    above: list[_Line] = []
    for line in itertools.islice(lines, _LINES_ABOVE_HEADER):
        above.append(line)
        if re.match(r'\s*\{\s*"', line.text or ""):
            return _json_rows(itertools.chain(above, lines), most)
        if header := _header(line, mappings, "\t" if suffix == "tsv" else ","):
            return _table_rows(lines, *header, most)
    first = next((line.text.strip()[:80] for line in above if line.text and line.text.strip()), "")
    columns, example = "the columns 'text', or 'premises' and 'conclusion'", "conclusion=hypothesis"
    if mappings.has_base:
        columns, example = "the column 'question'", "question=claim"
    raise BadCase(
        f"This is not JSON Lines or a JSON array, and it has no header with {columns}. It starts with {first!r}. "
        f"Name other columns with --field, as in --field {example}."
    )


def _too_long(most: int) -> BadCase:
    return BadCase(f"The row is longer than the limit 'bytes', which is {most:,}.")


def _lines(pieces: Iterable[str], most: int) -> Iterator[_Line]:
    number, size, held = 1, 0, list[str]()
    for piece in itertools.chain(pieces, [""]):
        size += len(piece)
        if size <= most:
            held.append(piece)
        if size and piece[-1:] in ("\n", ""):
            yield _Line(number, "".join(held) if size <= most else None)
            number, size, held = number + 1, 0, []


def _json_rows(lines: Iterable[_Line], most: int) -> Iterator[Row]:
    for number, text in lines:
        if text is None:
            yield Row(number, _too_long(most))
        elif text := text.strip().strip("\ufeff\x1a"):  # joined files repeat their marks of start and end
            yield Row(number, text)


def _array_rows(pieces: Iterable[str], most: int) -> Iterator[Row]:
    """Cut at the array's own commas without parsing what is between them, so that a bad item spoils no other."""
    depth, line, first_line, size, held = 0, 1, 0, 0, list[str]()
    in_string, escaped_at, closed = False, -1, False

    def hold(text: str) -> None:
        nonlocal first_line, size
        if first_line or text.strip():
            first_line = first_line or line - text.lstrip().count("\n")
            size += len(text)
            if size <= most:
                held.append(text)

    for piece in pieces:
        start = 0
        for match in _JSON_MARKS.finditer(piece):
            mark = match[0]
            if mark == "\n":
                in_string, line = False, line + 1
            elif in_string:
                if match.start() != escaped_at:
                    in_string, escaped_at = mark != '"', match.end() if mark == "\\" else -1
            elif mark == '"':
                in_string = True
            elif (depth == 0 and mark == "[") or (depth == 1 and mark in ",]"):
                hold(piece[start : match.start()])
                if first_line:
                    yield Row(first_line, "".join(held) if size <= most else _too_long(most))
                start, first_line, size, held = match.end(), 0, 0, []
                closed = mark == "]"
                depth = int(not closed)
            elif mark in "[{":
                depth += 1
            elif mark in "]}" and depth > 1:
                depth -= 1
        hold(piece[start:])
        escaped_at = 0 if escaped_at == len(piece) else -1
    if first_line or not closed:
        fault = "There is more after the array." if closed else "The array is never closed: nothing from here was read."
        yield Row(first_line or line, BadCase(fault))


def _header(line: _Line, mappings: Mappings, usual: str) -> tuple[list[str], str] | None:
    """The column names and the delimiter, if the line is the header."""
    for delimiter in usual + _DELIMITERS:
        try:
            names = [plain(cell) for cell in next(_reader([line.text or ""], delimiter), [])]
        except csv.Error:
            continue
        if mappings.is_header(names):
            for source in (source for field in mappings.known for source in mappings.sources(field)):
                if names.count(source) > 1:
                    raise BadCase(f"The header on line {line.number} has two columns named {source!r}.")
            return names, delimiter
    return None


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _table_rows(lines: Iterator[_Line], names: list[str], delimiter: str, most: int) -> Iterator[Row]:
    csv.field_size_limit(min(most, 2**31 - 1))
    unread: deque[_Line] = deque()
    taken: list[_Line] = []

    def take() -> Iterator[str]:
        while line := unread.popleft() if unread else next(lines, None):
            taken.append(line)
            if line.text is None:
                raise csv.Error
            yield line.text

    while True:
        taken.clear()
        try:
            cells = next(_reader(take(), delimiter), None)
        except csv.Error:
            # A stray quote would swallow the rows below it, so those are read again.
            unread.extendleft(reversed(taken[1:]))
            text = taken[0].text
            if text is None or delimiter != "\t" or text.count("\t") != len(names) - 1:
                fault = BadCase("The row has a quote that is not closed, or text after a closing quote.")
                yield Row(taken[0].number, _too_long(most) if text is None else fault)
                continue
            cells = text.split("\t")  # many TSV files use no quoting, and then a quote is just text
        if cells is None:
            return
        if any(cell.strip() for cell in cells[len(names) :]):
            fault = BadCase(
                f"The row has more cells than the header. Put quotes round a cell that holds {delimiter!r}."
            )
            yield Row(taken[0].number, fault)
        elif "".join(cells).strip().strip("\x1a") and (plain(cells[0]) != names[0] or list(map(plain, cells)) != names):
            yield Row(taken[0].number, dict(zip(names, cells, strict=False)))
