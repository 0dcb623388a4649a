"""The parts of the Times' JSON. The service's version 6 and the game page differ only a little."""

from typing import Any

from msgspec import field

from gridpress.converters.common.json_shapes import Shape


class MoreAnswers(Shape):
    valid: list[str] = field(default_factory=list)


class Square(Shape):
    REPEATS = ("clues", "index")

    type: int = 0
    answer: str = ""
    label: str = ""
    more_answers: MoreAnswers = field(default_factory=MoreAnswers)


class Text(Shape):
    plain: str = ""
    formatted: str = ""


class Entry(Shape):
    REPEATS = (
        "list",
        "index",
        "prev",
        "next",
        "unfilledCount",
        "isImageClue",
        "alternativeAriaLabelText",
    )

    cells: list[int] = field(default_factory=list)
    label: str = ""
    direction: str = ""
    text: str | list[Text] = ""
    relatives: list[int] = field(default_factory=list)
    """The clues that light up with this one."""


class EntryList(Shape):
    name: str = ""
    clues: list[int] = field(default_factory=list)


class Dimensions(Shape):
    width: int = 0
    height: int = 0
    column_count: int = 0
    row_count: int = 0


class Remark(Shape):
    REPEATS = ("platforms",)

    text: str = ""
    txt: str = ""


class Meta(Shape):
    id: str = ""
    title: str = ""
    constructors: list[str] = field(default_factory=list)
    editor: str = ""
    copyright: str = ""
    publication_date: str = ""
    notes: list[Remark] = field(default_factory=list)


class Board(Shape):
    REPEATS = ("board", "SVG")

    cells: list[Square]
    clues: list[Entry]
    dimensions: Dimensions
    clue_lists: list[EntryList] = field(default_factory=list)
    overlays: dict[str, Any] = field(default_factory=dict)
    meta: Meta = field(default_factory=Meta)
