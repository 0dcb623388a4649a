"""Tells a puzzle in a format that gridpress lacks from a file that is no puzzle at all."""

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.declaration import JSON_OBJECT

_BY_SUFFIX = {
    ".apz": "an acrostic in the APZ format",
    ".ccj": "a Crossword Compiler applet file",
    ".ccw": "a Crossword Compiler file",
    ".ecw": "an EclipseCrossword file",
    ".qxd": "a Qxw deck",
    ".qxw": "a Qxw file",
    ".rg": "a Rows Garden file",
    ".rgz": "a Rows Garden file",
    ".xwj": "an XWordGiver file",
}
_JSON_GRID = r'(?i)"(?:\w*grid|cells|box|entries|allanswer|solution|layout)"\s*:\s*[\["]'
_JSON_CLUES = r'(?i)"(?:\w*clues?|across|placedwords)"\s*:'
_JSON_START = rf"{JSON_OBJECT}|\A\s*\[\s*\{{"
_XML_START = r"(?i)\A\s*<(?!!doctype html|html)"
_XML_GRID = r"(?i)<(?:grid|allanswer|solution)\b"
_XML_CLUES = r"(?i)<(?:clues?|across|words)\b"
_SCRAMBLED_PUZZLEME = r"""\brawc["']?\s*[:=]\s*["'][\w+/\\.=]{20}"""
_WSJ_ACROSTIC = (_JSON_START, '"celldata"', '"cluedata"')


def describe_unsupported(file: InputFile) -> str:
    """Such as "a Qxw file"; empty if nothing says that it is a puzzle."""
    if description := _BY_SUFFIX.get(file.suffix.lower()):
        return description
    if file.is_zip:
        return ""
    if file.has(_SCRAMBLED_PUZZLEME):
        return 'a PuzzleMe puzzle that is scrambled as "rawc"'
    if _has_all(file, *_WSJ_ACROSTIC):
        return "a Wall Street Journal acrostic"
    if _has_all(file, _JSON_START, _JSON_GRID, _JSON_CLUES):
        return "JSON with a grid and clues"
    if _has_all(file, _XML_START, _XML_GRID, _XML_CLUES):
        return "XML with a grid and clues"
    return ""


def _has_all(file: InputFile, *patterns: str) -> bool:
    return all(map(file.has, patterns))
