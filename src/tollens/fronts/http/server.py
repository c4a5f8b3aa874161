"""Uvicorn, with a limit on connections that send no request, and a quiet way to stop."""

import asyncio
import signal
import socket
from types import FrameType
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.h11_impl import H11Protocol

from tollens.fronts.http import requests

_SECONDS_TO_FINISH = 2


class _Connection(H11Protocol):
    """Uvicorn's own timer starts only after a response, and any byte stops it for good."""

    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_request()

    def on_response_complete(self) -> None:
        self._expect_request()
        super().on_response_complete()

    def _expect_request(self) -> None:
        if self._patience:
            self._patience.cancel()
        self._patience = self.loop.call_later(requests.STALL_SECONDS, self._close_if_still, self.cycle)

    def _close_if_still(self, cycle: object) -> None:
        if self.cycle is cycle:  # the headers of a request start a new one
            self.transport.close()


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        # Uvicorn's own limit cancels each request with a traceback. It is left for a client that reads no reply.
        patience = _SECONDS_TO_FINISH + 1
        super().__init__(uvicorn.Config(app, http=_Connection, log_level="warning", timeout_graceful_shutdown=patience))
        self._requests: requests.Requests = app.state.requests

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(_SECONDS_TO_FINISH, self._requests.stop)
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Before it has started, and at a second Ctrl-C, the process just ends. Its workers follow."""
        if not self.started or (self.should_exit and sig == signal.SIGINT):
            signal.signal(sig, signal.SIG_DFL)
            signal.raise_signal(sig)
        super().handle_exit(sig, frame)
