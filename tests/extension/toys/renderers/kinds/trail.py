from gridpress.model.grid import each_cell
from gridpress.renderers.drawing.grid import draw_grid
from gridpress.renderers.kinds import KindRenderer
from gridpress.renderers.pdf.content.sheets import Content


class TrailRenderer(KindRenderer):
    name_key = "untitled"
    description_key = "summary"
    script_name = "trail"

    def figures(self, puzzle):
        return f"a trail of {puzzle.height} rows"

    def draw(self, puzzle, look, letters):
        return draw_grid(puzzle, {(0, n): c.solution for n, c in enumerate(puzzle.grid[0])}, look)

    def draw_key(self, puzzle, look):
        return draw_grid(puzzle, {at: cell.solution for at, cell in each_cell(puzzle.grid)}, look)

    def printed(self, puzzle, design, locale, title):
        return Content(puzzle, design, locale, title)

    def page_values(self, puzzle, locale):
        return {"data": {"start": [cell.solution for cell in puzzle.grid[0]]}}


RENDERER = TrailRenderer()
