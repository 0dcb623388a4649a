"""Declares CrossFire."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.crossfire import NAMESPACE
from gridpress.converters.declaration import only_read
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_SIGNATURE = r"(?s)\A\s*+(?=<)(?>.*?<CROSSFIRE\b).*?<GRID\b"


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.crossfire.reader import read

    return read(file, notes)


FORMATS = (only_read(NAMESPACE, "CrossFire", ".cfp", lambda file: file.has(_SIGNATURE), _read),)
