"""Tells a file's format from its content, the suffix being a hint."""

import io
from zipfile import ZipFile

from gridpress.converters.common.input_file import InputFile
from gridpress.converters.common.zips import ZIP_FAULTS
from gridpress.converters.declaration import Format
from gridpress.formats.registry import FORMATS, format_for_suffix

# Files of every kind have these, so they say nothing about being a puzzle.
_GENERAL_SUFFIXES = (".json", ".html", ".htm", ".xml", ".yml", ".yaml")


def detect(file: InputFile) -> Format | None:
    """None if neither the content nor the suffix is that of a puzzle."""
    hinted = _by_suffix(file.suffix)
    if file.is_zip:
        try:
            return zipped_format(ZipFile(io.BytesIO(file.data))) or hinted
        except ZIP_FAULTS:
            return hinted
    candidates = (hinted, *FORMATS.values())
    return next((f for f in candidates if f and f.recognises and f.recognises(file)), hinted)


def zipped_format(archive: ZipFile) -> Format | None:
    """The format of a zip that is one puzzle file, as against an archive of many."""
    return next(
        (f for f in FORMATS.values() if f.recognises_zip and f.recognises_zip(archive)), None
    )


def _by_suffix(suffix: str) -> Format | None:
    found = None if suffix.lower() in _GENERAL_SUFFIXES else format_for_suffix(suffix)
    return found if found and found.read else None
