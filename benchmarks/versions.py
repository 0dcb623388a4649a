"""This gridpress against another, on each benchmark's commands, taking turns.

python -m benchmarks.versions OTHER_PYTHON WORDS PATTERN...

OTHER_PYTHON is an interpreter that has the other version installed.
"""

import os
import shutil
import statistics
import sys
from pathlib import Path

from benchmarks.harness import AMERICAN_15X15, SAMPLES, make_copies, run, scratch

OTHER = str(Path(sys.argv[1]).absolute())
WORDS, *PATTERNS = (str(Path(each).resolve()) for each in sys.argv[2:])


def timed(python: str, arguments: tuple[str, ...], *, is_fresh: bool) -> float:
    """Each version has its own cache and its own output folder."""
    name = "other" if python == OTHER else "this"
    os.environ["GRIDPRESS_CACHE"] = str(Path(f".cache-{name}").resolve())
    if is_fresh:
        shutil.rmtree(name, ignore_errors=True)
    return run(python, "-m", "gridpress", *(each.format(name) for each in arguments)).seconds


def compare(name: str, rounds: int, *commands: tuple[str, ...], is_fresh: bool = True) -> None:
    """By the quickest round of each command, and the geometric mean over the commands."""
    pairs = []
    for arguments in commands:
        times = [
            [timed(python, arguments, is_fresh=is_fresh) for python in (sys.executable, OTHER)]
            for _ in range(rounds)
        ]
        pairs.append(list(map(min, zip(*times, strict=True))))
    this, other = (statistics.geometric_mean(each) for each in zip(*pairs, strict=True))
    print(f"{name}: {this:.2f} s against {other:.2f} s, {this / other:.2f} times", flush=True)


with scratch():
    compare("--help", 10, ("--help",))
    compare("One .puz", 10, ("convert", str(AMERICAN_15X15), "-o", "{}/a.ipuz"))
    compare("One ipuz", 10, ("convert", str(SAMPLES / "beside-the-sea.ipuz"), "-o", "{}/a.json"))
    for suffix in ("exolve", "ipuz", "puz"):
        make_copies(suffix, 5000, suffix)
        archive = ("convert", suffix, "--to", "ipuz", "-o", "{}/")
        compare(f"5,000 .{suffix} files", 3, archive)
    compare("Nothing to do", 3, archive, is_fresh=False)
    make_copies("few", 50)
    compare("50 sheets", 2, ("convert", "few", "--to", "pdf", "-o", "{}/"))
    compare("A book of 50", 2, ("book", "few", "-o", "{}/book.pdf"))
    make_copies("site", 300)
    compare("A site of 300", 2, ("site", "site", "-o", "{}"))
    seeded = ("--seed", "1", "-o", "{}/a.ipuz")
    compare("Fills", 3, *(("fill", each, "--words", WORDS, *seeded) for each in PATTERNS))
    dense = ("generate", WORDS, "--style", "dense", *seeded, "--size")
    compare("Dense grids", 3, *((*dense, size) for size in ("9x9", "13x13", "17x11")))
    search = ("wordsearch", "--final-word", *seeded, "--size")
    compare("Word searches", 5, *((*search, size) for size in ("15x15", "30x30")))
