"""The file behind `--report`: a page, or a table for a spreadsheet. It is written only once the run is through."""

import csv
import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any

from tollens.evidence.rendering.terminal import plain, printable
from tollens.fronts.batch.audit import UNANSWERED, Audit, Notice
from tollens.fronts.batch.deciding import Line
from tollens.fronts.batch.labels import AGREEING

_COLUMNS = ("id", "answer", "failed_step", "reason", "label", "gold", "audit", "message")


class Report:
    """Its entries wait in a temporary file, so that a run of any length takes the same memory."""

    def __init__(self, path: str) -> None:
        """Raises OSError now if the path will not do, and leaves it as it was."""
        if not os.path.exists(path):
            open(path, "ab").close()
            os.unlink(os.path.realpath(path))
        elif os.path.isfile(path) or os.path.isdir(path):  # to open a pipe twice would end its reader
            open(path, "ab").close()
        self._path = path
        self._is_table = path.lower().endswith(".csv")
        self._reasons: Counter[str] = Counter()
        self._entries = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (see `close`)

    def close(self) -> None:
        self._entries.close()

    def add(self, line: Line, notice: Notice | None) -> None:
        if self._is_table:
            record = json.loads(line.json)
            record |= {"answer": line.verdict or "broken", "message": record.get("error") or record["message"]}
            self._hold("table", [_inert(record.get(column)) for column in _COLUMNS])
        elif notice:
            self._hold("findings", notice._asdict())
        elif line.verdict in UNANSWERED and line.audit != "agrees":
            record = json.loads(line.json)
            self._reasons[record["reason"]] += 1
            self._hold("unchecked", _unchecked(record))

    def write(self, audit: Audit, title: str, summary: list[str]) -> None:
        if self._is_table:
            # Without a byte order mark, Excel takes the file for the local code page.
            with open(self._path, "w", encoding="utf-8-sig", newline="") as file:
                table = csv.writer(file)
                table.writerow(_COLUMNS)
                table.writerows(self._held("table"))
        else:
            with open(self._path, "w", encoding="utf-8") as file:
                file.writelines(self._page(audit, title, summary))

    def _page(self, audit: Audit, title: str, summary: list[str]) -> Iterator[str]:
        from jinja2 import Environment, StrictUndefined

        environment = Environment(
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            finalize=lambda value: "\n".join(map(printable, value.split("\n"))) if isinstance(value, str) else value,
        )
        environment.filters["number"] = "{:,}".format
        template = environment.from_string(files(__package__).joinpath("report.html").read_text("utf-8"))
        return template.generate(
            title=title, summary=summary, audit=audit, agreeing=AGREEING, reasons=self._reasons, held=self._held
        )

    def _hold(self, section: str, entry: object) -> None:
        print(section, json.dumps(entry), file=self._entries)

    def _held(self, section: str) -> Iterator[Any]:
        self._entries.seek(0)
        return (json.loads(text[len(section) :]) for text in self._entries if text.startswith(section))


def _unchecked(record: Mapping[str, Any]) -> dict[str, Any]:
    """It quotes the statements that could not be read, or else all of them."""
    statements = record.get("unread") or record.get("reading", ())
    return {
        **{name: record.get(name) for name in ("id", "label", "reason", "message", "suggestion")},
        "alternatives": record.get("alternatives", ()),
        "quoted": plain(" ".join(statement["text"] for statement in statements)),
    }


def _inert(value: object) -> str:
    """A spreadsheet would run text that starts like a formula."""
    text = "" if value is None else printable(str(value))
    return f"'{text}" if isinstance(value, str) and re.match(r"\s*[=+@-]", text) else text
