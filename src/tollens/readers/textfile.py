"""The one place where a user's file becomes text, however it was encoded, compressed or ended its lines."""

import codecs
import io
import os
import sys
from collections.abc import Callable
from typing import IO, Any, Final, TextIO

from tollens.logic.limits import Limits

STANDARD_INPUT: Final = "-"
_SNIFFED: Final = 4096
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # starts with the mark of UTF-16, so it comes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS_FALLBACK: Final = "tollens.windows-1252"

StrPath = str | os.PathLike[str]


def read_text(path: StrPath, limits: Limits) -> str:
    """All of a file, or of standard input for "-". Raises OSError, or a Refusal past the limit on bytes."""
    with _open_bytes(path) as stream:
        data = stream.read(limits.bytes + 1)
    if len(data) > limits.bytes:
        raise limits.exceeded("bytes")
    return decode(data)


def decode(data: bytes) -> str:
    """Text with "\\n" line ends and no byte order mark."""
    return _as_text(io.BufferedReader(io.BytesIO(data))).read()


def open_text(path: StrPath) -> TextIO:
    """As `read_text`, but streaming and with no limit."""
    return _as_text(_open_bytes(path))


def write_text(path: StrPath, text: str) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole. The suffix may ask for compression."""
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise OSError(f"{os.fspath(path)} is not a regular file")
    data = text.encode()
    if target.endswith((".gz", ".xz")):
        import gzip
        import lzma

        data = gzip.compress(data, mtime=0) if target.endswith(".gz") else lzma.compress(data)
    draft = f"{target}.{os.urandom(4).hex()}.tmp"
    try:
        with open(draft, "xb") as stream:
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if os.path.exists(draft):
            os.unlink(draft)


class _Source(io.RawIOBase):
    """Reads through `read`, turns the errors of a damaged archive into OSError, and closes what it was given."""

    def __init__(self, read: Callable[[int], bytes], owned: IO[bytes] | None, damage: Any = ()) -> None:
        self._read, self._owned, self._damage = read, owned, damage

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._read(len(buffer))
        except self._damage as error:
            raise OSError(f"the compressed file is damaged or cut short ({error})") from None
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        super().close()
        if self._owned:
            self._owned.close()


def _open_bytes(path: StrPath) -> "io.BufferedReader[Any]":
    stream: io.BufferedReader[Any]
    if path == STANDARD_INPUT:
        piped: Any = sys.stdin.buffer
        stream = io.BufferedReader(_Source(piped.read1, None))
    else:
        stream = open(path, "rb")  # noqa: SIM115 (the caller closes it)
    start = stream.peek(6)
    if not start.startswith((b"\x1f\x8b", b"\xfd7zXZ\0")):
        return stream
    import gzip
    import lzma
    import zlib

    archive = gzip.GzipFile(fileobj=stream) if start[0] == 0x1F else lzma.LZMAFile(stream)  # noqa: SIM115
    return io.BufferedReader(_Source(archive.read, stream, (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile)))


def _as_text(stream: "io.BufferedReader[Any]") -> TextIO:
    encoding = _wide_encoding(stream.peek(_SNIFFED)[:_SNIFFED])
    if encoding:
        return io.TextIOWrapper(stream, encoding, "replace")
    if stream.peek(3).startswith(codecs.BOM_UTF8):
        stream.read(3)
    return io.TextIOWrapper(stream, "utf-8", _WINDOWS_FALLBACK)


def _wide_encoding(start: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # With no mark, UTF-16 still shows: the high half of most characters is zero.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are taken as Windows-1252, which needs no second pass over a stream."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_FALLBACK, _as_windows_1252)
