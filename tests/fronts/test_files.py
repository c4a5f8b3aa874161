"""What every command does with a file that it should not read, and with its arguments."""

import bz2
import gzip
import io
import json
import lzma
import ntpath
import os
import random
import subprocess
import sys
import unicodedata
import zipfile
from types import SimpleNamespace

import click.core
import pytest
from click.testing import CliRunner

import tollens
import tollens_check
from tollens.fronts.cli import main

ARGUMENT = "secret -> q\nsecret\n|- q\n"

READERS = {
    "check": "check -f FILE",
    "check-piped": "check",
    "steps": "check --steps -f FILE",
    "premises": "check --steps --premises FILE q",
    "reasoning": "check --steps --premises base.txt -f FILE",
    "export": "check --export tptp -f FILE",
    "vocabulary": "check --vocabulary FILE q",
    "chat-vocabulary": "chat --vocabulary FILE",
    "batch-vocabulary": "batch base.txt --vocabulary FILE",
    "prove": "prove -f FILE",
    "include": "prove -f including.p",
    "ask": "ask FILE q",
    "ask-piped": "ask base.txt",
    "chat": "chat",
    "verify": "verify FILE",
    "verify-piped": "verify -",
    "verify-prove": "verify FILE q --prove",
    "verify-argument": "verify proof.json -f FILE",
    "base": "batch base.txt --base FILE",
}
STATUS_IF_NOT_DECLINED = {
    **dict.fromkeys(["verify", "verify-piped", "verify-prove"], 1),
    **dict.fromkeys(["verify-argument", "base", "chat-vocabulary", "batch-vocabulary"], 2),
}


def zipped(*names):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, ARGUMENT * (1 if len(names) > 1 else 500))
    return packed.getvalue()


BINARY = {
    "compressed file (.bz2)": bz2.compress(ARGUMENT.encode()),
    "workbook (.xlsx)": zipped("[Content_Types].xml", "_rels/.rels", "xl/workbook.xml"),
    "document (.docx)": zipped("[Content_Types].xml", "_rels/.rels", "word/document.xml"),
    "archive (.zip)": zipped("argument.txt"),
    "document (.pdf)": b"%PDF-1.4\n1 0 obj (secret) endobj\n",
    "document (.rtf)": rb"{\rtf1\ansi secret}",
    "image (.png)": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR secret",
    "image (.jpg)": lzma.compress(b"\xff\xd8\xff\xe0\0\x10JFIF\0 secret"),
    "compressed twice": gzip.compress(gzip.compress(ARGUMENT.encode())),
    "binary data": b"secret" + random.Random(0).randbytes(500),
}


@pytest.fixture
def given(tmp_path, monkeypatch):
    """Run a command in this process, with these bytes both in FILE and on standard input."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "base.txt").write_text("q\n")
    (tmp_path / "including.p").write_text("include('FILE').\n")

    def given(content, command):
        (tmp_path / "FILE").write_bytes(content)
        return CliRunner().invoke(main, command.split(), content, catch_exceptions=False)

    return given


@pytest.mark.parametrize("reader", READERS)
def test_a_file_that_is_not_text_is_named_and_not_quoted(given, reader):
    for kind, content in BINARY.items():
        done = given(content, READERS[reader])
        assert done.exit_code == STATUS_IF_NOT_DECLINED.get(reader, 3), done.output
        assert kind in done.output and "not text" in done.output
        assert "secret" not in done.output and "Errno" not in done.output


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("filling", [b" ", b"\0", b"p\n"])
def test_a_bomb_is_refused_at_the_limit(given, reader, filling):
    bomb = gzip.compress(filling * 2**20) * 4096  # 4 GB or more
    done = given(bomb, f"{READERS[reader]} --limit bytes=1000")
    assert done.exit_code in (2, 3)
    assert "the limit 'bytes'" in done.output


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress])
def test_a_certificate_may_be_far_longer_than_the_limit_on_its_problem(given, pack):
    chain = ["p0", *(f"p{n} -> p{n + 1}" for n in range(300))]
    stored = json.dumps(tollens.check(premises=chain, conclusion="p300").certificate).encode()
    assert len(stored) > 50_000
    done = given(pack(stored), "verify FILE --limit bytes=1000")
    assert (done.exit_code, done.output.splitlines()[-1]) == (0, "verified:   entailed")


@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress, bz2.compress])
def test_the_checker_alone_unpacks_nothing_and_says_so(pack):
    with pytest.raises(tollens.InvalidCertificate, match="it is compressed"):
        tollens_check.load(pack(b" " * 1000))


@pytest.mark.parametrize(("content", "cause"), [(b" \n", "FILE is empty"), (b"\n```json\n{}\n```", "Markdown fence")])
def test_verify_names_what_stands_in_place_of_json(given, content, cause):
    done = given(content, "verify FILE")
    assert done.exit_code == 1 and cause in done.output


def test_a_certificate_never_replaces_the_file_on_standard_input(command, tmp_path):
    path = tmp_path / "argument.txt"
    path.write_text(ARGUMENT)
    for name in ("check", "prove"):
        with path.open() as piped:
            done = subprocess.run([command, name, "--certificate", path], stdin=piped, capture_output=True, text=True)
        assert done.returncode == 2 and "would overwrite the file on standard input" in done.stderr
        assert path.read_text() == ARGUMENT


@pytest.mark.parametrize("declared", ["NFC", "NFD"])
@pytest.mark.parametrize("used", ["NFC", "NFD"])
def test_a_vocabulary_may_have_its_accents_apart(declared, used, tmp_path):
    words = "crêpe means the same as pan\u00adcake\nglörp is a noun, plural glörpën\n"
    (tmp_path / "words.txt").write_text(unicodedata.normalize(declared, words), "utf-8")
    for text in (
        "Every crêpe is thin. So every pancake is thin.",
        "All glörpën sing. Ida is a glörp. So Ida sings.",
    ):
        assert tollens.check(unicodedata.normalize(used, text)).verdict != "entailed"
        result = tollens.check(unicodedata.normalize(used, text), vocabulary=tmp_path / "words.txt")
        assert result.verdict == "entailed"


@pytest.mark.parametrize("flags", ["", "--steps"])
@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("If the café is open, Zoë sings. The café is open. So Zoë sings.", 0),
        ("If the café is open, **Zoë** sings. The café is open. So *Zoë* sings.", 0),
        ("é -> q1\né\nSo q", 1),
        ("한 -> q123\n한\nSo q1", 1),
    ],
)
def test_a_statement_keeps_its_end_when_its_accents_are_apart(given, flags, text, status):
    assert given(unicodedata.normalize("NFD", text).encode(), f"check {flags}").exit_code == status


def test_a_formula_is_no_path_on_windows(monkeypatch, capsys):
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    monkeypatch.setattr(os.path, "expanduser", ntpath.expanduser)
    monkeypatch.setenv("USERPROFILE", r"C:\Users\ida")
    monkeypatch.setenv("USERNAME", "ida")
    monkeypatch.setattr(sys, "argv", ["tollens", "check", "~p |- ~p"])
    with pytest.raises(SystemExit) as stopped:
        main.main()
    assert (stopped.value.code, capsys.readouterr().out.split(":")[0]) == (0, "entailed")
