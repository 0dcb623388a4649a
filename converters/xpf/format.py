"""Declares XPF."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import only_read
from gridpress.converters.xpf import NAMESPACE
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_SIGNATURE = r"(?s)\A\s*+(?=<)(?>.*?<Puzzles?\b)(?=.*?<Size\b).*?<Grid\b"


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.xpf.reader import read

    return read(file, notes)


FORMATS = (only_read(NAMESPACE, "XPF", ".xpf", lambda file: file.has(_SIGNATURE), _read),)
