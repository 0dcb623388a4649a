"""Chooses the columns, the grid's size and the type size for one sheet.

It tries every shape of page, finds by bisection the largest type that fits each, and scores them.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count, takewhile
from math import log
from typing import NamedTuple

from gridpress.renderers.pdf.content.blocks import Picture
from gridpress.renderers.pdf.design import Limits, Scale
from gridpress.renderers.pdf.layout.flow import Column, Frame, flow, stack_height
from gridpress.renderers.pdf.layout.pieces import Piece

_SIZE_STEP = 0.25
_NARROWEST_COLUMN_IN_EMS = 10.5
# Large type gives up some ems a line, once its column is this many points wide.
_AMPLE_COLUMN, _NARROWEST_COLUMN_OF_LARGE_TYPE_IN_EMS = 150, 9
_WIDEST_COLUMN_IN_EMS = 34
# A grid with a row of its own may be this much smaller than there is room for.
_SHRINKINGS = (1, 0.92, 0.84, 0.76, 0.68, 0.6)
# The weights of the score. A cell that is e (2.7) times as large adds 1 to it.
_WORTH_OF_TYPE = 1.15
_COST_OF_BEING_UNDER_COMFORTABLE = 0.6
_COST_OF_A_WRAPPED_LINE = 0.16
_COST_OF_BARE_PAPER = 0.7
_WORTH_OF_A_COLUMN_A_LIST = 0.12
_WORTH_OF_A_LIST_BELOW = 0.2
# Past this many times the comfortable size, type or a cell gains little by growing.
_AMPLE, _WORTH_PAST_AMPLE = 1.25, 0.25
_MOST_AIR_IN_EMS = 0.5
_MOST_FEATHERING_IN_EMS = 0.22


def gutter_for(size: float) -> float:
    """Between columns of type of that size."""
    return min(1.35 * size, max(0.85 * size, 15))


class Problem(NamedTuple):
    """Lengths are in points, from the top left of the page's type area."""

    width: float
    top: float
    later_top: float
    bottom: float
    grid: Picture | None
    set_text: Callable[[float, float], list[Piece]]
    """The text, for a column's width and a type size."""
    type_size: Limits
    cell: Limits
    grid_on_left: bool = False
    columns: int = 0
    """0 leaves them, and the space between clues, to the solver."""
    grid_alone: bool = False
    narrowest: float = 0
    has_grid_above: bool = False
    least_column: float = 0
    scale: Scale | None = None
    """Leaves only the columns to choose."""

    @property
    def narrowest_in_ems(self) -> float:
        usual = min(_NARROWEST_COLUMN_IN_EMS, _AMPLE_COLUMN / self.type_size.least)
        return self.narrowest or max(usual, _NARROWEST_COLUMN_OF_LARGE_TYPE_IN_EMS)

    @property
    def gutter(self) -> float:
        return gutter_for(self.type_size.comfortable)

    @property
    def largest_cell(self) -> float:
        if not (grid := self.grid):
            return 0
        return min(
            self.width / grid.columns, (self.bottom - self.top) / grid.rows, grid.largest_cell
        )

    @property
    def sizes(self) -> Limits:
        """Those that the type may have."""
        return Limits(*[self.scale.size] * 3) if self.scale else self.type_size

    def span(self, spanned: int, columns: int) -> float:
        return (self.width + self.gutter) * spanned / columns - self.gutter


class Shape(NamedTuple):
    columns: int
    spanned: int
    """How many of them the grid stands over."""
    cell: float


class Layout(NamedTuple):
    pages: int
    size: float
    cell: float
    grid_x: float
    columns: list[Column]


class Survey(NamedTuple):
    """What a sheet allows, for choosing a scale that it has to share with others."""

    pages: int
    scales: list[Scale]
    """For each shape of page that is enough, its cell and its largest type."""
    largest_cell: float


def survey(problem: Problem, least_pages: int = 1) -> Survey:
    pages, fitting = _Solver(problem).fitting(least_pages)
    scales = [Scale(size, shape.cell) for shape, size in fitting]
    return Survey(pages, scales, problem.largest_cell)


def solve(problem: Problem) -> Layout:
    """The fewest pages, and on those the best trade between type, cells and a full page."""
    return _Solver(problem).solve()


