"""Reads a TOML file of settings, and says in a user's words what is wrong with one."""

import difflib
import re
import tomllib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from gridpress.model.notes import PuzzleError

Table = TypeVar("Table", bound=Struct)
Slip = tuple[str, str]
"""How a line that is not TOML may look, and what to do about it."""

MOVE_TO_THE_TOP = " here; move it above the first line in [brackets]"

_TYPES = {
    "str": "text in quotes",
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "array": "a list in [brackets]",
    "object": "a table, under a line in [brackets]",
}
_SLIPS: tuple[Slip, ...] = (
    (r"[=\[.,]\s*[“”‘’]", 'use straight quotes, ", not curly ones'),
    (r"\\", "write / between folders"),
    (r"=\s*(True|False|TRUE|FALSE|(?i:yes|no))\s*$", "write true or false, in small letters"),
    (r"=\s*\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}(?![\d-])", "write a day as YYYY-MM-DD"),
    (r"=\s*(?!true|false)\[?\s*[\w#]", "put text in quotes"),
)


def parse_toml(text: str, version: int, own_slips: Sequence[Slip] = ()) -> dict[str, Any]:
    """`version` is the latest that we know."""
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        advice = _advice_on_line(text, error, (*own_slips, *_SLIPS))
        raise PuzzleError(f"not valid settings: {error}{advice}") from None
    if isinstance(document.get("version"), int) and document["version"] > version:
        raise PuzzleError("these settings are for a newer gridpress; upgrade it", "version")
    return document


def convert_table(
    table: object,
    kind: type[Table],
    place: str,
    advice_on_name: Callable[[str, str], str],
    advice_on_value: Callable[[str], str],
) -> Table:
    """One function advises on an unknown name at a place, and the other on a wrong value there."""
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        place = (place + path.strip("`$")).strip(".")
        if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
            cause = f"there is no setting `{unknown[1]}`{advice_on_name(unknown[1], place)}"
        else:
            cause = advice_on_value(place) or _in_plain_words(cause[:1].lower() + cause[1:])
        raise PuzzleError(cause, place) from None


def _in_plain_words(cause: str) -> str:
    if expected := re.match(r"expected `([^`]*)`, got", cause):
        kinds = (_TYPES.get(each, each) for each in expected[1].split(" | ") if each != "null")
        return f"should be {', or '.join(kinds)}"
    return re.sub(r"expected `\w+` >=", "should be at least", cause)


def did_you_mean(name: str, names: Iterable[str]) -> str:
    """The end of a message, or nothing if no name is near."""
    by_small_letters = {each.lower(): each for each in names}
    near = difflib.get_close_matches(name.lower(), by_small_letters, 1)
    return f"; did you mean `{by_small_letters[near[0]]}`?" if near else ""


def _advice_on_line(text: str, error: Exception, slips: Sequence[Slip]) -> str:
    if "Cannot overwrite a value" in str(error):
        return "; it is set twice"
    number = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(number[1]) - 1] if number else text.rstrip().rpartition("\n")[2]
    return next((f"; {advice}" for sign, advice in slips if re.search(sign, line)), "")
