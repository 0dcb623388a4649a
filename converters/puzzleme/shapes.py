"""The parts of a PuzzleMe file. Each table of cells is a list of columns."""

from typing import Any

from msgspec import field

from gridpress.converters.common.json_shapes import Shape


class Point(Shape):
    x: int
    y: int


class CellInfo(Point, kw_only=True):
    REPEATS = ("displayRightWallShort", "displayBottomWallShort")

    is_circled: bool = False
    is_void: bool = False
    fg_color: str = ""
    bg_color: str = ""
    top_wall: bool = False
    bottom_wall: bool = False
    left_wall: bool = False
    right_wall: bool = False


class Picture(Shape):
    REPEATS = ("imageFormat",)

    start_x: int
    start_y: int
    end_x: int
    end_y: int
    image: str = ""


class Text(Shape):
    REPEATS = ("date", "fullSentenceLowerCase", "problems")

    clue: str = ""
    ref_text: str = ""
    """Shown once the answer is."""


class Word(Shape):
    REPEATS = ("word", "direction", "intersects")

    clue: Text = field(default_factory=Text)
    clue_num: str = ""
    across_not_down: bool = False
    clue_section: str = ""
    original_term: str = ""
    x: int = 0
    y: int = 0
    n_boxes: int = 0
    boxes_for_word: list[Point] = field(default_factory=list)
    word_lens: list[int] = field(default_factory=list)
    linked_word_idxs: list[int] = field(default_factory=list)


class Document(Shape):
    REPEATS = ("w", "h")

    box: list[list[str | None]]
    placed_words: list[Word]
    clue_nums: list[list[int | str | None]] = field(default_factory=list)
    cell_infos: list[CellInfo] = field(default_factory=list)
    background_shape_boxes: list[tuple[int, int]] = field(default_factory=list)
    box_to_placed_words_idxs: list[list[Any]] = field(default_factory=list)
    pre_reveal_idxs: list[list[bool | None]] = field(default_factory=list)
    images_in_grid: list[Picture] = field(default_factory=list)
    clue_sections: list[str] = field(default_factory=list)
    word_lengths_enabled: bool = False
    puzzle_type: str = "CROSSWORD"
    id: str = ""
    title: str = ""
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    copyright: str = ""
    description: str = ""
    help: str = ""
    attributions: str = ""
    locale: str = ""
    publish_time: float = 0
    publish_time_zone: str = ""
