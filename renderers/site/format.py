"""Declares the page that holds one puzzle and our player. A site's pages hold just what it does."""

from gridpress.converters.declaration import Format
from gridpress.model.notes import Notes
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.assets import TEMPLATES
from gridpress.renderers.kinds import RENDERED_KINDS
from gridpress.renderers.shown_features import SHOWN_FEATURES

PLAYED_KINDS = frozenset(
    kind
    for kind in RENDERED_KINDS
    if (TEMPLATES / f"site/{kind}.html").is_file()
    and (TEMPLATES / f"player/{kind}/main.js").is_file()
)
"""A kind may be printed before it can be played."""


def _write(puzzle: Puzzle, notes: Notes, _options: OptionSet) -> bytes:
    from gridpress.renderers.site.puzzle_page import write

    return write(puzzle, notes)


STANDALONE = Format(
    name="standalone",
    title="the player",
    suffixes=(".html",),
    write=_write,
    kinds=PLAYED_KINDS,
    holds=SHOWN_FEATURES,
    purpose="to play it",
)
FORMATS = (STANDALONE,)
