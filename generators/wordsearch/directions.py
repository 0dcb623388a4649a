"""The ways that words may run."""

from collections.abc import Sequence
from typing import Literal

from gridpress.generators.wordsearch.board import Way
from gridpress.model.kinds.wordsearch import DIRECTIONS
from gridpress.model.notes import UsageError

Difficulty = Literal["easy", "medium", "hard"]

_DIRECTIONS_AT = {"easy": 2, "medium": 4, "hard": 8}
_COMPASS = dict(zip(("e", "s", "se", "ne", "w", "n", "nw", "sw"), DIRECTIONS, strict=True))


def choose_ways(names: Sequence[str], level: Difficulty, *, is_right_to_left: bool) -> list[Way]:
    """Those named, else the level's, which go with the way that the script is read."""
    steps = [
        (down, -along if is_right_to_left else along)
        for down, along in list(DIRECTIONS.values())[: _DIRECTIONS_AT[level]]
    ]
    return list(map(Way.of, dict.fromkeys(map(_step, names)) or steps))


def _step(name: str) -> tuple[int, int]:
    name = name.strip().lower()
    if step := DIRECTIONS.get(_COMPASS.get(name, name)):
        return step
    raise UsageError(
        f"{name!r} is not a direction; choose from {', '.join(DIRECTIONS)}, or N, NE, E and so on"
    )
