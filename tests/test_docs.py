"""Runs the examples in README.md and docs/.

A `pycon` block is a doctest. In a `console` block, `$ ` starts a command and the lines after it are its output, where
`...` stands for any text. A page's blocks share one folder, which starts with a copy of examples/, and one namespace.
Commands that install, serve or take long go in `sh` blocks, which are not run.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
BLOCK = re.compile(r"^```(pycon|console)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*<<-? ?'?(\w+)'?.*\n(?:.*\n)*?\2\n|(?:.*\\\n)*.*\n)((?:(?!\$ ).*\n)*)", re.MULTILINE)


def failures(text):
    """Run a page's examples in the current folder, and describe each that differs."""
    names, found = {}, []
    variables = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for language, block in BLOCK.findall(text):
        if language == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, "page", None, 0)
            doctest.DocTestRunner(optionflags=FLAGS, verbose=False).run(test, out=found.append, clear_globs=False)
            names = test.globs
            continue
        status = 0
        for command, _, expected in COMMAND.findall(block):
            script = ["bash", "-c", f"(exit {status})\n{command}"]  # so that `echo $?` works
            streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
            done = subprocess.run(script, **streams, env=variables, encoding="utf-8", timeout=120)
            status = done.returncode
            if not doctest.OutputChecker().check_output(expected, done.stdout, FLAGS):
                found.append(f"$ {command}Expected:\n{expected}Got:\n{done.stdout}")
    return found


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_give_what_they_show(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    found = failures(page.read_text("utf-8"))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_a_stale_example_is_caught():
    assert len(failures("```pycon\n>>> 1 + 1\n3\n```\n```console\n$ echo yes\nno\n$ false\n$ echo $?\n1\n```\n")) == 2
