"""Declares PuzzleMe JSON."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.json_signature import JsonSignature
from gridpress.converters.declaration import only_read
from gridpress.converters.puzzleme import NAMESPACE
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_SIGNATURE = JsonSignature(
    "PuzzleMe JSON", r'"(?:placedWords|clueNums)"', ({"box", "placedWords"},)
)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.puzzleme.reader import read

    return _SIGNATURE.read_each(file, notes, read)


FORMATS = (only_read(NAMESPACE, _SIGNATURE.title, ".json", _SIGNATURE.recognises, _read),)
