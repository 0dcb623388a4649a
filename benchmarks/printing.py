"""Sheets against the obvious way, a book against its sheets, and a long book against a short one.

FOLDER holds newspaper puzzles in any format that gridpress reads. They are used in turn, each time
with letters and a wording of their own.
"""

import sys
from itertools import cycle
from pathlib import Path

import gridpress
from benchmarks.harness import GRIDPRESS, quickest, run, scratch, show, variant

OBVIOUS = (sys.executable, str(Path(__file__).with_name("obvious_sheets.py")))


def make_varied(folder: str, count: int, puzzles: list[gridpress.Puzzle]) -> None:
    for number, puzzle in zip(range(count), cycle(puzzles)):
        gridpress.write(variant(puzzle, number), f"{folder}/{number}.puz", on_note=str)


def book_of(count: int) -> tuple[str, ...]:
    return (*GRIDPRESS, "book", f"in{count}", "-o", f"book{count}.pdf")


def pages_in_book_of(count: int) -> int:
    import pikepdf  # a process that is timed would start with its memory

    return len(pikepdf.open(f"book{count}.pdf").pages)


newspaper = [gridpress.read(path, on_note=str) for path in sorted(Path(sys.argv[1]).iterdir())]
with scratch():
    for count in (100, 600):
        make_varied(f"in{count}", count, newspaper)
    sheets = (*GRIDPRESS, "convert", "in100", "--to", "pdf", "--force", "-o", "out/")
    obvious, alone, ours, with_keys, short = quickest(
        (*OBVIOUS, "in100"),
        (*sheets, "--jobs", "1"),
        sheets,
        (*sheets, "--solution", "page"),
        book_of(100),
        tries=3,
    )
    show("100 sheets, against the obvious way", ours, obvious)
    show("The same in one process", alone, obvious)
    show("A book of 100, against its sheets with keys", short, with_keys)
    long = run(*book_of(600))
    few, many = map(pages_in_book_of, (100, 600))
    show(f"{many} pages, against {few}", long, short)
