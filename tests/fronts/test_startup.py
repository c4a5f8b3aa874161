"""A short argument is answered in little more than the time to import what it needs, so it must import little."""

import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tollens.fronts.cli import main

NEVER = """click dataclasses inspect json markdown_it pathlib datetime
    tollens.readers.layout.roles tollens.readers.layout.markers tollens.readers.formulas.grammar
    tollens.solve.theories.arithmetic"""
ONLY_FOR_UNKNOWN = "tollens.api.gate tollens.readers.english.links"


def bare_check(text, **settings):
    command = [sys.executable, "-X", "importtime", "-m", "tollens", "check", text]
    return subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8", **settings)


@pytest.mark.parametrize(
    ("text", "unwanted"),
    [
        ("If the tide is out, the path is dry. The path is not dry. So the tide is not out.", ONLY_FOR_UNKNOWN),
        ("All men are mortal. Socrates is a man. Therefore, Socrates is mortal.", ONLY_FOR_UNKNOWN),
        ("If it rains, the street is wet. The street is wet. So it rains.", ""),
    ],
    ids=["conditional", "syllogism", "unknown"],
)
def test_a_short_argument_imports_little_and_is_answered_as_with_click(text, unwanted):
    done = bare_check(text, stdout=subprocess.PIPE)
    imported = set(re.findall(r"\| +(\S+)", done.stderr))
    assert "tollens.api.result" in imported
    assert not imported & {*NEVER.split(), *unwanted.split()}
    with_click = CliRunner().invoke(main, ["check", text])
    assert (done.returncode, done.stdout) == (with_click.exit_code, with_click.stdout)


def test_a_closed_pipe_is_no_verdict():
    reading, writing = os.pipe()
    os.close(reading)
    done = bare_check("p, p -> q |- q", stdout=writing)
    os.close(writing)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
