"""A cover as a PDF."""

import io
from typing import Any

import pikepdf

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, SetupError
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.cover.artwork import best_looking, draw_artwork
from gridpress.renderers.cover.content import CoverContent, Picture
from gridpress.renderers.cover.geometry import BLEED, Wrap
from gridpress.renderers.cover.palette import palette_for
from gridpress.renderers.cover.panels import LEAST_TYPE, Panels
from gridpress.renderers.cover.typesetting import SizedText, Typesetter
from gridpress.renderers.cover.wording import wording_for
from gridpress.renderers.paper import INCH
from gridpress.renderers.pdf.content.book import Book
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.output.document import missing_characters, weasyprint_variant
from gridpress.renderers.pdf.output.inks import make_opaque
from gridpress.renderers.pdf.output.missing_glyphs import warn_of_glyphs, with_boxes
from gridpress.renderers.pdf.output.standards import conform
from gridpress.renderers.templating import render_template
from gridpress.renderers.typography import typeset

_FEWEST_PAGES_FOR_SPINE_TEXT = 80
_LEAST_DPI = 300
_MOST_SHARE_CROPPED = 0.15


class Cover:
    """Making one fits the front and the back, so that a fault is found before the long work."""

    def __init__(self, book: Book, content: CoverContent, design: Design, notes: Notes) -> None:
        self.content, self.design, self.notes = content, design, notes
        self.words = wording_for(book, content.settings, design)
        if content.picture:
            # The heading's ground hides part of the picture, so it is kept short.
            self.words = self.words._replace(tiles=[])
        self.palette = palette_for(content.settings)
        self.typesetter = Typesetter(design, self.words.language)
        self.panels = Panels(self.words, self.typesetter, (design.width, design.height))
        blurb = typeset(content.blurb, book.language, is_clue=False)
        self.back = self.panels.back(blurb, is_large_print=design.options.large_print)
        has_text = content.settings.title_on_picture or not content.picture
        self.front = self.panels.front() if has_text else None
        self.artwork = draw_artwork(self._puzzle_shown(book), self.palette)
        if content.picture:
            self._check_picture(content.picture)

    def wrap(self, pages: int) -> Wrap:
        return Wrap(self.design.width, self.design.height, self.content.settings.spine_for(pages))

    def write(self, pages: int) -> bytes:
        wrap = self.wrap(pages)
        html = render_template(
            "cover/cover.html",
            self.design.overrides,
            wrap=wrap,
            bleed=BLEED,
            unit=self.panels.unit,
            margin=self.panels.margin,
            words=self.words,
            palette=self.palette,
            front=self.front,
            back=self.back,
            spine=self._spine(wrap, pages),
            artwork=self.artwork,
            picture=self.content.picture,
        )
        with missing_characters() as missing:
            data = self._to_pdf(html, wrap, frozenset())
        if not missing:
            return data
        warn_of_glyphs(missing, self.notes)
        return self._to_pdf(html, wrap, frozenset(missing))

    def _to_pdf(self, html: str, wrap: Wrap, missing: frozenset[str]) -> bytes:
        def set_boxes(_: Any, pdf: Any) -> None:
            for each in pdf.objects:
                if isinstance(each, dict) and "TrimBox" in each:
                    each["TrimBox"][:] = [BLEED, BLEED, wrap.width - BLEED, wrap.height - BLEED]
                    each["BleedBox"][:] = each["MediaBox"]

        # Set here, so that a user's own template is of the right size too.
        page = f"<style>@page {{ size: {wrap.width}pt {wrap.height}pt; margin: 0 }}</style>"
        document = self.typesetter.render(with_boxes(html, missing) + page)
        if len(document.pages) != 1:
            raise SetupError(
                f"the templates cover/cover.html and cover.css make {len(document.pages)} pages, "
                "and a cover is one"
            )
        data = document.write_pdf(finisher=set_boxes, pdf_variant=weasyprint_variant(self.design))
        with pikepdf.open(io.BytesIO(data)) as pdf:
            make_opaque(pdf)
            conform(pdf, self.design)
            pdf.save(buffer := io.BytesIO(), deterministic_id=True)
        return buffer.getvalue()

    def _puzzle_shown(self, book: Book) -> Puzzle:
        puzzles, number = [each.puzzle for each in book.chapters], self.content.settings.puzzle
        if number is None:
            return best_looking(puzzles)
        if not 1 <= number <= len(puzzles):
            raise PuzzleError(f"should be from 1 to {len(puzzles)}", "cover.puzzle", Code.COVER)
        return puzzles[number - 1]

    def _spine(self, wrap: Wrap, pages: int) -> SizedText | None:
        if pages < _FEWEST_PAGES_FOR_SPINE_TEXT:
            return None
        line = self.panels.spine(wrap.spine_width)
        if line is None:
            cause = f"the title does not fit between its folds at {LEAST_TYPE} points"
            self.notes.warn(Code.COVER, f"the spine is blank, as {cause}")
        return line

    def _check_picture(self, picture: Picture) -> None:
        _, _, width, height = (each / INCH for each in self.wrap(0).front_with_bleed)
        least, most = sorted((picture.width / width, picture.height / height))
        advice = f"the front takes {round(width * _LEAST_DPI)}x{round(height * _LEAST_DPI)} pixels"
        if round(least) < _LEAST_DPI:
            cause = (
                f"the cover's picture prints at {least:.0f} dpi, and printers ask for {_LEAST_DPI}"
            )
            self.notes.warn(Code.COVER, f"{cause}; {advice}")
        if (cropped := 1 - least / most) > _MOST_SHARE_CROPPED:
            cause = f"{cropped:.0%} of the cover's picture is cut off, as it is another shape"
            self.notes.warn(Code.COVER, f"{cause}; {advice}")
