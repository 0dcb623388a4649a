"""How often clues alone give a puzzle's own grid, and how soon.

python -m benchmarks.pasted_clues FOLDER [COUNT] [SKIPPED]

FOLDER's files are shuffled, always in the same way. The first SKIPPED are passed over, so that a
sample that the search was tuned on can be kept out. The next COUNT 15x15 puzzles are tried.
"""

import random
import sys
import textwrap
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import median

import gridpress
from gridpress import Puzzle, PuzzleError
from gridpress.converters.common.clue_text import with_enumeration
from gridpress.model.entries import Entries

SIDE = 15
LINE_WIDTH = 40


def puzzles(folder: Path, skipped: int) -> Iterator[tuple[Path, Puzzle]]:
    paths = sorted(str(path) for path in folder.rglob("*") if path.is_file())
    random.Random(1).shuffle(paths)
    for path in paths[skipped:]:
        with suppress(PuzzleError):
            puzzle = gridpress.read(path, on_note=str)
            if puzzle.width == puzzle.height == SIDE:
                yield Path(path), puzzle


def pasted(puzzle: Puzzle) -> str:
    """Its title and clues, wrapped as in a column, with no answers."""
    entries, lines = Entries(puzzle), [puzzle.title.line]
    for ref, clue in puzzle.each_clue():
        if ref.clue_index == 0:
            lines.append(puzzle.clue_lists[ref.list_index].title.line)
        text = with_enumeration(entries.text(ref).line, clue.shown_enumeration)
        lines += textwrap.wrap(f"{entries.label(ref)} {text}", LINE_WIDTH)
    return "\n".join(lines)


def blocks(puzzle: Puzzle) -> list[list[bool]]:
    return [[not cell.is_light for cell in row] for row in puzzle.grid]


def outcome(puzzle: Puzzle) -> str:
    notes: list[gridpress.Note] = []
    try:
        found = gridpress.read_all(pasted(puzzle).encode(), pick_grid="all", on_note=notes.append)
    except PuzzleError:
        return "refused"
    grids = list(map(blocks, found))
    if blocks(puzzle) in grids[:1]:
        return "the first of several" if grids[1:] else "the only one"
    if blocks(puzzle) in grids:
        return "a later one of several"
    is_doubted = any(note.code == "ambiguous-grid" for note in notes)
    return "missed, with a warning of other grids" if is_doubted else "missed"


def main(folder: str, count: str = "300", skipped: str = "0") -> None:
    outcomes: Counter[str] = Counter()
    seconds = []
    for path, puzzle in islice(puzzles(Path(folder), int(skipped)), int(count)):
        start = time.process_time()
        outcomes[result := outcome(puzzle)] += 1
        seconds.append(time.process_time() - start)
        if result.startswith(("refused", "missed")):
            print(f"{path}: {result}", flush=True)
    if not seconds:
        raise SystemExit(f"found no {SIDE}x{SIDE} puzzle")
    for result, times in outcomes.most_common():
        print(f"{result}: {times} ({times / len(seconds):.1%})")
    print(f"CPU seconds: median {median(seconds):.3f}, slowest {max(seconds):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
