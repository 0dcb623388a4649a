"""A puzzle in brief, as a report, a site's index or a library lists it."""

import datetime

from msgspec import Struct

from gridpress.model.features import Feature
from gridpress.model.fingerprint import digests
from gridpress.model.kinds import Kind
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

_LONGEST_TEXT = 300


class Summary(Struct, frozen=True):
    """One puzzle, as a catalogue lists it. Copies of a puzzle share a `fingerprint`."""

    title: str = ""
    author: str = ""
    date: datetime.date | None = None
    width: int = 0
    height: int = 0
    features: tuple[str, ...] = ()
    fingerprint: str = ""
    kind: Kind = Kind.CROSSWORD
    language: str = ""
    editor: str = ""
    publisher: str = ""
    grid_digest: str = ""
    """Shared with a puzzle that differs only in its clues, or in the rest of a rebus."""
    clue_digest: str = ""
    """Shared with a puzzle that differs only in its letters."""


def summarise(puzzle: Puzzle, features: frozenset[Feature]) -> Summary:
    """`features` are the puzzle's own, which the caller has found already."""
    tags = [*(each.value for each in features), *puzzle.kind.rules.catalogue_tags]
    own = digests(puzzle)
    return Summary(
        title=catalogue_text(puzzle.title),
        author=catalogue_text(puzzle.author),
        date=puzzle.date,
        width=puzzle.width,
        height=puzzle.height,
        features=tuple(sorted(tags)),
        fingerprint=own.fingerprint,
        kind=puzzle.kind,
        language=puzzle.language,
        editor=catalogue_text(puzzle.editor),
        publisher=catalogue_text(puzzle.publisher),
        grid_digest=own.grid,
        clue_digest=own.clues,
    )


def catalogue_text(text: RichText) -> str:
    return text.line[:_LONGEST_TEXT] if text else ""
