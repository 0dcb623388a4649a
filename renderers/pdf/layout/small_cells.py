"""Says when a grid has had to be printed too small to use, and what paper would do."""

from math import ceil

from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.renderers.paper import MM, parse_paper
from gridpress.renderers.pdf.content.blocks import Picture, Sheet
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.layout.typesetter import Figure, Page

# At the second, printed letters are of about 6 points.
_LEAST_TO_WRITE_IN, _LEAST_TO_READ = 4.5 * MM, 3 * MM
# Its letters are of about 5 points, as a newspaper's are.
_LEAST_IN_A_BOXED_KEY = 2.2 * MM
_PAPERS = ("A4", "A3", "Tabloid")
# Larger paper has wider margins and a taller heading, and a book has a gutter and running heads.
_ROOM_BESIDE, _ROOM_ABOVE_AND_BELOW = 25 * MM, 65 * MM


def check_cells(sheet: Sheet, first: Page, design: Design, notes: Notes) -> None:
    """`first` is the sheet's first page."""
    if (figure := too_small_grid(sheet, first, design)) and sheet.grid:
        cell, (least, use) = figure.width / sheet.grid.columns, _least_cell(sheet, design)
        notes.warn(
            Code.SMALL_CELLS,
            f"the grid's cells are {int(10 * cell / MM) / 10} mm wide, too small to {use}; "
            f"--paper {_paper_for(sheet.grid, least, figure.y, design)} has room for them",
        )


def too_small_grid(sheet: Sheet, first: Page, design: Design) -> Figure | None:
    figure = next((x for x in first if isinstance(x, Figure) and x.kind == "grid"), None)
    if figure and sheet.grid and figure.width / sheet.grid.columns < _least_cell(sheet, design)[0]:
        return figure
    return None


def _least_cell(sheet: Sheet, design: Design) -> tuple[float, str]:
    """And what a smaller one is too small to do."""
    if not sheet.is_written_on:
        is_boxed_key = design.options.solution == "only" and (design.options.fit or design.is_tiny)
        return _LEAST_IN_A_BOXED_KEY if is_boxed_key else _LEAST_TO_READ, "read"
    if sheet.least_cell > _LEAST_TO_WRITE_IN:
        return sheet.least_cell, "read their clues"
    return _LEAST_TO_WRITE_IN, "write in"


def _paper_for(grid: Picture, cell: float, heading: float, design: Design) -> str:
    width = grid.columns * cell + 2 * design.margin + _ROOM_BESIDE
    height = grid.rows * cell + 2 * design.margin + max(_ROOM_ABOVE_AND_BELOW, 2 * heading)
    if design.options.landscape:
        width = max(width, height)
    for name in _PAPERS:
        across, down = sorted(parse_paper(name), reverse=design.options.landscape)
        if across >= width and down >= height and across * down > design.width * design.height:
            return name
    sides = (max(width, design.width), max(height, design.height))
    return "x".join(str(10 * ceil(side / MM / 10)) for side in sides) + "mm"
