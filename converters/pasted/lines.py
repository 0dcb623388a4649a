"""Undoes what copying does to text."""

import re
import unicodedata
from typing import NamedTuple

from gridpress.model.limits import split_lines

SOFT_HYPHEN = "\xad"

_LIGATURES_AND_WIDE_FORMS = re.compile("[\ufb00-\ufb06（）０-９]")
_INVISIBLE = re.compile(f"[\u200b\u2060\ufeff]|{SOFT_HYPHEN}(?!$)")
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
_ODD_SPACE = re.compile(r"[^\S \t\f]")
_BROKEN_WORD = re.compile(rf"{SOFT_HYPHEN}\s*+|(?<=\w[-‐])[ \t]*+\n\s*+")
# Some sites follow each clue with a copy for screen readers: "4 across. Clue. 5 letters."
_SPOKEN_COPY = re.compile(
    r"(?<=\))[0-9]{1,3} (?:across|down)[.,].{0,999}? letters?\.(?![\w ]*letters)"
    r"|^\s*+([0-9]{1,3})\s*+(See .{1,40}?)\1 (?:across|down)\. \2\.?"
)


class Line(NamedTuple):
    number: int
    text: str


def clean_lines(text: str) -> list[Line]:
    return [Line(number, _clean(line)) for number, line in enumerate(split_lines(text), 1)]


def unwrapped(text: str) -> str:
    """As one line. A hyphen at a line's end stays, as it is more often the setter's than not."""
    return " ".join(_BROKEN_WORD.sub("", text).split())


def _clean(line: str) -> str:
    line = _COLOUR_CODE.sub("", line).rstrip(" \t")
    if not line.isascii():
        line = _LIGATURES_AND_WIDE_FORMS.sub(lambda m: unicodedata.normalize("NFKC", m[0]), line)
        line = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", line))
    if " across." in line or " down." in line:
        line = _SPOKEN_COPY.sub(lambda match: f"{match[1]} {match[2]}" if match[1] else "", line)
    return line
