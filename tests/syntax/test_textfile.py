import codecs
import gzip
import io
import lzma
import os
import sys

import pytest

from tollens.logic.limits import Limits
from tollens.logic.verdict import Refusal
from tollens.readers import textfile
from tollens.readers.unpacking import ByteStream

TEXT = "Zoë’s café is “open”.\nSo it is.\n"
SAVED = {
    "utf-8": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16-unmarked": TEXT.encode("utf-16-le"),
    "utf-16-be-unmarked": TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "utf-32-be": codecs.BOM_UTF32_BE + TEXT.encode("utf-32-be"),
    "utf-32-unmarked": TEXT.encode("utf-32-le"),
    "pasted-together": TEXT[:6].encode() + TEXT[6:].encode("cp1252"),
    "pasted-after-bom": TEXT[:6].encode("utf-8-sig") + TEXT[6:].encode("cp1252"),
    "windows": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "old-mac": TEXT.replace("\n", "\r").encode(),
    "gzip": gzip.compress(TEXT.encode("utf-16")),
    "xz": lzma.compress(TEXT.encode()),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_text(form, tmp_path, monkeypatch):
    path = tmp_path / "saved"
    path.write_bytes(SAVED[form])
    assert textfile.read_text(path, Limits()) == TEXT
    with textfile.text_of(ByteStream(path)) as stream:
        assert list(stream) == TEXT.splitlines(keepends=True)
    assert list(textfile.read_lines(path, Limits())) == TEXT.splitlines(keepends=True)
    assert textfile.decode(SAVED[form]) == TEXT or form in ("gzip", "xz")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SAVED[form])))
    assert textfile.read_text("-", Limits()) == TEXT
    assert not sys.stdin.closed


@pytest.mark.parametrize(
    "text",
    [
        "",
        "p",
        "¬p ∴ ¬p",
        '<?xml version="1.0" encoding="koi8-r"?> Zoë',
        "BMWs are cars.",
        "MZ -> GIF89a",
        "p & \x00 q",
        "\x1b[1mp\x1b[0m \x1b[1m&\x1b[0m q\x1a",
        "p\n" * 9_000 + "Zoë",
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_utf_8_is_taken_for_nothing_else(text, tmp_path):
    (tmp_path / "saved").write_bytes(text.encode())
    assert textfile.read_text(tmp_path / "saved", Limits()) == text


def test_a_limit_that_is_far_beyond_memory_costs_none(tmp_path):
    (tmp_path / "saved").write_text("p")
    assert textfile.read_text(tmp_path / "saved", Limits(bytes=10**17)) == "p"


def test_plain_lines_are_limited_one_by_one_and_compressed_ones_together(tmp_path):
    (tmp_path / "plain").write_bytes("éé\néé\nééé\n".encode())
    lines = textfile.read_lines(tmp_path / "plain", Limits(bytes=5))
    assert [next(lines), next(lines)] == ["éé\n", "éé\n"]
    with pytest.raises(Refusal, match="'bytes': 5 "):
        next(lines)
    (tmp_path / "packed").write_bytes(gzip.compress(b"p\n" * 3))
    with pytest.raises(Refusal, match="'bytes': 5 "):
        next(textfile.read_lines(tmp_path / "packed", Limits(bytes=5)))


def test_a_certificate_ends_somewhere_though_it_is_not_compressed(tmp_path, monkeypatch):
    monkeypatch.setattr(textfile, "_LARGEST_CERTIFICATE", 100)
    (tmp_path / "long").write_text(" " * 101)
    with pytest.raises(Refusal, match="'bytes': 100 "):
        textfile.read_certificate(tmp_path / "long", Limits(bytes=10))
    assert len(textfile.read_certificate(tmp_path / "long", Limits(bytes=101))) == 101


def test_the_limit_counts_bytes_after_unpacking(tmp_path):
    path = tmp_path / "bomb.gz"
    path.write_bytes(gzip.compress(b"p" * 100_000))
    assert len(textfile.read_text(path, Limits(bytes=100_000))) == 100_000
    with pytest.raises(Refusal, match="bytes"):
        textfile.read_text(path, Limits(bytes=99_999))


@pytest.mark.parametrize("form", ["gzip", "xz"])
def test_an_archive_that_is_cut_short_is_an_error(form, tmp_path):
    path = tmp_path / "cut"
    path.write_bytes(SAVED[form][:-9])
    with pytest.raises(OSError, match=r"cut: the compressed file is damaged or cut short"):
        textfile.read_text(path, Limits())


@pytest.mark.parametrize("name", ["base.txt", "base.txt.gz", "base.txt.xz"])
def test_what_is_written_reads_back_and_keeps_its_mode(name, tmp_path):
    path = tmp_path / name
    path.touch(0o600)
    textfile.write_text(path, TEXT)
    assert textfile.read_text(path, Limits()) == TEXT
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "base.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*base\.txt'"):
        textfile.write_text(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
