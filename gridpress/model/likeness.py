"""Tells whether one puzzle would give another away.

A fingerprint is too strict for that. An earlier draft has other clues, a conversion may cut a
rebus short, and a setter's own copy of a prize puzzle may have no letters at all.
"""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from gridpress.model.fingerprint import clue_words
from gridpress.model.letters import without_accents
from gridpress.model.puzzle import Puzzle
from gridpress.model.stray_annotations import without_stray_annotations

Value = TypeVar("Value")

_FEWEST_SHARED_LINES = 6
_LEAST_SHARE_OF_LINES = 1 / 3
_FEWEST_SHARED_CLUES = 3
_LEAST_SHARE_OF_CLUES = 1 / 2


class Likeness(Struct, frozen=True, omit_defaults=True):
    """Digests that a puzzle shares with its copies."""

    clues: str = ""
    """Of the width and the clues' words. Empty if there are no clues."""
    lines: str = ""
    """Of each row's and column's letters, parted by spaces. As secret as the solution is."""
    is_filled: bool = False
    """Whether every letter is known. If not, a copy is told by its clues as well."""
    each_clue: str = ""
    """Of each clue's words, parted by spaces, to tell a copy in which some were corrected."""

    def is_like(self, other: "Likeness") -> bool:
        if _overlap(self.lines, other.lines, _FEWEST_SHARED_LINES, _LEAST_SHARE_OF_LINES):
            return True
        if self.is_filled and other.is_filled:
            return False
        return (bool(self.clues) and self.clues == other.clues) or _overlap(
            self.each_clue, other.each_clue, _FEWEST_SHARED_CLUES, _LEAST_SHARE_OF_CLUES
        )


def likeness_of(puzzle: Puzzle) -> Likeness:
    rows = [[cell.solution[:1] for cell in row] for row in puzzle.grid]
    lines = {without_accents("".join(line)) for line in (*rows, *zip(*rows, strict=True))}
    puzzle = without_stray_annotations(puzzle)
    words = clue_words(puzzle)
    return Likeness(
        clues=_digest(f"{puzzle.width} {words}", 16) if words else "",
        lines=" ".join(sorted(_digest(line, 8) for line in lines if len(line) > 1)),
        is_filled=all(cell.solution for row in puzzle.grid for cell in row if cell.is_light),
        each_clue=" ".join(_digest(f"{puzzle.width} {each}", 8) for each in words.split()),
    )


class LikenessIndex(Generic[Value]):
    """Finds the puzzles that one is like, without comparing it with them all."""

    def __init__(self) -> None:
        self._entries: list[tuple[Likeness, Value]] = []
        self._by_digest: dict[str, list[int]] = {}

    def add(self, likeness: Likeness, value: Value) -> None:
        for digest in _digests(likeness):
            self._by_digest.setdefault(digest, []).append(len(self._entries))
        self._entries.append((likeness, value))

    def like(self, likeness: Likeness) -> Iterator[Value]:
        near = {index for each in _digests(likeness) for index in self._by_digest.get(each, ())}
        for other, value in (self._entries[index] for index in sorted(near)):
            if likeness.is_like(other):
                yield value


def _digests(likeness: Likeness) -> Iterable[str]:
    return f"{likeness.clues} {likeness.lines} {likeness.each_clue}".split()


def _overlap(digests: str, others: str, fewest: int, least_share: float) -> bool:
    """Whether they are the same, or enough of the shorter list is in both."""
    own, theirs = set(digests.split()), set(others.split())
    enough = max(fewest, least_share * min(len(own), len(theirs)))
    return bool(own) and (own == theirs or len(own & theirs) >= enough)


def _digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]
