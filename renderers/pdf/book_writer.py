"""Many puzzles as one book."""

from math import ceil

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, UsageError
from gridpress.model.progress import OnProgress, no_progress
from gridpress.model.sharing import Share, do_here
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.locale import load_locale, warn_of_missing_labels
from gridpress.renderers.paper import INCH
from gridpress.renderers.pdf.book_pages import BookPages
from gridpress.renderers.pdf.content.blocks import About
from gridpress.renderers.pdf.content.book import Book, Chapter, Section
from gridpress.renderers.pdf.design import PAPER_TOO_SMALL, Design
from gridpress.renderers.pdf.layout.book.binding import Binding
from gridpress.renderers.pdf.output.assembly import to_pdf
from gridpress.renderers.pdf.output.missing_glyphs import warn_of_glyphs_by_puzzle

_LEAST_SAFE_MARGIN, _LEAST_SAFE_TYPE = 0.25 * INCH, 7
_USUAL_PAGE_COUNTS = range(24, 829)
_PAGES_AT_THE_FRONT = 3
_PUZZLES_IN_A_TRIAL, _SHORTEST_BOOK_WORTH_A_TRIAL = 6, 40


def write_book(
    book: Book, design: Design, notes: Notes, on_progress: OnProgress, share: Share
) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""
    book = _with_title(book, design)
    # The gutter depends on the length, and the length on the gutter. A wider one does no harm.
    binding = Binding.for_length(design, design.pages or _likely_length(book, design))
    while True:
        pages = BookPages(book, binding)
        pages.set_puzzles(on_progress, share)
        pages.arrange()
        length = _padded_length(len(pages.sides), len(pages.entries), design)
        needed = Binding.for_length(design, length)
        if needed.gutter <= binding.gutter:
            break
        binding = needed
    for chapter, entry in zip(book.chapters, pages.entries, strict=True):
        chapter.notes.include(entry.notes)
    if design.is_print_on_demand and length not in _USUAL_PAGE_COUNTS:
        advice = "--pages 24 pads it" if length < _USUAL_PAGE_COUNTS.start else "make it two books"
        message = f"the book has {length} pages, and most services bind from 24 to 828; {advice}"
        notes.warn(Code.PAGE_COUNT, message)
    if design.is_print_on_demand and length % 2:
        notes.warn(
            Code.PAGE_COUNT, f"a bound book needs an even number of pages; try --pages {length + 1}"
        )
    warn_of_missing_labels(book.language, pages.locale, notes)
    about = About(book.title, book.author, book.language or pages.locale.code)
    drawn = to_pdf(pages.leaves(length), design, about, pages.bookmarks(), on_progress, share)
    warn_of_glyphs_by_puzzle(drawn.missing, book.chapters, notes)
    return drawn.data, design.sides_for(length)


def _with_title(book: Book, design: Design) -> Book:
    """One that has none is named after its puzzles."""
    keys = {renderer_for(each.puzzle.kind).book_title_key for each in book.chapters}
    key = keys.pop() if len(keys) == 1 else "puzzles"
    return book._replace(title=book.title or load_locale(book.language, design.overrides).page[key])


def _likely_length(book: Book, design: Design) -> int:
    """From a few of its puzzles, and on the long side, so that it is seldom set a second time."""
    chapters = book.chapters
    if len(chapters) < _SHORTEST_BOOK_WORTH_A_TRIAL:
        return len(chapters)
    few = [
        Chapter(each.puzzle, Notes()) for each in chapters[:: len(chapters) // _PUZZLES_IN_A_TRIAL]
    ]
    trial = BookPages(
        Book([Section(few)], book.title, book.language), Binding.for_length(design, 0)
    )
    trial.set_puzzles(no_progress, do_here)
    trial.arrange()
    return round(1.05 * (len(trial.sides) - _PAGES_AT_THE_FRONT) * len(chapters) / len(few))


def _padded_length(needed: int, puzzles: int, design: Design) -> int:
    if 0 < design.pages < needed:
        fitting = puzzles * (design.pages - _PAGES_AT_THE_FRONT) // (needed - _PAGES_AT_THE_FRONT)
        cause = f"the book needs {needed} pages"
        cause += f"; about {fitting} of its {puzzles} puzzles would fit" if fitting > 0 else ""
        raise PuzzleError(cause, "--pages", Code.PAGES)
    multiple = 4 if design.options.booklet else 2
    return design.pages or multiple * ceil(needed / multiple)


def check_design(design: Design) -> None:
    if design.options.manuscript:
        raise UsageError("--manuscript is for a sheet, and not for a book")
    if isinstance(design.options.qr, str):
        raise UsageError("in a book, each puzzle's QR code is of its own address; give --qr no URL")
    if design.options.fit or design.options.previous or design.options.no_heading:
        raise UsageError("--fit, --previous and --no-heading are for a sheet, and not for a book")
    if design.is_tiny:
        raise UsageError(PAPER_TOO_SMALL)
    if not design.is_print_on_demand:
        return
    if design.bleed:
        raise UsageError("print-on-demand services take no crop marks; leave --bleed out")
    if design.margin < _LEAST_SAFE_MARGIN or design.type_size.least < _LEAST_SAFE_TYPE:
        raise UsageError("print on demand needs margins of 0.25in and type of 7 points, or more")
