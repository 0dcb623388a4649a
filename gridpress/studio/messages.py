"""Errors and notes as the page shows them, in the words of the command line."""

from collections.abc import Iterable
from typing import Any

import msgspec

from gridpress.model.notes import Note, PuzzleError, SetupError, UsageError, printable

OUR_ERRORS = (PuzzleError, SetupError, UsageError)
Json = dict[str, Any]


def message_of(error: BaseException) -> str:
    if isinstance(error, OUR_ERRORS):
        return "\n".join(map(printable, str(error).split("\n")))
    return printable(f"a fault in gridpress, please report it ({type(error).__name__}: {error})")


def notes_json(notes: Iterable[Note]) -> list[Json]:
    return [
        {
            "level": note.level.value,
            "code": note.code.value,
            "message": printable(note.message),
            "places": msgspec.to_builtins(note.places),
        }
        for note in dict.fromkeys(notes)
    ]
