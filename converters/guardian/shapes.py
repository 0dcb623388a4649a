"""The parts of a Guardian file."""

from typing import Literal

from msgspec import field

from gridpress.converters.common.json_shapes import Shape


class Point(Shape):
    x: int
    y: int


class Entry(Shape):
    REPEATS = ("humanNumber",)

    number: str
    direction: Literal["across", "down"]
    position: Point
    length: int
    id: str = ""
    clue: str = ""
    solution: str = ""
    group: list[str] = field(default_factory=list)
    """The ids of the whole linked entry, in order."""
    separator_locations: dict[str, list[int]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.number[:20]} {self.direction.title()}"


class Dimensions(Shape):
    cols: int
    rows: int


class Creator(Shape):
    name: str = ""


class Crossword(Shape):
    REPEATS = ("solutionAvailable",)

    entries: list[Entry]
    dimensions: Dimensions
    id: str = ""
    name: str = ""
    creator: Creator = field(default_factory=Creator)
    copyright: str = ""
    date: float | str = 0
    instructions: str = ""
