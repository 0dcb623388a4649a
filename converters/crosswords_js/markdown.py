"""A clue is HTML in which *stars* and _underscores_ also mark italic and bold."""

import re

from gridpress.model.notes import Notes
from gridpress.model.places import Where
from gridpress.model.text import RichText

_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?![\s*_])([^*_]*[^\s*_])\1(?![\w*])")
_TAGS = {1: "<i>%s</i>", 2: "<b>%s</b>", 3: "<b><i>%s</i></b>"}


def read_markdown(text: str, notes: Notes, place: Where) -> RichText:
    return RichText.from_html(_EMPHASIS.sub(lambda m: _TAGS[len(m[1])] % m[2], text), notes, place)


def write_markdown(text: str) -> str:
    """The library pairs up any two stars or underscores, even those of "___ and ___"."""
    for sign in "*_":
        if len(re.findall(rf"[{sign}]+", text)) > 1 or sign * 5 in text:
            text = text.replace(sign, f"&#{ord(sign)};")
    return text
