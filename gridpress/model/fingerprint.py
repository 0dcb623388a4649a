"""Tells the same puzzle in two files, whatever their formats."""

import hashlib
import re
from itertools import chain

from gridpress.model.grid import LIGHT
from gridpress.model.puzzle import Puzzle

# What formats spell differently: markup, punctuation, enumerations, and pointers to other clues.
_INCIDENTAL = re.compile(
    r"<[^>]*>|&\w+;|\([\d,\-. ]+\)$|^see \d.*|[^\w\n <&(]+|[<&(]", re.MULTILINE
)


def fingerprint(puzzle: Puzzle) -> str:
    """Of the grid's shape and letters and the clues' words. Titles and shading do not count."""
    cells = [c.solution if c.type is LIGHT else "#" for c in chain(*puzzle.grid)]
    content = f"{puzzle.width} {','.join(cells)} {clue_words(puzzle)}"
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def clue_words(puzzle: Puzzle) -> str:
    """What the clues say, spelt and ordered alike whichever format they were read from."""
    texts = "\n".join([clue.text for each in puzzle.clue_lists for clue in each.clues])
    return " ".join(sorted(set(_INCIDENTAL.sub("", texts.casefold()).replace(" ", "").split())))
