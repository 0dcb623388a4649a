"""What the index, the feed and the sitemap know of a puzzle."""

import datetime
from itertools import chain
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from gridpress.model.grid import Cell, CellType, Side
from gridpress.model.kinds import Kind
from gridpress.model.puzzle import Puzzle
from gridpress.model.summary import Summary
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.kinds.signature import Signature

_DIGITS = "0123456789abcdefghijklmnopqrstuv"


class Thumbnail(Struct, frozen=True):
    width: int
    pattern: str


class Listing(Summary, frozen=True, kw_only=True):
    """A puzzle's summary, and its place in a site. Users' templates read these names."""

    id: str
    path: str
    collection: str
    pattern: str
    first_built: datetime.date
    signature: Signature | None = None
    """None for a page that is kept from a build that made none."""
    thumbnail: Thumbnail | None = None
    """What its card shows, if that is not `pattern`."""

    @staticmethod
    def of(summary: Summary, **fields: Any) -> "Listing":
        return Listing(**asdict(summary) | fields)

    @property
    def size(self) -> str:
        return f"{self.width}×{self.height}"

    @property
    def is_wordsearch(self) -> bool:
        return self.kind is Kind.WORDSEARCH


def newest_first(listings: list[Listing]) -> list[Listing]:
    """Undated puzzles follow, in the order of their files."""
    return sorted(listings, key=lambda each: each.date or datetime.date.min, reverse=True)


def pattern_of(puzzle: Puzzle) -> str:
    """One digit a cell, whose bits `templates/player/index/card.js` draws."""
    return "".join(map(_digit, chain(*puzzle.grid)))


def thumbnail_of(puzzle: Puzzle) -> Thumbnail | None:
    shown = renderer_for(puzzle.kind).thumbnail(puzzle)
    return None if shown is puzzle else Thumbnail(shown.width, pattern_of(shown))


def _digit(cell: Cell) -> str:
    bits = (
        cell.type is CellType.BLOCK and not cell.diagramless,
        cell.type is CellType.VOID,
        Side.RIGHT in cell.bars,
        Side.BELOW in cell.bars,
        cell.circle or (cell.is_light and cell.colour),
    )
    return _DIGITS[sum(1 << place for place, is_set in enumerate(bits) if is_set)]
