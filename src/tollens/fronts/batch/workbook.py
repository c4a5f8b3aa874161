"""The rows of an .xlsx workbook, with each cell as the text that a CSV file would hold."""

import io
import re
import sys
import zipfile
import zlib
from typing import Any, BinaryIO, NamedTuple

from python_calamine import CalamineError, CalamineSheet, CellError, SheetTypeEnum, SheetVisibleEnum, load_workbook

from tollens.fronts.batch.fields import Mappings
from tollens.fronts.batch.rows import LINES_ABOVE_HEADER, Row, column_names, holds_data, wanted_header
from tollens.fronts.cases import BadCase
from tollens.fronts.workers import WorkerDied, Workers

_PIECE = 1 << 20
_LEAST_MEMORY = 500_000_000
_MEMORY_PER_BYTE = 25
_FORMULA = rb'<c r="(\w+)"(?![^<>]* t="(?:str|e|b)")[^<>]*><f(?:[^<>]*/>|[^<>]*>[^<>]*</f>)'
_WITHOUT_VALUE = re.compile(_FORMULA + rb"(?:<v ?/>|<v></v>)?</c>")
_WITH_ZERO = re.compile(_FORMULA + rb"<v>0</v>")


class Workbook(NamedTuple):
    rows: list[Row]
    left_out: list[str]
    """Each sheet that was not read, and why."""


def read_workbook(stream: BinaryIO, mappings: Mappings, most: int) -> Workbook:
    """Every visible sheet that has a header. Raises BadCase, also if it holds more than `most` bytes.

    It is read in a child process with bounded memory. A tiny file can ask for gigabytes, by one cell in a far corner or
    one long text in many cells, and calamine ends its process when it cannot have them.
    """
    data = bytearray()
    while piece := stream.read(_PIECE):
        data += piece
        if len(data) > most:
            raise _too_large(most)
    workers = Workers(1)
    try:
        return workers.call(_read, bytes(data), mappings, most)
    except (WorkerDied, MemoryError):
        raise BadCase("The workbook needs too much memory. Clear any far-off cells, or export it as CSV.") from None
    finally:
        workers.close()


def _read(data: bytes, mappings: Mappings, most: int) -> Workbook:
    _confine(max(_LEAST_MEMORY, _MEMORY_PER_BYTE * most))
    try:
        _inspect(data, most)
        with load_workbook(io.BytesIO(data)) as book:
            found, first = Workbook([], []), ""
            for about in book.sheets_metadata:
                if about.typ != SheetTypeEnum.WorkSheet:
                    continue
                if about.visible != SheetVisibleEnum.Visible:
                    found.left_out.append(f"{about.name!r} (hidden)")
                    continue
                grid = _grid(book.get_sheet_by_name(about.name, load_merged_cells=True))
                first = first or next((",".join(map(str, cells))[:80] for _, cells in grid), "")
                if (rows := _rows(grid, about.name, mappings)) is not None:
                    found.rows.extend(rows)
                elif grid:
                    found.left_out.append(f"{about.name!r} (no header)")
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise BadCase(f"This archive cannot be read as an .xlsx workbook ({error}).") from None
    if first and not found.rows and found.left_out:
        raise BadCase(f"No visible sheet has rows under a {wanted_header(mappings, first)}")
    return found


def _confine(memory: int) -> None:
    """Limit this process, which only Linux can do, and keep from the user what calamine prints as it dies."""
    if sys.platform == "linux":
        import os
        import resource

        _, allowed = resource.getrlimit(resource.RLIMIT_DATA)
        ceiling = sys.maxsize if allowed == resource.RLIM_INFINITY else allowed
        resource.setrlimit(resource.RLIMIT_DATA, (min(memory, ceiling), allowed))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def _inspect(data: bytes, most: int) -> None:
    """Refuse a bomb, and a formula that a script wrote without its value, which calamine gives as an empty cell."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise BadCase("This is an archive, but no .xlsx workbook. Unpack it, or save it as .xlsx or CSV.")
        if sum(part.file_size for part in archive.infolist()) > most:
            raise _too_large(most)

        def unpacked(name: str) -> bytes:
            with archive.open(name) as part:
                return part.read(most)

        # Some writers store 0 for every formula, and ask for the workbook to be calculated when it is opened.
        is_stale = b'fullCalcOnLoad="1"' in unpacked("xl/workbook.xml")
        for xml in (unpacked(name) for name in archive.namelist() if name.startswith("xl/worksheets/")):
            if found := _WITHOUT_VALUE.search(xml) or (is_stale and _WITH_ZERO.search(xml)):
                raise BadCase(
                    f"The formula in cell {found[1].decode()} has never been calculated. "
                    "Open the workbook in a spreadsheet program, and save it again."
                )


def _too_large(most: int) -> BadCase:
    return BadCase(f"The workbook unpacks past the limit 'bytes', which is {most:,}. Raise it, or export it as CSV.")


_Grid = list[tuple[int, list[str | BadCase]]]
"""The rows that are not empty, each with its number."""


def _grid(sheet: CalamineSheet) -> _Grid:
    cells: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    # A cell that is merged down several rows, as premises with several questions are, belongs to each of them.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges:
        for row in cells[top + 1 : bottom + 1]:
            if left < len(row) and any(cell != "" for cell in row):
                row[left] = cells[top][left]
    return [(number, list(map(_text, row))) for number, row in enumerate(cells, 1) if row.count("") < len(row)]


def _rows(grid: _Grid, sheet: str, mappings: Mappings) -> list[Row] | None:
    """None if there is no header."""
    for at, (_, header) in enumerate(grid[:LINES_ABOVE_HEADER]):
        if names := column_names(map(str, header), f"of sheet {sheet!r}", mappings):
            return [
                Row(number, dict(zip(names, cells, strict=True)), sheet)
                for number, cells in grid[at + 1 :]
                if holds_data(list(map(str, cells)), names)
            ]
    return None


def _text(cell: Any) -> str | BadCase:
    match cell:
        case CellError():
            return BadCase(f"A cell of the row holds the error {cell.value}.")
        case bool():
            return str(cell).upper()
        case float():
            return f"{cell:.0f}" if cell.is_integer() else repr(cell)
    return str(cell).replace("\r\n", "\n")
