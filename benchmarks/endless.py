"""A site's JavaScript filler against cruciverba's generator, on its clues and its ten sizes.

python -m benchmarks.endless CHECKOUT [SEEDS]    after `node builddb.js` there

Each puzzle is a whole Node process, which loads its bank first. We take 100 seeds, and it SEEDS.
The ratio is also given less the time that Node takes to start, which a browser does not pay.
"""

import gzip
import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import geometric_mean, mean, median

from benchmarks.cruciverba import generated
from benchmarks.harness import GRIDPRESS, run, scratch
from tests.support.endless import made_by

SIZES = ["5x5", "7x7", "9x9", "11x11", "13x13", "11x7", "13x9", "17x11", "21x13", "25x13"]
OUR_SEEDS = range(1, 101)


def ours(size: str, seed: int) -> tuple[float, float]:
    start = time.perf_counter()
    (made,) = made_by("site", size, [seed])
    return time.perf_counter() - start, mean(not cell for row in made["rows"] for cell in row)


def theirs(size: str, seed: int) -> tuple[float, float]:
    seconds, blocks, _ = generated(checkout, size, seed)
    return seconds, mean(blocks)


def ratio(slow: Sequence[float], quick: Sequence[float], less: float = 0) -> float:
    return geometric_mean(x - less for x in slow) / geometric_mean(x - less for x in quick)


def weighed(path: Path) -> str:
    data = path.read_bytes()
    return f"{len(data):,} bytes, {len(gzip.compress(data)):,} gzipped"


checkout = str(Path(sys.argv[1]).resolve())
their_seeds = range(1, 1 + int(sys.argv[2] if len(sys.argv) > 2 else 5))
with scratch():
    table = {"clues": [f"{checkout}/voci"], "language": "it", "style": "dense", "sizes": SIZES}
    lines = (f"{name} = {json.dumps(value)}\n" for name, value in table.items())
    Path("gridpress.toml").write_text("[endless]\n" + "".join(lines))
    first, again = (run(*GRIDPRESS, "site", "gridpress.toml", "-o", "site") for _ in range(2))
    print(f"The first build: {first.seconds:.0f} s; the next: {again.seconds:.1f} s")
    for name in ("filler", "bank"):
        print(f"Our {name}: {weighed(next(Path('site/assets').glob(f'{name}-*')))}")
    print(f"Its bank: {weighed(Path(checkout, 'cruciverba_db.json'))}", flush=True)
    ratios, ratios_once_started = [], []
    for size in SIZES:
        own, own_blocks = zip(*(ours(size, seed) for seed in OUR_SEEDS), strict=True)
        peer, peer_blocks = zip(*(theirs(size, seed) for seed in their_seeds), strict=True)
        start = min(run("node", "-e", "").seconds for _ in range(10))
        ratios.append(ratio(peer, own))
        ratios_once_started.append(ratio(peer, own, less=start))
        print(
            f"{size}: median {median(own):.2f} s, worst {max(own):.2f} s, "
            f"{mean(own_blocks):.1%} blocks; its median {median(peer):.2f} s, "
            f"{mean(peer_blocks):.1%} blocks",
            flush=True,
        )
    print(
        f"{geometric_mean(ratios):.1f} times its speed, by geometric mean; "
        f"{geometric_mean(ratios_once_started):.1f} times without Node's start"
    )
