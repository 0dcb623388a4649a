"""Lays many small keys out, centred and in rows. One with much to say has a row of its own."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from statistics import median_low
from typing import NamedTuple

from gridpress.model.text import NO_TEXT, RichText, join
from gridpress.renderers.pdf.content.blocks import Block, Role
from gridpress.renderers.pdf.content.sheets import HEADING
from gridpress.renderers.pdf.layout.flow import Column, Frame, flow, stack_height
from gridpress.renderers.pdf.layout.page_top import Top
from gridpress.renderers.pdf.layout.pieces import Piece
from gridpress.renderers.pdf.layout.solver import gutter_for
from gridpress.renderers.pdf.layout.typesetter import Page, Typesetter

_CAPTION = HEADING._replace(align="center", scale=1.05)
_REFERENCE = Role("reference", gap=0, align="center")
# In ems of the least type size. The letters in a cell come out at about three quarters of it.
_USUAL_LEAST_CELL, _VERY_LEAST_CELL = 1.2, 0.92
_MOST_COLUMNS = 3
_FEW_KEYS, _MOST_GROWTH, _FILLED_SHARE_OF_A_COLUMN = 6, 1.3, 0.92
_NARROWEST_COLUMN_IN_EMS, _WIDTH_FOR_A_ONE_LINE_CAPTION_IN_EMS = 15, 24
# Of its column's width. With more text than this, a key would leave a hole under its neighbours.
_TALLEST_TEXT_IN_A_ROW = 0.45
# Of the page's height.
_LEAST_ROOM_TO_START_IN = 0.4


class Key(NamedTuple):
    caption: RichText
    continued: RichText
    """Its caption on any later page."""
    body: Sequence[Block]
    width: float
    """Of its grid, in cells."""
    reference: RichText = NO_TEXT
    """Says where its puzzle is."""
    link: int = 0


class KeyLayout:
    def __init__(
        self, keys: Sequence[Key], setter: Typesetter, top: Top, *, are_versions: bool = False
    ) -> None:
        """`top` heads the first page. A class's versions share a cell size."""
        self.setter, self.size = setter, setter.design.type_size.comfortable
        self.gutter, self.gap = gutter_for(self.size), min(1.6 * self.size, 18)
        self.pages: list[Page] = [list(top.page)]
        self.starts: list[int] = []
        """The index of each key's first page."""
        self._are_versions = are_versions
        self._top = self._y = top.height
        self._height = setter.height - top.height
        self._usual_columns = median_low(map(self._most_columns, keys))
        if are_versions:
            keys = self._at_one_scale(keys)
        for (columns, is_short), run in groupby(keys, key=self._placing):
            if is_short:
                self._place_in_rows(list(run), columns)
            else:
                for key in run:
                    self._place_alone(key, columns)

    def _at_one_scale(self, keys: Sequence[Key]) -> list[Key]:
        """With room between them, and larger if they are few."""
        if len(keys) <= _FEW_KEYS:
            self._usual_columns = min(self._usual_columns, 2)
        room = _FILLED_SHARE_OF_A_COLUMN * self._width(self._usual_columns)
        pictures = [block.picture for key in keys for block in key.body if block.picture]
        cells = (min(room / each.columns, _MOST_GROWTH * each.largest_cell) for each in pictures)
        cell = min(cells, default=0)

        def scaled(block: Block) -> Block:
            picture = block.picture and block.picture._replace(largest_cell=cell)
            return block._replace(picture=picture)

        return [key._replace(body=list(map(scaled, key.body))) for key in keys]

    def _most_columns(self, key: Key) -> int:
        least = self.setter.design.type_size.least
        narrowest = max(key.width * _USUAL_LEAST_CELL + 1.5, _NARROWEST_COLUMN_IN_EMS) * least
        return max(1, min(_MOST_COLUMNS, int(self.setter.width / narrowest)))

    def _placing(self, key: Key) -> tuple[int, bool]:
        """How many columns it is set in, and whether it keeps to one of them."""
        columns = min(self._most_columns(key), self._usual_columns)
        width = self._width(columns)
        most = min(_TALLEST_TEXT_IN_A_ROW * width, self._height / 5)
        return columns, self._text_height(key, width) <= most

    def _place_in_rows(self, keys: list[Key], columns: int) -> None:
        width = self._width(columns)
        tallest = {
            cells: self._tallest_grid([key for key in keys if key.width == cells], width)
            for cells in {key.width for key in keys}
        }
        for start in range(0, len(keys), columns):
            row = [
                self._tile(key, width, tallest[key.width]) for key in keys[start : start + columns]
            ]
            height = max(map(stack_height, row))
            if self._y + height > self.setter.height + 0.01:
                self._turn_page()
            x = (columns - len(row)) * (width + self.gutter) / 2
            for index, pieces in enumerate(row):
                left = x + index * (width + self.gutter)
                self.pages[-1].append(self.setter.column(pieces, self._y, width, left))
                self.starts.append(len(self.pages) - 1)
            self._y += height + self.gap

    def _tallest_grid(self, keys: list[Key], width: float) -> float:
        """A little less than they would take, if that gets another row on the page."""
        tiles = [self._tile(key, width, self._height) for key in keys]
        grids = [[each for each in tile if each.paragraph.block.picture] for tile in tiles]
        beside = max(stack_height(t) - stack_height(g) for t, g in zip(tiles, grids, strict=True))
        natural = max(map(stack_height, grids))
        rows = int((self._height + self.gap) / (natural + beside + self.gap)) + 1
        shrunk = (self._height + self.gap) / rows - self.gap - beside
        pictures = (piece.paragraph.block.picture for each in grids for piece in each)
        cells = max((each.rows for each in pictures if each), default=1)
        is_legible = shrunk / cells >= _VERY_LEAST_CELL * self.setter.design.type_size.least
        may_shrink = is_legible and shrunk > 0.7 * natural and not self._are_versions
        return shrunk if rows == 1 or may_shrink else natural

    def _place_alone(self, key: Key, columns: int) -> None:
        setter, width = self.setter, self._width(columns)
        # Over several columns, it stands above its grid.
        role = _CAPTION if columns == 1 else _CAPTION._replace(align="start")
        caption = self._caption(key, setter.width, role)
        again = setter.one_line(Block(role, key.continued), setter.width, self.size)
        body = setter.stack(key.body, width, self.size, 0.45 * self._height)
        lead = stack_height(caption) + 0.5 * self.size
        room = setter.height - self._y - lead
        is_whole = flow(body, self._frames(columns, [(0, room)]), setter.height) is not None
        if not is_whole and room < max(_LEAST_ROOM_TO_START_IN * setter.height, body[0].height):
            self._turn_page()
        self.starts.append(len(self.pages) - 1)
        self.pages[-1].append(setter.column(caption, self._y))
        placed = self._level(body, columns, self._y + lead, stack_height(again) + 0.5 * self.size)
        for page, group in groupby(placed, key=lambda column: column.frame.page):
            if page:
                self._turn_page()
                self.pages[-1].append(setter.column(again, 0))
            for column in group:
                self.pages[-1].append(
                    setter.column(column.pieces, column.frame.top, width, column.frame.x)
                )
                self._y = max(self._y, column.frame.top + column.height + self.gap)

    def _level(self, body: list[Piece], columns: int, top: float, later_top: float) -> list[Column]:
        """On the fewest pages, with the columns of the last as short as they can be."""
        bottom = self.setter.height

        def attempt(pages: int, lift: float) -> list[Column] | None:
            spans = [(top, bottom), *[(later_top, bottom)] * (pages - 1)]
            spans[-1] = spans[-1][0], bottom - lift
            return flow(body, self._frames(columns, spans), bottom - later_top)

        pages = next(each for each in count(1) if attempt(each, 0) is not None)
        lifts = range(0, int(bottom), 2)
        lift = lifts[bisect_left(lifts, True, 1, key=lambda each: attempt(pages, each) is None) - 1]
        return attempt(pages, lift) or []

    def _frames(self, columns: int, spans: list[tuple[float, float]]) -> Iterator[Frame]:
        """`spans` has the top and the bottom on each page."""
        width = self._width(columns)
        for page, (top, bottom) in enumerate(spans):
            for index in range(columns):
                yield Frame(page, index * (width + self.gutter), top, width, bottom)

    def _tile(self, key: Key, width: float, tallest: float) -> list[Piece]:
        body = [
            each._replace(role=each.role._replace(align="center")) if not each.label else each
            for each in key.body
        ]
        return self._caption(key, width) + self.setter.stack(body, width, self.size, tallest)

    def _caption(self, key: Key, width: float, role: Role = _CAPTION) -> list[Piece]:
        setter = self.setter
        reference = Block(_REFERENCE._replace(align=role.align), key.reference, link=key.link)
        under = (
            setter.stack([reference], width, setter.design.type_size.least) if key.reference else []
        )
        if not under or width < _WIDTH_FOR_A_ONE_LINE_CAPTION_IN_EMS * self.size:
            return setter.one_line(Block(role, key.caption), width, self.size) + under
        room = width - (under[0].paragraph.extent.whole + 1.2) * self.size
        (name,) = setter.one_line(Block(HEADING._replace(scale=1), key.caption), room, self.size)
        both = join(" · ", f"<b>{name.paragraph.block.text}</b>", key.reference)
        role = role._replace(scale=1, style=_REFERENCE.style)
        return setter.stack([Block(role, both, link=key.link)], width, self.size)

    def _text_height(self, key: Key, width: float) -> float:
        text = [block for block in key.body if not block.picture]
        return stack_height(self.setter.stack(text, width, self.size))

    def _width(self, columns: int) -> float:
        return (self.setter.width + self.gutter) / columns - self.gutter

    def _turn_page(self) -> None:
        if self._y > (self._top if len(self.pages) == 1 else 0):
            self.pages.append([])
            self._y = 0
