"""The names under which a server answers.

Any website can point its own name at 127.0.0.1, and its scripts may then read the replies. The Host header shows that.
"""

import ipaddress
from collections.abc import Collection
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send


def name_in(address: str) -> str:
    """The host of a Host header or a URL, in lower case and with no port. Empty if there is none."""
    try:
        return str(ipaddress.ip_address(address))
    except ValueError:
        pass
    try:
        return (urlsplit(address if "://" in address else f"//{address}").hostname or "").removesuffix(".")
    except ValueError:
        return ""


def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")


class HostCheck:
    """Starlette's own check gives neither the remedy nor JSON, and in older releases cannot allow [::1]."""

    def __init__(self, app: ASGIApp, allowed: Collection[str]) -> None:
        self._app, self._allowed = app, allowed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Only HTTP/1.0 may leave the header out, and no browser does.
        name = name_in(Headers(scope=scope).get("host", "localhost")) if scope["type"] == "http" else "localhost"
        if is_loopback(name) or any(fnmatchcase(name, pattern) for pattern in self._allowed):
            await self._app(scope, receive, send)
        else:
            detail = f"This server does not answer to the host {name!a}. To allow it, start with --allow-host NAME."
            await JSONResponse({"detail": detail}, 400)(scope, receive, send)
