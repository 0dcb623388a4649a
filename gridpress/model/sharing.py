"""How long work is shared among processes, by code that knows nothing of pools."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Share(Protocol):
    """Like `map`. The work, the items and the results all have to survive pickling."""

    def __call__(
        self, work: Callable[[Item], Result], items: Sequence[Item]
    ) -> Iterator[Result]: ...


def do_here(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    return map(work, items)
