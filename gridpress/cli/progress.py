"""Shows how long work is going: a bar on a terminal, and a plain line now and then in a log."""

import sys
import time
from typing import TYPE_CHECKING, Self

import click

if TYPE_CHECKING:
    from rich.progress import Progress

# Work that ends sooner shows nothing, and never pays for importing rich.
_SECONDS_BEFORE_A_BAR = 0.5
_SECONDS_BETWEEN_LINES = 5


class ProgressDisplay:
    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._stage = ""
        self._started = self._shown = time.monotonic()
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if stage != self._stage:
            self._stage, self._started = stage, now if self._stage else self._started
            # A rate means little until its stage has run for a while.
            self._shown = self._started
        first_wait = _SECONDS_BEFORE_A_BAR if self._is_terminal else _SECONDS_BETWEEN_LINES
        if now - self._shown < (0.1 if self._bar else first_wait) or done == total:
            return
        self._shown, rate = now, done / max(now - self._started, 0.001)
        figures = f"{done:,} of {total:,}"
        if done:
            minutes, seconds = divmod(round((total - done) / rate), 60)
            pace = f"{rate:,.0f} a second" if rate >= 1 else f"{rate * 60:.0f} a minute"
            figures += f", {pace}, {minutes}:{seconds:02} left"
        if self._is_terminal:
            bar = self._bar or self._start_bar()
            bar.update(
                bar.task_ids[0], description=stage, completed=done, total=total, figures=figures
            )
            bar.refresh()
        else:
            click.echo(f"{stage}: {figures}", err=True)

    def _start_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, Progress

        columns = ("{task.description}", BarColumn(), "{task.fields[figures]}")
        self._bar = Progress(
            *columns,
            console=Console(stderr=True),
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
        )
        self._bar.add_task("", figures="")
        self._bar.start()
        return self._bar
