"""Runs the studio on the loopback address."""

import os
import secrets
import socket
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
        listener = _bound_socket(port)
        server = create_server(
            Guard(make_app(tasks), token),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=_MOST_BYTES_IN_A_REQUEST,
        )
        assert isinstance(server, BaseWSGIServer)
        Thread(target=_load_words, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{listener.getsockname()[1]}/{token}/", server
        finally:
            server.close()


def _bound_socket(port: int | None) -> socket.socket:
    """Waitress would always set SO_REUSEADDR, with which Windows binds a port that is in use."""
    listener = socket.socket()
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((LOOPBACK, USUAL_PORT if port is None else port))
        listener.listen()
    except OSError as error:
        listener.close()
        if port is None:
            return _bound_socket(0)
        cause = f"cannot use port {port}: {error.strerror}; choose another with --port"
        raise SetupError(cause) from None
    return listener


def _load_words() -> None:
    """Ahead of the first request for them, which tells of any fault."""
    with suppress(PuzzleError, SetupError):
        chosen_words("")
