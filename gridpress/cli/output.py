"""All that the commands print passes through here, so that no file's text can drive a terminal."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from gridpress.model.notes import Level, Note, PuzzleWarning, printable
from gridpress.storage.standard_output import writing_standard_output

_COLOURS = {Level.WARNING: "cyan", Level.LOSS: "yellow", Level.ERROR: "red"}


def tolerate_any_character() -> None:
    """A Windows pipe is in a code page, which has few of the world's letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def can_show(text: str) -> bool:
    return text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding) == text


def show(line: str = "", *, bold: bool = False) -> None:
    """A line of a command's results."""
    with writing_standard_output():
        click.secho(printable(line), bold=bold or None, reset=bold)


def say(line: str) -> None:
    """A line about the run."""
    click.echo(printable(line), err=True)


def show_note(note: Note, file: str = "", *, indent: int = 0, is_result: bool = False) -> None:
    lead = f"{printable(file)}: " if file else " " * indent
    with writing_standard_output():
        click.echo(f"{lead}{_label(note.level)}: {printable(note.message)}", err=not is_result)


@contextmanager
def warnings_as_lines() -> Iterator[None]:
    """For ours, such as one about the cache, which are no place for Python's file and line."""
    with warnings.catch_warnings():
        usual, seen = warnings.showwarning, set()

        def show_warning(message: Warning | str, *details: Any, **more: Any) -> None:
            if not isinstance(message, PuzzleWarning):
                usual(message, *details, **more)
            elif str(message) not in seen:
                seen.add(str(message))
                click.echo(f"{_label(Level.WARNING)}: {printable(str(message))}", err=True)

        warnings.simplefilter("always", PuzzleWarning)
        warnings.showwarning = show_warning
        yield


def _label(level: Level) -> str:
    return click.style(level, fg=_COLOURS[level])
