"""The sizes beyond which input is refused."""

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.model.places import Where

MAX_SIDE = 200
MAX_FILE_BYTES = 20_000_000
MAX_LIST_BYTES = 200_000_000
# Far more than a grid of the largest size needs, with a clue for every cell.
MAX_LINES = 250_000
MAX_NESTING = 100
MAX_CLUE_CHARACTERS = 100_000
# Of one shape or decorator, of any length in it, and of those of all the cells together.
MAX_SVG_CHARACTERS, MAX_SVG_TAGS = 50_000, 1_000
MAX_SVG_LENGTH = 100_000
MAX_SVG_CHARACTERS_IN_A_GRID = 10_000_000


def check_size(width: int, height: int, place: Where = "") -> None:
    if width < 1 or height < 1:
        raise PuzzleError(f"a {width}x{height} grid has no cells", place)
    if max(width, height) > MAX_SIDE:
        raise PuzzleError(
            f"the grid is {width}x{height}; the limit is {MAX_SIDE} cells a side", place, Code.LIMIT
        )


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise PuzzleError(
            f"larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB a puzzle", code=Code.LIMIT
        )


def check_text_length(length: int, place: Where) -> None:
    if length > MAX_CLUE_CHARACTERS:
        cause = f"longer than the limit of {MAX_CLUE_CHARACTERS:,} characters"
        raise PuzzleError(cause, place, Code.LIMIT)


def check_nesting(depth: int, what: str, place: Where = "") -> None:
    if depth > MAX_NESTING:
        raise PuzzleError(f"{what} is nested more than {MAX_NESTING} deep", place, Code.LIMIT)


def split_lines(text: str) -> list[str]:
    if text.count("\n") > MAX_LINES:
        raise PuzzleError(f"longer than the limit of {MAX_LINES:,} lines", code=Code.LIMIT)
    return text.split("\n")
