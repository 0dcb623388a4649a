"""The print options, checked and turned into the figures that the layout works to."""

import re
from math import ceil
from pathlib import Path
from typing import NamedTuple

from gridpress.model.notes import UsageError
from gridpress.renderers.paper import MM, PAPER_NAMES, page_size, parse_length, parse_paper
from gridpress.renderers.print_options import BookOptions, PrintOptions

PAPER_TOO_SMALL = (
    "the paper is too small for its margins and its type; "
    "give a larger --paper or a smaller --margin"
)

_SMALLEST_AREA_SIDE, _SMALLEST_KEY_SIDE = 45 * MM, 20 * MM
# No office printer has to reach a box's edge.
_MARGIN_OF_A_BOX = 2 * MM
_SHORTEST_MEASURE_IN_EMS = 8
_LARGEST_TYPE_IN_A_BOOK = 11
# PDF/A-4 has no levels: all its text is Unicode.
_ALIASES = {"pdf/a-4u": "pdf/a-4"}


class Limits(NamedTuple):
    """Of type or of a cell. The layout adds a page rather than go below `least`.

    To bring one of the two up to `comfortable`, it will shrink the other by up to about 40%.
    """

    least: float
    comfortable: float
    most: float


class Scale(NamedTuple):
    """A type size and a cell size, in points."""

    size: float
    cell: float


class Design(NamedTuple):
    width: float
    height: float
    margin: float
    type_size: Limits
    cell: Limits
    options: PrintOptions
    is_print_on_demand: bool = False
    pages: int = 0
    """How long a book has to be, if it is set."""

    @property
    def area(self) -> tuple[float, float]:
        return self.width - 2 * self.margin, self.height - 2 * self.margin

    @property
    def is_tiny(self) -> bool:
        """Whether there is room for nothing but a key's grid."""
        shortest_measure = _SHORTEST_MEASURE_IN_EMS * self.type_size.least
        return min(self.area) < max(_SMALLEST_AREA_SIDE, shortest_measure)

    @property
    def bleed(self) -> float:
        return parse_length(self.options.bleed, "bleed")

    @property
    def is_opaque(self) -> bool:
        """Whether the press, or the PDF standard, forbids transparency."""
        return self.is_print_on_demand or self.is_cmyk or self.variant.startswith("pdf/a-1")

    @property
    def variant(self) -> str:
        asked = self.options.pdf_variant or ""
        return _ALIASES.get(asked, asked)

    @property
    def is_cmyk(self) -> bool:
        return self.variant.startswith("pdf/x")

    @property
    def is_tagged(self) -> bool:
        return bool(re.search(r"/ua-|/a-\da", self.variant))

    @property
    def has_links(self) -> bool:
        """Printers and PDF/X take none, and pages that share a sheet are no longer pages."""
        return not (self.is_print_on_demand or self.is_cmyk or self.is_imposed)

    @property
    def is_imposed(self) -> bool:
        return self.options.booklet or self.options.per_page > 1

    def sides_for(self, pages: int) -> int:
        """How many sides of paper so many pages are printed on."""
        return 2 * ceil(pages / 4) if self.options.booklet else ceil(pages / self.options.per_page)

    @property
    def overrides(self) -> Path | None:
        folder = self.options.templates
        return Path(folder).resolve() if folder else None


def make_design(options: PrintOptions, book: BookOptions | None = None) -> Design:
    width, height = parse_paper(options.paper)
    if options.landscape:
        width, height = max(width, height), min(width, height)
    width, height = page_size((width, height), options.per_page, options.booklet)
    margin, (type_size, cell) = _margin(options, min(width, height)), _limits(options)
    if book:
        # Type that swelled on every short puzzle would not look like one book.
        most = max(type_size.comfortable, _LARGEST_TYPE_IN_A_BOOK)
        type_size = type_size if options.large_print else type_size._replace(most=most)
    book = book or BookOptions()
    design = Design(
        width, height, margin, type_size, cell, options, book.print_on_demand, book.pages
    )
    _check(design)
    return design


def _margin(options: PrintOptions, shorter_side: float) -> float:
    if options.margin is not None:
        return parse_length(options.margin, "margin")
    if options.manuscript:
        return 20 * MM
    if options.fit and options.paper.strip().title() not in PAPER_NAMES:
        return _MARGIN_OF_A_BOX
    return 0.062 * min(shorter_side, 216 * MM)


def _limits(options: PrintOptions) -> tuple[Limits, Limits]:
    """Of the type, and of a cell."""
    if options.large_print:
        type_size, cell = Limits(18, 18, 20), Limits(7.5 * MM, 9 * MM, 20 * MM)
    elif options.manuscript:
        type_size, cell = Limits(12, 12, 12), Limits(5.5 * MM, 7.5 * MM, 12 * MM)
    elif options.fit:
        type_size, cell = Limits(7, 9, 12.5), Limits(4.5 * MM, 7.5 * MM, 15 * MM)
    else:
        type_size, cell = Limits(8, 9, 12.5), Limits(5.5 * MM, 7.5 * MM, 15 * MM)
    least = options.min_font or type_size.least
    return Limits(least, max(least, type_size.comfortable), max(least, type_size.most)), cell


def _check(design: Design) -> None:
    options = design.options
    if design.is_tiny and (options.solution != "only" or min(design.area) < _SMALLEST_KEY_SIDE):
        raise UsageError(PAPER_TOO_SMALL)
    if design.bleed > 25 * MM:
        raise UsageError("--bleed should be at most 25mm")
    if design.is_imposed and design.is_tagged:
        raise UsageError(
            f"{design.variant} is tagged, and --per-page or --booklet would spoil its tags"
        )
    if design.is_imposed and (design.bleed or design.is_print_on_demand):
        raise UsageError(
            "--per-page and --booklet cannot be used with --bleed or --print-on-demand"
        )
