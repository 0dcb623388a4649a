"""Runs the studio on the loopback address."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from waitress.server import BaseWSGIServer, create_server

from gridpress.jobs.drafting.chosen_words import chosen_words
from gridpress.model.limits import MAX_LIST_BYTES
from gridpress.model.notes import PuzzleError, SetupError
from gridpress.studio.app import make_app
from gridpress.studio.guard import LOOPBACK, Guard
from gridpress.studio.tasks import running_tasks

# The browser keeps its settings, and any change that was not yet saved, by the port.
USUAL_PORT = 8420
_THREADS = 12
# The page sends one byte more than a limit, to be refused in our own words.
_MOST_BYTES_IN_A_REQUEST = MAX_LIST_BYTES + 1000


@contextmanager
def open_studio(port: int | None) -> Iterator[tuple[str, BaseWSGIServer]]:
    """Its address, and the server to run. With no `port`, the usual one, or else any."""
    token = secrets.token_urlsafe(16)
    with running_tasks() as tasks:
        server = _listening(Guard(make_app(tasks), token), port)
        Thread(target=_load_words, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.socket.getsockname()[1]}/{token}/", server  # type: ignore[union-attr]
        finally:
            server.close()


def _listening(app: Guard, port: int | None) -> BaseWSGIServer:
    try:
        server = create_server(
            app,
            host=LOOPBACK,
            port=USUAL_PORT if port is None else port,
            threads=_THREADS,
            max_request_body_size=_MOST_BYTES_IN_A_REQUEST,
        )
    except OSError as error:
        if port is None:
            return _listening(app, 0)
        cause = f"cannot use port {port}: {error.strerror}; choose another with --port"
        raise SetupError(cause) from None
    assert isinstance(server, BaseWSGIServer)
    return server


def _load_words() -> None:
    """Ahead of the first request for them, which tells of any fault."""
    with suppress(PuzzleError, SetupError):
        chosen_words("")
