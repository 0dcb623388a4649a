"""Declares XWord Info JSON."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.converters.xwordinfo import NAMESPACE, SIGNATURE, TITLE
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.xwordinfo.reader import read

    return SIGNATURE.read_each(file, notes, read)


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet) -> bytes:
    from gridpress.converters.xwordinfo.writer import write

    return write(puzzle, notes)


XWORDINFO = Format(
    name="xwordinfo",
    title=TITLE,
    suffixes=(".json", ".xw"),
    recognises=SIGNATURE.recognises,
    read=_read,
    write=_write,
    kinds=frozenset({Kind.CROSSWORD}),
    holds=frozenset({
        F.DIAGRAMLESS, F.BARS, F.CIRCLES, F.PARTIAL_SOLUTION, F.REBUS, F.EXPLANATION, F.EDITOR,
        F.PUBLISHER, F.DATE, F.FORMATTING,
    }),
    refuses=frozenset({F.LAYERS}),
    handles=frozenset({F.COLOURS, F.FREE_PATHS, F.UNPLACED, F.LIST_TITLES}),
    gives_back=frozenset({F.ANSWERS}),
    namespace=NAMESPACE,
    safe_extensions=frozenset({"uniclue", "_hastitle", "_mini"}),
)  # fmt: skip
FORMATS = (XWORDINFO,)
