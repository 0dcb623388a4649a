"""Bytes to puzzles."""

from gridpress.formats.detect import detect
from gridpress.formats.options import ReadOptions
from gridpress.formats.table import FORMATS, READABLE
from gridpress.model.limits import check_file_size
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.puzzle import Puzzle

NOT_A_PUZZLE = "not-a-puzzle"


def parse(
    data: bytes, suffix: str, name: str | None, options: ReadOptions, notes: Notes
) -> list[Puzzle]:
    """The puzzles in `data`, read as the format `name` or as whatever they turn out to be."""
    check_file_size(len(data))
    source = FORMATS[name] if name else detect(data, suffix)
    if not data.strip(b" \t\r\n\0\xef\xbb\xbf\xff\xfe"):
        raise PuzzleError("the file is empty", code="empty" if source else NOT_A_PUZZLE)
    if source is None and options.get("columns"):
        source = FORMATS["csv"] if suffix in ("", ".txt") else None
    if source is None:
        raise PuzzleError(
            f"not a puzzle in a format that gridpress reads ({', '.join(READABLE)})",
            code=NOT_A_PUZZLE,
        )
    own = {
        key: value
        for key, value in options.items()
        if key in source.options and key in ReadOptions.__annotations__
    }
    puzzles: list[Puzzle] = source.function(source.reader, "read")(data, notes, **own)
    return puzzles
