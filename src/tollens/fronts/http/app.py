"""The routes. All solving happens in worker processes, so the event loop only moves bytes."""

import contextlib
from collections.abc import AsyncIterator, Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from tollens.fronts import service
from tollens.fronts.cases import Arguments, to_json
from tollens.fronts.http import answers, schemas
from tollens.fronts.http.answers import Answer
from tollens.fronts.http.requests import Requests
from tollens.fronts.policy import Policy
from tollens.fronts.pool import Pool

_CERTIFICATE_BYTES = 8_000_000
_PAGE = Path(__file__).with_name("page")
_PAGE_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"
_REVALIDATE = {"Cache-Control": "no-cache"}
"""Or after an upgrade a browser mixes the old modules of the page with the new."""


class Capacity(NamedTuple):
    workers: int
    queue: int
    """Requests that may wait for a worker."""
    deadline: float
    """Seconds that a worker may spend on one request."""


class _PageFiles(StaticFiles):
    def file_response(self, *arguments: Any, **settings: Any) -> Response:
        response = super().file_response(*arguments, **settings)
        response.headers.update(_REVALIDATE)
        return response


def create_app(options: Arguments, capacity: Capacity, policy: Policy | None = None) -> FastAPI:
    pool = Pool(capacity.workers, capacity.deadline, policy)

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with contextlib.closing(pool):
            pool.start(capacity.workers)
            await pool.started()
            yield

    # The interactive documentation pages load scripts from other hosts, and this server must work offline.
    app = FastAPI(title="Tollens", version=version("tollens"), lifespan=lifespan, docs_url=None, redoc_url=None)
    requests = app.state.requests = Requests(pool, capacity.workers + capacity.queue)

    def declining(decline: Callable[[float], dict[str, Any]]) -> Callable[[], Answer]:
        return lambda: (200, to_json(decline(capacity.deadline)))

    def failing(status: int, cause: str) -> Callable[[], Answer]:
        return lambda: (status, to_json({"detail": cause}))

    def served() -> Policy:
        if policy is None:
            raise HTTPException(404, "This server has no base. Start it with `tollens serve --base FILE`.")
        return policy

    @app.post("/v1/check", **schemas.CHECK)
    async def check(request: Request, evidence: bool = True) -> Response:
        """Decide one case. A decline is an answer like any other, and has status 200."""
        work = partial(answers.check, options, evidence)
        return await requests.answer(request, work, declining(service.past_deadline))

    @app.post("/v1/reasoning", **schemas.CHECK_REASONING)
    async def reasoning(request: Request, evidence: bool = True) -> Response:
        """Check each claim in a piece of reasoning, against `premises` or else the server's base."""
        work = partial(answers.reasoning, options, policy, evidence)
        return await requests.answer(request, work, declining(service.reasoning_past_deadline))

    @app.post("/v1/prove", **schemas.PROVE)
    async def prove(request: Request) -> Response:
        """Answer a classical question, or a TPTP or SMT-LIB problem. A decline has status 200."""
        return await requests.answer(request, partial(answers.prove, options), declining(service.proving_past_deadline))

    @app.post("/v1/verify", **schemas.VERIFY)
    async def verify(request: Request) -> Response:
        """Check a certificate: alone, or under `certificate` beside the fields of the case that it should prove."""
        if_late = failing(413, f"The certificate takes more than {capacity.deadline:g} s to check.")
        return await requests.answer(request, partial(answers.verify, options), if_late, _CERTIFICATE_BYTES)

    @app.post("/v1/ask", include_in_schema=bool(policy), **schemas.ASK)
    async def ask(request: Request, evidence: bool = False, full: bool = False) -> Response:
        """Put a question to the server's base, in a scenario. `full` gives the whole result in place of the reply."""
        base = served()
        work = partial(answers.ask_in_full, base) if full else partial(answers.ask, base, evidence)
        return await requests.answer(request, work, declining(partial(base.past_deadline, in_full=full)))

    @app.get("/v1/symbols", include_in_schema=bool(policy), **schemas.LIST_SYMBOLS)
    async def symbols(request: Request, search: str = "", start: Annotated[int, Query(ge=0)] = 0) -> Response:
        """What the server's base speaks of. `search` keeps the symbols that have any of its words."""
        work = partial(answers.symbols, served(), search, start)
        if_late = failing(503, f"The symbols were not listed within {capacity.deadline:g} s.")
        return await requests.answer(request, work, if_late)

    @app.get("/v1/settings", **schemas.GET_SETTINGS)
    async def settings() -> Response:
        """The switches that apply to every request, and the base."""
        base = policy and {"file": policy.name, "digest": policy.digest, "text": policy.text}
        json = to_json({"assume": sorted(options.get("assume", ())), "base": base})
        return Response(json, media_type="application/json")

    @app.get("/health")
    async def health() -> dict[str, Any]:
        """Answers even while every worker is busy. `requests` counts those being solved or waiting."""
        return {"status": "ok", "requests": pool.calls}

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(_PAGE / "index.html", headers={"Content-Security-Policy": _PAGE_POLICY, **_REVALIDATE})

    app.mount("/page", _PageFiles(directory=_PAGE))
    return app
