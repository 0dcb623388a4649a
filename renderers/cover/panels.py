"""Lays out the front, the back and the spine, each in points from its own trimmed corner."""

from typing import NamedTuple

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.model.text import RichText, escape
from gridpress.renderers.cover.geometry import BARCODE_INSET, BARCODE_SIZE, FOLD_PLAY, Box
from gridpress.renderers.cover.typesetting import SizedText, Typesetter
from gridpress.renderers.cover.wording import Wording
from gridpress.renderers.paper import INCH

LEAST_TYPE = 7
_LEAST_MARGIN, _LEAST_BAND_MARGIN = 0.375 * INCH, 0.25 * INCH
_LEAST_BLURB, _LEAST_LARGE_BLURB = 9, 14


class Placed(NamedTuple):
    set: SizedText
    box: Box


class Front(NamedTuple):
    texts: list[Placed]
    flash_bottom: float
    """Of the band at the top, or 0 if there is none."""
    tiles: Box | None
    heading_bottom: float
    """Under the title and the subtitle. The grid goes between here and the foot."""
    foot_top: float
    """Of the author's band, or the height of the page if there is none."""
    badge: list[SizedText]


class Back(NamedTuple):
    texts: list[Placed]
    card: Box | None
    """The white ground of the blurb."""
    free: Box
    """What is left between the text and the barcode."""


class Panels:
    def __init__(self, words: Wording, typesetter: Typesetter, size: tuple[float, float]) -> None:
        self.words, self.typesetter = words, typesetter
        self.width, self.height = size
        # A hundredth of the width, or of the width that a page on its side would have upright.
        self.unit = min(self.width, self.height / 1.42) / 100
        self.margin = max(_LEAST_MARGIN, 7.5 * self.unit)
        self.measure = self.width - 2 * self.margin

    def front(self) -> Front:
        words, unit = self.words, self.unit
        texts, flash_bottom, tiles, top = [], 0.0, None, self.margin + unit
        if words.flash:
            flash = self._fit(words.flash, "flash", (self.measure, 7.5 * unit), 5.5 * unit)
            texts.append(self._centred(flash, _LEAST_BAND_MARGIN))
            flash_bottom = texts[-1].box.bottom + 2.8 * unit
            top = flash_bottom + 5.5 * unit
        if words.tiles:
            side = min(7 * unit, self.measure / len(words.tiles))
            length = side * len(words.tiles)
            tiles = Box((self.width - length) / 2, top, length, side)
            top = tiles.bottom + 3.5 * unit
        room = (self.measure, (0.36 if words.subtitle else 0.41) * self.height - 0.75 * top)
        texts.append(self._centred(self._heading(words.title, "title", room, 20 * unit), top))
        if words.subtitle:
            most = min(5.4 * unit, 0.6 * texts[-1].set.size)
            subtitle = self._heading(words.subtitle, "subtitle", (self.measure, 14 * unit), most)
            texts.append(self._centred(subtitle, texts[-1].box.bottom + 2.5 * unit))
        heading_bottom, foot_top = texts[-1].box.bottom, self.height
        if words.author:
            author = self._heading(words.author, "author", (self.measure, 9 * unit), 5.2 * unit)
            texts.append(self._centred(author, self.height - _LEAST_BAND_MARGIN - author.height))
            foot_top = texts[-1].box.top - max(3.2 * unit, 0.8 * _LEAST_BAND_MARGIN)
        return Front(texts, flash_bottom, tiles, heading_bottom, foot_top, self._badge())

    def _badge(self) -> list[SizedText]:
        if not self.words.how_many:
            return []
        unit, plain = self.unit, RichText.from_plain
        parts = (
            self.typesetter.largest(plain(text), role, (width, 2 * most), LEAST_TYPE, most)
            for text, role, width, most in (
                (self.words.how_many, "count", 17 * unit, 11 * unit),
                (self.words.count_label, "count-label", 17 * unit, 3.8 * unit),
            )
        )
        fitted = list(filter(None, parts))
        return fitted if len(fitted) == 2 else []

    def back(self, blurb: RichText, *, is_large_print: bool) -> Back:
        words, unit, margin = self.words, self.unit, self.margin
        barcode_top = self.height - BARCODE_INSET - BARCODE_SIZE[1]
        if self.width < BARCODE_SIZE[0] + 2 * BARCODE_INSET or barcode_top < self.height / 2:
            raise PuzzleError(
                "the page is too small for a cover with a barcode; give a larger --paper",
                code=Code.COVER,
            )
        title = self._heading(words.title, "back-title", (self.measure, 18 * unit), 8.5 * unit)
        texts, card = [self._centred(title, margin + unit)], None
        top, bottom = texts[-1].box.bottom + 5 * unit, barcode_top - 4 * unit
        if blurb:
            padding = 5 * unit
            room = (self.measure - 2 * padding, bottom - top - 2 * padding)
            fitted = self._blurb(
                blurb, room, _LEAST_LARGE_BLURB if is_large_print else _LEAST_BLURB
            )
            texts.append(self._centred(fitted, top + padding))
            card = Box(margin, top, self.measure, fitted.height + 2 * padding)
            top = card.bottom + 5 * unit
        if words.publisher:
            width = self.width - margin - BARCODE_SIZE[0] - 2 * BARCODE_INSET
            name = self._fit(words.publisher, "publisher", (width, 0.9 * INCH), 3.4 * unit)
            box = Box(margin, self.height - _LEAST_MARGIN - name.height, width, name.height)
            texts.append(Placed(name, box))
        return Back(texts, card, Box(margin, top, self.measure, bottom - top))

    def _blurb(self, blurb: RichText, room: tuple[float, float], least: float) -> SizedText:
        most = max(least + 4, 3.4 * self.unit)
        if fitted := self.typesetter.largest(blurb, "blurb", room, least, most):
            return fitted
        found = self.typesetter.measure(blurb, "blurb", least, room[0])
        cause = "a word or a table in it is too wide for the back"
        if found.height > room[1]:
            words = len(blurb.line.split())
            cause = f"it is too long for the back, even at {least:g} points"
            if (fitting := int(words * room[1] / found.height)) > 1:
                cause += f"; about {fitting} of its {words} words would fit"
        raise PuzzleError(cause, "cover.blurb", Code.COVER)

    def spine(self, width: float) -> SizedText | None:
        """One line, to read downwards. The author is left off if there is no room for both."""
        words, room = self.words, (self.height - 2 * self.margin, width - 2 * FOLD_PLAY)
        title = f"<b>{escape(words.title)}</b>"
        lines = (
            [f"{title}<small>{escape(words.author)}</small>", title] if words.author else [title]
        )
        most = min(room[1], 6 * self.unit)
        fitted = (
            self.typesetter.largest(RichText(line), "spine", room, LEAST_TYPE, most)
            for line in lines
        )
        return next(filter(None, fitted), None)

    def _heading(self, text: str, role: str, room: tuple[float, float], most: float) -> SizedText:
        return self.typesetter.balanced(self._fit(text, role, room, most))

    def _fit(self, text: str, role: str, room: tuple[float, float], most: float) -> SizedText:
        if fitted := self.typesetter.largest(
            RichText.from_plain(text), role, room, LEAST_TYPE, most
        ):
            return fitted
        name = role.removeprefix("back-")
        cause = f"the {name} is too long for the cover, even at {LEAST_TYPE} points; shorten it"
        raise PuzzleError(cause, code=Code.COVER)

    def _centred(self, text: SizedText, top: float) -> Placed:
        return Placed(text, Box((self.width - text.width) / 2, top, text.width, text.height))
