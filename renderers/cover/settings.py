"""The `[cover]` table of a book file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gridpress.model.colours import parse_colour
from gridpress.model.notes import PuzzleError, UsageError, quote
from gridpress.renderers.paper import INCH, MM, parse_length

MARKDOWN = "Markdown, or the name of a .md or .txt file of it."
Stock = Literal["white", "cream", "standard-colour", "premium-colour"]

# Amazon KDP's figures.
_INCHES_A_PAGE: dict[Stock, float] = {
    "white": 0.002252,
    "cream": 0.0025,
    "standard-colour": 0.002252,
    "premium-colour": 0.002347,
}
# In millimetres. Anything beyond these is a slip in the unit.
_PLAUSIBLE = {"page_thickness": (0.02, 0.3), "spine_width": (0, 150)}


class CoverSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """What --cover makes."""

    colour: Annotated[str, Meta(description="Of the background: any CSS colour.")] = "#12557f"
    accent: Annotated[str, Meta(description="By default, one that suits the colour.")] = ""
    blurb: Annotated[str, Meta(description=MARKDOWN)] = ""
    flash: Annotated[
        str | None, Meta(description='A band at the top; "Large print" by default, if it is.')
    ] = None
    puzzle: Annotated[
        int | None, Meta(description="The number of the puzzle whose grid is on the front.")
    ] = None
    picture: Annotated[
        str, Meta(description="A picture to fill the front in place of the grid.")
    ] = ""
    title_on_picture: Annotated[
        bool, Meta(description="False for finished artwork, on which nothing is printed.")
    ] = True
    stock: Annotated[Stock, Meta(description="The inside's paper, by KDP's figures.")] = "white"
    page_thickness: Annotated[
        str, Meta(description="Of one page, which is half a leaf, such as 0.0025in.")
    ] = ""
    spine_width: Annotated[str, Meta(description="Exactly this, such as 7.5mm.")] = ""

    def check(self) -> None:
        for name in ("colour", "accent"):
            value = getattr(self, name)
            if (value or name == "colour") and not parse_colour(value):
                raise PuzzleError(f"{quote(value)} is not a CSS colour", f"cover.{name}")
        if self.page_thickness and self.spine_width:
            raise PuzzleError("give either this or page_thickness", "cover.spine_width")
        for name, (least, most) in _PLAUSIBLE.items():
            if value := getattr(self, name):
                _check_length(value, least, most, f"cover.{name}")

    def spine_for(self, pages: int) -> float:
        """Its width in points. A last leaf is as thick with one page printed as with two."""
        if self.spine_width:
            return parse_length(self.spine_width, "spine")
        pages += pages % 2
        if self.page_thickness:
            return pages * parse_length(self.page_thickness, "thickness")
        return pages * _INCHES_A_PAGE[self.stock] * INCH


def _check_length(value: str, least: float, most: float, place: str) -> None:
    try:
        millimetres = parse_length(value, "length") / MM
    except UsageError:
        millimetres = None
    if millimetres is None or not value.strip()[-1:].isalpha():
        raise PuzzleError(f"{quote(value)} is not a length with its unit, mm or in", place)
    if not least <= millimetres <= most:
        raise PuzzleError(f"should be from {least:g}mm to {most:g}mm, not {quote(value)}", place)
