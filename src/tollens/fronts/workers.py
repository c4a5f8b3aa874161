"""Calls made in child processes, which can be stopped at a deadline and are replaced before they grow.

`ProcessPoolExecutor` can do neither for one worker alone: when one dies, it fails every call in flight.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")

_GRACE_SECONDS = 0.5
"""For a call that nobody waits for. Most end sooner, and to replace a process takes longer."""


class WorkerDied(Exception):
    """The process ended before it answered."""


class DeadlinePassed(Exception):
    """The process was stopped because it took too long, or nobody was waiting any more."""


class _Worker:
    def __init__(self) -> None:
        self.calls = 0
        self.overdue = False
        # In a session of its own it is spared Ctrl-C, which the parent handles. It ends when its input closes.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def exchange(self, request: bytes, deadline: float | None = None, abandoned: Future[None] | None = None) -> Any:
        assert self.process.stdin and self.process.stdout
        self.calls += 1
        timer, grace = threading.Timer(deadline or 0, self._expire), threading.Timer(_GRACE_SECONDS, self._expire)
        timer.daemon = grace.daemon = True
        if deadline:
            timer.start()
        if abandoned:
            abandoned.add_done_callback(lambda _: grace.start())
        try:
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise (DeadlinePassed if self.overdue else WorkerDied) from None
        finally:
            for one in timer, grace:
                one.cancel()
                if one.is_alive():
                    one.join()  # or it might yet stop the next call

    def _expire(self) -> None:
        self.overdue = True
        self.process.kill()

    def stop(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError), self.process:
            pass  # leaving the block closes the pipes and collects the process


class Workers:
    """As many processes as there are threads calling at once. Each is replaced after `lifetime` calls.

    The replacement is what bounds memory: the SAT solver leaks a few kilobytes for each proof that it logs.
    A new process first calls `prepare`, whose time counts against no deadline.
    """

    def __init__(self, lifetime: int, prepare: Callable[[], object] | None = None) -> None:
        self._lifetime = lifetime
        self._preparation = prepare and pickle.dumps((prepare, ()))
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._closed = False

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        deadline: float | None = None,
        abandoned: Future[None] | None = None,
    ) -> T:
        """`function(*arguments)`, tried a second time if its process dies. Raises what the function raises.

        Raises DeadlinePassed after `deadline` seconds, or soon after `abandoned` is done.
        """
        request = pickle.dumps((function, arguments))
        try:
            failure, value = self._send(request, deadline, abandoned, fresh=False)
        except WorkerDied:
            failure, value = self._send(request, deadline, abandoned, fresh=True)
        if failure:
            raise failure
        return value  # type: ignore[no-any-return]

    def _send(self, request: bytes, deadline: float | None, abandoned: Future[None] | None, fresh: bool) -> Any:
        with self._lock:
            if self._closed:
                raise WorkerDied
            worker = self._idle.pop() if self._idle and not fresh else _Worker()
            self._busy.add(worker)
        reusable = False
        try:
            if self._preparation and not worker.calls:
                worker.exchange(self._preparation)
            answer = worker.exchange(request, deadline, abandoned)
            reusable = worker.calls < self._lifetime and not worker.overdue
            return answer
        finally:
            with self._lock:
                self._busy.remove(worker)
                if reusable and not self._closed:
                    self._idle.append(worker)
                else:
                    worker.stop()

    def close(self) -> None:
        """Stop every process. Calls in flight raise `WorkerDied`."""
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.process.kill()
            while self._idle:
                self._idle.pop().stop()


def _listen(requests: SimpleQueue[bytes]) -> NoReturn:
    """The input closes however the parent ends. The solver works in short slices, so this thread soon sees it."""
    try:
        with open(0, "rb") as stream:  # not sys.stdin, whose lock the interpreter needs in order to exit
            while True:
                requests.put(pickle.load(stream))
    finally:
        os._exit(0)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions
    replies = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)  # whatever a library prints must stay out of the replies
    requests = SimpleQueue[bytes]()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    with contextlib.suppress(BrokenPipeError):
        while True:
            function, arguments = pickle.loads(requests.get())
            try:
                reply = pickle.dumps((None, function(*arguments)))
            except Exception as error:
                reply = pickle.dumps((error, None))
            unsent = memoryview(reply)
            while unsent:
                unsent = unsent[replies.write(unsent) :]


if __name__ == "__main__":
    _serve()
