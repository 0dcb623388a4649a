"""Makes several puzzles at once, and gives them in order."""

import pickle
from collections.abc import Callable, Generator, Iterator, Sequence
from math import inf
from typing import TypeVar

from gridpress.generators.budget import Budget
from gridpress.jobs.pool import Workers, usable_jobs, worker_lost

Task = TypeVar("Task")
Made = TypeVar("Made")

PUZZLES_IN_A_BATCH = 8
"""It does not depend on the cores, so that a seed gives the same set on any computer."""

_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_OF_GRACE = 60


def make_each(
    make: Callable[[Task, Budget], Made], tasks: Sequence[Task], budget: Budget, jobs: int
) -> Iterator[Made]:
    """Each task gets the whole of `budget`."""
    if jobs <= 1 or len(tasks) == 1:
        return (make(task, budget.afresh()) for task in tasks)
    return _make_in_processes(make, tasks, budget, jobs)


def _make_in_processes(
    make: Callable[[Task, Budget], Made], tasks: Sequence[Task], budget: Budget, jobs: int
) -> Generator[Made, None, None]:
    """Only this process can reach the caller's flag, so it watches that while it waits."""
    from concurrent import futures

    from pebble import ProcessExpired

    from gridpress.jobs.processes import own_processes

    watch = Budget(inf, cancel=budget.cancel)
    # Pickled now, as the pool would do it in another thread while this one adds to its caches.
    pickled = pickle.dumps(make)
    processes = min(usable_jobs(Workers(jobs)), len(tasks))
    with own_processes(processes, 2 * budget.seconds + _SECONDS_OF_GRACE) as submit:
        started = [submit(_make_within, pickled, task, budget.seconds) for task in tasks]
        for future in started:
            while not futures.wait([future], _SECONDS_BETWEEN_LOOKS).done:
                watch.check("Making", 0, len(tasks))
            if isinstance(
                future.exception(), ProcessExpired | TimeoutError | futures.BrokenExecutor
            ):
                raise worker_lost()
            yield future.result()


def _make_within(pickled: bytes, task: object, seconds: float) -> object:
    return pickle.loads(pickled)(task, Budget(seconds))
