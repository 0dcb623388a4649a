"""How long making a puzzle may take, and how it reports its progress."""

import time
from typing import Protocol

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.model.progress import OnProgress

_SECONDS_BETWEEN_REPORTS = 0.1


class Flag(Protocol):
    def is_set(self) -> bool: ...


class Budget:
    def __init__(
        self,
        seconds: float,
        on_progress: OnProgress | None = None,
        cancel: Flag | None = None,
    ) -> None:
        self.seconds, self.on_progress, self.cancel = seconds, on_progress, cancel
        self._started, self._reported = time.monotonic(), 0.0

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    def afresh(self, seconds: float | None = None) -> "Budget":
        """One that starts now, with as many seconds as this had unless they are given."""
        return Budget(self.seconds if seconds is None else seconds, self.on_progress, self.cancel)

    def check(self, stage: str, done: int, total: int) -> None:
        """Raises if the work has to end here."""
        if self.on_progress and time.monotonic() - self._reported > _SECONDS_BETWEEN_REPORTS:
            self._reported = time.monotonic()
            self.on_progress(stage, done, total)
        if self.cancel and self.cancel.is_set():
            raise PuzzleError("cancelled", code=Code.CANCELLED)
        if self.elapsed > self.seconds:
            raise PuzzleError(
                f"out of time after {self.seconds:g} s, though it may be possible; "
                "try a longer --timeout, another --seed or more words",
                code=Code.TIMEOUT,
            )
