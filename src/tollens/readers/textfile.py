"""The one place where a user's file becomes text, however it was encoded, compressed or ended its lines."""

from __future__ import annotations

import codecs
import io
import json
import os
from collections.abc import Callable, Iterator
from typing import Final, TextIO

from tollens.logic.limits import Limits
from tollens.readers.binary import refuse_binary
from tollens.readers.unpacking import STANDARD_INPUT, ByteStream, StrPath

__all__ = ["STANDARD_INPUT", "decode", "read_certificate", "read_lines", "read_text", "text_of", "write_text"]

_SNIFFED: Final = 8192
_PIECE: Final = 1 << 20
_WINDOWS_FALLBACK: Final = "tollens.windows-1252"
_LARGEST_CERTIFICATE: Final = 1_000_000_000
_BEST_COMPRESSION: Final = 100
"""Certificates shrink by a factor of 5 to 45, and a bomb by 1,000 or more."""


def read_text(path: StrPath, limits: Limits) -> str:
    """All of a file, or of standard input for "-". Raises OSError, or a Refusal if it is too long or not text."""
    with ByteStream(path) as stream:
        return _whole_text(stream, lambda: limits)


def read_certificate(path: StrPath, limits: Limits) -> str:
    """As `read_text`, but a proof can be far longer than its problem, so it may pass the limit unless it is a bomb."""

    def widened() -> Limits:
        most = min(_BEST_COMPRESSION * stream.stored_bytes, _LARGEST_CERTIFICATE)
        return limits._replace(bytes=max(limits.bytes, most))

    with ByteStream(path) as stream:
        return _whole_text(stream, widened)


def read_lines(path: StrPath, limits: Limits) -> Iterator[str]:
    """Each line as soon as it comes. The limit on bytes is for one line, or for all of them if they are compressed."""
    with ByteStream(path) as stream:
        if stream.is_compressed:
            yield from io.StringIO(_whole_text(stream, lambda: limits))
            return
        text = text_of(stream)
        while line := text.readline(limits.bytes + 1):
            if len(line.encode()) > limits.bytes:
                raise limits.exceeded("bytes")
            yield line


def text_of(stream: ByteStream) -> TextIO:
    """As `read_text`, but streaming and with no limit."""
    start = stream.peek(_SNIFFED)[:_SNIFFED]
    refuse_binary(stream.label, start, decode(start))
    return io.TextIOWrapper(stream, *_codec(start))


def decode(data: bytes) -> str:
    """Text with "\\n" line ends and no byte order mark."""
    return io.TextIOWrapper(io.BytesIO(data), *_codec(data)).read()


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


def _whole_text(stream: ByteStream, limits: Callable[[], Limits]) -> str:
    held = io.BytesIO()
    while piece := stream.read1(_PIECE):
        held.write(piece)
        if held.tell() > limits().bytes:
            raise limits().exceeded("bytes")
    data = held.getvalue()
    refuse_binary(stream.label, data[:_SNIFFED], decode(data[:_SNIFFED]))
    return decode(data)


def _codec(start: bytes) -> tuple[str, str]:
    """The encoding and its error handler. JSON's rule fits any text: a byte order mark, or where the zeros stand."""
    encoding = json.detect_encoding(start)
    return encoding, _WINDOWS_FALLBACK if encoding.startswith("utf-8") else "replace"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are taken as Windows-1252, which needs no second pass over a stream."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_FALLBACK, _as_windows_1252)
