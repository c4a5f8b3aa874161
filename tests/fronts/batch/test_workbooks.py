"""Data sets in .xlsx files."""

import datetime
import io
import sys
import zipfile

import pytest
import xlsxwriter

from tests.fronts.batch.samples import outcomes

HEADER = ["ID", "Premises", "Conclusion", "Gold"]


def workbook(rows=(), change=lambda book, sheet: None):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "default_date_format": "dd/mm/yyyy"}) as book:
        sheet = book.add_worksheet("Quiz")
        for number, row in enumerate(rows):
            sheet.write_row(number, 1, row)
        change(book, sheet)
    return data.getvalue()


def test_cells_are_read_as_a_person_sees_them(batch, tmp_path):
    def change(book, sheet):
        sheet.write_formula("D8", '=LOWER("P")', None, "p")
        sheet.write_formula("C9", "=NA()", None, "#N/A")
        sheet.write_formula("G4", "=1/0", None, "#DIV/0!")
        sheet.merge_range("C10:C11", "p -> q\r\np", book.add_format())

    rows = [
        ["Week 3"],
        [],
        HEADER,
        [1, "p", "p", True],
        [],
        [datetime.date(2026, 3, 1), '["p", "q"]', "~q", False],
        [2.5, "", "p", 0],
        ["formula", "p"],
        ["error", "", "p"],
        ["upper", "", "q"],
        ["lower", "", "p"],
    ]
    (tmp_path / "quiz.xlsx").write_bytes(workbook(rows, change))
    done = batch("quiz.xlsx", "--label", "0=unknown")
    assert outcomes(done) == [
        ("1", "entailed"),
        ("2026-03-01", "refuted"),
        ("2.5", "unknown"),
        ("formula", "entailed"),
        (5, "error"),
        ("upper", "entailed"),
        ("lower", "entailed"),
    ]
    assert "Labels: 3 (3 agree" in done.stderr
    assert "broken row on line 9 of sheet 'Quiz'\n    A cell of the row holds the error #N/A." in done.stderr


def test_every_visible_sheet_with_a_header_is_read(batch):
    def change(book, sheet):
        book.add_worksheet("Empty")
        book.add_worksheet("More").write_column("A1", ["text", "p ∴ q"])
        book.add_worksheet("Last").write_column("A1", ["text", "p ∴ p"])
        hidden = book.add_worksheet("Old")
        hidden.write_column("A1", ["text", "p ∴ ~p"])
        hidden.hide()

    done = batch("-", stdin=workbook([["Read me first"]], change))
    assert outcomes(done) == [(1, "unknown"), (2, "entailed")]
    assert "Sheets that were not read: 'Quiz' (no header), 'Old' (hidden)." in done.stderr


def archive(**parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return data.getvalue()


ROWS = [HEADER, [1, "p", "p"]]
REFUSED = {
    "no rows": workbook([HEADER]),
    "It starts with ',story,claim'": workbook([["story", "claim"], ["p", "p"]]),
    "two columns named 'gold'": workbook([[*HEADER, "gold"]]),
    "cell C2 has never been calculated": workbook(ROWS, lambda _, sheet: sheet.write_formula("C2", "=D2", None, "")),
    "cell D2 has never been calculated": workbook(ROWS, lambda _, sheet: sheet.write_formula("D2", "=C2")),
    "cannot be read as an .xlsx": workbook(ROWS)[:-100],
    "no .xlsx workbook": archive(rows="text"),
    "past the limit 'bytes'": archive(**{"xl/workbook.xml": " " * 1_000_001}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_workbook_that_cannot_be_read_names_the_cause(batch, cause):
    done = batch("-", "--limit", "bytes=1000000", stdin=REFUSED[cause])
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux bounds the memory")
def test_one_far_cell_does_not_take_gigabytes(batch):
    done = batch("-", stdin=workbook(ROWS, lambda _, sheet: sheet.write("CA1000000", "x")))
    assert (done.returncode, "too much memory" in done.stderr) == (2, True)


def test_without_the_extra_the_message_names_it(batch, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    monkeypatch.delitem(sys.modules, "tollens.fronts.batch.workbook", raising=False)
    done = batch("-", stdin=workbook(ROWS))
    assert (done.returncode, 'pip install ".[xlsx]"' in done.stderr) == (2, True)
