"""Reads `gridpress.toml`, and says in a setter's words what is wrong with one."""

import difflib
import re
import tomllib
from typing import Any

import msgspec
from msgspec import Struct

from gridpress.model.colours import parse_colour
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.sanitise import is_web_address
from gridpress.model.validation import LANGUAGE_TAG
from gridpress.renderers.site.settings import VERSION, Colours, PuzzleSettings, Settings

# How a line that is not TOML may look, and what to do about it.
_SLIPS = (
    (r"[=\[.,]\s*[“”‘’]", 'use straight quotes, ", not curly ones'),
    (r"\\", "write / between folders"),
    (r"^\s*\[puzzles\.[^\"']", 'put the path in quotes: [puzzles."PATH"]'),
    (r"=\s*(True|False|TRUE|FALSE|(?i:yes|no))\s*$", "write true or false, in small letters"),
    (r"=\s*\d+[/.-]\d+[/.-]\d+", "write a day as YYYY-MM-DD"),
    (r"=\s*(?!true|false)[^\W\d]", "put text in quotes"),
)


def parse_settings(text: str) -> Settings:
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise PuzzleError(f"not valid settings: {error}{_advice_on_line(text, error)}") from None
    if isinstance(document.get("version"), int) and document["version"] > VERSION:
        raise PuzzleError("these settings are for a newer gridpress; upgrade it", "version")
    if isinstance(tables := document.get("puzzles"), dict):
        for path, table in tables.items():
            _check_table(path, table)
    settings: Settings = _convert(document, Settings, "")
    _check(settings)
    return settings


def _advice_on_line(text: str, error: Exception) -> str:
    number = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(number[1]) - 1] if number else text.rstrip().rpartition("\n")[2]
    return next((f"; {advice}" for sign, advice in _SLIPS if re.search(sign, line)), "")


def _check_table(path: str, table: object) -> None:
    """One at a time, as msgspec would not say whose a fault is."""
    place = f'puzzles."{path}"'
    for suffix, value in table.items() if isinstance(table, dict) else ():
        if isinstance(value, dict):
            raise PuzzleError(f'put the path in quotes: [puzzles."{path}.{suffix}"]', place)
    _convert(table, PuzzleSettings, place)


def _convert(table: object, kind: type[Struct], place: str) -> Any:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        place = (place + path.strip("`$")).strip(".")
        raise PuzzleError(_in_plain_words(cause, place), place) from None


def _in_plain_words(cause: str, place: str) -> str:
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        return f"there is no setting `{unknown[1]}`{_advice_on_name(unknown[1], place)}"
    if place.endswith('".solution'):
        return "should be true, false or a day such as 2027-01-15, with no quotes"
    if place.endswith('".date'):
        return "should be a day such as 2027-01-15"
    return cause[:1].lower() + cause[1:]


def _advice_on_name(name: str, place: str) -> str:
    top, own = Settings.__struct_fields__, PuzzleSettings.__struct_fields__
    if place and name in top:
        return " here; move it above the first line in [brackets]"
    if not place and name in own:
        return ' here; put it under a line such as [puzzles."prize.exolve"]'
    fields = Colours.__struct_fields__ if place == "colours" else own if place else top
    near = difflib.get_close_matches(name.lower(), fields, 1)
    return f"; did you mean `{near[0]}`?" if near else ""


def _check(settings: Settings) -> None:
    checks = (
        ("base_url", settings.base_url, is_web_address, "an http or https address"),
        ("language", settings.language, LANGUAGE_TAG.fullmatch, "a language code such as en or it"),
        ("colours.accent", settings.colours.accent, parse_colour, "a CSS colour"),
        ("colours.cursor", settings.colours.cursor, parse_colour, "a CSS colour"),
    )
    for name, value, is_valid, kind in checks:
        if value and not is_valid(value):
            raise PuzzleError(f"{quote(value)} is not {kind}", name)
