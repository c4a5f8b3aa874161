"""Other builds of Tollens to measure in the same run. Each is a folder to put first on the path."""

import atexit
import compileall
import shutil
import subprocess
import tempfile
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

RELEASE = "21ac6da"
_REPOSITORY = Path(__file__).parents[1]


@cache
def release() -> Path:
    """The first release, from the git history."""
    folder = _temporary_folder()
    archive = subprocess.run(["git", "archive", f"{RELEASE}:src"], cwd=_REPOSITORY, stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    compileall.compile_dir(folder, quiet=1)
    return folder


@cache
def uncompiled() -> Path:
    """Today's source, as a machine with no C compiler runs it."""
    folder = _temporary_folder()
    extensions = shutil.ignore_patterns(*(f"*{suffix}" for suffix in EXTENSION_SUFFIXES))
    shutil.copytree(_REPOSITORY / "src", folder, ignore=extensions, dirs_exist_ok=True)
    return folder


def _temporary_folder() -> Path:
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    return Path(folder)
