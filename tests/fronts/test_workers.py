import contextlib
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future

import pytest

from tollens.fronts.workers import DeadlinePassed, WorkerDied, Workers


@pytest.fixture
def workers():
    with contextlib.closing(Workers(lifetime=3)) as workers:
        yield workers


def test_a_process_is_reused_and_then_replaced(workers):
    first, second, third, fourth = (workers.call(os.getpid) for _ in range(4))
    assert os.getpid() != first == second == third != fourth
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


def test_an_exception_reaches_the_caller(workers):
    with pytest.raises(ValueError, match="invalid literal"):
        workers.call(int, "x")


def test_a_deadline_stops_the_call_and_not_the_pool(workers):
    with pytest.raises(DeadlinePassed):
        workers.call(time.sleep, 600, deadline=0.2)
    assert workers.call(abs, -1) == 1


def test_an_abandoned_call_is_stopped(workers):
    abandoned = Future()
    abandoned.set_result(None)
    with pytest.raises(DeadlinePassed):
        workers.call(time.sleep, 600, abandoned=abandoned)
    assert workers.call(abs, -1) == 1


def test_a_busy_process_ends_when_its_parent_is_killed():
    work = "print('busy', flush=True)\nwhile True: pass"
    script = f"from tollens.fronts.workers import Workers; Workers(1).call(exec, {work!r})"
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE, text=True) as parent:
        assert parent.stderr.readline() == "busy\n"
        parent.kill()
        assert parent.communicate(timeout=60) == (None, "")  # the pipe closes only when the worker has ended too


def test_a_call_survives_the_death_of_its_process(workers):
    os.kill(workers.call(os.getpid), signal.SIGKILL)
    assert workers.call(abs, -1) == 1


def test_a_call_that_always_kills_its_process_is_given_up(workers):
    with pytest.raises(WorkerDied):
        workers.call(os._exit, 1)


def test_printing_and_large_replies_do_not_disturb_the_exchange(workers):
    assert workers.call(os.write, 1, b"noise") == 5
    assert len(workers.call(bytes, 5_000_000)) == 5_000_000
