"""A whole archive against a loop that only opens each file, and how soon gridpress starts.

python -m benchmarks.archive FOLDER [--large]

FOLDER holds .puz files. The first 10,000 are used, and if it has fewer they are used again in turn.
--large goes on to 100,000. With pypuz installed, it converts the same files too.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

from benchmarks.harness import GRIDPRESS, Run, copy_in_turn, quickest, run, scratch, show

FILES = "import glob\nfor path in glob.glob('in/*/*.puz'): "
LOOP = f"import puz\n{FILES}puz.read(path)"
PYPUZ = f"import pypuz\n{FILES}pypuz.Puzzle().fromPuz(path).toIPuz(f'pypuz/{{path[5:]}}.ipuz')"
PUZZLES = sorted(Path(sys.argv[1]).resolve().rglob("*.puz"))


def convert(folder: str, out: str = "out") -> Run:
    return run(*GRIDPRESS, "convert", folder, "--to", "ipuz", "-o", f"{folder}-{out}/")


with scratch():
    imports, helping, small = quickest(
        (sys.executable, "-c", "import click, msgspec, nh3, puz"),
        (*GRIDPRESS, "--help"),
        (*GRIDPRESS, "convert", str(PUZZLES[0]), "-o", "a.ipuz", "--force"),
    )
    show("--help, against four imports", helping, imports)
    show("One conversion, against four imports", small, imports)
    copy_in_turn("in", 10_000, PUZZLES)
    loop, first = run(sys.executable, "-c", LOOP), convert("in")
    show(f"10,000 .puz from {len(PUZZLES)} to ipuz, against the loop", first, loop)
    show("Nothing to do, against the first run", convert("in"), first)
    if find_spec("pypuz"):
        Path("pypuz").mkdir()
        show("The first run, against pypuz", first, run(sys.executable, "-c", PYPUZ))
    for suffix in ("ipuz", "exolve"):
        copy_in_turn(suffix, 10_000, PUZZLES, suffix)
        show(f"10,000 .{suffix}, against .puz", convert(suffix), first)
    if "--large" in sys.argv:
        copy_in_turn("large", 100_000, PUZZLES)
        # The machine's speed drifts over minutes, so the short run is timed on both sides.
        before, large, after = convert("in", "before"), convert("large"), convert("in", "after")
        short = Run((before.seconds + after.seconds) / 2, after.megabytes)
        show("100,000 files, against 10,000", large, short)
