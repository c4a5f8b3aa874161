"""Worker processes for a server's event loop. To cancel a call gives up its place, and stops its work."""

import asyncio
import concurrent.futures
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from tollens.fronts import service
from tollens.fronts.policy import Policy
from tollens.fronts.workers import Workers

T = TypeVar("T")

_CALLS_PER_WORKER = 4000


class Pool:
    def __init__(self, size: int, deadline: float, policy: Policy | None) -> None:
        self._deadline = deadline
        self._workers = Workers(_CALLS_PER_WORKER, partial(service.prepare, policy))
        self._threads = ThreadPoolExecutor(size)
        self._starting: list[Future[int]] = []
        self.calls = 0
        """Being worked on, or waiting."""

    def start(self, count: int) -> None:
        """Have this many workers get ready in the background."""
        self._starting = [self._threads.submit(self._workers.call, int) for _ in range(count)]

    async def started(self) -> None:
        await asyncio.gather(*map(asyncio.wrap_future, self._starting), return_exceptions=True)

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Raises what `Workers.call` does."""
        abandoned: Future[None] = Future()

        def work() -> T:
            concurrent.futures.wait(self._starting)  # or this call would start a further worker, and wait longer
            return self._workers.call(function, *arguments, deadline=self._deadline, abandoned=abandoned)

        self.calls += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        except asyncio.CancelledError:
            abandoned.set_result(None)
            raise
        finally:
            self.calls -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._workers.close()