class _Solver:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.full = problem.bottom - problem.later_top
        self._pieces = cache(lambda n, size: problem.set_text(problem.span(1, n), size))

    def fitting(self, least_pages: int = 1) -> tuple[int, list[tuple[Shape, float]]]:
        """The fewest pages, and each shape that keeps to them with its largest type."""
        least = self.problem.sizes.least
        needs = {shape: _page_count(self._flow(shape, least)) for shape in self._shapes()}
        pages = max(min(needs.values()), least_pages)
        enough = (shape for shape, needed in needs.items() if needed <= pages)
        return pages, [(shape, self._largest_size(shape, pages)) for shape in enough]

    def solve(self) -> Layout:
        least, (pages, fitting) = self.problem.sizes.least, self.fitting()
        # Two-column shapes are also tried in smaller type, which may give each list its own column.
        fitting += [
            (shape, size - step * _SIZE_STEP)
            for shape, size in fitting
            for step in range(1, 7)
            if shape.columns == shape.spanned == 2 and size - step * _SIZE_STEP >= least
        ]
        shape, size = max(fitting, key=lambda each: self._merit(each[0], each[1], pages))
        columns = self._one_list_a_column(shape, size, pages) or self._even(shape, size, pages)
        left, width = self._grid_span(shape)
        grid_width = shape.cell * self.problem.grid.columns if self.problem.grid else 0
        return Layout(pages, size, shape.cell, left + (width - grid_width) / 2, columns)

    def _shapes(self) -> Iterator[Shape]:
        problem = self.problem
        narrowest = max(problem.narrowest_in_ems * problem.sizes.least, problem.least_column)
        most = max(1, int(problem.width / narrowest))
        widest = 1.5 * problem.narrowest or _WIDEST_COLUMN_IN_EMS
        fewest = min(most, 1 + int(problem.width / (widest * problem.type_size.most)))
        for columns in [problem.columns] if problem.columns else range(fewest, most + 1):
            if problem.grid is None:
                yield Shape(columns, columns, 0)
                continue
            for spanned in range(columns if problem.has_grid_above else 1, columns + 1):
                room = problem.span(spanned, columns) / problem.grid.columns
                cells = self._cells(min(room, problem.largest_cell), may_shrink=spanned == columns)
                yield from (Shape(columns, spanned, cell) for cell in cells)

    def _cells(self, most: float, *, may_shrink: bool) -> list[float]:
        problem = self.problem
        least = min(problem.cell.least, problem.largest_cell * 0.999)
        if problem.scale:
            cell = min(problem.scale.cell, problem.largest_cell)
            return [cell] if cell <= most + 1e-6 else []
        cells = [most * each for each in _SHRINKINGS] if may_shrink else [most]
        return [each for each in cells if each >= least]

    def _grid_span(self, shape: Shape) -> tuple[float, float]:
        width = self.problem.span(shape.spanned, shape.columns)
        return 0 if self.problem.grid_on_left else self.problem.width - width, width

    def _frames(self, shape: Shape) -> Iterator[Frame]:
        problem, width = self.problem, self.problem.span(1, shape.columns)
        below = problem.top + (
            problem.grid.rows * shape.cell + problem.gutter if problem.grid else 0
        )
        first = 0 if problem.grid_on_left else shape.columns - shape.spanned
        for page in count(1 if problem.grid_alone else 0):
            for index in range(shape.columns):
                is_under = first <= index < first + shape.spanned
                top = problem.later_top if page else below if is_under else problem.top
                yield Frame(page, index * (width + problem.gutter), top, width, problem.bottom)

    def _flow(self, shape: Shape, size: float) -> list[Column]:
        return flow(self._pieces(shape.columns, size), self._frames(shape), self.full) or []

    def _flow_within(
        self, shape: Shape, size: float, pages: int, air: float = 0, lift: float = 0
    ) -> list[Column] | None:
        """`lift` raises the foot of the last page."""
        frames = (
            frame._replace(bottom=frame.bottom - lift)
            if lift and frame.page == pages - 1
            else frame
            for frame in takewhile(lambda frame: frame.page < pages, self._frames(shape))
        )
        return flow(self._pieces(shape.columns, size), frames, self.full, air)

    def _largest_size(self, shape: Shape, pages: int) -> float:
        least, _, most = self.problem.sizes
        most = min(most, self.problem.span(1, shape.columns) / self.problem.narrowest_in_ems)
        sizes = [
            least + n * _SIZE_STEP for n in range(max(int((most - least) / _SIZE_STEP), 0) + 1)
        ]
        return _last_that_fits(sizes, lambda size: self._flow_within(shape, size, pages))

    def _merit(self, shape: Shape, size: float, pages: int) -> float:
        problem, pieces = self.problem, self._pieces(shape.columns, size)
        wrapped = sum(min(len(each.heights) - 1, 4) for each in pieces) / max(len(pieces), 1)
        merit = worth_of_type(size, problem.type_size) - _COST_OF_A_WRAPPED_LINE * wrapped
        if self._one_list_a_column(shape, size, pages):
            merit += _WORTH_OF_A_COLUMN_A_LIST
        if problem.narrowest and shape.spanned == shape.columns:
            merit += _WORTH_OF_A_LIST_BELOW
        used = stack_height(pieces) * problem.width / shape.columns
        if problem.grid:
            merit += worth(shape.cell, problem.cell)
            used += shape.cell**2 * problem.grid.columns * problem.grid.rows
        paper = problem.width * (problem.bottom - problem.top + (pages - 1) * self.full)
        return merit - _COST_OF_BARE_PAPER * (1 - used / paper)

    def _even(self, shape: Shape, size: float, pages: int) -> list[Column]:
        """Spare room goes between the clues, and then the columns end level."""
        airs = [
            _MOST_AIR_IN_EMS * size * step / 8 for step in range(1 if self.problem.columns else 9)
        ]
        air = _last_that_fits(airs, lambda each: self._flow_within(shape, size, pages, each))
        lift = _last_that_fits(
            range(0, int(self.full), 2),
            lambda each: self._flow_within(shape, size, pages, air, each),
        )
        columns = self._flow_within(shape, size, pages, air, lift) or []
        # Items of one line should lie level from column to column.
        most = (
            0 if self.problem.columns or self.problem.narrowest else _MOST_FEATHERING_IN_EMS * size
        )
        return [_feathered(each, most) for each in columns if each.pieces]

    def _one_list_a_column(self, shape: Shape, size: float, pages: int) -> list[Column]:
        """Across on the left and Down on the right, if the two are of much the same length."""
        pieces = self._pieces(shape.columns, size)
        starts = [index for index, piece in enumerate(pieces) if piece.role.tag == "h2"][:2]
        if pages > 1 or starts[:1] != [0] or not len(starts) == shape.columns == shape.spanned == 2:
            return []
        lists = [pieces[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]
        columns = list(map(Column, self._frames(shape), lists))
        heights = [each.height for each in columns]
        spare = columns[0].frame.bottom - columns[0].frame.top - max(heights)
        air = min(_MOST_AIR_IN_EMS * size, spare / max(map(len, lists)))
        is_even = spare >= 0 and min(heights) > 0.6 * max(heights)
        return [each._replace(air=air) for each in columns] if is_even else []


def worth_of_type(size: float, limits: Limits) -> float:
    return _WORTH_OF_TYPE * worth(size, limits)


def worth(size: float, limits: Limits) -> float:
    excess = max(log(size / (_AMPLE * limits.comfortable)), 0)
    discomfort = _COST_OF_BEING_UNDER_COMFORTABLE if size < limits.comfortable else 0
    return log(size) - (1 - _WORTH_PAST_AMPLE) * excess - discomfort


def _page_count(columns: list[Column]) -> int:
    return columns[-1].frame.page + 1 if columns else 1


def _last_that_fits(values: Sequence[float], attempt: Callable[[float], object]) -> float:
    """By bisection. The first value is known to fit, so it is never tried."""
    return values[bisect_left(values, True, 1, key=lambda each: attempt(each) is None) - 1]


def _feathered(column: Column, most: float) -> Column:
    """Vertical justification: a column that falls just short is spaced out to reach the foot."""
    spare = column.frame.bottom - column.frame.top - column.height
    extra = spare / max(len(column.pieces) - 1, 1)
    is_slight = 0 < extra <= most
    return column._replace(air=column.air + extra) if is_slight else column
