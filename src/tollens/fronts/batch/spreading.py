"""Spread rows over local processes or a Dask cluster, and give their lines back in order."""

import contextlib
import functools
import itertools
import logging
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Any

from tollens.fronts.batch.deciding import Job, Line, Numbered, broken, decide_rows
from tollens.fronts.workers import WorkerDied, Workers

_ROWS_PER_CHUNK = 64
_CHARACTERS_PER_CHUNK = 100_000
_CHUNKS_PER_WORKER = 250
_CHUNKS_AHEAD = 4
"""For each process, so that one slow chunk does not leave the others idle."""
_CONNECT_SECONDS = 10

Decider = Callable[[Iterator[Numbered]], Iterator[list[Line]]]
"""Takes rows, and gives their lines in order, a chunk at a time."""


@contextlib.contextmanager
def run_locally(job: Job, processes: int) -> Iterator[Decider]:
    workers = Workers(_CHUNKS_PER_WORKER)
    threads = ThreadPoolExecutor(processes)
    try:
        yield functools.partial(_in_order, lambda chunk: threads.submit(_decide_chunk, chunk, job, workers), processes)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        workers.close()


@contextlib.contextmanager
def run_on_cluster(job: Job, address: str) -> Iterator[Decider]:
    import distributed

    dask: Any = distributed
    # Dask, asyncio and tornado log a traceback for each request that is cut short. What stops the run is also raised.
    logging.disable()
    try:
        dask.comm.get_address_host_port(address)  # a client that is given a bad address hangs as it closes
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise OSError(f"No Dask scheduler answered at {address}: {error}") from None
    with _unwinding_on_sigterm(), contextlib.closing(client):
        # Dask's own executor fails on a result whose worker dies just after handing it over.
        submit = functools.partial(client.submit, _decide_chunk, job=job, pure=False)
        threads = max(2, sum(client.nthreads().values()))
        try:
            yield functools.partial(_in_order, submit, threads)
        except (CancelledError, dask.KilledWorker, dask.client.ClosedClientError, dask.comm.CommClosedError) as error:
            advice = "Once it is back, --resume finishes a run that was written with -o."
            raise OSError(f"The cluster at {address} dropped the job ({type(error).__name__}). {advice}") from None


@contextlib.contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    """A client that vanishes without closing leaves tracebacks in the cluster's log."""
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


@functools.cache
def _cluster_workers() -> Workers:
    """A Dask worker solves in child processes too: the solver holds the GIL, which would stop its heartbeat."""
    return Workers(_CHUNKS_PER_WORKER)


def _decide_chunk(chunk: Sequence[Numbered], job: Job, workers: Workers | None = None) -> list[Line]:
    workers = workers or _cluster_workers()
    with contextlib.suppress(WorkerDied):
        return workers.call(decide_rows, chunk, job)
    # One row may be what kills its process, so each now goes alone.
    lines = []
    for row in chunk:
        try:
            lines += workers.call(decide_rows, [row], job)
        except WorkerDied:
            lines.append(broken(row, job, "The process deciding this row died each time, perhaps for lack of memory."))
    return lines


def _in_order(
    submit: Callable[[list[Numbered]], Future[list[Line]]], width: int, rows: Iterator[Numbered]
) -> Iterator[list[Line]]:
    pending: deque[Future[list[Line]]] = deque()
    for chunk in _chunks(rows):
        pending.append(submit(chunk))
        while pending and (pending[0].done() or len(pending) > _CHUNKS_AHEAD * width):
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _chunks(rows: Iterator[Numbered]) -> Iterator[list[Numbered]]:
    """Small at first, so that output starts at once and a short file is still shared out."""
    for count in itertools.count(1):
        chunk, size = list[Numbered](), 0
        for numbered in itertools.islice(rows, min(count, _ROWS_PER_CHUNK)):
            chunk.append(numbered)
            size += len(str(numbered[1].content))
            if size > _CHARACTERS_PER_CHUNK:
                break
        if not chunk:
            return
        yield chunk
