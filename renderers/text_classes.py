"""Keeps the classes in a puzzle's own text apart from the player's."""

import re

from gridpress.model.puzzle import Puzzle
from gridpress.model.text import join
from gridpress.model.transforms import map_text

TEXT_CLASS_PREFIX = "text-"

_CLASS = re.compile(r'( class=")([^"<>]*)(?="[^<>]*>)')


def with_prefixed_classes(puzzle: Puzzle) -> Puzzle:
    def prefixed(match: re.Match[str]) -> str:
        return match[1] + " ".join(TEXT_CLASS_PREFIX + name for name in match[2].split())

    return map_text(
        puzzle, lambda text: join("", _CLASS.sub(prefixed, text)) if "class=" in text else text
    )
