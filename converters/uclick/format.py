"""Declares Uclick, in XML and in JSON."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.json_signature import JsonSignature
from gridpress.converters.declaration import only_read
from gridpress.converters.uclick import NAMESPACE
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_XML_SIGNATURE = r"(?s)\A\s*+(?=<)(?>.*?<crossword\b).*?<AllAnswer\b"
_JSON_SIGNATURE = JsonSignature(
    "Uclick JSON",
    r'"(?:[Aa]crossClue|[Dd]ownClue|AllAnswer)"',
    ({"AcrossClue", "DownClue"}, {"acrossClue", "downClue"}),
)


def _recognises(file: InputFile) -> bool:
    return file.has(_XML_SIGNATURE) or _JSON_SIGNATURE.recognises(file)


def _read(file: InputFile, notes: Notes) -> list[Puzzle]:
    if file.has(r"\A\s*<"):
        from gridpress.converters.uclick.read_xml import read_xml

        return [read_xml(file, notes)]
    from gridpress.converters.uclick.read_json import read_json

    return _JSON_SIGNATURE.read_each(file, notes, read_json)


FORMATS = (only_read(NAMESPACE, "Uclick XML or JSON", ".xml", _recognises, _read),)
