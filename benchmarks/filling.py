"""Fills against Qxw, whole process.

python -m benchmarks.filling WORDS PATTERN...
"""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean

from benchmarks.harness import GRIDPRESS, run, scratch
from gridpress.converters import pattern
from gridpress.model.numbering import standard_lights

LIMIT = 15


def seconds(*command: str) -> float:
    """Giving up counts as the limit."""
    start = time.perf_counter()
    try:
        result = subprocess.run(command, capture_output=True, timeout=LIMIT)
    except subprocess.TimeoutExpired:
        return LIMIT
    return LIMIT if result.returncode else time.perf_counter() - start


words, *patterns = (str(Path(each).resolve()) for each in sys.argv[1:])
qxw = shutil.which("qxw", path=f"{os.environ['PATH']}:/usr/games") or sys.exit("install qxw")
with scratch():
    fill = (*GRIDPRESS, "fill", "--words", words, "--seed", "1", "-o", "out.json", "--force")
    first = run(*fill[:4], patterns[0], *fill[4:])
    print(f"The first, which indexes the list: {first.seconds:.2f} s, {first.megabytes:.0f} MB")
    # Qxw reads no word from a WORD;SCORE line.
    Path("plain.txt").write_text(re.sub(";.*", "", Path(words).read_text()))
    Path("deck.qxd").write_text("a b c\n")
    run(qxw, "-b", "-d", "plain.txt", "deck.qxd")
    ratios = []
    for path in patterns:
        lights = standard_lights(pattern.read(Path(path).read_text()).grid)
        lines = (" ".join(f"r{row}c{column}" for row, column in each.cells) for each in lights)
        Path("deck.qxd").write_text("\n".join(lines) + "\n")
        ours = seconds(*fill[:4], path, *fill[4:])
        theirs = seconds(qxw, "-b", "-d", "plain.txt", "deck.qxd")
        ratios.append(theirs / ours)
        print(f"{Path(path).stem}: {ours:.2f} s, Qxw {theirs:.2f} s", flush=True)
    print(f"{geometric_mean(ratios):.1f} times Qxw's speed, by geometric mean")
