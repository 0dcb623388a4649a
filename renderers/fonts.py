"""The typeface that installs with gridpress, so that a page looks the same everywhere."""

from functools import cache
from pathlib import Path

import font_source_sans_pro

MISSING = "☐"
"""Prints in place of a character that no font has."""
FAMILY = "Source Sans Pro"


def font_file(*, bold: bool = False, italic: bool = False) -> Path:
    style = ("Bold" if bold else "") + ("It" if italic else "") or "Regular"
    return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{style}.ttf")


def covers(text: str) -> bool:
    return text.isascii() or advances().keys() >= set(text)


@cache
def advances(*, bold: bool = False, italic: bool = False) -> dict[str, float]:
    """The width in ems of each character that the face has."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file(bold=bold, italic=italic), lazy=True) as font:
        widths, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): widths[name][0] / em for code, name in font.getBestCmap().items()}
