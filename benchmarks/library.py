"""Indexing an archive against converting it, and a search against converting one small file.

python -m benchmarks.library FOLDER... [--sample N] [--library LIBRARY.db]

--sample takes N files, evenly spread, in place of them all. --library is searched in place of the
library that the run makes.
"""

import argparse
import shutil
from pathlib import Path

import gridpress
from benchmarks.harness import AMERICAN_15X15, GRIDPRESS, Run, quickest, run, scratch, show
from gridpress.storage.sources import find_sources

ROUNDS = 2
SEARCHES = {
    "an answer": ("--answer", "OREO"),
    "a pattern with a known start": ("--answer", "QU*"),
    "a pattern with an unknown start": ("--answer", "?H?NE"),
    "a pattern that nothing fits": ("--answer", "*QQ?Z*"),
    "a rare clue word": ("aardvark",),
    "a common clue word": ("river",),
    "one of the commonest clue words": ("of",),
    "two of the commonest": ("of", "the"),
}


def copy_sample(folders: list[Path], count: int | None) -> int:
    sources = [each for each in find_sources(folders) if not each.fault]
    count = min(count or len(sources), len(sources))
    for number in range(count):
        source = sources[number * len(sources) // count]
        path = Path("in", source.relative)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source.load())
    return count


def convert() -> Run:
    shutil.rmtree("out", ignore_errors=True)
    return run(*GRIDPRESS, "convert", "in", "--to", "json", "-o", "out/", allows_bad_files=True)


def index() -> Run:
    return run(*GRIDPRESS, "index", "in", "-o", "library.db", allows_bad_files=True)


def index_afresh() -> Run:
    Path("library.db").unlink(missing_ok=True)
    return index()


def compare(name: str, ours: Run, other: Run) -> None:
    """On a busy machine, CPU time is the steadier."""
    show(name, ours, other)
    print(
        f"  by CPU time: {ours.cpu_seconds:.2f} s, {ours.cpu_seconds / other.cpu_seconds:.2f} times"
    )


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folders", nargs="+", type=lambda name: Path(name).resolve())
parser.add_argument("--sample", type=int)
parser.add_argument("--library", type=lambda name: Path(name).resolve())
arguments = parser.parse_args()

with scratch():
    count = copy_sample(arguments.folders, arguments.sample)
    rounds = [(convert(), index_afresh()) for _ in range(ROUNDS)]
    converting, indexing = map(min, zip(*rounds, strict=True))
    # This also fails the benchmark if the runs above failed for more than some bad files.
    print(f"{count:,} files hold {gridpress.stats('library.db').puzzles:,} puzzles")
    compare("Indexing, against converting to JSON", indexing, converting)
    compare("Nothing to do, against the first run", index(), indexing)
    library = str(arguments.library or "library.db")
    small, *searches = quickest(
        (*GRIDPRESS, "convert", str(AMERICAN_15X15), "-o", "small.ipuz", "--force"),
        *((*GRIDPRESS, "search", library, *each) for each in SEARCHES.values()),
    )
    for name, search in zip(SEARCHES, searches, strict=True):
        compare(f"A search for {name}, against one conversion", search, small)
