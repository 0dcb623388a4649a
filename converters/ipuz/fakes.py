"""`fakecluegroups`, which names the placeless lists, and `fakeclues`, which is for a whole file."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from gridpress.converters.common.fake_clues import is_borne_out, marks_whole_file
from gridpress.converters.ipuz import NAMESPACE
from gridpress.model.clues import ClueList, direction_named
from gridpress.model.codes import Code
from gridpress.model.notes import Notes, quote
from gridpress.model.puzzle import Puzzle
from gridpress.model.text import RichText

_GROUPS, _WHOLE_FILE = "fakecluegroups", "fakeclues"
WHOLE_FILE_HINT = "_fakeclues"
"""The extension that brings `fakeclues` back, for the solvers that know only that mark."""


class FakeMarks(NamedTuple):
    groups: tuple[str, ...] = ()
    whole_file: bool = False

    @classmethod
    def take(cls, document: dict[str, Any]) -> "FakeMarks":
        groups = document.pop(_GROUPS, None) or []
        whole_file = document.pop(_WHOLE_FILE, None) in (True, "true")
        if whole_file:
            document[WHOLE_FILE_HINT] = True
        return cls(tuple(map(str, groups if isinstance(groups, list) else [groups])), whole_file)

    def keys_among(self, keys: Collection[str], notes: Notes) -> set[str]:
        """The keys of `clues` that the groups name: exactly, or else by heading or title."""
        found = set(self.groups).intersection(keys)
        by_name = defaultdict(set)
        for key in keys:
            for name in (key, *key.split(":", 1)):
                by_name[name.strip().casefold()].add(key)
        for group in sorted(set(self.groups).difference(keys)):
            if group.strip().casefold() not in by_name:
                notes.warn(Code.CLUES, f"there is no list {quote(group)}", f'"{_GROUPS}"')
            found |= by_name.get(group.strip().casefold(), set())
        return found


def write_marks(puzzle: Puzzle, keys: Sequence[str]) -> dict[str, Any]:
    """`keys` are those of the puzzle's lists."""
    groups = [key for key, each in zip(keys, puzzle.clue_lists, strict=True) if each.placeless]
    marks: dict[str, Any] = {_GROUPS: groups} if groups else {}
    was_marked = bool(puzzle.extensions.get(NAMESPACE, {}).get(WHOLE_FILE_HINT))
    if marks_whole_file(puzzle, was_marked=was_marked):
        marks[_WHOLE_FILE] = True
    return marks


def upgrade(puzzle: Puzzle) -> Puzzle:
    """Stored JSON may have the marks as extensions, beside clues that were given cells."""
    kept = dict(puzzle.extensions.get(NAMESPACE, {}))
    if _GROUPS not in kept and _WHOLE_FILE not in kept:
        return puzzle
    marks = FakeMarks.take(kept)

    def marked(clue_list: ClueList) -> ClueList:
        is_named = any(_is_key_of(group, clue_list) for group in marks.groups)
        is_doubted = marks.whole_file and not is_borne_out(
            clue_list.direction, clue_list.clues, puzzle.grid
        )
        if not (is_named or is_doubted):
            return clue_list
        clues = tuple(replace(clue, cells=(), cells_hidden=False) for clue in clue_list.clues)
        return replace(clue_list, clues=clues, placeless=True)

    extensions = {name: own for name, own in (puzzle.extensions | {NAMESPACE: kept}).items() if own}
    return replace(puzzle, clue_lists=tuple(map(marked, puzzle.clue_lists)), extensions=extensions)


def _is_key_of(key: str, clue_list: ClueList) -> bool:
    heading, colon, title = key.partition(":")
    if colon and direction_named(heading) is not clue_list.direction:
        return False
    return RichText(title if colon else heading).casefold() == clue_list.title.casefold()
