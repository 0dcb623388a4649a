"""`gridpress serve`."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from gridpress.cli import shared
from gridpress.cli.output import say
from gridpress.model.notes import SetupError

_LOOPBACK = "127.0.0.1"


@click.command(cls=shared.Command)
@click.argument("folder", metavar="FOLDER", type=click.Path(exists=True, file_okay=False))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on; 0 picks a free one.",
)
def serve(folder: str, port: int) -> None:
    """Preview a site on this computer alone.

    \b
    Example:
      gridpress serve public/
    """
    from http import HTTPStatus
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")
            super().end_headers()

        def send_error(
            self, code: int, message: str | None = None, explain: str | None = None
        ) -> None:
            """As static hosts do, this answers for a missing file with the site's own page."""
            page = Path(folder, "404.html")
            if code != HTTPStatus.NOT_FOUND or not page.is_file():
                return super().send_error(code, message, explain)
            data = page.read_bytes()
            self.send_response(code)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(data)
            return None

        def log_message(self, format: str, *args: object) -> None:
            """A service worker fetches every file, which would flood the terminal."""

    Handler.extensions_map |= {
        ".js": "text/javascript",
        ".webmanifest": "application/manifest+json",
    }
    # With this on, Windows would bind a port that is in use.
    ThreadingHTTPServer.allow_reuse_address = os.name == "posix"
    try:
        server = ThreadingHTTPServer((_LOOPBACK, port), partial(Handler, directory=folder))
    except OSError as error:
        raise SetupError(
            f"cannot use port {port}: {error.strerror}; choose another with --port"
        ) from None
    with server, suppress(KeyboardInterrupt):
        click.echo(f"http://{_LOOPBACK}:{server.server_port}/")
        say(f"Serving {folder}. Press Ctrl-C to stop.")
        server.serve_forever()
