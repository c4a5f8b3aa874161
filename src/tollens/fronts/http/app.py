"""The routes. All solving happens in worker processes, so the event loop only moves bytes."""

import asyncio
import contextlib
import functools
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from tollens.fronts import service
from tollens.fronts.cases import Arguments, BadCase, internal_error, to_json
from tollens.fronts.http import answers, schemas
from tollens.fronts.policy import Policy
from tollens.fronts.workers import DeadlinePassed, Workers

CASE_BYTES = 1_000_000
CERTIFICATE_BYTES = 8_000_000
_PAGE = Path(__file__).with_name("page")
_PAGE_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"
_REVALIDATE = {"Cache-Control": "no-cache"}
"""Or after an upgrade a browser mixes the old modules of the page with the new."""
_WARM_UP = {"text": "Every swan is a bird. Therefore every swan is a bird."}


class Capacity(NamedTuple):
    workers: int
    queue: int
    """Requests that may wait for a worker."""
    deadline: float
    """Seconds that a worker may spend on one request."""


class _Pool:
    def __init__(self, capacity: Capacity, policy: Policy | None) -> None:
        self._capacity = capacity
        self._workers = Workers(service.CALLS_PER_WORKER, policy.prepare if policy else None)
        self._threads = ThreadPoolExecutor(capacity.workers)
        self.admitted = 0

    async def run(self, function: Callable[..., tuple[int, str]], *arguments: object) -> tuple[int, str]:
        if self.admitted >= self._capacity.workers + self._capacity.queue:
            raise HTTPException(503, "The server is busy. Try again in a moment.", {"Retry-After": "1"})
        self.admitted += 1
        call = functools.partial(self._workers.call, function, *arguments, deadline=self._capacity.deadline)
        try:
            return await asyncio.wrap_future(self._threads.submit(call))
        except BadCase as error:
            raise HTTPException(422, ascii(str(error))[1:-1]) from None
        except DeadlinePassed:
            raise
        except Exception as error:
            raise HTTPException(500, internal_error(error)) from None
        finally:
            self.admitted -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._workers.close()


class _PageFiles(StaticFiles):
    def file_response(self, *arguments: Any, **settings: Any) -> Response:
        response = super().file_response(*arguments, **settings)
        response.headers.update(_REVALIDATE)
        return response


def create_app(options: Arguments, capacity: Capacity, policy: Policy | None = None) -> FastAPI:
    pool = _Pool(capacity, policy)

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with contextlib.closing(pool):
            warming = (
                pool.run(answers.check, to_json(_WARM_UP).encode(), options, True) for _ in range(capacity.workers)
            )
            await asyncio.gather(*warming, return_exceptions=True)
            yield

    # The interactive documentation pages load scripts from other hosts, and this server must work offline.
    app = FastAPI(title="Tollens", version=version("tollens"), lifespan=lifespan, docs_url=None, redoc_url=None)

    @app.post("/v1/check", **schemas.CHECK)
    async def check(request: Request, evidence: bool = True) -> Response:
        """Decide one case. A decline is an answer like any other, and has status 200."""
        try:
            return _respond(*await pool.run(answers.check, await _body(request, CASE_BYTES), options, evidence))
        except DeadlinePassed:
            return _respond(200, to_json(service.past_deadline(capacity.deadline)))

    @app.post("/v1/prove", **schemas.PROVE)
    async def prove(request: Request) -> Response:
        """Answer a classical question, or a TPTP or SMT-LIB problem. A decline has status 200."""
        try:
            return _respond(*await pool.run(answers.prove, await _body(request, CASE_BYTES), options))
        except DeadlinePassed:
            return _respond(200, to_json(service.proving_past_deadline(capacity.deadline)))

    @app.post("/v1/verify", **schemas.VERIFY)
    async def verify(request: Request) -> Response:
        """Check a certificate: alone, or under `certificate` beside the fields of the case that it should prove."""
        try:
            return _respond(*await pool.run(answers.verify, await _body(request, CERTIFICATE_BYTES), options))
        except DeadlinePassed:
            raise HTTPException(413, f"The certificate takes more than {capacity.deadline:g} s to check.") from None

    def served() -> Policy:
        if policy is None:
            raise HTTPException(404, "This server has no base. Start it with `tollens serve --base FILE`.")
        return policy

    @app.post("/v1/ask", include_in_schema=bool(policy), **schemas.ASK)
    async def ask(request: Request, evidence: bool = False, full: bool = False) -> Response:
        """Put a question to the server's base, in a scenario. `full` gives the whole result in place of the reply."""
        base, body = served(), await _body(request, CASE_BYTES)
        try:
            if full:
                return _respond(*await pool.run(answers.ask_in_full, body, base))
            return _respond(*await pool.run(answers.ask, body, base, evidence))
        except DeadlinePassed:
            return _respond(200, to_json(base.past_deadline(capacity.deadline, full)))

    @app.get("/v1/symbols", include_in_schema=bool(policy), **schemas.LIST_SYMBOLS)
    async def symbols(search: str = "", start: Annotated[int, Query(ge=0)] = 0) -> Response:
        """What the server's base speaks of. `search` keeps the symbols that have any of its words."""
        try:
            return _respond(*await pool.run(answers.symbols, served(), search, start))
        except DeadlinePassed:
            raise HTTPException(503, f"The symbols were not listed within {capacity.deadline:g} s.") from None

    @app.get("/v1/settings", **schemas.GET_SETTINGS)
    async def settings() -> Response:
        """The switches that apply to every request, and the base."""
        base = policy and {"file": policy.name, "digest": policy.digest, "text": policy.text}
        return _respond(200, to_json({"assume": sorted(options.get("assume", ())), "base": base}))

    @app.get("/health")
    async def health() -> dict[str, Any]:
        """Answers even while every worker is busy. `requests` counts those being solved or waiting."""
        return {"status": "ok", "requests": pool.admitted}

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(_PAGE / "index.html", headers={"Content-Security-Policy": _PAGE_POLICY, **_REVALIDATE})

    app.mount("/page", _PageFiles(directory=_PAGE))
    return app


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async for piece in request.stream():
            body += piece
            if len(body) > most:
                raise HTTPException(413, f"The request is larger than {most:,} bytes.")
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return bytes(body)


def _respond(status: int, json: str) -> Response:
    return Response(json, status, media_type="application/json")
