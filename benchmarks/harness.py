"""What the benchmarks share: inputs made from the samples, and whole processes timed."""

import compileall
import os
import platform
import random
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

import gridpress
from gridpress.jobs.pool import available_cores
from gridpress.model.text import RichText
from gridpress.model.transforms import map_cells, map_clues

SAMPLES = Path(__file__).parents[1] / "samples"
GRIDPRESS = (sys.executable, "-m", "gridpress")
AMERICAN_15X15 = SAMPLES / "pushing-ahead.puz"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of its largest process."""
    cpu_seconds: float = 0
    """Of all its processes together."""


@contextmanager
def scratch() -> Iterator[None]:
    """An empty current folder, and an empty cache."""
    print(f"{platform.machine()}, {available_cores()} cores, Python {platform.python_version()}")
    # As pip does when it installs a package, and has done for everything compared.
    for folder in ("gridpress", "converters", "generators", "renderers"):
        compileall.compile_dir(SAMPLES.parent / folder, quiet=1)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["GRIDPRESS_CACHE"] = str(Path(folder, ".cache"))
        yield


def copy_in_turn(folder: str, count: int, sources: list[Path], suffix: str = "puz") -> None:
    """A source is converted first, unless it has that suffix already."""
    contents = [
        each.read_bytes()
        if each.suffix == f".{suffix}"
        else gridpress.to_bytes(gridpress.read(each, on_note=str), suffix, on_note=str)
        for each in sources[:count]
    ]
    for number, data in zip(range(count), cycle(contents)):
        path = Path(folder, f"{number // 1000}", f"{number}.{suffix}")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    # Or the disk would still be catching up during the run that is timed.
    os.sync()


def variant(puzzle: gridpress.Puzzle, number: int, wording: str = "") -> gridpress.Puzzle:
    """With a title, clues and letters of its own, so that no two are copies."""
    letters = random.Random(number).sample(string.ascii_uppercase, 26)
    cipher = str.maketrans(string.ascii_uppercase, "".join(letters))
    puzzle = map_cells(puzzle, lambda cell: replace(cell, solution=cell.solution.translate(cipher)))
    if not puzzle.is_wordsearch:
        ending = f" {wording}No. {number}"
        puzzle = map_clues(puzzle, lambda _, clue: replace(clue, text=RichText(clue.text + ending)))
    return replace(puzzle, id="", title=RichText(f"{wording}Puzzle {number}"))


def run(*command: str, allows_bad_files: bool = False) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in ((0, 1) if allows_bad_files else (0,)):
        raise SystemExit(f"failed: {' '.join(command)}")
    seconds = time.perf_counter() - start
    return Run(seconds, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)


def quickest(*commands: tuple[str, ...], tries: int = 20) -> list[Run]:
    """Taking turns, so that a slow moment of the machine's falls on all alike."""
    rounds = [[run(*each) for each in commands] for _ in range(tries)]
    return list(map(min, zip(*rounds, strict=True)))


def show(name: str, ours: Run, other: Run) -> None:
    ratio = ours.seconds / other.seconds
    verdict = f"{ratio:.2f} times" if ratio > 0.5 else f"1/{1 / ratio:.1f} of"
    print(
        f"{name}: {ours.seconds:.2f} s and {ours.megabytes:.0f} MB, "
        f"{verdict} the {other.seconds:.2f} s compared",
        flush=True,
    )
