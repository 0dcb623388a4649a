"""Declares ipuz."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import JSON_OBJECT, Format
from gridpress.converters.ipuz import NAMESPACE
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle

_SIGNATURE = (
    JSON_OBJECT + r""".*(?:["']https?:[\\/]+(?:www\.)?ipuz\.org|dimensions["']?\s*:\s*\{)"""
)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.ipuz.reader import read

    return read(file, notes)


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet) -> bytes:
    from gridpress.converters.ipuz.writer import write

    return write(puzzle, notes)


def _ask_the_library(file: InputFile, notes: Notes) -> str:
    from gridpress.converters.ipuz.verdict import ask_the_library

    return ask_the_library(file, notes)


IPUZ = Format(
    name="ipuz",
    title="ipuz",
    suffixes=(".ipuz",),
    recognises=lambda file: file.has(_SIGNATURE),
    read=_read,
    second_opinion=_ask_the_library,
    write=_write,
    is_download=True,
    kinds=frozenset({
        Kind.CROSSWORD, Kind.WORDSEARCH, Kind.ACROSTIC, Kind.CODEWORD, Kind.ARROWWORD,
    }),
    holds=frozenset({
        F.DIAGRAMLESS, F.VOIDS, F.BARS, F.COLOURS, F.TEXT_COLOURS, F.CIRCLES, F.IMAGES, F.MARKS,
        F.GIVENS, F.PARTIAL_SOLUTION, F.ALTERNATIVES, F.REBUS, F.LINKS, F.FREE_PATHS, F.UNPLACED,
        F.LIST_TITLES, F.HIDDEN_ENUMERATIONS, F.ANSWERS, F.ANNOTATIONS, F.HINTS, F.EXPLANATION,
        F.POSTSCRIPT, F.EDITOR, F.PUBLISHER, F.DATE, F.LANGUAGE, F.URL, F.ID, F.FORMATTING,
        F.SAVED, F.SOLUTION_IMAGES, F.PLACELESS_LISTS,
    }),
    namespace=NAMESPACE,
    safe_extensions=frozenset({
        "origin", "difficulty", "publication", "kind", "charset", "clueplacement", "style",
        "_fakeclues",
    }),
)  # fmt: skip
FORMATS = (IPUZ,)
