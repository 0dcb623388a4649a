"""Declares New York Times JSON."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.json_signature import JsonSignature
from gridpress.converters.declaration import only_read
from gridpress.converters.nyt import NAMESPACE
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_SIGNATURE = JsonSignature(
    "New York Times JSON",
    r'"(?:clueLists"|gamePageData"|puzzle_data"|text"\s*:\s*\[\s*\{\s*"(?:plain|formatted)")',
    (
        {"cells", "clues", "dimensions"},
        {"body", "publicationDate"},
        {"body", "constructors"},
        {"puzzle_meta", "puzzle_data"},
    ),
)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    from gridpress.converters.nyt.reader import read

    return _SIGNATURE.read_each(file, notes, read)


FORMATS = (only_read(NAMESPACE, _SIGNATURE.title, ".json", _SIGNATURE.recognises, _read),)
