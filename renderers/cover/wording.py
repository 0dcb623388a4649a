"""What a cover says."""

from typing import NamedTuple

from gridpress.model.letters import graphemes
from gridpress.model.text import RichText
from gridpress.renderers.cover.settings import CoverSettings
from gridpress.renderers.fonts import covers
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.locale import load_locale
from gridpress.renderers.pdf.content.book import Book
from gridpress.renderers.pdf.design import Design
from gridpress.renderers.typography import typeset

_MOST_TILES = 16
_FEWEST_PUZZLES_FOR_A_BADGE = 10


class Wording(NamedTuple):
    language: str
    title: str
    subtitle: str
    author: str
    publisher: str
    flash: str
    tiles: list[str]
    """The kind of puzzle, a letter to a square."""
    how_many: str
    count_label: str


def wording_for(book: Book, settings: CoverSettings, design: Design) -> Wording:
    """Our own words are left off a book in a language for which we have none."""
    locale = load_locale(book.language, design.overrides)
    has_labels = not book.language or book.language.startswith(locale.code)
    first, *others = {renderer_for(each.puzzle.kind) for each in book.chapters}
    key = "puzzles" if others else first.book_title_key
    title, flash = book.title or locale.page[key], settings.flash
    kind = locale.page[first.name_key if key == "puzzles" and not others else key]
    if flash is None:
        flash = locale.page["large_print"] if design.options.large_print else ""
    tiles = graphemes(kind.upper())
    # Less its last letter, so that "Crossword Fun" counts as saying "Crosswords".
    is_in_title = kind.casefold()[:-1] in title.casefold()
    has_tiles = (
        has_labels
        and bool(book.title)
        and covers(kind)
        and len(tiles) <= _MOST_TILES
        and not is_in_title
    )
    has_count = has_labels and len(book.chapters) >= _FEWEST_PUZZLES_FOR_A_BADGE
    # The badge would say it too.
    has_tiles = has_tiles and not (has_count and others)

    def typed(text: str) -> str:
        return typeset(RichText.from_plain(text), book.language, is_clue=False).plain

    return Wording(
        book.language or locale.code,
        typed(title),
        typed(book.subtitle),
        typed(book.author),
        typed(book.publisher),
        typed(flash),
        tiles if has_tiles else [],
        str(len(book.chapters)) if has_count else "",
        locale.script["puzzles"].replace("{count}", "").strip(" :"),
    )
