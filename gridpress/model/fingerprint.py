"""Tells the same puzzle in two files, whatever their formats."""

import hashlib
import re
from itertools import chain
from typing import NamedTuple

from gridpress.model.grid import LIGHT
from gridpress.model.puzzle import Puzzle

# What formats spell differently: markup, punctuation, enumerations, and pointers to other clues.
_INCIDENTAL = re.compile(
    r"<[^>]*>|&\w+;|\([\d,\-. ]+\)$|^see \d.*|[^\w\n <&(]+|[<&(]", re.MULTILINE
)


class Digests(NamedTuple):
    fingerprint: str
    grid: str
    """Of its shape and each cell's first letter. Empty if there are no letters."""
    clues: str
    """Of the clues' words, or of the numbers that an unsolved codeword has instead. Else empty."""


def fingerprint(puzzle: Puzzle) -> str:
    """Of the grid's shape and letters and the clues' words. Titles and shading do not count."""
    return digests(puzzle).fingerprint


def digests(puzzle: Puzzle) -> Digests:
    """The fingerprint, and one of each half, by which a near twin is found."""
    cells = [c.solution if c.type is LIGHT else "#" for c in chain(*puzzle.grid)]
    initials, words = "".join([each[:1] or " " for each in cells]), clue_words(puzzle)
    if puzzle.kind.rules.labels_tie_cells and not (words or puzzle.has_solution):
        words = " ".join(cell.label for cell in chain(*puzzle.grid))
    return Digests(
        _digest(f"{puzzle.width} {','.join(cells)} {words}"),
        _digest(f"{puzzle.width} {initials}") if initials.strip("# ") else "",
        _digest(f"{puzzle.width} {words}") if words else "",
    )


def clue_words(puzzle: Puzzle) -> str:
    """What the clues say, spelt and ordered alike whichever format they were read from."""
    texts = "\n".join([clue.text for each in puzzle.clue_lists for clue in each.clues])
    return " ".join(sorted(set(essential_text(texts).split())))


def essential_text(markup: str) -> str:
    """Each line as one lower-case word, without what formats spell differently."""
    return _INCIDENTAL.sub("", markup.casefold()).replace(" ", "")


def _digest(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:16]
