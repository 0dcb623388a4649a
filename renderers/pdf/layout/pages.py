"""Puts a sheet's header, grid, text and small print on pages."""

from gridpress.renderers.pdf.content.blocks import Sheet
from gridpress.renderers.pdf.design import Scale
from gridpress.renderers.pdf.layout.flow import Column, stack_height
from gridpress.renderers.pdf.layout.page_top import reminder_of, top_of
from gridpress.renderers.pdf.layout.pieces import in_parts, set_pieces
from gridpress.renderers.pdf.layout.solver import Problem, Survey, solve, survey
from gridpress.renderers.pdf.layout.typesetter import Figure, Page, Typesetter

# Of the page's height. Whatever is taller joins the columns instead.
_TALLEST_FOOTER, _TALLEST_CLOSING = 0.06, 0.25


class SheetLayout:
    """The parts that go across the page are set first, and the solver gets the room between."""

    def __init__(self, sheet: Sheet, setter: Typesetter) -> None:
        self.sheet = sheet
        self.setter = setter = setter._replace(is_mirrored=sheet.is_right_to_left)
        self.top, self.later_top = top_of(sheet, setter), reminder_of(sheet, setter)
        blocks, size = [*self.top.displaced, *sheet.text], setter.display_size
        self.small_print = setter.stack(sheet.footer, setter.width, setter.design.type_size.least)
        if stack_height(self.small_print) > _TALLEST_FOOTER * setter.height:
            blocks, self.small_print = [*blocks, *sheet.footer], []
        self.closing = setter.stack(sheet.closing, setter.width, size)
        self.gap = min(1.4 * size, 15)
        if stack_height(self.closing) > _TALLEST_CLOSING * setter.height:
            blocks, self.closing = [*blocks, *sheet.closing], []
        self.text, self.bottom = setter.measure(blocks), setter.height
        if self.small_print:
            self.bottom -= stack_height(self.small_print) + 0.6 * size
        if self.closing:
            self.bottom -= stack_height(self.closing) + self.gap

    def survey(self, least_pages: int = 1) -> Survey:
        return survey(self._problem(None), least_pages)

    def pages(self, scale: Scale | None = None) -> list[Page]:
        setter, layout = self.setter, solve(self._problem(scale))
        first = list(self.top.page)
        pages = [first, *(list(self.later_top.page) for _ in range(layout.pages - 1))]
        if grid := self.sheet.grid:
            width, height = grid.columns * layout.cell, grid.rows * layout.cell
            x = setter.side(layout.grid_x, width)
            first.append(Figure("grid", x, self.top.height, width, height, grid.draw(layout.cell)))
        for column in layout.columns:
            x = setter.side(column.frame.x, column.frame.width)
            pages[column.frame.page].append(column._replace(frame=column.frame._replace(x=x)))
        if self.closing:
            top = max(map(_foot_of, pages[-1]), default=0) + self.gap
            pages[-1].append(setter.column(self.closing, top))
        if self.small_print:
            top = setter.height - stack_height(self.small_print)
            pages[-1].append(setter.column(self.small_print, top))
        return pages

    def _problem(self, scale: Scale | None) -> Problem:
        sheet, design, metrics = self.sheet, self.setter.design, self.setter.metrics
        tallest = 0.7 * (self.bottom - self.later_top.height)
        return Problem(
            self.setter.width,
            self.top.height,
            self.later_top.height,
            self.bottom,
            sheet.grid,
            lambda width, size: in_parts(set_pieces(self.text, width, tallest, size, metrics)),
            type_size=design.type_size,
            cell=design.cell._replace(least=max(design.cell.least, sheet.least_cell)),
            grid_on_left=design.options.grid == "left",
            columns=sheet.columns,
            grid_alone=sheet.grid_alone,
            narrowest=sheet.narrowest,
            has_grid_above=sheet.has_grid_above,
            least_column=sheet.least_column,
            scale=scale,
        )


def _foot_of(item: Column | Figure) -> float:
    return item.height + (item.y if isinstance(item, Figure) else item.frame.top)
