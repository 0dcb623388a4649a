"""Declares xd, with and without its headings."""

from functools import partial

from msgspec.structs import replace

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.converters.xd import NAMESPACE
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle

_SIGNATURE = (
    r"(?m)^[ \t]*+[AD][0-9]+\. [^\n]*? ~ [^\n]*\s*+^[ \t]*+[AD][0-9]+(?:\. | \^)"
    r"|\A(?:## Metadata\s+)?Title:(?s:.*)^[AD][0-9]+\. [^\n]*? ~ \S+$"
    r"|(?i:^## Grid[ \t]*\n\s*+(?:[^\s]++[ \t]*+\n)++\s*+## Clues)\s++[AD]?[0-9]+\. [^\n]*? ~ "
)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.xd.reader import read

    return read(file, notes)


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet, *, headings: bool = True) -> bytes:
    from gridpress.converters.xd.writer import write

    return write(puzzle, notes, headings=headings)


XD = Format(
    name="xd",
    title="xd",
    suffixes=(".xd",),
    recognises=lambda file: file.has(_SIGNATURE),
    read=_read,
    write=_write,
    kinds=frozenset({Kind.CROSSWORD}),
    holds=frozenset({
        F.VOIDS, F.BARS, F.COLOURS, F.CIRCLES, F.GIVENS, F.PARTIAL_SOLUTION, F.ALTERNATIVES,
        F.REBUS, F.ANNOTATIONS, F.HINTS, F.EDITOR, F.PUBLISHER, F.DATE, F.LANGUAGE, F.URL, F.ID,
        F.FORMATTING,
    }),
    refuses=frozenset({F.LAYERS}),
    handles=frozenset({F.FREE_PATHS, F.UNPLACED, F.LIST_TITLES}),
    namespace=NAMESPACE,
)  # fmt: skip
XD_CLASSIC = replace(
    XD.spelling("xd-classic", (".xd",), partial(_write, headings=False)),
    title="xd without headings",
    holds=XD.holds - {F.BARS, F.COLOURS, F.GIVENS},
    refuses=XD.refuses | {F.BARS},
)
FORMATS = (XD, XD_CLASSIC)
