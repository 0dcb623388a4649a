"""Shares work out among processes, so that one that dies or hangs costs only its own item."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Generic, NamedTuple, NoReturn, TypeVar

from gridpress.model.codes import Code
from gridpress.model.notes import PuzzleError
from gridpress.model.sharing import Share, do_here

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from gridpress.jobs.processes import Submit

Item = TypeVar("Item")
Result = TypeVar("Result")

_CHUNKS_AHEAD_PER_JOB = 3
# Windows waits on at most 63 handles at once, and a pool needs two for itself.
_MOST_JOBS_ON_WINDOWS = 61


class Workers(NamedTuple):
    jobs: int = 1
    executor: Executor | None = None
    """The caller's own, to use in place of a pool of ours."""
    timeout: float = 120
    """How many seconds one item may take in a pool of ours."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usable_jobs(workers: Workers) -> int:
    is_limited = sys.platform == "win32" and workers.executor is None
    return max(min(workers.jobs, _MOST_JOBS_ON_WINDOWS) if is_limited else workers.jobs, 1)


def map_in_order(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    workers: Workers,
    worth_a_pool: int,
    lost: Callable[[Item], Result],
) -> Generator[Result, None, None]:
    """`work` on each item, or `lost` if it took its worker with it.

    Fewer than `worth_a_pool` are done here, sooner than a pool would start.
    """
    jobs = usable_jobs(workers)
    if workers.executor is None and (jobs == 1 or len(items) < worth_a_pool):
        yield from map(work, items)
        return
    from gridpress.jobs.processes import borrowed_processes, own_processes

    size = max(1, min(worth_a_pool // 2, len(items) // (jobs * 8)))
    chunks = (items[start : start + size] for start in range(0, len(items), size))
    with (
        borrowed_processes(workers.executor)
        if workers.executor
        else own_processes(jobs, workers.timeout)
    ) as submit:
        yield from OrderedPool(submit, work, lost).run(chunks, _CHUNKS_AHEAD_PER_JOB * jobs)


@contextmanager
def sharing(workers: Workers) -> Iterator[Share]:
    """One pool for the several stages of a single result, which any lost item fails."""
    jobs = usable_jobs(workers)
    if jobs == 1:
        yield do_here
        return
    from gridpress.jobs.processes import own_processes

    with own_processes(jobs, workers.timeout) as submit:

        def share(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
            if len(items) < 2:
                return do_here(work, items)
            alone = ([item] for item in items)
            return OrderedPool(submit, work, _fail).run(alone, _CHUNKS_AHEAD_PER_JOB * jobs)

        yield share


def worker_lost() -> PuzzleError:
    cause = "a process crashed, or was stopped for taking too long; try --jobs 1"
    return PuzzleError(cause, code=Code.WORKER_LOST)


def _fail(_item: object) -> NoReturn:
    raise worker_lost()


class OrderedPool(Generic[Item, Result]):
    def __init__(
        self, submit: Submit, work: Callable[[Item], Result], lost: Callable[[Item], Result]
    ) -> None:
        self.submit, self.work, self.lost = submit, work, lost

    def run(self, chunks: Iterator[Sequence[Item]], most_ahead: int) -> Iterator[Result]:
        """Only a few chunks are out at once, so results never pile up in memory."""
        ahead: deque[tuple[Sequence[Item], Future[list[Result] | Exception]]] = deque()
        try:
            for chunk in chunks:
                ahead.append((chunk, self._start(chunk)))
                if len(ahead) >= most_ahead:
                    yield from self._finish(*ahead.popleft())
            while ahead:
                yield from self._finish(*ahead.popleft())
        finally:
            for _, future in ahead:
                future.cancel()

    def _start(self, chunk: Sequence[Item]) -> Future[list[Result] | Exception]:
        return self.submit(_do_chunk, self.work, chunk)

    def _finish(
        self, chunk: Sequence[Item], future: Future[list[Result] | Exception]
    ) -> Iterator[Result]:
        if (results := _results(future)) is not None:
            yield from results
            return
        # Any of the chunk's items may be to blame, so each goes again alone.
        for item in chunk:
            results = _results(self._start([item]))
            yield self.lost(item) if results is None else results[0]


def _do_chunk(work: Callable[[Item], Result], chunk: Sequence[Item]) -> list[Result] | Exception:
    """An exception is returned, to tell it from the death of the worker."""
    try:
        return list(map(work, chunk))
    except Exception as error:
        return error


def _results(future: Future[list[Result] | Exception]) -> list[Result] | None:
    """None if the worker died or ran out of time, which each executor reports in its own way."""
    if future.exception():
        return None
    results = future.result()
    if isinstance(results, Exception):
        raise results
    return results
