"""How familiar the built-in words' fills are, and how quickly words are suggested.

python -m benchmarks.fill_quality SCOWL_FOLDER WORDS PATTERN...
"""

import re
import sys
import time
from pathlib import Path
from statistics import median

import gridpress
from benchmarks.harness import scratch
from gridpress.model.entries import Entries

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
    answers, times = [], []
    for path in patterns:
        for seed in SEEDS:
            puzzle = gridpress.fill(path, seed=seed, on_note=str)
            entries = Entries(puzzle)
            answers += map(entries.letters, entries.heads())
        milliseconds(path.read_bytes(), puzzle.clue_name(entries.heads()[0]))
        times += [milliseconds(path.read_bytes(), puzzle.clue_name(x)) for x in entries.heads()]
    for kinds in ("words", "words|upper|proper-names"):
        known = scowl_words(scowl, kinds)
        share = sum(each not in known for each in answers) / len(answers)
        print(f"Beyond SCOWL's {kinds} of size {LARGEST_SIZE}: {share:.1%} of {len(answers):,}")
    print(f"{len(times):,} suggestions: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
