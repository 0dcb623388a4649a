"""The quotation marks and dashes of each language."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gridpress.renderers.pdf.content.blocks import TIE

Edits = Iterator[tuple[int, str]]
"""Places in a line of plain text, each with what takes the place of the character there."""


class Marks(NamedTuple):
    double: tuple[str, str]
    single: tuple[str, str]
    """For a quotation that was typed between single quotes."""
    spaced_dash: str = " – "
    closed_dash: str = " – "
    """For two hyphens that were typed with no spaces round them."""
    spaced_signs: str = ""
    """Those that have a no-break space before them."""
    may_be_blanks: bool = True
    """Whether hyphens may stand for a missing word, as in a clue."""


_HIGH, _HIGH_SINGLE = ("“", "”"), ("‘", "’")
_LOW, _LOW_SINGLE = ("„", "“"), ("‚", "‘")
_GUILLEMETS = ("«", "»")
_FRENCH = Marks((f"«{TIE}", f"{TIE}»"), _HIGH, spaced_signs="?!;:")

_LANGUAGES = {
    "en": Marks(_HIGH, _HIGH_SINGLE, closed_dash="—"),
    "es": Marks(_GUILLEMETS, _HIGH_SINGLE, " — ", "—"),
    "es-419 es-ar es-cl es-co es-mx es-us": Marks(_HIGH, _HIGH_SINGLE, " — ", "—"),
    "fr": _FRENCH,
    "fr-ca": _FRENCH._replace(spaced_signs=":"),
    "de cs sk sl": Marks(_LOW, _LOW_SINGLE),
    "de-ch de-li": Marks(_GUILLEMETS, ("‹", "›")),
    "pt": Marks(_HIGH, _HIGH_SINGLE, " — ", " — "),
    "pt-pt": Marks(_GUILLEMETS, _HIGH_SINGLE, " — ", " — "),
    "nl af cy ga tr": Marks(_HIGH, _HIGH_SINGLE),
    "it ca el nb nn no": Marks(_GUILLEMETS, _HIGH_SINGLE),
    "ru uk be": Marks(_GUILLEMETS, _LOW, f"{TIE}— ", f"{TIE}— "),
    "pl ro": Marks(("„", "”"), _GUILLEMETS),
    "hu": Marks(("„", "”"), ("»", "«")),
    "da": Marks(("»", "«"), ("›", "‹")),
    "sv fi": Marks(("”", "”"), ("’", "’")),
}
_MARKS = {tag: marks for tags, marks in _LANGUAGES.items() for tag in tags.split()}


@lru_cache(maxsize=64)
def marks_for(language: str) -> Marks | None:
    primary, *rest = (language or "en").lower().split("-")
    return next(
        filter(None, map(_MARKS.get, [*(f"{primary}-{each}" for each in rest), primary])), None
    )
