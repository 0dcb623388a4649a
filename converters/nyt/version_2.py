"""The service's version 2, which has a list of letters and the two ends of each entry."""

from typing import Any

from msgspec import field

from gridpress.converters.common.json_shapes import Shape, shaped
from gridpress.converters.nyt import shapes
from gridpress.model.codes import Code
from gridpress.model.limits import MAX_SIDE, check_size
from gridpress.model.notes import Notes, PuzzleError


class _Entry(Shape):
    clue_num: str
    clue_start: int
    clue_end: int
    value: str = ""
    formatted: str = ""


class _Lists(Shape, rename="upper"):
    a: list[_Entry] = field(default_factory=list)
    d: list[_Entry] = field(default_factory=list)


class _Data(Shape):
    answers: list[str | list[str] | None]
    clues: _Lists
    layout: list[int] = field(default_factory=list)


class _Meta(shapes.Meta, kw_only=True):
    REPEATS = ("printDotw",)

    width: int
    height: int
    author: str = ""
    print_date: str = ""


class _Document(Shape, rename=None):
    REPEATS = ("authors", "print_date")

    puzzle_meta: _Meta = field(name="puzzle_meta")
    puzzle_data: _Data = field(name="puzzle_data")
    puzzle_id: str = ""


def as_board(raw: dict[str, Any], notes: Notes) -> tuple[shapes.Board, dict[str, Any]]:
    if isinstance(raw["puzzle_data"], str):
        raise PuzzleError("this is an acrostic, which gridpress cannot read", code=Code.UNSUPPORTED)
    document, rest = shaped(raw, _Document, notes)
    meta, data = document.puzzle_meta, document.puzzle_data
    check_size(meta.width, meta.height, "puzzle_meta")
    meta.id, meta.constructors, meta.publication_date = (
        document.puzzle_id,
        [meta.author],
        meta.print_date,
    )
    types = data.layout or [int(answer is not None) for answer in data.answers]
    if len(types) != len(data.answers):
        raise PuzzleError(f"has {len(types)} cells, but {len(data.answers)} answers", "layout")
    entries = [
        shapes.Entry(
            cells=list(range(each.clue_start, each.clue_end + 1, step)[: MAX_SIDE + 1]),
            label=each.clue_num,
            direction=direction,
            text=each.formatted or each.value,
        )
        for direction, step, listed in (
            ("Across", 1, data.clues.a),
            ("Down", meta.width, data.clues.d),
        )
        for each in listed
    ]
    board = shapes.Board(
        cells=list(map(_square, types, data.answers)),
        clues=entries,
        dimensions=shapes.Dimensions(width=meta.width, height=meta.height),
        meta=meta,
    )
    return board, rest


def _square(kind: int, answer: str | list[str] | None) -> shapes.Square:
    first, *others = (answer if isinstance(answer, list) else [answer or ""]) or [""]
    return shapes.Square(type=kind, answer=first, more_answers=shapes.MoreAnswers(valid=others))
