"""A draft that is being edited: its history, and its file, which always has the latest version."""

from collections import deque
from collections.abc import Sequence
from threading import RLock
from typing import NamedTuple

from msgspec import Struct

from gridpress.jobs.drafting.chosen_words import Rescore
from gridpress.jobs.drafting.cluing import ClueFromBanks
from gridpress.model.drafting import answer_edits, grid_edits, linking, text_edits
from gridpress.model.notes import Notes, PuzzleError, UsageError
from gridpress.model.puzzle import Puzzle
from gridpress.storage import drafts
from gridpress.storage.atomic import write_atomically
from gridpress.storage.cache import digest

_MOST_STEPS = 1000
# A step holds a whole grid, so a very large one has fewer.
_MOST_CELLS_IN_STEPS = 4_000_000


class Undo(Struct, frozen=True, tag=True):
    pass


class Redo(Struct, frozen=True, tag=True):
    pass


class Change(Struct, frozen=True):
    id: str
    """Made by the page, so that a change that is sent twice is made once."""
    edit: (
        grid_edits.Write
        | grid_edits.AcceptFill
        | grid_edits.ClearFill
        | grid_edits.ToggleInk
        | grid_edits.ToggleBlocks
        | grid_edits.ToggleBars
        | grid_edits.ToggleCircles
        | grid_edits.ToggleShading
        | grid_edits.Resize
        | grid_edits.SetReadingOrder
        | answer_edits.SetAnswer
        | answer_edits.PlaceAnswer
        | answer_edits.MoveAnswer
        | text_edits.SetClue
        | linking.Link
        | text_edits.ShowEnumerations
        | text_edits.SetDetail
        | ClueFromBanks
        | Rescore
        | Undo
        | Redo
    )


class ChangedElsewhere(Exception):
    """The changes were meant for another version than the one in the file."""


class _Step(NamedTuple):
    """What to go back, or forward, to."""

    puzzle: Puzzle
    rescore: Rescore | None = None


class OpenDraft:
    """Whoever reads more than one of its attributes holds its `lock`."""

    def __init__(self, name: str) -> None:
        self.name, self.lock = name, RLock()
        self.puzzle, self.revision, self.notes = self._read(drafts.read_bytes(name))
        self._past: list[_Step] = []
        self._future: list[_Step] = []
        self._typed_in: object = None
        self._made: deque[tuple[str, str]] = deque(maxlen=_MOST_STEPS)
        """The id of each recent change, and the revision that it was saved in."""

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def refresh(self) -> None:
        """An edit by another program is a step like any other, so it can be undone."""
        with self.lock:
            if digest(data := drafts.read_bytes(self.name)) != self.revision:
                puzzle, self.revision, self.notes = self._read(data)
                self._take(puzzle)

    def change(self, revision: str, changes: Sequence[Change]) -> dict[str, str]:
        """Makes and saves them, and returns why any was refused, by its id."""
        with self.lock:
            self.refresh()
            made = dict(self._made)
            # The answer that told of a later revision may have been lost.
            known = {revision, *(made[each.id] for each in changes if each.id in made)}
            changes = [each for each in changes if each.id not in made]
            if changes and self.revision not in known:
                raise ChangedElsewhere
            before = self.puzzle, self._past[:], self._future[:]
            try:
                refusals = {each.id: reason for each in changes if (reason := self._try(each))}
                if self.puzzle is not before[0]:
                    self._save()
            except BaseException:
                (self.puzzle, self._past, self._future), self._typed_in = before, None
                raise
            self._made += ((each.id, self.revision) for each in changes)
            return refusals

    def _read(self, data: bytes) -> tuple[Puzzle, str, Notes]:
        return drafts.parse_draft(data, self.name, notes := Notes()), digest(data), notes

    def _save(self) -> None:
        data = drafts.draft_bytes(self.puzzle)
        write_atomically(drafts.draft_path(self.name), data)
        self.revision = digest(data)

    def _try(self, change: Change) -> str:
        try:
            match change.edit:
                case Undo():
                    self._go(self._past, self._future)
                case Redo():
                    self._go(self._future, self._past)
                case Rescore() as rescore:
                    self._take(self.puzzle, rescore.save(self.puzzle.language))
                case edit:
                    if (puzzle := edit.apply(self.puzzle)) != self.puzzle:
                        self._take(puzzle, typed_in=edit.field_typed_in)
        except (PuzzleError, UsageError) as error:
            return str(error)
        return ""

    def _take(
        self, puzzle: Puzzle, rescore: Rescore | None = None, typed_in: object = None
    ) -> None:
        if typed_in is None or typed_in != self._typed_in:
            self._past.append(_Step(self.puzzle, rescore))
        most = min(_MOST_STEPS, _MOST_CELLS_IN_STEPS // (puzzle.width * puzzle.height))
        self.puzzle, self._typed_in = puzzle, typed_in
        self._past, self._future = self._past[-most:], []

    def _go(self, ahead: list[_Step], behind: list[_Step]) -> None:
        if ahead:
            puzzle, rescore = ahead[-1]
            behind.append(_Step(self.puzzle, rescore and rescore.save(self.puzzle.language)))
            self.puzzle, self._typed_in = puzzle, None
            ahead.pop()
