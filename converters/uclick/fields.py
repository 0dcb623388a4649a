"""What the XML and the JSON share. Their text is plain, and escaped as in a web address."""

import re
from typing import Any
from urllib.parse import unquote_to_bytes

from gridpress.converters.common.assembly import assemble
from gridpress.converters.common.cells import in_rows, light
from gridpress.converters.common.dates import read_compact_date
from gridpress.converters.common.drafts import DraftList
from gridpress.converters.common.json_shapes import as_extensions
from gridpress.converters.common.loose_markup import read_markup
from gridpress.converters.common.ranges import whole_number
from gridpress.converters.uclick import NAMESPACE
from gridpress.model.grid import BLOCK, Grid
from gridpress.model.letters import graphemes
from gridpress.model.notes import Notes
from gridpress.model.puzzle import Puzzle

_TEXTS = ("Title", "Author", "Editor", "Copyright")
# Real files hold Windows-1252's quotes and dashes as the control characters of the same number.
_WINDOWS_SIGNS = {n: bytes([n]).decode("cp1252", "ignore") for n in range(0x80, 0xA0)}


def unescaped(text: str) -> str:
    if "%" in text:
        text = "".join(map(_unescaped_run, re.split(r"([^\x00-\x7f]+)", text)))
    return text.translate(_WINDOWS_SIGNS)


def _unescaped_run(text: str) -> str:
    if not text.isascii():
        return text
    data = unquote_to_bytes(text)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def take_grid(fields: dict[str, Any]) -> Grid:
    """Removes from `fields` what it reads."""
    width, height = (whole_number(str(fields.pop(key, "")), key) for key in ("Width", "Height"))
    letters = graphemes(str(fields.pop("AllAnswer", "")))
    cells = [BLOCK if letter in "- " else light(letter) for letter in letters]
    return in_rows(cells, width, height, "AllAnswer")


def puzzle_of(grid: Grid, lists: list[DraftList], fields: dict[str, Any], notes: Notes) -> Puzzle:
    """Any field that is not a name or the date is kept as an extension."""
    texts: dict[str, Any] = {
        key.lower(): read_markup(str(fields.pop(key, "")), notes, key.lower()) for key in _TEXTS
    }
    date = read_compact_date(str(fields.pop("Date", "")), notes)
    extensions = as_extensions(NAMESPACE, {k: v for k, v in fields.items() if v}, notes)
    return assemble(grid, lists, notes, **texts, date=date, extensions=extensions)
