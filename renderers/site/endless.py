"""`new.html`, where a solver's browser makes crosswords, and the files that it loads."""

from typing import Any, NamedTuple

import msgspec

from gridpress.model.clues import Clue, Direction, standard_list
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText
from gridpress.renderers.locale import load_locale
from gridpress.renderers.site import bundle
from gridpress.renderers.site.puzzle_page import Placement, embedding, player_values
from gridpress.renderers.site.site import BuiltPage, Head, Site, hashed_name, with_build
from gridpress.renderers.templating import render_template

ENDLESS_SLUG = "new"
ENDLESS_PAGE = f"{ENDLESS_SLUG}.html"


class EndlessFiles(NamedTuple):
    page: BuiltPage
    assets: dict[str, bytes]
    language: str
    """Of the clues."""


def endless_files(bank: dict[str, Any], site: Site) -> EndlessFiles:
    # A script, unlike JSON, can be loaded from file:// too.
    scripts = {
        "bank": b"self.gridpressBank=" + msgspec.json.encode(bank),
        "filler": bundle.script("worker/filler.js").encode(),
    }
    paths = {name: hashed_name(f"{name}.js", data) for name, data in scripts.items()}
    locale = load_locale(site.settings.language or bank["language"], site.overrides)
    title = locale.endless["title"]
    placement = Placement(
        ENDLESS_SLUG, ENDLESS_SLUG, title, site.settings.check, site.settings.reveal
    )
    clue_locale = load_locale(bank["language"] or site.settings.language, site.overrides)
    values = player_values(_placeholder_puzzle(bank), placement, locale, clue_locale, "./")
    values["data"] |= paths | {
        "sizes": list(bank["sizes"]),
        "words": locale.script | locale.endless,
    }
    address = site.address(ENDLESS_PAGE) if site.settings.base_url else ""
    page = render_template(
        "site/endless.html",
        site.overrides,
        site=site._replace(assets=site.assets | {"style": site.assets["style-endless"]}),
        head=Head(title, locale.endless["pitch"], address),
        root="",
        script="endless",
        snippet=embedding(address, title),
        **values | {"right_to_left": bank["rightToLeft"]},
    )
    assets = {paths[name]: data for name, data in scripts.items()}
    return EndlessFiles(with_build(page), assets, bank["language"])


def _placeholder_puzzle(bank: dict[str, Any]) -> Puzzle:
    """It has all the bank's letters, for the keyboard's sake, and a clue for the script to copy."""
    cells = tuple(Cell(solution=bank["clusters"].get(x, x)) for x in bank["alphabet"])
    clue = Clue("1", RichText("…"), cells=((0, 0),), enumeration="1")
    lists = tuple(standard_list(way, [clue]) for way in (Direction.ACROSS, Direction.DOWN))
    return Puzzle(grid=(cells,), clue_lists=lists, language=bank["language"])
