"""The rows above a sheet's header: a title, "Author: ..." and the like, and a preamble."""

import re
from typing import Any

from gridpress.converters.common.dates import read_date
from gridpress.converters.sheet.table import Row, clean
from gridpress.model.codes import Code
from gridpress.model.notes import Notes
from gridpress.model.sanitise import is_web_address
from gridpress.model.text import RichText, tidy
from gridpress.model.validation import LANGUAGE_TAG

TEXT_FIELDS = (
    *("title", "author", "editor", "publisher", "copyright"),
    *("preamble", "postscript", "explanation"),
)
"""In the order that they are written."""
_SYNONYMS = {
    "by": "author",
    "setter": "author",
    "titolo": "title",
    "autore": "author",
    "titel": "title",
    "notes": "preamble",
}
KEYS = {*TEXT_FIELDS, *_SYNONYMS, "date", "language", "url", "id", "size"}


def read_front_matter(
    rows: list[Row], separator: str, notes: Notes
) -> tuple[dict[str, Any], tuple[int, int]]:
    """The puzzle's fields, and the grid's size if the sheet gives one."""
    values: dict[str, str] = {}
    loose = []
    for row in rows:
        filled = [n for n, field in enumerate(row.fields) if field.strip()]
        first, *rest = row.fields[filled[0] : filled[-1] + 1]
        key, _, value = clean(first, row.place).lstrip("# ").partition(":")
        key = _SYNONYMS.get(key.strip().lower(), key.strip().lower())
        if key in KEYS and key not in values and (value or rest):
            values[key] = clean(
                (separator or " ").join([value, *rest] if value.strip() else rest), row.place
            )
        elif not first.startswith("#"):
            loose.append(clean((separator or " ").join([first, *rest]), row.place))
    if loose and "title" not in values:
        values["title"] = loose.pop(0)
    values["preamble"] = "\n".join([values.get("preamble", ""), *loose])
    fields: dict[str, Any] = {
        name: RichText.from_plain(values.get(name, "")) for name in TEXT_FIELDS
    }
    fields |= {"id": tidy(values.get("id", "")), "date": read_date(values.get("date", ""), notes)}
    for name, is_valid, code in (
        ("language", LANGUAGE_TAG.fullmatch, Code.LANGUAGE),
        ("url", is_web_address, Code.URL),
    ):
        if is_valid(values.get(name, "")):
            fields[name] = values[name]
        elif name in values:
            notes.loss(code, f"the sheet's {name} was not understood; left out")
    size = re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", values.get("size", ""))
    return fields, (int(size[1]), int(size[2])) if size else (1, 1)
