"""All that the commands print passes through here, so that no file's text can drive a terminal."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from gridpress.model.notes import Level, Note, PuzzleError, PuzzleWarning, SetupError, printable
from gridpress.storage.paths import is_file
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
    with writing_standard_output():
        click.echo(" " * indent + _line(note.level, note.message, file), err=not is_result)


def show_error(error: PuzzleError | SetupError) -> None:
    """One that stops the run. Only the computer's faults have advice on further lines."""
    if isinstance(error, PuzzleError):
        show_note(error.note, error.file)
    else:
        cause, *advice = str(error).split("\n")
        click.echo("\n".join([_line(Level.ERROR, cause), *map(printable, advice)]), err=True)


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
                click.echo(_line(Level.WARNING, str(message)), err=True)

        warnings.simplefilter("always", PuzzleWarning)
        warnings.showwarning = show_warning
        yield


def _line(level: Level, message: str, file: str = "") -> str:
    """The file, the level and then the cause. A message about a word list begins with its file."""
    first, separator, rest = message.partition(": ")
    if not file and separator and is_file(first):
        file, message = first, rest
    parts = (printable(file), click.style(level, fg=_COLOURS[level]), printable(message))
    return ": ".join(filter(None, parts))
