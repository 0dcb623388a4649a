"""How familiar the built-in words' fills are, and how quickly words are suggested.

python -m benchmarks.fill_quality SCOWL_FOLDER WORDS PATTERN...
"""

import re
import sys
import time
from itertools import product
from pathlib import Path
from statistics import median

import gridpress
from benchmarks.harness import scratch
from gridpress.converters import pattern
from gridpress.model.entries import Entries
from gridpress.model.numbering import standard_lights

LARGEST_SIZE, SEEDS = 55, (1, 2, 3)


def scowl_words(folder: Path, kinds: str) -> set[str]:
    names = re.compile(rf"(?:english|american|british)-(?:{kinds})\.(\d+)")
    found = ((path, names.fullmatch(path.name)) for path in folder.iterdir())
    paths = (path for path, match in found if match and int(match[1]) <= LARGEST_SIZE)
    return {word for path in paths for word in path.read_text("utf-8", "replace").upper().split()}


def milliseconds(grid: bytes, entry: str) -> float:
    start = time.perf_counter()
    gridpress.suggest(grid, entry, words)
    return 1000 * (time.perf_counter() - start)


scowl, words, *patterns = (Path(each).resolve() for each in sys.argv[1:])
with scratch():
    gridpress.suggest(b"...", "1 Across", words)
    times = [
        milliseconds(grid, light.place.name)
        for grid in map(Path.read_bytes, patterns)
        for light in standard_lights(pattern.read(grid.decode()).grid)
    ]
    print(f"{len(times):,} suggestions: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    answers = []
    for path, seed in product(patterns, SEEDS):
        entries = Entries(gridpress.fill(path, seed=seed, on_note=str))
        answers += map(entries.letters, entries.heads())
    for kinds in ("words", "words|upper|proper-names"):
        known = scowl_words(scowl, kinds)
        share = sum(each not in known for each in answers) / len(answers)
        print(f"Beyond SCOWL's {kinds} of size {LARGEST_SIZE}: {share:.1%} of {len(answers):,}")
