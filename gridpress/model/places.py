"""Where in a puzzle or its file a note applies, in words and as data."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

_MOST_PLACES_NAMED = 4


class Place(Struct, frozen=True, omit_defaults=True, gc=False):
    """A cell, a clue, a line of a file, or a part that has only a name, such as the title."""

    name: str
    """As messages give it."""
    cell: tuple[int, int] | None = None
    """Row and column, from 0."""
    clue: tuple[int, int] | None = None
    """The index of its list, and its own index in that list."""
    line: int | None = None
    """Of a text file, or the row of a spreadsheet, from 1."""
    puzzle: int = 0
    """Which of a file's puzzles has the cell or the clue, from 0."""

    def __str__(self) -> str:
        return self.name


Where = Place | str
"""Text stands for a place that has only a name, and empty text for the puzzle as a whole."""


def as_place(where: Where) -> Place:
    return where if isinstance(where, Place) else Place(where)


def cell_place(position: tuple[int, int]) -> Place:
    return Place(f"row {position[0] + 1}, column {position[1] + 1}", cell=position)


@lru_cache(maxsize=1024)
def line_place(number: int, column: int | None = None) -> Place:
    name = f"line {number}" if column is None else f"line {number}, column {column}"
    return Place(name, line=number)


def name_places(places: Iterable[Where]) -> str:
    """The first few places, and a count of the rest."""
    names = list(dict.fromkeys(map(str, places)))
    named = "; ".join(names[:_MOST_PLACES_NAMED])
    rest = len(names) - _MOST_PLACES_NAMED
    return f"{named}; and {rest} more" if rest > 0 else named
