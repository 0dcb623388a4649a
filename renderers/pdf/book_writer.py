"""Many puzzles as one book."""

from collections.abc import Sequence

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, UsageError
from gridpress.model.progress import OnProgress
from gridpress.model.sharing import Share
from gridpress.renderers.paper import INCH
from gridpress.renderers.pdf.content.blocks import About
from gridpress.renderers.pdf.content.book import Book, Chapter
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.layout.book import BookLayout
from gridpress.renderers.pdf.output.document import to_pdf
from gridpress.renderers.pdf.output.missing_glyphs import characters_of, warn_of_glyphs

# The inner margin that print-on-demand services ask for, by the most pages that it suits.
_GUTTERS_IN_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
_LEAST_SAFE_MARGIN, _LEAST_SAFE_TYPE = 0.25 * INCH, 7
_USUAL_PAGE_COUNTS = range(24, 829)


def write_book(
    book: Book, design: Design, notes: Notes, on_progress: OnProgress, share: Share
) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""
    chapters, about = book.chapters, About(book.title, book.author, book.language)
    # The gutter depends on the length, and the length on the gutter, so the narrowest goes first.
    for most_pages, inches in _GUTTERS_IN_INCHES.items():
        if len(chapters) < most_pages or most_pages == max(_GUTTERS_IN_INCHES):
            layout = BookLayout(chapters, design, about, inches * INCH)
            leaves = layout.leaves(on_progress)
            if len(leaves) <= most_pages:
                break
    if design.is_print_on_demand and len(leaves) not in _USUAL_PAGE_COUNTS:
        message = f"the book has {len(leaves)} pages, and most services bind from 24 to 828"
        notes.warn(Code.PAGE_COUNT, message)
    drawn = to_pdf(leaves, design, layout.about, on_progress)
    if drawn.missing:
        _blame_for_glyphs(drawn.missing, chapters, notes)
    return drawn.data, len(leaves)


def _blame_for_glyphs(missing: frozenset[str], chapters: Sequence[Chapter], notes: Notes) -> None:
    """Each puzzle gets a note of its own characters, and the book one of any others."""
    others = missing
    for chapter in chapters:
        own = missing & characters_of(chapter.puzzle)
        warn_of_glyphs(own, chapter.notes, chapter.puzzle)
        others -= own
    warn_of_glyphs(others, notes)


def check_design(design: Design) -> None:
    if design.options.manuscript or isinstance(design.options.qr, str):
        raise UsageError("a book takes neither --manuscript nor one --qr address for every puzzle")
    if not design.is_print_on_demand:
        return
    if design.bleed:
        raise UsageError("print-on-demand services take no crop marks; leave --bleed out")
    if design.margin < _LEAST_SAFE_MARGIN or design.type_size.least < _LEAST_SAFE_TYPE:
        raise UsageError("print on demand needs margins of 0.25in and type of 7 points, or more")
