"""`gridpress.toml`, a site's optional settings."""

import datetime
import tomllib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from gridpress.model.colours import parse_colour
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.sanitise import is_web_address
from gridpress.model.validation import LANGUAGE_TAG

FILE_NAME = "gridpress.toml"
VERSION = 1
NEVER = datetime.date.max


def _about(text: str) -> Meta:
    return Meta(description=text)


class PuzzleSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """What the site says of one puzzle, over what its file says."""

    id: Annotated[str, _about("The key of solvers' progress.")] = ""
    slug: Annotated[str, _about("The page's address within the site, without .html.")] = ""
    date: Annotated[datetime.date | None, _about("It is held back until this day.")] = None
    solution: Annotated[
        bool | datetime.date, _about("Whether the solution is published, or from which day.")
    ] = True
    check: Annotated[bool | None, _about("Overrides the site's setting.")] = None
    reveal: Annotated[bool | None, _about("Overrides the site's setting.")] = None

    @property
    def solution_day(self) -> datetime.date:
        """The first on which the solution is published."""
        if isinstance(self.solution, bool):
            return datetime.date.min if self.solution else NEVER
        return self.solution

    def withholds_solution(self, today: datetime.date) -> bool:
        return self.solution is False or self.solution_day > today

    def keeps_a_secret(self, today: datetime.date) -> bool:
        return self.withholds_solution(today) or bool(self.date and self.date > today)


class Colours(Struct, frozen=True, forbid_unknown_fields=True):
    """Any CSS colours. Each is made lighter or darker where text would be hard to read."""

    accent: Annotated[str, _about("Links, buttons and the current word.")] = ""
    cursor: Annotated[str, _about("The current square.")] = ""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A gridpress site's settings. Paths are relative to this file."""

    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    name: str = ""
    description: str = ""
    base_url: Annotated[str, _about("Where the site is published.")] = ""
    language: Annotated[str, _about("The interface's; by default each puzzle's own.")] = ""
    colours: Colours = Colours()
    logo: Annotated[str, _about("A PNG, JPEG, GIF or WebP file; the icons are made from it.")] = ""
    downloads: Annotated[tuple[str, ...], _about("The formats offered beside each page.")] = ()
    previews: Annotated[bool, _about("Whether each puzzle gets a picture for social media.")] = True
    check: Annotated[bool, _about("Whether solvers get Check.")] = True
    reveal: Annotated[bool, _about("Whether solvers get Reveal.")] = True
    offline_megabytes: Annotated[float, Meta(ge=0), _about("How much is saved unasked.")] = 20
    templates: Annotated[str, _about("A folder of templates, locales and custom.css.")] = ""
    puzzles: Annotated[
        dict[str, PuzzleSettings], _about("By path, from here or in the input.")
    ] = {}


def parse_settings(text: str) -> Settings:
    try:
        document = tomllib.loads(text)
        if isinstance(document.get("version"), int) and document["version"] > VERSION:
            raise PuzzleError("these settings are for a newer gridpress; upgrade it", "version")
        for path, entry in document.get("puzzles", {}).items():
            _convert(entry, PuzzleSettings, f'puzzles."{path}"')
    except (tomllib.TOMLDecodeError, AttributeError, RecursionError) as error:
        raise PuzzleError(f"not valid settings: {error}") from None
    settings: Settings = _convert(document, Settings, "")
    _check(settings)
    return settings


def _convert(table: object, kind: type, place: str) -> Any:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        cause = cause.replace("Object contains unknown field", "there is no setting")
        raise PuzzleError(
            cause[:1].lower() + cause[1:], (place + path.strip("`$")).strip(".")
        ) from None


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
