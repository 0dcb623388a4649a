"""Reads an ipuz file."""

import re
from itertools import chain, islice
from typing import Any

from gridpress.converters.common.dates import read_date
from gridpress.converters.common.input_file import InputFile, without_call
from gridpress.converters.common.json_text import parse_object
from gridpress.converters.ipuz import LOCALE_KEY, values, wordsearch
from gridpress.converters.ipuz.kinds import kind_named, with_own_kind
from gridpress.converters.ipuz.read_clues import ClueReader
from gridpress.converters.ipuz.read_grid import GridReader
from gridpress.converters.ipuz.sizing import assume_size
from gridpress.model.codes import Code
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.puzzle import Puzzle
from gridpress.model.sanitise import is_web_address
from gridpress.model.text import NO_TEXT, RichText
from gridpress.model.validation import LANGUAGE_TAG

_PLAIN_KIND = re.compile(
    r"https?://(?:www\.)?ipuz\.org/(?:crossword(?:/diagramless)?|wordsearch)(?:#\d+)?"
)


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    document = parse_object(without_call(file.read_text(notes)))
    document.pop("version", None)
    kind, diagramless = _take_kind(document)
    if Kind.ACROSTIC in map(kind_named, document["kind"]):
        assume_size(document)
    search = wordsearch.take_letters(document) if kind is Kind.WORDSEARCH else {}

    def take(key: str) -> RichText:
        return values.html(document.pop(key, None), notes, f'"{key}"')

    def take_if(key: str, text: str, is_valid: object) -> str:
        """Anything not understood stays in the document, and so among the extensions."""
        return text if is_valid and document.pop(key, None) else ""

    cells = GridReader(document, diagramless, notes)
    grid = cells.read()
    clues = ClueReader(document, grid, diagramless, notes)
    message = None
    if kind is Kind.WORDSEARCH:
        clue_lists = clues.read(document.pop(wordsearch.CLUES_KEY, None))
        clue_lists = clue_lists or wordsearch.read_words(search["solution"], grid, notes)
        message = wordsearch.read_message(document.pop(wordsearch.MESSAGE_KEY, None))
        document["saved"] = search["saved"]
    else:
        clue_lists = clues.read(_take_clues(document))
    # With no "intro" at all, "notes" is where writers put the instructions.
    preamble, postscript = (
        (take("intro"), take("notes")) if "intro" in document else (take("notes"), NO_TEXT)
    )
    if postscript == preamble:
        # Writers repeat the instructions for the solvers that show only one of the two keys.
        postscript = NO_TEXT
    url = values.word(document.get("url"), '"url"')
    language = values.word(document.get(LOCALE_KEY), "locale").partition(".")[0].replace("_", "-")
    puzzle = Puzzle(
        kind=kind,
        id=values.word(document.pop("uniqueid", None), '"uniqueid"'),
        title=take("title"),
        author=take("author"),
        editor=take("editor"),
        publisher=take("publisher"),
        copyright=take("copyright"),
        date=read_date(values.word(document.pop("date", None), '"date"'), notes, month_first=True),
        language=take_if(LOCALE_KEY, language, LANGUAGE_TAG.fullmatch(language)),
        url=take_if("url", url, is_web_address(url)),
        preamble=preamble,
        grid=grid,
        clue_lists=clue_lists,
        alternatives=tuple(cells.alternatives),
        message=message,
        explanation=take("explanation"),
        postscript=postscript,
        saved=tuple(cells.saved),
        extensions=values.extensions(document, notes),
    )
    if kind is Kind.CROSSWORD:
        puzzle = with_own_kind(puzzle, notes)
        clues.note_unplaced(puzzle.clue_lists)
    return [puzzle]


def _take_clues(document: dict[str, Any]) -> Any:
    """Some variety puzzles keep the clues' cells apart, in `words`, in the order of the clues."""
    groups, words = document.pop("clues", None), document.get("words")
    if not isinstance(groups, dict) or not isinstance(words, list):
        return groups
    if not all(isinstance(each, list) for each in (*groups.values(), *words)):
        return groups
    clues = [values.clue_fields(clue) for clue in chain(*groups.values())]
    paths = [word.get("cells") if isinstance(word, dict) else None for word in chain(*words)]
    if len(paths) != len(clues) or not all(paths) or any("cells" in clue for clue in clues):
        return groups
    del document["words"]
    placed = (clue | {"cells": path} for clue, path in zip(clues, paths, strict=True))
    return {key: list(islice(placed, len(group))) for key, group in groups.items()}


def _take_kind(document: dict[str, Any]) -> tuple[Kind, bool]:
    """And whether the puzzle is diagramless. Kinds that say more than that stay in the document."""
    raw = document.pop("kind", None) or []
    kinds = [values.word(kind, '"kind"') for kind in (raw if isinstance(raw, list) else [raw])]
    document["kind"] = [kind for kind in kinds if not _PLAIN_KIND.fullmatch(kind)]
    if not kinds or any("crossword" in kind or kind_named(kind) for kind in kinds):
        return Kind.CROSSWORD, any("crossword/diagramless" in kind for kind in kinds)
    if any("wordsearch" in kind for kind in kinds):
        return Kind.WORDSEARCH, False
    cause = f"{quote(kinds[0])} is not a kind of crossword, an acrostic or a word search"
    raise PuzzleError(cause, '"kind"', Code.UNSUPPORTED)
