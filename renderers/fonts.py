"""The typeface that installs with gridpress, so that a page looks the same everywhere."""

from functools import cache
from pathlib import Path

import font_source_sans_pro

FAMILY = "Source Sans Pro"


def font_file(*, bold: bool = False, italic: bool = False) -> Path:
    style = "Bold" * bold + "It" * italic or "Regular"
    return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{style}.ttf")


def covers(text: str) -> bool:
    return text.isascii() or all(ord(char) in _characters() for char in text)


@cache
def _characters() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    return frozenset(TTFont(font_file(), lazy=True).getBestCmap())
