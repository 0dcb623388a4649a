"""Chooses the on-screen keyboard."""

import tomllib
import unicodedata
from functools import cache
from itertools import chain
from typing import Any

from gridpress.model.letters import primary_language
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.assets import asset

_COMPOSED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL")
_COMPOSED_LANGUAGES = ("ja", "ko", "zh")


def keyboard_for(puzzle: Puzzle) -> dict[str, list[str]] | None:
    """The rows of each page of keys; None if the solver's own keyboard has to serve."""
    layouts = _layouts()
    needed = _characters(puzzle) - set("".join(layouts["symbols"]))
    own = layouts["languages"].get(primary_language(puzzle.language))
    if own is None and puzzle.language and not puzzle.has_solution:
        return None
    for rows in filter(None, (own, *layouts["languages"].values())):
        if needed <= set("".join(rows)):
            return {"letters": rows, "symbols": layouts["symbols"]}
    return None


def waits_for_composition(puzzle: Puzzle) -> bool:
    """Whether its letters come from an input method that turns keys into something else."""
    if primary_language(puzzle.language) in _COMPOSED_LANGUAGES:
        return True
    names = (unicodedata.name(char, "") for char in _characters(puzzle) if not char.isascii())
    return any(name.startswith(_COMPOSED_SCRIPTS) for name in names)


def _characters(puzzle: Puzzle) -> set[str]:
    return set("".join(cell.solution for cell in chain(*puzzle.grid) if not cell.given))


@cache
def _layouts() -> dict[str, Any]:
    return tomllib.loads(asset("keyboards.toml"))
