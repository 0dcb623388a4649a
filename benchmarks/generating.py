"""Dense grids against cruciverba's, whole process, both from the clues in its checkout.

python -m benchmarks.generating CHECKOUT [SEEDS]    after `node builddb.js` there
"""

import sys
from pathlib import Path
from statistics import geometric_mean, mean

import gridpress
from benchmarks.cruciverba import generated
from benchmarks.harness import GRIDPRESS, run, scratch

SIZES = ((9, 9), (11, 11), (13, 13), (11, 7), (13, 9), (17, 11), (21, 13), (25, 13))


def figures(seconds: float, blocks: list[bool], lengths: list[int]) -> tuple[float, ...]:
    return seconds, mean(blocks), lengths.count(2) / len(lengths), sum(n > 6 for n in lengths)


def ours(size: str, seed: int) -> tuple[float, ...]:
    options = ("--style", "dense", "--language", "it", "--size", size, "--seed", str(seed))
    took = run(*GRIDPRESS, "generate", f"{checkout}/voci", *options, "--force", "-o", "own.json")
    puzzle = gridpress.read("own.json")
    blocks = [not cell.is_light for row in puzzle.grid for cell in row]
    return figures(took.seconds, blocks, [len(clue.cells) for _, clue in puzzle.each_clue()])


def theirs(size: str, seed: int) -> tuple[float, ...]:
    return figures(*generated(checkout, size, seed))


checkout = str(Path(sys.argv[1]).resolve())
seeds = range(1, 1 + int(sys.argv[2] if len(sys.argv) > 2 else 5))
with scratch():
    ratios = []
    for size in (f"{width}x{height}" for width, height in SIZES):
        results = {each: [each(size, seed) for seed in seeds] for each in (ours, theirs)}
        ratios += [b[0] / a[0] for a, b in zip(*results.values(), strict=True)]
        for each, rows in results.items():
            line = "{:.1f} s, {:.1%} blocks, {:.1%} two-letter, {:.1f} of seven or more"
            print(size, each.__name__, line.format(*map(mean, zip(*rows, strict=True))), flush=True)
    print(f"{geometric_mean(ratios):.1f} times its speed, by geometric mean")
