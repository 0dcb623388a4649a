"""100 sheets against the obvious way, and a long book against a short one."""

import sys
from pathlib import Path

from benchmarks.harness import GRIDPRESS, make_copies, run, scratch, show

with scratch():
    for count in (50, 100, 200):
        make_copies(f"in{count}", count)
    obvious = run(sys.executable, str(Path(__file__).with_name("obvious_sheets.py")), "in100")
    ours = run(*GRIDPRESS, "convert", "in100", "--to", "pdf", "-o", "out/")
    show("100 sheets, against the obvious way", ours, obvious, "1/3")
    short, long = (run(*GRIDPRESS, "book", f"in{n}", "-o", f"book{n}.pdf") for n in (50, 200))
    show("A book of 200, against one of 50", long, short, "about 4 times, under 1 GB")
