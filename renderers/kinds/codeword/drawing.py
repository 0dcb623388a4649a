"""Draws a codeword: its grid, then the key of numbers, then the alphabet to strike off."""

from collections.abc import Iterator, Mapping
from math import ceil

from gridpress.model.colours import BLACK
from gridpress.model.grid import VOID, Cell, Position, wrapped
from gridpress.model.kinds.codeword import key_cells
from gridpress.model.puzzle import Puzzle
from gridpress.model.ties import with_ties_filled
from gridpress.renderers.drawing.grid import draw_grid
from gridpress.renderers.drawing.letters import as_solved, solution_letters
from gridpress.renderers.drawing.svg import UNIT, Drawing, Look, Text, paths, stacked, text_width
from gridpress.renderers.kinds.codeword.alphabet import alphabet_of

_USUAL_KEY_COLUMNS = 13
_GAP = 0.45
_ALPHABET_ROW_HEIGHT, _ALPHABET_SIZE, _LETTERS_UNDER_A_CELL = 0.55, 17, 2
# The numbers are the whole puzzle, so they are larger than a crossword's.
_LEAST_NUMBER_SIZE = 13


def draw_codeword(puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Drawing:
    puzzle = with_ties_filled(puzzle)
    used = {puzzle.cell(at).solution for at in key_cells(puzzle).values() if puzzle.cell(at).given}
    alphabet = _alphabet(alphabet_of(puzzle), {*used, *letters.values()}, _key_columns(puzzle))
    return stacked([*_grid_and_key(puzzle, look, letters), alphabet], _GAP)


def draw_solved(puzzle: Puzzle, look: Look) -> Drawing:
    puzzle = as_solved(with_ties_filled(puzzle))
    return stacked(list(_grid_and_key(puzzle, look, solution_letters(puzzle))), _GAP)


def _grid_and_key(puzzle: Puzzle, look: Look, letters: Mapping[Position, str]) -> Iterator[Drawing]:
    if look.label_size:
        look = look._replace(label_size=max(look.label_size, _LEAST_NUMBER_SIZE))
    yield draw_grid(puzzle, letters, look)
    written = {puzzle.cell(at).label: letter for at, letter in letters.items() if letter}
    cells = []
    for label, position in key_cells(puzzle).items():
        cell = puzzle.cell(position)
        letter = cell.solution if cell.given else written.get(label, "")
        cells.append(Cell(solution=letter, label=label, given=bool(letter)))
    if cells:
        yield draw_grid(Puzzle(grid=wrapped(cells, _key_columns(puzzle), VOID)), {}, look)


def _key_columns(puzzle: Puzzle) -> int:
    """As few rows as the grid's width allows, filled evenly."""
    count = len(key_cells(puzzle)) or _USUAL_KEY_COLUMNS
    return ceil(count / ceil(count / max(puzzle.width, _USUAL_KEY_COLUMNS)))


def _alphabet(letters: list[str], used: set[str], key_columns: int) -> Drawing:
    columns = max(key_columns, _USUAL_KEY_COLUMNS)
    rows = ceil(len(letters) / (_LETTERS_UNDER_A_CELL * columns))
    in_a_row = ceil(len(letters) / rows) if rows else 1
    step, texts, strokes = UNIT * columns / in_a_row, [], []
    for index, letter in enumerate(letters):
        row, column = divmod(index, in_a_row)
        x, y = (column + 0.5) * step, (row + 0.7) * _ALPHABET_ROW_HEIGHT * UNIT
        size = min(_ALPHABET_SIZE, 0.9 * step / text_width(letter))
        texts.append(Text(x, y, size, BLACK, letter, "middle"))
        if letter in used:
            strokes.append(f"M{x - 8:.1f} {y + 2:.1f}l16 -15")
    struck = paths(f'fill="none" stroke="{BLACK}" stroke-width="1.8"', strokes)
    return Drawing(columns, rows * _ALPHABET_ROW_HEIGHT, [*texts, *struck])
