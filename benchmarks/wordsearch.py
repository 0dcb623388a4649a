"""Word searches with a final word, beside word-search-generator on the same words, whole process.

python -m benchmarks.wordsearch [SEEDS]
"""

import sys
from pathlib import Path
from statistics import median

import gridpress
from benchmarks.harness import GRIDPRESS, run, scratch

# It makes no final word, and takes at most 100 words, so it has the easier job.
PEER = """
import sys
from pathlib import Path
from word_search_generator import WordSearch
puzzle = WordSearch(Path("words.txt").read_text(), level=3, size=int(sys.argv[1]))
Path("placed.txt").write_text(str(len(puzzle.placed_words)))
"""
MOST_PEER_WORDS = 100


def trial(side: int, seed: int) -> tuple[float, float, float, float]:
    options = ("--size", str(side), "--seed", str(seed), "--force", "-o", "out.json")
    final = run(*GRIDPRESS, "wordsearch", "--final-word", *options)
    words = [clue.text for _, clue in gridpress.read("out.json").each_clue()]
    # Half of a full cover's words make an ordinary puzzle of that size.
    listed = words[::2][:MOST_PEER_WORDS]
    Path("words.txt").write_text("\n".join(listed))
    ours = run(*GRIDPRESS, "wordsearch", "words.txt", *options)
    theirs = run(sys.executable, "-c", PEER, str(side))
    return (
        final.seconds,
        ours.seconds,
        theirs.seconds,
        int(Path("placed.txt").read_text()) / len(listed),
    )


seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
with scratch():
    for side in (15, 30):
        final, ours, theirs, placed = zip(*(trial(side, seed) for seed in seeds), strict=True)
        print(
            f"{side}x{side}, {len(seeds)} seeds, no failure. With a final word: median "
            f"{median(final):.2f} s, slowest {max(final):.2f} s, "
            f"{median(final) / median(theirs):.2f} times the peer's {median(theirs):.2f} s. "
            f"From the same list: {median(ours) / median(theirs):.2f} times, placing every word; "
            f"the peer left words out {sum(each < 1 for each in placed)} times",
            flush=True,
        )
