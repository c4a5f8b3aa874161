"""A run that cannot start, and files that it must not harm."""

import os
import subprocess

import pytest

from tests.fronts.batch.samples import GOOD


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        ("story,claim\np,q\n", ["-o", "kept"], "--field"),
        ("text,Text\np,q\n", ["-o", "kept"], "two columns"),
        ("", ["-o", "kept"], "no rows"),
        ("PK\x03\x04", ["-o", "kept"], "workbook"),
        ("id,text\n\n", ["-o", "kept"], "no rows"),
        (GOOD, ["-o", "rows"], "overwrite"),
        (GOOD, ["--report", "rows"], "overwrite"),
        (GOOD, ["-o", "new", "--report", "./new"], "overwrite"),
        (GOOD, ["--vocabulary", "kept", "-o", "kept"], "overwrite"),
        (GOOD, ["--base", "kept", "--report", "kept"], "overwrite"),
        (GOOD, ["--report", "new.html", "--field", "gold=answr"], "'answr'"),
        (GOOD, ["--report", "kept", "--field", "gold=answr"], "'answr'"),
        (GOOD, ["--report", "new.html", "--resume", "-o", "kept"], "Cannot resume"),
        (GOOD, ["--report", "new.html", "-o", "no/folder.jsonl"], "no/folder.jsonl"),
        (GOOD, ["--report", ".", "-o", "kept"], "directory"),
        (GOOD, ["--resume"], "-o"),
        (GOOD, ["--resume", "-o", "kept"], "Cannot resume"),
        (GOOD, ["--field", "title=x"], "premises"),
        (GOOD, ["--label", "A=right"], "entailed"),
        (GOOD, ["-o", "kept", "--report", "no/folder.html"], "no/folder.html"),
    ],
)
def test_a_run_that_cannot_start_names_the_cause_and_harms_no_file(batch, tmp_path, content, flags, cause):
    files = {"rows": content, "kept": "precious"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    done = batch("rows", *flags)
    assert done.returncode == 2
    assert cause in done.stderr
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == files


@pytest.mark.parametrize(
    "line",
    [
        "- -o rows < rows",
        "- -o hard --resume < soft",
        "- --report soft < rows",
        "rows >> hard",
        "- < rows >> rows",
        "soft -o hard",
        "other --base - -o rows < rows",
        "other --vocabulary rows >> rows",
        "other --report rows >> rows",
        "- -o rows < <(cat rows)",
    ],
)
def test_no_redirection_or_link_destroys_an_input(command, tmp_path, line):
    for name in "rows", "other":
        (tmp_path / name).write_text(GOOD, "utf-8")
    (tmp_path / "soft").symlink_to("rows")
    (tmp_path / "hard").hardlink_to(tmp_path / "rows")
    done = subprocess.run(["bash", "-c", f'"$0" batch {line}', command], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "would overwrite" in done.stderr) == (2, True)
    assert (tmp_path / "rows").read_text("utf-8") == GOOD


def test_a_device_may_take_every_output(batch):
    assert batch("-", "-o", os.devnull, "--report", os.devnull, stdin=GOOD).returncode == 0
