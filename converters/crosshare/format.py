"""Declares Crosshare JSON."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.json_signature import JsonSignature
from gridpress.converters.crosshare import NAMESPACE
from gridpress.converters.declaration import only_read
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_SIGNATURE = JsonSignature(
    "Crosshare JSON",
    r'"dir"\s*:\s*[01]\b|"(?:clueHasts|vBars|cellStyles)"',
    ({"authorName", "size", "grid", "clues"},),
)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.crosshare.reader import read

    return _SIGNATURE.read_each(file, notes, read)


FORMATS = (only_read(NAMESPACE, _SIGNATURE.title, ".json", _SIGNATURE.recognises, _read),)
