"""Runs whatever may take long in other processes, so that the page stays quick and Cancel is sure.

A task has a scratch folder, through which it reports its progress and hands over its files.
"""

import secrets
import shutil
import tempfile
from collections.abc import Iterator
from concurrent import futures
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from werkzeug.exceptions import NotFound

from gridpress.jobs.processes import Submit, lasting_processes
from gridpress.model.notes import SetupError
from gridpress.renderers.pdf.engine import load_weasyprint
from gridpress.studio.messages import Json, message_of
from gridpress.studio.work.base import Work, Workspace

# A book and a fill can run while a third shows pages.
_PROCESSES = 3
_FINISHED_KEPT_OF_A_KIND = 12
_SECONDS_TO_WAIT = 0.15


class _Task(NamedTuple):
    kind: type[Work]
    workspace: Workspace
    future: futures.Future[Json]


class Tasks:
    def __init__(self, submit: Submit, scratch: Path) -> None:
        self._submit, self._scratch, self._lock = submit, scratch, Lock()
        self._tasks: dict[str, _Task] = {}

    def start(self, work: Work) -> str:
        name = secrets.token_hex(8)
        workspace = Workspace(self._scratch / name)
        with self._lock:
            self._forget_old(type(work))
            self._tasks[name] = _Task(type(work), workspace, self._submit(_run, work, workspace))
        return name

    def state(self, name: str) -> Json:
        """It waits a moment for the end, so that the page can ask again at once."""
        _, workspace, future = self._task(name)
        if not future.cancelled():
            futures.wait([future], _SECONDS_TO_WAIT)
        if future.cancelled():
            return {"id": name, "error": "cancelled"}
        if not future.done():
            return {"id": name, "progress": workspace.last_report()}
        if future.exception():
            return {"id": name, "error": "the process working on it crashed"}
        return {"id": name} | future.result()

    def cancel(self, name: str) -> None:
        """Its process is ended and replaced. Whatever it saves, it saves whole or not at all."""
        self._task(name).future.cancel()

    def files(self, name: str) -> Path:
        return self._task(name).workspace.files

    def _task(self, name: str) -> _Task:
        if task := self._tasks.get(name):
            return task
        raise NotFound("that result is no longer kept; make it again")

    def _forget_old(self, kind: type[Work]) -> None:
        done = [name for name, x in self._tasks.items() if x.kind is kind and x.future.done()]
        for name in done[:-_FINISHED_KEPT_OF_A_KIND]:
            shutil.rmtree(self._tasks.pop(name).workspace.folder, ignore_errors=True)


@contextmanager
def running_tasks() -> Iterator[Tasks]:
    with (
        tempfile.TemporaryDirectory(prefix="gridpress-", ignore_cleanup_errors=True) as scratch,
        lasting_processes(_PROCESSES, scratch, _prepare) as submit,
    ):
        yield Tasks(submit, Path(scratch))


def _prepare() -> None:
    """So that the first page to be shown does not wait for it."""
    with suppress(SetupError):
        load_weasyprint()


def _run(work: Work, workspace: Workspace) -> Json:
    try:
        workspace.files.mkdir(parents=True)
        return {"result": work.run(workspace)}
    except Exception as error:
        return {"error": message_of(error)}
