"""`gridpress studio`."""

import logging
import os
import signal
import webbrowser
from pathlib import Path
from threading import Thread

import click

from gridpress.cli import shared
from gridpress.cli.output import say
from gridpress.model.notes import SetupError


@click.command(cls=shared.Command)
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    show_default="8420, if it is free",
    help="The port to listen on; 0 picks a free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def studio(folder: Path, port: int | None, no_browser: bool) -> None:
    """Convert, make and construct puzzles in a browser tab.

    It reads and saves in FOLDER alone, which is made if need be, and is by default the current one.

    \b
    Examples:
      gridpress studio crosswords/
      gridpress studio --port 9000 --no-browser
    """
    from gridpress.studio.server import open_studio  # brings in Flask and every job

    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
    except OSError as error:
        raise SetupError(f"cannot use {folder}: {(error.strerror or '').lower()}") from None
    # It would warn whenever the page has more requests out than there are threads.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with open_studio(port) as (address, server):
        click.echo(address)
        say(f"The studio is working in {Path.cwd()}. Press Ctrl-C to stop.")
        if not no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run()
