"""The processes behind a pool: Pebble's, which replaces any that die or hang, or the caller's."""

import gc
import multiprocessing
import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from gridpress.model.notes import SetupError

if TYPE_CHECKING:
    from pebble import ProcessPool

Submit = Callable[..., Future[Any]]
"""Takes a function and its arguments."""

# Reading and writing make many small objects and few cycles.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
_POOL_HAS_STOPPED = (
    "the worker processes stopped, or could not start; try --jobs 1, or in a Python program, "
    'put the call under if __name__ == "__main__":'
)


@contextmanager
def borrowed_processes(executor: Executor) -> Iterator[Submit]:
    yield _checked(executor.submit, "the executor takes no more work: {error}")


@contextmanager
def own_processes(jobs: int, timeout: float) -> Iterator[Submit]:
    from pebble import ProcessPool

    # A worker that is stopped cannot clear its own temporary files away.
    with tempfile.TemporaryDirectory(prefix="gridpress-", ignore_cleanup_errors=True) as scratch:
        pool = ProcessPool(jobs, initializer=_start_worker, initargs=(scratch,))
        yield from _submitting_to(pool, timeout)


@contextmanager
def lasting_processes(jobs: int, scratch: str, prepare: Callable[[], object]) -> Iterator[Submit]:
    """For a server, whose threads make it unsafe to fork. Cancelling a future ends its process.

    They start at once, each calls `prepare`, and they remove `scratch` if the server is killed.
    """
    from pebble import ProcessPool

    context: Any = multiprocessing.get_context("spawn")
    pool = ProcessPool(jobs, 0, _start_worker, (scratch, prepare), context)
    pool.schedule(os.getpid)
    yield from _submitting_to(pool, None)


def _submitting_to(pool: "ProcessPool", timeout: float | None) -> Iterator[Submit]:
    def submit(function: Callable[..., object], *arguments: object) -> Future[Any]:
        return pool.schedule(function, arguments, timeout=timeout)

    try:
        yield _checked(submit, _POOL_HAS_STOPPED)
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


def _checked(submit: Submit, message: str) -> Submit:
    """`message` is for when no more work is taken, and may have an `{error}`."""

    def checked(*arguments: Any) -> Future[Any]:
        try:
            return submit(*arguments)
        except RuntimeError as error:
            raise SetupError(message.format(error=error)) from None

    return checked


def _start_worker(scratch: str, prepare: Callable[[], object] | None = None) -> None:
    tempfile.tempdir = scratch
    threading.Thread(target=_end_with_the_parent, args=(scratch,), daemon=True).start()
    if prepare:
        prepare()
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


def _end_with_the_parent(scratch: str) -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)
