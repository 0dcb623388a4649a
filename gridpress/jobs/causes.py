"""A run's notes, grouped by their cause."""

import re
from collections.abc import Iterable

from msgspec import Struct

from gridpress.model.codes import Code
from gridpress.model.notes import Level, Note
from gridpress.model.report import FileResult

# These codes cover many causes, which only their messages tell apart.
_BROAD_CODES = (Code.INVALID, Code.LIMIT, Code.REFUSED, Code.UNREADABLE, Code.INTERNAL)
_PARTICULARS = re.compile(r'^[^:]*\d[^:]*: |"[^"]*"|\([^()]*\)|[\d,]+')
_GRAVEST_FIRST = (Level.ERROR, Level.LOSS, Level.WARNING)


class Cause(Struct):
    example: Note
    file: str
    files: int = 0


def causes(results: Iterable[FileResult]) -> list[Cause]:
    """Errors, then losses, then warnings, each by how many files they touch."""
    found: dict[tuple[Level, str, str], Cause] = {}
    for result in results:
        for kind, note in {_kind(note): note for note in result.notes}.items():
            found.setdefault(kind, Cause(note, result.input)).files += 1
    return sorted(found.values(), key=lambda c: (_GRAVEST_FIRST.index(c.example.level), -c.files))


def _kind(note: Note) -> tuple[Level, str, str]:
    is_broad = note.code in _BROAD_CODES or note.level is Level.LOSS
    return note.level, note.code, _PARTICULARS.sub("", note.message).strip() if is_broad else ""
