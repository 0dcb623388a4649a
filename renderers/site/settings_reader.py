"""Reads `gridpress.toml`, and says in a setter's words what is wrong with one."""

from gridpress.converters.common.toml_settings import (
    MOVE_TO_THE_TOP,
    convert_table,
    did_you_mean,
    parse_toml,
)
from gridpress.model.colours import parse_colour
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.options import parse_size
from gridpress.model.sanitise import is_web_address
from gridpress.model.validation import LANGUAGE_TAG
from gridpress.renderers.site.settings import VERSION, Colours, Endless, PuzzleSettings, Settings

_SLIPS = ((r"^\s*\[puzzles\.[^\"'“”‘’]", 'put the path in quotes: [puzzles."PATH"]'),)
_A_LANGUAGE = "a language code such as en or it"
_ENDLESS_SIDES = range(4, 31)


def parse_settings(text: str) -> Settings:
    document = parse_toml(text, VERSION, _SLIPS)
    if isinstance(tables := document.get("puzzles"), dict):
        for path, table in tables.items():
            _check_table(path, table)
    settings = convert_table(document, Settings, "", _advice_on_name, _advice_on_value)
    _check(settings)
    return settings


def _check_table(path: str, table: object) -> None:
    """One at a time, as msgspec would not say whose a fault is."""
    place = f'puzzles."{path}"'
    for suffix, value in table.items() if isinstance(table, dict) else ():
        if isinstance(value, dict):
            raise PuzzleError(f'put the path in quotes: [puzzles."{path}.{suffix}"]', place)
    convert_table(table, PuzzleSettings, place, _advice_on_name, _advice_on_value)


def _advice_on_value(place: str) -> str:
    if place.endswith('".solution'):
        return "should be true, false or a day such as 2027-01-15, with no quotes"
    if place.endswith('".date'):
        return "should be a day such as 2027-01-15"
    if place in ("endless.clues", "endless.sizes"):
        example = '["clues/"]' if place == "endless.clues" else '["5x5", "13x9"]'
        return f"should be a list such as {example}"
    if place == "endless.style":
        return 'should be "dense", "british" or "american"'
    return ""


def _advice_on_name(name: str, place: str) -> str:
    top, own = Settings.__struct_fields__, PuzzleSettings.__struct_fields__
    if place and name in top:
        return MOVE_TO_THE_TOP
    if not place and name == "title":
        return "; the site's title is its `name`"
    if not place and name in own:
        return ' here; put it under a line such as [puzzles."prize.exolve"]'
    tables = {"colours": Colours.__struct_fields__, "endless": Endless.__struct_fields__, "": top}
    fields = tables.get(place, own)
    return did_you_mean(name, fields)


def _check(settings: Settings) -> None:
    endless = settings.endless or Endless()
    checks = (
        ("base_url", settings.base_url, is_web_address, "an http or https address"),
        ("language", settings.language, LANGUAGE_TAG.fullmatch, _A_LANGUAGE),
        ("endless.language", endless.language, LANGUAGE_TAG.fullmatch, _A_LANGUAGE),
        ("colours.accent", settings.colours.accent, parse_colour, "a CSS colour"),
        ("colours.cursor", settings.colours.cursor, parse_colour, "a CSS colour"),
    )
    for name, value, is_valid, kind in checks:
        if value and not is_valid(value):
            raise PuzzleError(f"{quote(value)} is not {kind}", name)
    for size in endless.sizes:
        if fault := _fault_in_size(size, is_lattice=endless.style == "british"):
            raise PuzzleError(f"{quote(size)} {fault}", "endless.sizes")


def _fault_in_size(size: str, *, is_lattice: bool) -> str:
    try:
        sides = parse_size(size)
    except ValueError:
        return 'is not a size such as "13x9"'
    if not all(side in _ENDLESS_SIDES for side in sides):
        return f"should have from {_ENDLESS_SIDES[0]} to {_ENDLESS_SIDES[-1]} cells a side"
    is_even = any(side % 2 == 0 for side in sides)
    return "has an even side, which a British lattice cannot" if is_lattice and is_even else ""
