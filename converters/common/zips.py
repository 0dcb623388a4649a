"""Zips, which hold a JPZ puzzle, a workbook or a whole archive."""

import lzma
import re
import zipfile
import zlib

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)
"""All that reading a damaged or encrypted zip can raise."""


def puzzle_members(names: list[str]) -> list[str]:
    """The members that are neither folders nor an operating system's litter."""
    return [name for name in names if not re.search(r"/$|(?:^|/)(?:__MACOSX|\.[^./])", name)]
