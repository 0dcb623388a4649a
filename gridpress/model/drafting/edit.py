"""What all edits share."""

from msgspec import Struct

from gridpress.model.clues import ClueRef
from gridpress.model.entries import Entries
from gridpress.model.grid import Position
from gridpress.model.notes import PuzzleError
from gridpress.model.puzzle import Puzzle


class Edit(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """In JSON, its `type` is the name of its class."""

    def apply(self, puzzle: Puzzle) -> Puzzle:
        raise NotImplementedError

    @property
    def field_typed_in(self) -> object:
        """Edits that follow each other in one text field are a single step to undo."""
        return None


class EntryKey(Struct, frozen=True):
    """Names an entry by its cells, which outlast a renumbering, or else by its place in a list."""

    clue: tuple[int, int]
    cells: tuple[Position, ...]

    def find(self, puzzle: Puzzle) -> ClueRef:
        if ref := self.find_if_there(puzzle):
            return ref
        raise PuzzleError("that entry is no longer in the puzzle")

    def find_if_there(self, puzzle: Puzzle) -> ClueRef | None:
        entries = Entries(puzzle)
        found = [ref for ref in entries.heads() if entries.cells(ref) == self.cells]
        if self.clue in found:
            return ClueRef(*self.clue)
        return found[0] if found and self.cells else None
