"""Reads PuzzleMe JSON. Its text is HTML."""

from typing import Any

from gridpress.converters.common.assembly import assemble, preamble_of
from gridpress.converters.common.dates import date_of_timestamp
from gridpress.converters.common.json_shapes import as_extensions, shaped
from gridpress.converters.puzzleme import NAMESPACE
from gridpress.converters.puzzleme.read_clues import read_clues
from gridpress.converters.puzzleme.read_grid import read_grid
from gridpress.converters.puzzleme.shapes import Document
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.model.validation import LANGUAGE_TAG

_BOOKKEEPING = ("set", "srcFileName", "clueDisplay", "tags", "problems", "referenceId")


def read(raw: dict[str, Any], notes: Notes) -> Puzzle:
    document, rest = shaped(raw, Document, notes)
    if document.puzzle_type.upper() != "CROSSWORD":
        cause = f"gridpress reads only PuzzleMe's crosswords, not {quote(document.puzzle_type)}"
        raise PuzzleError(cause, code=Code.UNSUPPORTED)
    grid = read_grid(document, notes)
    texts: dict[str, Any] = {
        name: RichText.from_html(getattr(document, name), notes, name)
        for name in ("title", "author", "publisher", "copyright")
    }
    credit = RichText.from_html(document.attributions, notes, "credits")
    return assemble(
        grid,
        read_clues(document, grid, notes),
        notes,
        **texts,
        id=document.id,
        preamble=preamble_of((document.subtitle, document.description, document.help), notes),
        credits=(credit,) if credit else (),
        language=_language(document.locale, notes),
        date=date_of_timestamp(document.publish_time, document.publish_time_zone, notes),
        extensions=as_extensions(NAMESPACE, rest, notes, _BOOKKEEPING),
    )


def _language(locale: str, notes: Notes) -> str:
    tag = locale.replace("_", "-")
    if tag and not LANGUAGE_TAG.fullmatch(tag):
        notes.loss(Code.LANGUAGE, f"the language {quote(locale)} was not understood; left out")
        return ""
    return tag
