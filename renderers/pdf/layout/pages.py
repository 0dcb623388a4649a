"""Puts a sheet's header, grid, text and small print on pages."""

from collections.abc import Sequence
from typing import NamedTuple

from gridpress.renderers.drawing.svg import Drawing
from gridpress.renderers.paper import MM
from gridpress.renderers.pdf.content.blocks import Block, Sheet
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.layout.flow import Column, Frame, stack_height
from gridpress.renderers.pdf.layout.metrics import Metrics
from gridpress.renderers.pdf.layout.pieces import Piece, in_parts, measure_blocks, set_pieces
from gridpress.renderers.pdf.layout.solver import Problem, solve

_BADGE_SIDE = 17 * MM
_RULE_GAP = 0.55
# Of the page's height. Whatever is taller joins the columns instead.
_TALLEST_HEADER, _TALLEST_PREAMBLE, _TALLEST_FOOTER, _TALLEST_CLOSING = 0.2, 0.2, 0.06, 0.25


class Figure(NamedTuple):
    kind: str
    x: float
    y: float
    width: float
    height: float
    picture: Drawing | str = ""
    """A drawing, or SVG."""


Page = list[Column | Figure]
"""In reading order, placed from the top left of the type area."""


class Leaf(NamedTuple):
    """A page, and where its type area lies on the paper."""

    page: Page
    left: float
    top: float


class Typesetter(NamedTuple):
    design: Design
    metrics: Metrics
    width: float
    height: float

    @property
    def display_size(self) -> float:
        """What the header is sized by, as it is set before the clues' size is known."""
        return max(self.design.type_size.least, min(10.5, self.width / 40))

    def stack(self, blocks: Sequence[Block], width: float, size: float) -> list[Piece]:
        paragraphs = measure_blocks(blocks, self.metrics)
        return set_pieces(paragraphs, width, self.height, size, self.metrics)

    def column(self, pieces: list[Piece], top: float, width: float = 0) -> Column:
        return Column(Frame(0, 0, top, width or self.width, self.height), pieces)

    def pages(self, sheet: Sheet) -> list[Page]:
        first, top, before = self._top(sheet)
        small_print = self.stack(sheet.footer, self.width, self.design.type_size.least)
        foot = stack_height(small_print)
        is_at_foot = 0 < foot <= _TALLEST_FOOTER * self.height
        reminder = [
            each.split(1)[0] for each in self.stack(sheet.reminder, self.width, self.display_size)
        ]
        later, later_top = self._ruled([self.column(reminder, 0)], stack_height(reminder))
        text = measure_blocks(
            [*before, *sheet.text, *(() if is_at_foot else sheet.footer)], self.metrics
        )
        bottom = self.height - (foot + 0.6 * self.display_size) if is_at_foot else self.height
        closing = self.stack(sheet.closing, self.width, self.display_size)
        gap = 1.4 * self.display_size
        if stack_height(closing) > _TALLEST_CLOSING * self.height:
            text, closing = [*text, *measure_blocks(sheet.closing, self.metrics)], []
        if closing:
            bottom -= stack_height(closing) + gap
        problem = Problem(
            self.width,
            top,
            later_top,
            bottom,
            sheet.grid,
            lambda width, size: in_parts(
                set_pieces(text, width, 0.7 * (bottom - later_top), size, self.metrics)
            ),
            self.design.type_size,
            self.design.cell._replace(least=max(self.design.cell.least, sheet.least_cell)),
            self.design.options.grid == "left",
            sheet.columns,
            sheet.grid_alone,
            sheet.narrowest,
            sheet.has_grid_above,
        )
        layout = solve(problem)
        pages = [first, *(list(later) for _ in range(layout.pages - 1))]
        if grid := sheet.grid:
            width, height = grid.columns * layout.cell, grid.rows * layout.cell
            x = self._side(sheet, layout.grid_x, width)
            first.append(Figure("grid", x, top, width, height, grid.draw(layout.cell)))
        for column in layout.columns:
            x = self._side(sheet, column.frame.x, column.frame.width)
            pages[column.frame.page].append(column._replace(frame=column.frame._replace(x=x)))
        if closing:
            pages[-1].append(self.column(closing, max(map(_foot_of, pages[-1]), default=0) + gap))
        if is_at_foot:
            pages[-1].append(self.column(small_print, self.height - foot))
        return pages

    def _side(self, sheet: Sheet, x: float, width: float) -> float:
        return self.width - x - width if sheet.is_right_to_left else x

    def _top(self, sheet: Sheet) -> tuple[Page, float, list[Block]]:
        """What heads the first page, where it ends, and the blocks that were too tall for it."""
        size, badge = self.display_size, _BADGE_SIDE if sheet.badge else 0
        width, displaced = self.width - 1.2 * badge, []
        for scale in (1, 0.85, 0.7, 0.55):
            smaller = [
                b._replace(role=b.role._replace(scale=max(b.role.scale * scale, 1)))
                for b in sheet.header
            ]
            header = self.stack(smaller, width, size)
            if all(len(each.lines) <= 2 for each in header):
                break
        if stack_height(header) > _TALLEST_HEADER * self.height:
            header, displaced = [], smaller
        height = max(stack_height(header), badge)
        page: Page = [self.column(header, height - stack_height(header), width)]
        if badge:
            page.append(Figure("badge", self.width - badge, 0, badge, badge, sheet.badge))
        page, top = self._ruled(page, height)
        preamble = self.stack(
            sheet.preamble, self.width, max(0.95 * size, self.design.type_size.least)
        )
        if displaced or stack_height(preamble) > _TALLEST_PREAMBLE * self.height:
            return page, top, [*displaced, *sheet.preamble]
        if preamble:
            page.append(self.column(preamble, top - 0.2 * size))
            top += stack_height(preamble) + 0.7 * size
        return page, top, []

    def _ruled(self, page: Page, height: float) -> tuple[Page, float]:
        if not height:
            return [], 0
        y = height + _RULE_GAP * self.display_size
        return [*page, Figure("rule", 0, y, self.width, 1)], y + 1.1 * self.display_size


def _foot_of(item: Column | Figure) -> float:
    return item.height + (item.y if isinstance(item, Figure) else item.frame.top)
