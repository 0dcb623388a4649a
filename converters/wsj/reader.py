"""Reads the Wall Street Journal's JSON. Its text is HTML, and rows and columns count from 1."""

from typing import Any

from msgspec import field
from msgspec.structs import replace

from gridpress.converters.common.assembly import assemble, preamble_of
from gridpress.converters.common.cells import inside, light, rectangle
from gridpress.converters.common.clue_collector import ClueCollector
from gridpress.converters.common.clue_text import word_lengths
from gridpress.converters.common.dates import read_date
from gridpress.converters.common.drafts import DraftList
from gridpress.converters.common.json_shapes import Shape, as_extensions, shaped
from gridpress.converters.common.ranges import span
from gridpress.converters.wsj import NAMESPACE
from gridpress.model.codes import Code
from gridpress.model.colours import SHADE
from gridpress.model.grid import BLOCK, Cell, Grid
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.numbering import Path
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

_BOOKKEEPING = (
    *("type", "created", "meta.pdf", "meta.print_index", "copy.type", "copy.hints"),
    *("copy.date-release", "copy.date-solution"),
    *("copy.correctsolutionmessagetext", "copy.incorrectsolutionmessagetext"),
    *("copy.previoussolutiontext", "copy.previoussolutionlink"),
)


class _Style(Shape):
    shapebg: str = ""
    highlight: bool = False


class _Square(Shape, rename="pascal"):
    REPEATS = ("SquareID", "WordAcrossID", "WordDownID")

    letter: str = ""
    number: str = ""
    blank: str = ""
    style: _Style | None = field(default=None, name="style")


class _Clue(Shape):
    REPEATS = ("length",)

    number: str = ""
    clue: str = ""
    word: str = ""
    format: str = ""
    answer: str = ""


class _List(Shape):
    REPEATS = ("name",)

    title: str = ""
    clues: list[_Clue] = field(default_factory=list)


class _Word(Shape):
    REPEATS = ("solution",)

    id: str
    x: str
    y: str


class _Copy(Shape):
    REPEATS = ("gridsize", "settings", "date-publish-email", "date-publish-analytics")

    id: str = ""
    title: str = ""
    byline: str = ""
    setter: str = ""
    publisher: str = ""
    description: str = ""
    crosswordadditionalcopy: str = ""
    crosswordtype: str = ""
    date: str = field(default="", name="date-publish")
    clues: list[_List] = field(default_factory=list)
    words: list[_Word] = field(default_factory=list)


class _Meta(Shape):
    author: str = ""


class _Document(Shape):
    copy: _Copy
    grid: list[list[_Square]]
    headline: str = ""
    meta: _Meta = field(default_factory=_Meta)


def read(raw: dict[str, Any], notes: Notes) -> Puzzle:
    document, rest = shaped(raw, _Document, notes)
    copy = document.copy
    grid = rectangle([[_cell(square, notes) for square in row] for row in document.grid])
    byline = copy.byline or copy.setter
    author = byline if document.meta.author in byline else document.meta.author
    if author != byline and byline:
        rest["copy.byline"] = byline
    return assemble(
        grid,
        _clue_lists(copy, grid, notes),
        notes,
        id=copy.id,
        title=RichText.from_html(copy.title or document.headline, notes, "title"),
        author=RichText.from_html(author, notes, "author"),
        publisher=RichText.from_html(copy.publisher, notes, "publisher"),
        preamble=preamble_of((copy.description, copy.crosswordadditionalcopy), notes),
        date=read_date(copy.date, notes),
        extensions=as_extensions(NAMESPACE, rest, notes, _BOOKKEEPING),
    )


def _cell(square: _Square, notes: Notes) -> Cell:
    cell = BLOCK if square.blank else light(square.letter, square.number)
    if style := square.style:
        if style.shapebg not in ("", "circle"):
            notes.loss(Code.STYLE, f"the shape {quote(style.shapebg)} became a circle")
        return replace(cell, circle=bool(style.shapebg), colour=SHADE if style.highlight else "")
    return cell


def _clue_lists(copy: _Copy, grid: Grid, notes: Notes) -> list[DraftList]:
    clues = ClueCollector(notes)
    words = {word.id: word for word in copy.words}
    are_lengths_shown = copy.crosswordtype.lower() not in ("", "american")
    for each in copy.clues:
        for clue in each.clues:
            cells = _cells(words[clue.word], grid) if clue.word in words else ()
            lengths = word_lengths(clue.format, clue.clue, is_shown=are_lengths_shown)
            clues.add(
                each.title, clue.number, clue.clue, cells=cells, answer=clue.answer, **lengths
            )
    return clues.lists


def _cells(word: _Word, grid: Grid) -> Path:
    place = f"word {quote(word.id)}"
    rows, columns = span(word.y, place), span(word.x, place)
    if len(rows) > 1 and len(columns) > 1:
        raise PuzzleError("has to lie in one row or one column", place)
    return inside(grid, ((row, column) for row in rows for column in columns), place)
