"""Declares Guardian JSON."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.converters.guardian import NAMESPACE, SIGNATURE, TITLE
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.guardian.reader import read

    return SIGNATURE.read_each(file, notes, read)


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet) -> bytes:
    from gridpress.converters.guardian.writer import write

    return write(puzzle, notes)


GUARDIAN = Format(
    name="guardian",
    title=TITLE,
    suffixes=(".json",),
    recognises=SIGNATURE.recognises,
    read=_read,
    write=_write,
    kinds=frozenset({Kind.CROSSWORD}),
    holds=frozenset({F.WORD_BREAKS, F.PARTIAL_SOLUTION, F.LINKS, F.DATE, F.ID, F.FORMATTING}),
    refuses=frozenset({F.LAYERS, F.BARS}),
    handles=frozenset({F.FREE_PATHS, F.UNPLACED, F.LIST_TITLES}),
    namespace=NAMESPACE,
    safe_extensions=frozenset({
        "_number", "_crosswordType", "_webPublicationDate", "_dateSolutionAvailable",
        "creator.webUrl",
    }),
)  # fmt: skip
FORMATS = (GUARDIAN,)
