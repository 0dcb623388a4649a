"""Many puzzles as loose sheets in one PDF, such as a class set, with their keys at the end."""

from collections.abc import Sequence

from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.progress import OnProgress
from gridpress.model.sharing import Share
from gridpress.model.text import RichText, join
from gridpress.renderers.drawing.letters import wanted_solution
from gridpress.renderers.kinds import title_of
from gridpress.renderers.locale import load_locale, warn_of_missing_labels
from gridpress.renderers.pdf.content.blocks import About, Block, Bookmark, Sheet
from gridpress.renderers.pdf.content.book import Chapter
from gridpress.renderers.pdf.content.sheets import title_role
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.pdf.layout.keys import KeyLayout
from gridpress.renderers.pdf.layout.page_top import top_of
from gridpress.renderers.pdf.layout.typesetter import Typesetter
from gridpress.renderers.pdf.many_sheets import Item, SheetSetter
from gridpress.renderers.pdf.output.assembly import to_pdf
from gridpress.renderers.pdf.output.markup import Leaf, MarkedPage, mark_up
from gridpress.renderers.pdf.output.missing_glyphs import warn_of_glyphs_by_puzzle

_CUT_APART = "a puzzle takes more than one of the small pages, so keep its parts together"


def write_set(
    chapters: Sequence[Chapter],
    design: Design,
    notes: Notes,
    on_progress: OnProgress,
    share: Share,
    *,
    marks_versions: bool,
) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""
    options, first = design.options, chapters[0].puzzle
    locale = load_locale(first.language, design.overrides)
    setter = Typesetter(design, first.language, *design.area)
    solutions = [
        wanted_solution(puzzle, options.solution or "page", own) for puzzle, own in chapters
    ]
    items = []
    for number, ((puzzle, _), solution) in enumerate(zip(chapters, solutions, strict=True), 1):
        own_locale = load_locale(puzzle.language, design.overrides)
        warn_of_missing_labels(puzzle.language, own_locale, notes)
        mark = own_locale.page["version"].replace("{number}", str(number)) if marks_versions else ""
        title = title_of(puzzle, own_locale)
        items.append(
            Item(puzzle, title, puzzle.language, solution == "inline", RichText.from_plain(mark))
        )
    pages: list[MarkedPage] = []
    bookmarks = []
    if options.solution != "only":
        sheets = _set_sheets(
            items, SheetSetter(setter, are_versions=marks_versions), on_progress, share
        )
        for item, chapter, (own_pages, own_notes) in zip(items, chapters, sheets, strict=True):
            chapter.notes.include(own_notes)
            bookmarks.append(Bookmark((item.mark or item.title).line, len(pages) + 1))
            pages += own_pages
        if options.per_page > 1 and len(pages) > len(items):
            notes.warn(Code.NO_ROOM, _CUT_APART)
    keys = [
        item.key(design, locale, item.mark or item.title)
        for item, solution in zip(items, solutions, strict=True)
        if solution in ("page", "only")
    ]
    if keys:
        # No pupil's paper has a key on it.
        pages += [MarkedPage()] * (-len(pages) % options.per_page)
        bookmarks.append(Bookmark(locale.page["solutions"], len(pages) + 1))
        heading = join(": ", locale.text("solutions"), first.title if marks_versions else "")
        top = top_of(Sheet([Block(title_role(design), heading)]), setter)
        layout = KeyLayout(keys, setter, top, are_versions=marks_versions)
        pages += (mark_up(page, design) for page in layout.pages)
    name = items[0].title.line if marks_versions else locale.page["puzzles"]
    about = About(name, first.author.line if marks_versions else "", first.language or locale.code)
    leaves = [Leaf(page, design.margin, design.margin) for page in pages]
    drawn = to_pdf(leaves, design, about, bookmarks, on_progress, share)
    warn_of_glyphs_by_puzzle(drawn.missing, chapters, notes)
    return drawn.data, design.sides_for(len(leaves))


def _set_sheets(
    items: Sequence[Item], setter: SheetSetter, on_progress: OnProgress, share: Share
) -> list[tuple[list[MarkedPage], Notes]]:
    """Versions are padded to one length, so that no two pupils share a two-sided sheet."""
    if not setter.are_versions:
        return setter.set_all(items, on_progress, share)
    sheets = setter.set_all(
        setter.with_shared_scales(items, on_progress, share), on_progress, share
    )
    longest = max(len(pages) for pages, _ in sheets)
    return [(pages + [MarkedPage()] * (longest - len(pages)), notes) for pages, notes in sheets]
