"""Clue lists, gathered a clue at a time from a file that names each clue's list."""

from collections.abc import Callable
from typing import Any

from gridpress.converters.common.drafts import Draft, DraftList
from gridpress.model.clues import DEFAULT_TITLES, Clue, Direction, clue_place, direction_named
from gridpress.model.grid import Grid
from gridpress.model.notes import Notes, PuzzleError
from gridpress.model.numbering import standard_lights
from gridpress.model.places import Place, Where
from gridpress.model.text import RichText

TextReader = Callable[[str, Notes, Where], RichText]


class ClueCollector:
    """The lists stand in the order in which they were first named."""

    def __init__(self, notes: Notes, read_text: TextReader = RichText.from_html) -> None:
        self._notes, self._read_text = notes, read_text
        self._lists: dict[str, tuple[int, DraftList]] = {}

    @property
    def lists(self) -> list[DraftList]:
        return [each for _, each in self._lists.values()]

    def add(self, heading: str, label: str, text: str, **fields: Any) -> Draft:
        """`fields` are any more of the clue's. Without `cells`, it is placed by its label."""
        label = label.strip()
        if not isinstance(text, RichText):
            # Naming the place takes longer than reading a plain clue, which brings no note.
            may_bring_note = "<" in text or len(text) > 1000
            place = self.next_place(heading, label) if may_bring_note else ""
            text = self._read_text(text, self._notes, place)
        draft = Draft(Clue(label, text, **fields))
        self._list(heading)[1].drafts.append(draft)
        return draft

    def next_place(self, heading: str, label: str) -> Place:
        """That of the clue about to be added."""
        index, home = self._list(heading)
        return clue_place(home.title, label, (index, len(home.drafts)))

    def _list(self, heading: str) -> tuple[int, DraftList]:
        key = heading.strip().lower()
        if key not in self._lists:
            direction = direction_named(key)
            if direction and key in ("across", "down", "a", "d"):
                title = DEFAULT_TITLES[direction]
            else:
                title = RichText.from_plain(heading)
            self._lists[key] = len(self._lists), DraftList(title, direction)
        return self._lists[key]


def labels_in_order(grid: Grid, direction: Direction, count: int) -> list[str]:
    """The numbers of `count` clues that a file lists without them."""
    labels = [light.label for light in standard_lights(grid) if light.direction is direction]
    if len(labels) != count:
        raise PuzzleError(f"the grid needs {len(labels)} {direction} clues, but there are {count}")
    return labels
