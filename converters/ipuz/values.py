"""Takes values out of an ipuz document, whose writers agree on few of their types."""

from typing import Any

from gridpress.converters.common.extensions import kept_extensions
from gridpress.converters.ipuz import NAMESPACE
from gridpress.model.grid import Extensions
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import Path
from gridpress.model.places import Where
from gridpress.model.text import RichText, tidy


def scalar(value: Any, place: Where) -> str:
    """A string or a number, as text."""
    if isinstance(value, list | dict):
        raise PuzzleError("should be text or a number", place)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None or value is False else str(value)


def word(value: Any, place: Where) -> str:
    return tidy(scalar(value, place))


def html(value: Any, notes: Notes, place: Where) -> RichText:
    markup = scalar(value, place).strip()
    if "\n" in markup and "<" not in markup:
        markup = markup.replace("\n", "<br>")
    return RichText.from_html(markup, notes, place)


def path(pairs: Any, base: int) -> Path | None:
    """From [column, row] pairs that count from `base`; None for anything else."""
    if isinstance(pairs, list) and all(
        isinstance(pair, list) and len(pair) == 2 and type(pair[0]) is type(pair[1]) is int
        for pair in pairs
    ):
        return tuple((row - base, column - base) for column, row in pairs)
    return None


def clue_fields(clue: Any) -> dict[str, Any]:
    """A string, a pair or an object, as an object of its own."""
    if isinstance(clue, list) and len(clue) == 2:
        return {"number": clue[0], "clue": clue[1]}
    return dict(clue) if isinstance(clue, dict) else {"clue": clue}


def extensions(unread: dict[str, Any], notes: Notes) -> Extensions:
    kept = {key: value for key, value in unread.items() if value not in (None, "", [], {})}
    return kept_extensions(NAMESPACE, kept, notes)
