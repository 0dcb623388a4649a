"""Reads gridpress JSON."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gridpress.converters.common.extensions import without_scripts
from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.json_text import parse_object
from gridpress.converters.native import FORMAT, VERSION
from gridpress.converters.native.upgrades import upgrade
from gridpress.model.codes import Code
from gridpress.model.grid import each_cell
from gridpress.model.letters import capitals
from gridpress.model.limits import check_size
from gridpress.model.notes import Notes, PuzzleError, quote
from gridpress.model.places import cell_place
from gridpress.model.puzzle import Puzzle
from gridpress.model.sanitise_svg import audit_svg
from gridpress.model.text import RichText
from gridpress.model.transforms import map_cells

_ENVELOPE = ("format", "version", "width", "height")


def read(file: InputFile, notes: Notes) -> list[Puzzle]:
    document = parse_object(file.read_text(notes))
    _check_version(document)
    if (rows := document.get("grid")) and isinstance(rows, list):
        check_size(max(len(row) if isinstance(row, list) else 1 for row in rows), len(rows), "grid")
    _scrub_extensions(document, notes)

    def decode_markup(_: type, value: object) -> RichText:
        if not isinstance(value, str):
            raise TypeError(f"Expected `str`, got `{type(value).__name__}`")
        return RichText.from_html(value, notes, "")

    try:
        puzzle = msgspec.convert(document, Puzzle, strict=False, dec_hook=decode_markup)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        # A fault in a part, such as a shape, does not know where in the file it is.
        if isinstance(fault := error.__cause__, PuzzleError) and (fault.place or not path):
            raise fault from None
        cause = cause.replace("Invalid RFC3339 encoded date", "should be written like 2027-01-31")
        raise PuzzleError(cause[:1].lower() + cause[1:], path.strip("`$.")) from None
    for name, found in (("width", puzzle.width), ("height", puzzle.height)):
        if document.get(name, found) != found:
            raise PuzzleError(f"is {quote(document[name])}, but the grid's is {found}", name)
    body = {key: value for key, value in document.items() if key not in _ENVELOPE}
    if unknown := list(_unknown_fields(body, puzzle)):
        notes.loss(
            Code.UNKNOWN_FIELD, "fields that this version does not know were left out", *unknown
        )
    _audit_drawings(document, puzzle, notes)
    puzzle = upgrade(puzzle, notes)
    return [map_cells(puzzle, lambda cell: replace(cell, solution=capitals(cell.solution)))]


def _check_version(document: dict[str, Any]) -> None:
    if document.get("format") != FORMAT:
        raise PuzzleError(f'not gridpress JSON: it has no "format": "{FORMAT}"')
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise PuzzleError(
            f"gridpress JSON version {version} is newer than this program; upgrade it"
        )
    if version != VERSION:
        raise PuzzleError(f"should be {VERSION}", "version")


def _scrub_extensions(value: object, notes: Notes) -> None:
    if isinstance(value, dict) and "extensions" in value:
        value["extensions"] = without_scripts(value["extensions"], notes)
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _scrub_extensions(item, notes)


def _audit_drawings(document: dict[str, Any], puzzle: Puzzle, notes: Notes) -> None:
    for (row, column), cell in each_cell(puzzle.grid):
        if cell.shape or cell.decorators:
            written = document["grid"][row][column]
            for each in filter(None, (written.get("shape"), *written.get("decorators", ()))):
                audit_svg(each["svg"], notes, cell_place((row, column)))


def _unknown_fields(raw: object, value: object) -> Iterator[str]:
    if isinstance(value, Struct) and isinstance(raw, dict):
        for key, item in raw.items():
            if key not in value.__struct_fields__:
                yield quote(key)
            elif isinstance(item, list | dict):
                yield from _unknown_fields(item, getattr(value, key))
    elif isinstance(value, tuple) and isinstance(raw, list):
        for item, converted in zip(raw, value, strict=True):
            yield from _unknown_fields(item, converted)
