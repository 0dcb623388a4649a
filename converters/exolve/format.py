"""Declares Exolve's text, which is also read out of web pages."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.converters.exolve import NAMESPACE
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle

_SIGNATURE = r"(?im)exolve-begin[ \t]*(?:$|\\[nr]|#)|^[ \t]*+exolve-grid\b"


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.exolve.reader import read

    return read(file, notes)


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet) -> bytes:
    from gridpress.converters.exolve.writer import write

    return write(puzzle, notes)


EXOLVE = Format(
    name="exolve",
    title="Exolve",
    suffixes=(".exolve",),
    recognises=lambda file: file.has(_SIGNATURE),
    read=_read,
    write=_write,
    kinds=frozenset({Kind.CROSSWORD}),
    holds=frozenset({
        F.LAYERS, F.DIAGRAMLESS, F.BARS, F.COLOURS, F.CIRCLES, F.MARKS, F.WORD_BREAKS, F.GIVENS,
        F.PARTIAL_SOLUTION, F.ALTERNATIVES, F.REBUS, F.JIGSAW, F.LINKS, F.FREE_PATHS, F.UNPLACED,
        F.LIST_TITLES, F.LEAD_INS, F.HIDDEN_ENUMERATIONS, F.ANSWERS, F.ANNOTATIONS, F.DEFINITIONS,
        F.HINTS, F.NINAS, F.SUBMISSION, F.QUESTIONS, F.EXPLANATION, F.POSTSCRIPT, F.CREDITS,
        F.EDITOR, F.PUBLISHER, F.DATE, F.LANGUAGE, F.URL, F.ID, F.FORMATTING, F.SHAPES,
        F.DECORATORS, F.LAYOUT,
    }),
    handles=frozenset({F.PLACELESS_LISTS}),
    namespace=NAMESPACE,
    safe_extensions=frozenset({
        "options", "relabel", "email", "host", "geometry", "decorators", "shapes", "shape",
        "concise", "blanks", "_colours", "_deleted", "_script",
    }),
)  # fmt: skip
FORMATS = (EXOLVE,)
