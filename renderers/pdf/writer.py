"""One puzzle as a sheet to print."""

from collections.abc import Callable

from gridpress.model.features import Feature
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.drawing.letters import wanted_solution
from gridpress.renderers.kinds import renderer_for, title_of
from gridpress.renderers.locale import Locale, load_locale, warn_of_missing_labels
from gridpress.renderers.pdf.content.blocks import About, Sheet
from gridpress.renderers.pdf.content.sheets import Content
from gridpress.renderers.pdf.design import Design, make_design
from gridpress.renderers.pdf.layout.one_page import is_on_one_page, no_room
from gridpress.renderers.pdf.layout.pages import SheetLayout
from gridpress.renderers.pdf.layout.small_cells import check_cells
from gridpress.renderers.pdf.layout.typesetter import Page, Typesetter
from gridpress.renderers.pdf.output.assembly import to_pdf
from gridpress.renderers.pdf.output.markup import Leaf, mark_up
from gridpress.renderers.pdf.output.missing_glyphs import warn_of_glyphs
from gridpress.renderers.print_options import PrintOptions


def write(
    puzzle: Puzzle, notes: Notes, options: PrintOptions, previous: Puzzle | None = None
) -> bytes:
    design = make_design(options)
    locale = load_locale(puzzle.language, design.overrides)
    warn_of_missing_labels(puzzle.language, locale, notes)
    pages = _Sheets(puzzle, previous, design, locale).pages(notes)
    leaves = [Leaf(mark_up(page, design), design.margin, design.margin) for page in pages]
    about = About(title_of(puzzle, locale).line, puzzle.author.line, puzzle.language or locale.code)
    # A sheet and its key are for different hands, so neither is cut from the other's paper.
    is_handout = len(pages) <= (2 if options.solution == "page" else 1)
    drawn = to_pdf(leaves, design, about, fills_sheets=is_handout)
    warn_of_glyphs(drawn.missing, notes, puzzle)
    return drawn.data


class _Sheets:
    def __init__(
        self, puzzle: Puzzle, previous: Puzzle | None, design: Design, locale: Locale
    ) -> None:
        self.puzzle, self.previous, self.design, self.locale = puzzle, previous, design, locale
        self.setter = Typesetter(design, puzzle.language, *design.area)

    def pages(self, notes: Notes) -> list[Page]:
        options = self.design.options
        if options.manuscript:
            wanted_solution(self.puzzle, "page", notes)  # for its warnings
            return self._set(lambda design, notes: self._content(design).manuscript(notes), notes)
        solution = wanted_solution(self.puzzle, options.solution or "none", notes)
        if solution == "only":
            return self._set(self._key_alone, notes)
        pages = self._set(self._sheet, notes)
        if solution == "page":
            pages += SheetLayout(self._content(self.design).key(), self.setter).pages()
        return pages

    def _set(self, sheet_for: Callable[[Design, Notes], Sheet], notes: Notes) -> list[Page]:
        sheet = sheet_for(self.design, notes)
        pages = SheetLayout(sheet, self.setter).pages()
        if self.design.options.fit and not is_on_one_page(sheet, pages, self.design):
            raise no_room(lambda design: sheet_for(design, Notes()), self.setter)
        check_cells(sheet, pages[0], self.design, notes)
        return pages

    def _sheet(self, design: Design, notes: Notes) -> Sheet:
        has_inline_key = design.options.solution == "inline" and self.puzzle.has_solution
        sheet = self._content(design).sheet(notes, has_inline_key=has_inline_key)
        if self.previous:
            return self._content(design, self.previous).with_key_under(sheet)
        return sheet

    def _key_alone(self, design: Design, notes: Notes) -> Sheet:
        """A box with no room for the list of answers has the grid alone."""
        content = self._content(design)
        if not design.is_tiny:
            key, setter = content.key(), Typesetter(design, self.puzzle.language, *design.area)
            if not design.options.fit:
                return key
            if is_on_one_page(key, SheetLayout(key, setter).pages(), design):
                return key
        for feature in (Feature.ANNOTATIONS, Feature.EXPLANATION):
            if places := feature.places(self.puzzle):
                notes.loss(feature.code, f"the key has no room for {feature.noun}", *places)
        return content.bare_key()

    def _content(self, design: Design, other: Puzzle | None = None) -> Content:
        puzzle = other or self.puzzle
        title = title_of(puzzle, self.locale)
        return renderer_for(puzzle.kind).printed(puzzle, design, self.locale, title)
