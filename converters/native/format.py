"""Declares gridpress JSON."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import JSON_OBJECT, Format
from gridpress.model.features import Feature as F
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.native.reader import read

    return read(file, notes)


def _write(puzzle: Puzzle, _notes: Notes, _options: OptionSet) -> bytes:
    from gridpress.converters.native.writer import write

    return write(puzzle)


JSON = Format(
    name="json",
    title="gridpress JSON",
    suffixes=(".json",),
    recognises=lambda file: file.has(JSON_OBJECT + r'.*"format"\s*:\s*"gridpress"'),
    read=_read,
    write=_write,
    # It is the model's own fields, so it alone holds whatever the model gains.
    kinds=frozenset(Kind),
    holds=frozenset(F),
    keeps_all_extensions=True,
)
FORMATS = (JSON,)
