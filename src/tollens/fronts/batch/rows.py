"""Split a JSON Lines, JSON array, CSV or TSV file into rows, holding one at a time."""

import csv
import itertools
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TextIO

from tollens.fronts.batch.fields import Mappings, plain
from tollens.fronts.cases import BadCase

LINES_ABOVE_HEADER = 50
_DELIMITERS = ",\t;|"
_PIECE = 1 << 16
_MOST_LINES_IN_ROW = 250_000
"""Each costs a hundred bytes to hold, however short it is."""
_JSON_MARKS = re.compile(r'[\\"\[\]{},\n]')
_FENCE = re.compile(r"\s*(```|~~~)[`~]* ?\w*\s*")
_FENCED = "a Markdown code fence. Remove the lines with ``` or ~~~, and any text around them."


class Row(NamedTuple):
    line: int
    content: str | Mapping[str, str | BadCase] | BadCase
    """JSON that is still to be parsed, a table's cells by column, or what is wrong with the row or a cell."""
    sheet: str | None = None


class _Line(NamedTuple):
    number: int
    text: str | None
    """None if it is past the limit."""


def read_rows(stream: TextIO, name: str, mappings: Mappings, most: int, is_compressed: bool = False) -> Iterator[Row]:
    """Rows of at most `most` characters. Raises BadCase at once if the file is in none of the formats."""
    suffix = name.lower().removesuffix(".gz").removesuffix(".xz").rpartition(".")[2]
    pieces = iter(lambda: stream.readline(_PIECE), "")
    start = ""
    for piece in pieces:
        start += piece
        if start.strip() not in ("", "[") or len(start) > _PIECE:
            break
    pieces = itertools.chain(re.findall(r"[^\n]*\n|[^\n]+", start), pieces)
    if re.match(r"\s*\[" if suffix == "json" else r"\s*\[\s*[{\]]", start):
        return _array_rows(pieces, most)
    lines = _lines(pieces, most)
    if (suffix in ("jsonl", "ndjson") and not _FENCE.fullmatch(start)) or not start.strip():
        return _json_rows(lines, most)
    above: list[_Line] = []
    for line in itertools.islice(lines, LINES_ABOVE_HEADER):
        above.append(line)
        if re.match(r'\s*\{\s*"', line.text or ""):
            return _json_rows(itertools.chain(above, lines), most)
        if re.match(r"\s*(\[\s*(\{|$)|\{\s*$)", line.text or "") and any(_is_fence(one.text) for one in above):
            raise BadCase(f"The JSON on line {line.number} is inside {_FENCED}")
        if header := _header(line, mappings, "\t" if suffix == "tsv" else ","):
            return _table_rows(lines, *header, most, is_compressed)
        if sum(len(one.text or "") for one in above) > max(most, _PIECE):
            break
    first = next((line.text.strip()[:80] for line in above if line.text and line.text.strip()), "")
    raise BadCase(f"This is not JSON Lines or a JSON array, and it has no {wanted_header(mappings, first)}")


def wanted_header(mappings: Mappings, first: str) -> str:
    """The end of a message about a table that starts with `first`, and has no header."""
    columns, example = "the columns 'text', or 'premises' and 'conclusion' or 'reasoning'", "conclusion=hypothesis"
    if mappings.has_base:
        columns, example = "the column 'question' or 'reasoning'", "question=claim"
    return f"header with {columns}. It starts with {first!r}. Name other columns with --field, as in --field {example}."


def column_names(cells: Iterable[str], place: str, mappings: Mappings) -> list[str] | None:
    """None unless the cells are a header."""
    names = [plain(cell) for cell in cells]
    if not mappings.is_header(names):
        return None
    for name in mappings.columns_read(names):
        if names.count(name) > 1:
            raise BadCase(f"The header {place} has two columns named {name!r}.")
    return names


def holds_data(cells: Sequence[str], names: list[str]) -> bool:
    """Not if the row is empty, or repeats the header as joined tables do."""
    is_empty = not "".join(cells).strip().strip("\x1a")
    return not is_empty and (plain(cells[0]) != names[0] or list(map(plain, cells)) != names)


def _is_fence(text: str | None) -> bool:
    return bool(text and _FENCE.fullmatch(text))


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
        elif _is_fence(text):
            yield Row(number, BadCase(f"This line is {_FENCED}"))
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
            cells = next(_reader([line.text or ""], delimiter), [])
        except csv.Error:
            continue
        if names := column_names(cells, f"on line {line.number}", mappings):
            return names, delimiter
    return None


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


class _Runaway(csv.Error):
    """A quote is still open at the limit on a row."""


def _table_rows(
    lines: Iterator[_Line], names: list[str], delimiter: str, most: int, is_compressed: bool
) -> Iterator[Row]:
    csv.field_size_limit(min(most, 2**31 - 1))
    unread: deque[_Line] = deque()
    taken: list[_Line] = []

    def take() -> Iterator[str]:
        size = 0
        while line := unread.popleft() if unread else next(lines, None):
            taken.append(line)
            size += len(line.text or "")
            if len(taken) > 1 and (line.text is None or size > most or len(taken) > _MOST_LINES_IN_ROW):
                raise _Runaway
            if line.text is None:
                raise csv.Error
            yield line.text
            if unread:  # a quote that is open here has been followed once already, and came to a bad end
                raise csv.Error

    while True:
        taken.clear()
        try:
            cells = next(_reader(take(), delimiter), None)
        except csv.Error as error:
            number, text = taken[0]
            if text is not None and delimiter == "\t" and text.count("\t") == len(names) - 1:
                cells = text.split("\t")  # many TSV files use no quoting, and then a quote is just text
            elif is_compressed and isinstance(error, _Runaway):  # there may be no end to what lies below
                yield Row(number, BadCase("The row has a quote that is never closed: nothing from here was read."))
                return
            else:
                fault = BadCase("The row has a quote that is not closed, or text after a closing quote.")
                yield Row(number, _too_long(most) if text is None else fault)
                cells = []
            # A stray quote would swallow the rows below it, so those are read again.
            unread.extendleft(reversed(taken[1:]))
        if cells is None:
            return
        if any(cell.strip() for cell in cells[len(names) :]):
            fault = BadCase(
                f"The row has more cells than the header. Put quotes round a cell that holds {delimiter!r}."
            )
            yield Row(taken[0].number, fault)
        elif len(cells) == 1 and _is_fence(cells[0]):
            yield Row(taken[0].number, BadCase(f"This line is {_FENCED}"))
        elif holds_data(cells, names):
            yield Row(taken[0].number, dict(zip(names, cells, strict=False)))
