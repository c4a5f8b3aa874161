"""A request's way from its upload to a worker's answer, and all that can end it sooner."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response
from starlette.requests import ClientDisconnect

from tollens.fronts.cases import BadCase, internal_error
from tollens.fronts.http.answers import Answer
from tollens.fronts.pool import Pool
from tollens.fronts.workers import DeadlinePassed

STALL_SECONDS = 10
UPLOAD_SECONDS = 60
_CASE_BYTES = 1_000_000
_RETRY = {"Retry-After": "1"}


class Requests:
    def __init__(self, pool: Pool, places: int) -> None:
        self._pool, self._places = pool, places
        self._stopped = asyncio.Event()

    def stop(self) -> None:
        """Turn away every request that is still under way."""
        self._stopped.set()

    async def answer(
        self, request: Request, work: Callable[[bytes], Answer], if_late: Callable[[], Answer], most: int = _CASE_BYTES
    ) -> Response:
        """What `work` makes of the body in a worker, or `if_late()` past the deadline."""

        async def stopped() -> Answer:
            await self._stopped.wait()
            raise HTTPException(503, "The server is stopping.", _RETRY)

        async def answered() -> Answer:
            body = await _body(request, most)
            return await _first(self._solved(work, body, if_late), _left(request))

        try:
            status, json = await _first(answered(), stopped())
        except ClientDisconnect:
            raise HTTPException(400, "The request was cut short.") from None
        return Response(json, status, media_type="application/json")

    async def _solved(self, work: Callable[[bytes], Answer], body: bytes, if_late: Callable[[], Answer]) -> Answer:
        if self._pool.calls >= self._places:
            raise HTTPException(503, "The server is busy. Try again in a moment.", _RETRY)
        try:
            return await self._pool.call(work, body)
        except BadCase as error:
            raise HTTPException(422, ascii(str(error))[1:-1]) from None
        except DeadlinePassed:
            return if_late()
        except Exception as error:
            raise HTTPException(500, internal_error(error)) from None


async def _first(*rivals: Coroutine[Any, Any, Answer]) -> Answer:
    """The outcome of whichever ends first. The others are cancelled."""
    tasks = [asyncio.create_task(rival) for rival in rivals]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task.done()).result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _left(request: Request) -> Answer:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    raise ClientDisconnect


async def _body(request: Request, most: int) -> bytes:
    body, now = bytearray(), asyncio.get_running_loop().time
    end = now() + UPLOAD_SECONDS
    try:
        async with asyncio.timeout(STALL_SECONDS) as patience:
            async for piece in request.stream():
                body += piece
                if len(body) > most:
                    raise HTTPException(413, f"The request is larger than {most:,} bytes.")
                patience.reschedule(min(now() + STALL_SECONDS, end))
    except TimeoutError:
        cause = f"The upload paused for {STALL_SECONDS:g} s, or took more than {UPLOAD_SECONDS:g} s."
        raise HTTPException(408, cause, {"Connection": "close"}) from None
    return bytes(body)
