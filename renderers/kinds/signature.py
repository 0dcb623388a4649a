"""A sample of a puzzle, by which its page tells a corrected puzzle from a different one.

`templates/player/core/signature.js` compares two. Solvers' browsers store them, so a change to how
they are made needs a new `VERSION`.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from gridpress.model.grid import each_cell
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.kinds import renderer_for

VERSION = 1
_SAMPLE_SIZE = 16
_HASH_DIGITS = 3


class Signature(TypedDict):
    version: int
    size: str
    clues: str
    letters: str
    title: str


def signature_of(puzzle: Puzzle) -> Signature:
    """Pass the puzzle as it is published: a withheld solution must have been taken out."""
    goes_by_clues = renderer_for(puzzle.kind).is_known_by_clues
    letters = (
        f"{row},{column} {cell.solution}"
        for (row, column), cell in each_cell(puzzle.grid)
        # Given letters are there even while the rest are withheld, and would pass for all of them.
        if cell.solution and not (cell.given and goes_by_clues)
    )
    return Signature(
        version=VERSION,
        size=f"{puzzle.width}x{puzzle.height}",
        clues=_sample(_clues(puzzle) or _labels(puzzle)) if goes_by_clues else "",
        letters=_sample(letters),
        title=_sample([puzzle.title.line]) if puzzle.title else "",
    )


def _clues(puzzle: Puzzle) -> list[str]:
    """Without those that repeat, which are placeholders that any puzzle may have."""
    clues = [
        (clue.label, re.sub(r"\W+", "", clue.text.line.casefold()))
        for _, clue in puzzle.each_clue()
    ]
    uses = Counter(words for _, words in clues)
    return [f"{label} {words}" for label, words in clues if words and uses[words] == 1]


def _labels(puzzle: Puzzle) -> list[str]:
    """All that a codeword has for clues."""
    return [
        f"{row},{column} {cell.shown_label}"
        for (row, column), cell in each_cell(puzzle.grid)
        if cell.shown_label
    ]


def _sample(items: Iterable[str]) -> str:
    """The lowest hashes (a bottom-k sketch), so that similar puzzles sample the same items."""
    hashes = {hashlib.sha256(item.encode(errors="replace")).hexdigest() for item in items}
    return "".join(each[-_HASH_DIGITS:] for each in sorted(hashes)[:_SAMPLE_SIZE])
