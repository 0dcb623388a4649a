"""Shares work out among processes."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_LARGEST_CHUNK = 64


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int, worth_a_pool: int
) -> Iterator[Result]:
    """`work` on each item. Fewer than `worth_a_pool` are done here, sooner than a pool starts."""
    if jobs == 1 or len(items) < worth_a_pool:
        yield from map(work, items)
        return
    from concurrent.futures import ProcessPoolExecutor

    chunk = max(1, min(_LARGEST_CHUNK, len(items) // (jobs * 8)))
    pool = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(work, items, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)
