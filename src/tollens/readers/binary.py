"""Telling a file that is not text, so that it is named and never quoted."""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.verdict import Reason, Refusal

# No tab, line end, escape or end-of-file mark. The last two are a line end and a space in the wrong byte order.
_STRAY: Final = regex(r"[\x00-\x08\x0e-\x19\x1c-\x1f\u0a00\u2000]")
_LOOK_LIKE_TEXT: Final = (b"%PDF-", b"{\\rtf")
_SAVE_AS_TEXT: Final = "Save it as UTF-8 text. If it is UTF-16, it lacks its byte order mark."

_KINDS: Final = (
    ("xlsx", "a workbook", "Only `tollens batch` reads one. For other commands, save it as plain text."),
    ("xls ods", "a workbook", "Save it as CSV or plain text."),
    ("doc docx odt rtf pdf epub ppt pptx odp", "a document", "Save it as plain text or Markdown."),
    ("bz2 zst lz lz4 Z br", "a compressed file", "Unpack it first: Tollens unpacks only gzip and xz."),
    ("gz xz", "compressed twice", "Unpack it first."),
    ("zip tar 7z rar", "an archive", "Unpack it first."),
)


class NotText(Refusal):
    """Its message starts with the name of the file."""


def refuse_binary(label: str, start: bytes, as_text: str) -> None:
    """Raise NotText unless a file that starts so is text. A stray character or two is left for its reader to show."""
    strays = len(_STRAY.findall(as_text))
    if not strays and not start.startswith(_LOOK_LIKE_TEXT):
        return  # before any signature is tried, as a sentence may well start with "BM" or "MZ"
    import filetype

    if known := filetype.guess(start):
        kind, advice = _kind_of(known.extension, known.mime)
        raise NotText(Reason.MALFORMED, f"{label} is {kind} (.{known.extension}), not text.", suggestion=advice)
    if strays > 2 + len(as_text) // 20:  # one random byte in ten is a stray
        raise NotText(Reason.MALFORMED, f"{label} is binary data, not text.", suggestion=_SAVE_AS_TEXT)


def _kind_of(suffix: str, mime: str) -> tuple[str, str]:
    for suffixes, kind, advice in _KINDS:
        if suffix in suffixes.split():
            return kind, advice
    return "an image" if mime.startswith("image/") else "a binary file", "Give a file of plain text."
