"""Lets only the studio's own page through.

The token is the first part of every address, and no cookie: a browser would send that to any other
server on this computer. The Host is checked against DNS rebinding.
"""

import secrets
from collections.abc import Iterable
from typing import TYPE_CHECKING

from werkzeug.wrappers import Request, Response

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIApplication, WSGIEnvironment

LOOPBACK = "127.0.0.1"
_REFUSAL = "This is the gridpress studio. Open the address that it printed when it last started.\n"


class Guard:
    def __init__(self, app: "WSGIApplication", token: str) -> None:
        self._app, self._token = app, token

    def __call__(self, environ: "WSGIEnvironment", start: "StartResponse") -> Iterable[bytes]:
        first, slash, rest = environ.get("PATH_INFO", "").removeprefix("/").partition("/")
        has_token = secrets.compare_digest(first.encode(), self._token.encode())
        if not (has_token and _is_from_here(Request(environ))):
            return Response(_REFUSAL, 403)(environ, start)
        return self._app(environ | {"SCRIPT_NAME": f"/{first}", "PATH_INFO": slash + rest}, start)


def _is_from_here(request: Request) -> bool:
    host, port = request.headers.get("Host"), request.environ["SERVER_PORT"]
    ending = "" if port == "80" else f":{port}"
    is_own_host = host in (LOOPBACK + ending, f"localhost{ending}")
    return is_own_host and request.origin in (None, f"http://{host}")
