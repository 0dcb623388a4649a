"""A puzzle in brief, as a report, a site's index or a library lists it."""

import datetime

from msgspec import Struct

from gridpress.model.features import Feature
from gridpress.model.fingerprint import fingerprint
from gridpress.model.kinds import Kind
from gridpress.model.puzzle import Puzzle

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


def summarise(puzzle: Puzzle, features: frozenset[Feature]) -> Summary:
    """`features` are the puzzle's own, which the caller has found already."""
    tags = [*(each.value for each in features), *puzzle.kind.rules.catalogue_tags]
    return Summary(
        title=puzzle.title.line[:_LONGEST_TEXT],
        author=puzzle.author.line[:_LONGEST_TEXT],
        date=puzzle.date,
        width=puzzle.width,
        height=puzzle.height,
        features=tuple(sorted(tags)),
        fingerprint=fingerprint(puzzle),
        kind=puzzle.kind,
        language=puzzle.language,
    )
