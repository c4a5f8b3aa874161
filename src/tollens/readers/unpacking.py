"""The bytes of a file or of standard input, unpacked if they are compressed with gzip or xz."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable
from typing import Any, Final

STANDARD_INPUT: Final = "-"
_GZIP: Final = b"\x1f\x8b"
_XZ: Final = b"\xfd7zXZ\0"

StrPath = str | os.PathLike[str]


def name_of(path: StrPath) -> str:
    return "standard input" if path == STANDARD_INPUT else os.fspath(path)


class ByteStream(io.BufferedReader):
    def __init__(self, path: StrPath) -> None:
        """Raises OSError, now or on reading."""
        self.label = name_of(path)
        file: Any = sys.stdin.buffer if path == STANDARD_INPUT else open(path, "rb")  # noqa: SIM115 (see `_Source`)
        self._stored = _Source(file.read1, (lambda: None) if path == STANDARD_INPUT else file.close)
        buffered = io.BufferedReader(self._stored)
        start = buffered.peek(len(_XZ))
        self.is_compressed = start.startswith((_GZIP, _XZ))
        super().__init__(_Source(self._unpacker(buffered) if self.is_compressed else buffered.read1, buffered.close))

    @property
    def stored_bytes(self) -> int:
        """How much has been read so far, before unpacking."""
        return self._stored.count

    def _unpacker(self, packed: io.BufferedReader[Any]) -> Callable[[int], bytes]:
        import gzip
        import lzma
        import zlib

        archive = gzip.GzipFile(fileobj=packed) if packed.peek().startswith(_GZIP) else lzma.LZMAFile(packed)  # noqa: SIM115
        label = self.label

        def read(size: int) -> bytes:
            try:
                return archive.read(size)
            except (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile) as error:
                raise OSError(f"{label}: the compressed file is damaged or cut short ({error})") from None

        return read


class _Source(io.RawIOBase):
    """A stream made of two functions, which counts its bytes."""

    def __init__(self, read: Callable[[int], bytes], close: Callable[[], None]) -> None:
        self._read, self._close, self.count = read, close, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._read(len(buffer))
        buffer[: len(data)] = data
        self.count += len(data)
        return len(data)

    def close(self) -> None:
        super().close()
        self._close()
