"""A data file whose rows are sorted, searched in place so that opening it costs next to nothing."""

from __future__ import annotations

import os
from bisect import bisect_right
from functools import cache
from mmap import ACCESS_READ, mmap
from typing import Final

_BLOCK: Final = 8192
"""So many bytes are searched from end to end about as quickly as they could be halved."""


def path_of(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), "data", f"{name}.tsv")


class SortedFile:
    """After any comments, each row is a key, and then perhaps a tab and more."""

    def __init__(self, name: str) -> None:
        with open(path_of(name), "rb") as file:
            self._bytes = data = mmap(file.fileno(), 0, access=ACCESS_READ)
        start = 0
        while data[start : start + 2] == b"# ":
            start = data.find(b"\n", start) + 1
        self._starts, self._keys = [], []
        """Of the first row in each block."""
        while start < len(data):
            self._starts.append(start)
            self._keys.append(self._row(start).partition(b"\t")[0])
            start = data.find(b"\n", start + _BLOCK) + 1 or len(data)
        self._starts.append(len(data))

    def get(self, key: str) -> str | None:
        """What follows the key and its tab, or None if it has no row."""
        wanted = key.encode(errors="replace")
        block = bisect_right(self._keys, wanted) - 1
        if block < 0:
            return None
        start, end = self._starts[block : block + 2]
        if self._keys[block] != wanted:
            # Of the rows that begin with the key, its own comes first.
            start = self._bytes.find(b"\n" + wanted, start, end) + 1
        listed, _, rest = self._row(start).partition(b"\t")
        return rest.decode() if listed == wanted else None

    def rows_with(self, text: str) -> list[str]:
        """Those that have the text anywhere."""
        data, wanted, found = self._bytes, text.encode(), []
        at = data.find(wanted, self._starts[0])
        while at >= 0:
            start = data.rfind(b"\n", 0, at) + 1
            row = self._row(start)
            found.append(row.decode())
            at = data.find(wanted, start + len(row))
        return found

    def _row(self, start: int) -> bytes:
        return self._bytes[start : self._bytes.find(b"\n", start)].removesuffix(b"\r")


sorted_file: Final = cache(SortedFile)
