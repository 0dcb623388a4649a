"""Declares JPZ, zipped and as plain XML."""

from functools import partial
from zipfile import ZipFile

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.zips import puzzle_members
from gridpress.converters.declaration import Format
from gridpress.converters.jpz import NAMESPACE
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle

_SIGNATURE = r"(?s)\A\s*<.*<(?:\w+:)?rectangular-puzzle\b"
_BYTES_LOOKED_AT_IN_A_ZIP = 20_000


def _is_zipped_puzzle(archive: ZipFile) -> bool:
    names = puzzle_members(archive.namelist())
    if len(names) != 1:
        return False
    with archive.open(names[0]) as member:
        return InputFile(member.read(_BYTES_LOOKED_AT_IN_A_ZIP)).has(_SIGNATURE)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.jpz.reader import read

    return read(file, notes)


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet, *, zipped: bool = True) -> bytes:
    from gridpress.converters.jpz.writer import write

    return write(puzzle, notes, zipped=zipped)


JPZ = Format(
    name="jpz",
    title="JPZ",
    suffixes=(".jpz",),
    recognises=lambda file: file.has(_SIGNATURE),
    recognises_zip=_is_zipped_puzzle,
    read=_read,
    write=_write,
    kinds=frozenset({Kind.CROSSWORD, Kind.ACROSTIC, Kind.CODEWORD, Kind.ARROWWORD}),
    holds=frozenset({
        F.VOIDS, F.BARS, F.COLOURS, F.TEXT_COLOURS, F.CIRCLES, F.IMAGES, F.MARKS, F.GIVENS,
        F.PARTIAL_SOLUTION, F.REBUS, F.LINKS, F.FREE_PATHS, F.UNPLACED, F.LIST_TITLES,
        F.ANNOTATIONS, F.EXPLANATION, F.EDITOR, F.PUBLISHER, F.DATE, F.ID, F.FORMATTING, F.SAVED,
        F.TIMER, F.PENCIL, F.SOLUTION_IMAGES, F.PLACELESS_LISTS, F.ANSWERS,
    }),
    namespace=NAMESPACE,
    safe_extensions=frozenset({"flags", "_fakeclues", "_applet-settings", "_grid-look"}),
)  # fmt: skip
FORMATS = (JPZ, JPZ.spelling("jpz-xml", (".xml",), partial(_write, zipped=False)))
