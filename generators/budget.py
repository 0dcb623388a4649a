"""How long making a puzzle may take, and how it reports its progress."""

import time
from collections.abc import Collection, Iterator
from math import inf
from typing import Protocol, TypeVar

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.model.progress import OnProgress

_SECONDS_BETWEEN_REPORTS = 0.1
_ITEMS_BETWEEN_CHECKS = 5000

Item = TypeVar("Item")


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

    def paced(self, stage: str, items: Collection[Item]) -> Iterator[Item]:
        """`items`, with a check now and then if there are many."""
        for done, item in enumerate(items, 1):
            if done % _ITEMS_BETWEEN_CHECKS == 0:
                self.check(stage, done, len(items))
            yield item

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


UNLIMITED = Budget(inf)
