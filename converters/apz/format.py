"""Declares APZ, which is only read."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import Format
from gridpress.model.kinds import Kind
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.apz.reader import read

    return read(file, notes)


APZ = Format(
    name="apz",
    title="APZ",
    suffixes=(".apz",),
    recognises=lambda file: file.has(r"(?s)\A\s*<.*<(?:apzversion|gridkey)>"),
    read=_read,
    kinds=frozenset({Kind.ACROSTIC}),
    holds=frozenset(),
    is_in_matrix=False,
)
FORMATS = (APZ,)
