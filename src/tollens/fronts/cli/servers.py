"""`tollens serve` and `tollens mcp`."""

import os
import re

import click

from tollens.fronts.cases import Arguments
from tollens.fronts.cli.bases import base_flag, load_policy
from tollens.fronts.cli.flags import reading_flags
from tollens.fronts.cli.output import Failure, needs_extra

_deadline_flag = click.option(
    "--deadline",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=10,
    show_default=True,
    metavar="SECONDS",
    help="The longest that one request may be worked on.",
)


def _default_workers() -> int:
    return max(4, os.cpu_count() or 1)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
@click.option(
    "--allow-host",
    "allowed",
    multiple=True,
    metavar="NAME",
    help="A name that requests may use besides localhost, such as a proxy's. Repeat it, or use * as a wildcard.",
)
@click.option("--workers", type=click.IntRange(1), help="Processes that solve.  [default: one a core, at least 4]")
@click.option("--queue", type=click.IntRange(0), default=64, show_default=True, help="Requests that may wait.")
@_deadline_flag
@base_flag
@reading_flags
def serve(
    host: str,
    port: int,
    allowed: tuple[str, ...],
    workers: int | None,
    queue: int,
    deadline: float,
    base: str | None,
    options: Arguments,
) -> None:
    """Serve the page and the HTTP API.

    With --base, the page, /v1/ask, /v1/symbols and /v1/reasoning answer from that file.
    """
    import contextlib
    import socket

    with needs_extra("serve"):
        from tollens.fronts.http.app import Capacity, create_app
        from tollens.fronts.http.hosts import HostCheck, is_loopback, name_in
        from tollens.fronts.http.server import Server

    for name in allowed:
        if not name_in(name) or re.search(r"[\s,]", name):
            raise click.BadParameter(f"{name!r} is not one host name.", param_hint="--allow-host")
    capacity = Capacity(workers or _default_workers(), queue, deadline)
    app = create_app(options, capacity, load_policy(base, options))
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise Failure(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --host or --port."
        ) from None
    if allowed or is_loopback(listener.getsockname()[0]):
        app.add_middleware(HostCheck, allowed=[name_in(name) for name in (host, *allowed)])
    # Connections inherit this. Without it, a reply's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    click.echo(f"Tollens is at http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/")
    with contextlib.suppress(KeyboardInterrupt):
        Server(app).run([listener])


@click.command()
@_deadline_flag
@click.option(
    "--reply-size",
    type=click.IntRange(8_000),
    default=40_000,
    show_default=True,
    metavar="CHARACTERS",
    help="A longer reply is cut to this, and says what it lacks.",
)
@base_flag
@reading_flags
def mcp(deadline: float, reply_size: int, base: str | None, options: Arguments) -> None:
    """Serve tools to a language model, over MCP.

    The client starts this command, and talks to it on standard input and output. With --base, the tools
    ask_base, list_symbols and check_reasoning answer from that file.
    """
    if base == "-":
        raise click.UsageError("--base needs a file here, because the client talks on standard input.")
    with needs_extra("mcp"):
        from tollens.fronts.mcp import serve

    serve(options, _default_workers(), deadline, reply_size, load_policy(base, options))
