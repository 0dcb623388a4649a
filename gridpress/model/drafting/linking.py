"""The edit that joins lights into one entry, or parts them."""

import re

from msgspec.structs import replace

from gridpress.model.clues import Clue, ClueRef, direction_named
from gridpress.model.drafting import following
from gridpress.model.drafting.changing import with_grid
from gridpress.model.drafting.edit import Edit, EntryKey
from gridpress.model.drafting.workings import with_workings, workings_of
from gridpress.model.entries import Entries
from gridpress.model.enumeration import enumeration_of, parts
from gridpress.model.notes import PuzzleError, quote
from gridpress.model.puzzle import Puzzle
from gridpress.model.transforms import map_clues

_LIGHT_NAME = re.compile(r"(\d+)[\s-]*([^\W\d]*)")


class Link(Edit, frozen=True):
    """`lights` is such as "5d, 12 Across", or empty to unlink."""

    entry: EntryKey
    lights: str

    def apply(self, puzzle: Puzzle) -> Puzzle:
        head, entries = self.entry.find(puzzle), Entries(puzzle)
        names = filter(None, map(str.strip, re.split("[,/&]", self.lights)))
        rest = tuple(dict.fromkeys(_light_named(puzzle, name) for name in names))
        for ref in rest:
            if ref == head or (len(entries.segments(ref)) > 1 and entries.head(ref) != head):
                raise PuzzleError("is part of a linked entry already", puzzle.clue_place(ref))
        if rest == puzzle.clue(head).continuations:
            return puzzle
        is_shown = bool(puzzle.clue(head).shown_enumeration) or following.shows_enumerations(puzzle)
        puzzle = _parted(puzzle, head, is_shown=is_shown)
        if rest:
            puzzle = _joined(puzzle, head, rest, is_shown=is_shown)
        # This brings back any clue that a light had before it was linked.
        return with_grid(puzzle, puzzle.grid)


def _parted(puzzle: Puzzle, head: ClueRef, *, is_shown: bool) -> Puzzle:
    """Each light takes its own words of the enumeration, or else its length."""
    words, changed = parts(puzzle.clue(head).enumeration), {}
    for ref in Entries(puzzle).segments(head):
        clue, own = puzzle.clue(ref), list[tuple[int, str]]()
        while words and sum(length for length, _ in own) < len(clue.cells):
            own.append(words.pop(0))
        if sum(length for length, _ in own) != len(clue.cells):
            own, words = [(len(clue.cells), "")], []
        clue = replace(clue, continuations=())
        changed[ref] = following.enumerated(
            clue, enumeration_of(own).rstrip(",-.'"), is_shown=is_shown
        )
    return map_clues(puzzle, changed.get)


def _joined(puzzle: Puzzle, head: ClueRef, rest: tuple[ClueRef, ...], *, is_shown: bool) -> Puzzle:
    """The later lights' own clues are set aside."""
    clues = [puzzle.clue(ref) for ref in (head, *rest)]
    lengths = ",".join(x.enumeration if parts(x.enumeration) else str(len(x.cells)) for x in clues)
    changed = {
        ref: Clue(label=x.label, cells=x.cells) for ref, x in zip(rest, clues[1:], strict=True)
    }
    changed[head] = following.enumerated(
        replace(clues[0], continuations=rest), lengths, is_shown=is_shown
    )
    noted, workings = following.with_answers_noted(puzzle), workings_of(puzzle)
    spare = filter(following.has_words, map(noted.clue, rest))
    workings = replace(workings, set_aside=(*workings.set_aside, *spare))
    return with_workings(map_clues(puzzle, changed.get), workings)


def _light_named(puzzle: Puzzle, name: str) -> ClueRef:
    match = _LIGHT_NAME.fullmatch(name)
    found = [ref for ref, clue in puzzle.each_clue() if match and clue.label == match[1]]
    if match and match[2]:
        way = direction_named(match[2])
        found = [ref for ref in found if way and puzzle.clue_lists[ref[0]].direction is way]
    if len(found) > 1:
        raise PuzzleError(f"{quote(name)} could be {' or '.join(map(puzzle.clue_name, found))}")
    if not found:
        raise PuzzleError(f'the grid has no entry {quote(name)}; name one as "17A" or "5 Down"')
    return found[0]
