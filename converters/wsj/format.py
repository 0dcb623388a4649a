"""Declares Wall Street Journal JSON."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.json_signature import JsonSignature
from gridpress.converters.declaration import only_read
from gridpress.converters.wsj import NAMESPACE
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_SIGNATURE = JsonSignature(
    "Wall Street Journal JSON", r'"(?:gridsize|date-publish|Blank)"', ({"copy", "grid"},)
)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.wsj.reader import read

    return _SIGNATURE.read_each(file, notes, read)


FORMATS = (only_read(NAMESPACE, _SIGNATURE.title, ".json", _SIGNATURE.recognises, _read),)
