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

TEXT = "Zoë’s café is “open”.\nSo it is.\n"
SAVED = {
    "utf-8": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16-unmarked": TEXT.encode("utf-16-le"),
    "utf-32": TEXT.encode("utf-32"),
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
    with textfile.open_text(path) as stream:
        assert list(stream) == TEXT.splitlines(keepends=True)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SAVED[form])))
    assert textfile.read_text("-", Limits()) == TEXT
    assert not sys.stdin.closed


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
    with pytest.raises(OSError, match="cut short"):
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
