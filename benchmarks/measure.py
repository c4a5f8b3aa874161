"""CPU time and peak memory of one call, taken in a process of its own so that it can be stopped. Linux only."""

import gc
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

_MOST_REPEATS = 7
_REPEAT_UNTIL = 1.5


class Measurement(NamedTuple):
    seconds: float
    verdicts: list[str] | None = None
    """None if the call was stopped, and then `seconds` is a lower bound."""
    megabytes: float = 0.0
    """How far the first call raised the peak resident size."""


def measure(
    prepare: Callable[[], Callable[[], list[str]]], deadline: float, cold: bool = False, build: Path | None = None
) -> Measurement:
    """The best of a few calls, each freshly prepared. A call is stopped after `deadline` seconds of CPU time.

    `cold` makes it one call in a new interpreter, which has no caches and no freed memory to use again.
    `build` is a folder from which to import Tollens.
    """
    receiver, sender = multiprocessing.Pipe(duplex=False)
    context = multiprocessing.get_context("spawn" if cold or build else "fork")
    child = context.Process(target=_child, args=(prepare, deadline, 1 if cold else _MOST_REPEATS, sender))
    with patch.object(sys, "path", [str(build), *sys.path] if build else sys.path):  # a spawned child inherits it
        child.start()
    sender.close()
    results: list[Measurement] = []
    try:
        while True:
            results.append(receiver.recv())
    except EOFError:
        child.join()
    if child.exitcode not in (0, -signal.SIGPROF):
        raise RuntimeError(f"the measurement failed with exit code {child.exitcode}")
    if not results:
        return Measurement(deadline)
    return results[0]._replace(seconds=min(result.seconds for result in results))


def _child(prepare: Callable[[], Callable[[], list[str]]], deadline: float, repeats: int, sender: Connection) -> None:
    total = 0.0
    for _ in range(repeats):
        run = prepare()
        gc.collect()
        gc.freeze()  # the collector should not charge a solver for the benchmark's own objects
        Path("/proc/self/clear_refs").write_text("5")  # forgets the peak that preparing reached
        before = _megabytes("VmRSS")
        signal.setitimer(signal.ITIMER_PROF, deadline)
        start = time.thread_time()  # the process clock goes coarse while a timer runs on it
        verdicts = run()
        seconds = time.thread_time() - start
        signal.setitimer(signal.ITIMER_PROF, 0)
        sender.send(Measurement(seconds, list(map(str, verdicts)), _megabytes("VmHWM") - before))
        total += seconds
        if total > _REPEAT_UNTIL:
            return


def _megabytes(field: str) -> float:
    return int(Path("/proc/self/status").read_text().partition(f"{field}:")[2].split()[0]) / 2**10
