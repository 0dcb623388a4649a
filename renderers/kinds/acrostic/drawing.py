"""Draws an acrostic's quotation, and the numbered blanks of an answer."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from msgspec.structs import replace

from gridpress.model.colours import BLACK
from gridpress.model.grid import Cell, Corner, Mark, Position
from gridpress.model.kinds.acrostic import USUAL_COLUMNS, Acrostic, quotation_grid
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.grid import draw_grid
from gridpress.renderers.drawing.svg import UNIT, Drawing, Look, Text, paths, text_width

_FEWEST_COLUMNS, _USUAL_ASPECT = 12, 3
_BLANK_HEIGHT, LINE_DEPTH, _BLANK_MARGIN = 1.45, 0.9, 3.5
_NUMBER_SIZE = 17


def written_cells(acrostic: Acrostic, letters: Mapping[Position, str]) -> dict[Position, Cell]:
    """The quotation's cells as they are shown, with `letters` or a given letter as if given."""
    puzzle = acrostic.puzzle
    shown = {acrostic.quotation_cell(at): each for at, each in letters.items() if each}
    owners = {at: puzzle.clue(ref).label for ref, path in acrostic.answers.items() for at in path}
    # Numbers of our own would clash with any that the file has.
    is_numbered = any(puzzle.cell(position).label for position in acrostic.letters)
    cells = {}
    for number, position in enumerate(sorted(acrostic.letters), 1):
        cell, owner = puzzle.cell(position), owners.get(position)
        letter = cell.solution if cell.given else shown.get(position, "")
        cells[position] = replace(
            cell,
            solution=letter,
            given=bool(letter),
            label=cell.label if is_numbered else str(number),
            marks=cell.marks or ((Mark(Corner.TOP_RIGHT, owner),) if owner else ()),
        )
    signs = (position for word in acrostic.words for position in word if position not in cells)
    return cells | {position: puzzle.cell(position) for position in signs}


def draw_quotation(
    acrostic: Acrostic,
    look: Look,
    letters: Mapping[Position, str],
    most_columns: int = USUAL_COLUMNS,
) -> Drawing:
    """In rows that are as even as may be."""
    cells = written_cells(acrostic, letters)
    words = [[_unjoined(cells[at]) for at in word] for word in acrostic.words] or [[Cell()]]
    length = sum(len(word) + 1 for word in words) - 1
    most_columns = min(most_columns, ceil(sqrt(_USUAL_ASPECT * length)))
    columns = max(ceil(length / ceil(length / most_columns)), min(length, _FEWEST_COLUMNS))
    return draw_grid(Puzzle(grid=quotation_grid(words, columns)), {}, look)


def blanks_extent(count: int, columns: int) -> tuple[float, float]:
    return columns, ceil(count / columns) * _BLANK_HEIGHT


def draw_blanks(cells: Sequence[Cell], columns: int, look: Look) -> Drawing:
    """A line for each letter, with its number under it."""
    lines, texts = [], []
    for index, cell in enumerate(cells):
        row, column = divmod(index, columns)
        x, y = column * UNIT, (row * _BLANK_HEIGHT + LINE_DEPTH) * UNIT
        lines.append(f"M{x + _BLANK_MARGIN:g} {y:g}h{UNIT - 2 * _BLANK_MARGIN:g}")
        size = min(max(_NUMBER_SIZE, look.label_size), (UNIT - 4) / text_width(cell.label))
        texts.append(Text(x + UNIT / 2, y + 3 + 0.7 * size, size, BLACK, cell.label, "middle"))
        if cell.given:
            size = min(look.letter_size + 4, (UNIT - 4) / text_width(cell.solution))
            texts.append(Text(x + UNIT / 2, y - 5, size, BLACK, cell.solution, "middle"))
    stroke = f'fill="none" stroke="{BLACK}" stroke-width="{1.3 * look.line:.3g}"'
    return Drawing(*blanks_extent(len(cells), columns), [*paths(stroke, lines), *texts])


def _unjoined(cell: Cell) -> Cell:
    """Less what depends on its neighbours, which change as the rows do."""
    return replace(cell, bars=(), hidden_bars=(), word_breaks=(), diagramless=False)
