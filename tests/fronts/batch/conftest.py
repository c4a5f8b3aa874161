from subprocess import CompletedProcess
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tollens.fronts.batch import spreading
from tollens.fronts.cli import main
from tollens.fronts.workers import Workers


@pytest.fixture(scope="session")
def workers():
    workers = Workers(10_000)
    yield SimpleNamespace(call=workers.call, close=lambda: None)
    workers.close()


@pytest.fixture
def batch(workers, tmp_path, monkeypatch):
    """Run `tollens batch` in this process, in an empty folder, on worker processes that all the tests share."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(spreading, "Workers", lambda _: workers)

    def batch(*arguments, stdin=""):
        done = CliRunner().invoke(main, ["batch", *map(str, arguments)], stdin, catch_exceptions=False)
        return CompletedProcess(arguments, done.exit_code, done.stdout, done.stderr)

    return batch
