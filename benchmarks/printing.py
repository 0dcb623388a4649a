"""100 sheets against the obvious way, and a long book against a short one."""

import sys
from pathlib import Path

from msgspec.structs import replace

import gridpress
from benchmarks.harness import AMERICAN_15X15, GRIDPRESS, make_copies, run, scratch, show
from gridpress.model.grid import update_cells


def make_different(folder: str, count: int) -> None:
    """Each has a different circle, or a book would draw on one parsed grid for them all."""
    puzzle = gridpress.read(AMERICAN_15X15)
    for number in range(count):
        grid = update_cells(puzzle.grid, {divmod(number, 15): {"circle": True}})
        gridpress.write(replace(puzzle, grid=grid), f"{folder}/{number}.ipuz")


with scratch():
    make_copies("in100", 100)
    for count in (50, 200):
        make_different(f"in{count}", count)
    obvious = run(sys.executable, str(Path(__file__).with_name("obvious_sheets.py")), "in100")
    ours = run(*GRIDPRESS, "convert", "in100", "--to", "pdf", "-o", "out/")
    show("100 sheets, against the obvious way", ours, obvious, "1/3")
    short, long = (run(*GRIDPRESS, "book", f"in{n}", "-o", f"book{n}.pdf") for n in (50, 200))
    show("A book of 200, against one of 50", long, short, "about 4 times, under 1 GB")
