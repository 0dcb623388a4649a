"""How a making job keeps in touch with whoever started it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gridpress.generators.budget import Budget, Flag
from gridpress.jobs.making.options import SearchOptions
from gridpress.model.notes import Note
from gridpress.model.options import OptionSet
from gridpress.model.progress import OnProgress


class Caller(NamedTuple):
    on_note: Callable[[Note], object]
    on_progress: OnProgress | None = None
    cancel: Flag | None = None
    on_information: Callable[[str], object] | None = None
    """Gets what is worth showing but is no fault, such as how a list was read."""
    jobs: int = 1
    """How many processes may read puzzles for their words."""

    def inform(self, line: str) -> None:
        if self.on_information:
            self.on_information(line)

    def emit(self, notes: Iterable[Note]) -> None:
        for note in notes:
            self.on_note(note)

    def budget(self, options: OptionSet) -> Budget:
        return Budget(options.of(SearchOptions).timeout, self.on_progress, self.cancel)
