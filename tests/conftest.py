import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def command():
    """The installed `tollens` script."""
    return shutil.which("tollens", path=Path(sys.executable).parent)


@pytest.fixture
def run(command, tmp_path):
    """Run `tollens` as a user would, in an empty folder."""

    def run(*arguments, stdin="", **settings):
        words = [command, *map(str, arguments)]
        done = subprocess.run(words, input=stdin, capture_output=True, encoding="utf-8", cwd=tmp_path, **settings)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def program():
    """The path of a program that is no Python package. Without it a test is skipped, except in CI."""

    def program(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
        return path

    return program
