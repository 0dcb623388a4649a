"""`gridpress.toml`, a site's optional settings."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gridpress.model.options import parse_size

FILE_NAME = "gridpress.toml"
VERSION = 1
NEVER = datetime.date.max


def _about(text: str) -> Meta:
    return Meta(description=text)


class PuzzleSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """What the site says of one puzzle, over what its file says."""

    id: Annotated[str, _about("The name that solvers' progress is saved under.")] = ""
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

    accent: Annotated[str, _about("Links, buttons and the current entry.")] = ""
    cursor: Annotated[str, _about("The current cell.")] = ""


class Endless(Struct, frozen=True, forbid_unknown_fields=True):
    """Gives the site new.html, where the solver's browser makes a new crossword on demand."""

    clues: Annotated[tuple[str, ...], _about("Clue banks; by default the starter bank.")] = ()
    language: Annotated[str, _about("The clues'; by default the site's, or else English.")] = ""
    style: Annotated[
        Literal["dense", "british", "american"] | None,
        _about("By default one that suits the bank."),
    ] = None
    sizes: Annotated[tuple[str, ...], Meta(min_length=1, description='Such as "13x9".')] = (
        "5x5",
        "9x9",
        "13x13",
    )

    @property
    def dimensions(self) -> list[tuple[int, int]]:
        return list(dict.fromkeys(map(parse_size, self.sizes)))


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
    offline_megabytes: Annotated[
        float, Meta(ge=0), _about("How much is saved for offline use without asking.")
    ] = 20
    templates: Annotated[str, _about("A folder of templates, locales and custom.css.")] = ""
    puzzles: Annotated[
        dict[str, PuzzleSettings], _about("By path, from here or in the input.")
    ] = {}
    endless: Endless | None = None
