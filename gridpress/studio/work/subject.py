"""The puzzle that a task is about."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from msgspec import Struct

from gridpress.jobs.outcome import load_and_edit
from gridpress.model.drafting.checks import check_draft
from gridpress.model.drafting.workings import without_workings
from gridpress.model.notes import Level, Note, Notes, PuzzleError
from gridpress.model.options import OptionSet
from gridpress.model.puzzle import Puzzle
from gridpress.storage.confinement import sources_named
from gridpress.storage.drafts import is_draft, plain_stem
from gridpress.storage.sources import Source


class Subject(Struct, forbid_unknown_fields=True):
    """One of the puzzles in a file of the folder's, or else a `document` that the page holds."""

    name: str = ""
    index: int = 0
    document: str = ""

    @property
    def source(self) -> Source:
        if self.name:
            return sources_named([self.name])[0]._replace(is_named=True)
        return Source("", PurePosixPath(), is_named=True, content=self.document.encode())

    def load_all(self, options: OptionSet) -> tuple[list[Puzzle], Sequence[Note]]:
        """The file's puzzles, edited as the options ask, and what reading them had to say."""
        outcome, puzzles = load_and_edit(self.source, options)
        for error in (note for note in outcome.notes if note.level is Level.ERROR):
            raise PuzzleError(error.message, code=error.code).in_file(self.name)
        if not 0 <= self.index < len(puzzles):
            raise PuzzleError(f"has no puzzle {self.index + 1}").in_file(self.name)
        return [each.puzzle for each in puzzles], outcome.notes

    def load(self, options: OptionSet) -> tuple[Puzzle, list[Note]]:
        puzzles, notes = self.load_all(options)
        puzzle, own = puzzles[self.index], Notes()
        if is_draft(self.name) and puzzle.has_solution:
            check_draft(puzzle, own)
        return without_workings(puzzle), [*filter(self._is_about, notes), *own]

    def stem(self, puzzle: Puzzle) -> str:
        """For the name of a file that is made from it."""
        if not self.name or is_draft(self.name):
            return plain_stem(puzzle.title.line, puzzle.kind.value)
        stem = PurePosixPath(self.name).stem.encode(errors="replace").decode()
        return f"{stem}-{self.index + 1}" if self.index else stem

    def _is_about(self, note: Note) -> bool:
        within = [place for place in note.places if place.cell or place.clue]
        return not within or any(place.puzzle == self.index for place in within)
