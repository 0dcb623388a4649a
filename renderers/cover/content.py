"""What a cover has that the inside has not."""

from typing import NamedTuple

from gridpress.model.text import NO_TEXT, RichText
from gridpress.renderers.cover.settings import CoverSettings


class Picture(NamedTuple):
    url: str
    """A data: URL."""
    width: int
    height: int
    """In pixels, once it is the right way up."""


class CoverContent(NamedTuple):
    settings: CoverSettings = CoverSettings()
    blurb: RichText = NO_TEXT
    picture: Picture | None = None
