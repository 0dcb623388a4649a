"""The callback through which long work reports its progress."""

from collections.abc import Callable

OnProgress = Callable[[str, int, int], object]
"""Called with the name of the stage, how much of it is done, and its total."""


def no_progress(_stage: str, _done: int, _total: int) -> None:
    """For a caller that does not want to know."""
