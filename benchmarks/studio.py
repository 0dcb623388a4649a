"""How long the editor takes to list an entry's candidates, from the key to the list on the page.

python -m benchmarks.studio WORDS PUZZLE...

Each puzzle's grid is opened empty, and with about a third of its answers. The search alone is
timed on the same entries, in this process, for comparison.
"""

import json
import random
import shutil
import sys
import time
from contextlib import chdir
from pathlib import Path
from statistics import median, quantiles

from msgspec.structs import replace
from playwright.sync_api import Page, sync_playwright

import gridpress
from benchmarks.harness import scratch
from gridpress.jobs.drafting.chosen_words import chosen_words
from gridpress.jobs.drafting.entry_words import candidates
from gridpress.model.drafting.grid_edits import with_letters
from gridpress.model.drafting.starting import as_draft
from gridpress.model.grid import each_cell
from gridpress.model.notes import Notes
from gridpress.storage.drafts import create_draft
from tests.support.chromium import QUIET_FLAGS, find_chromium
from tests.support.studio import Studio

NEXT_ENTRY = """async () => {
  const [list, start] = [document.querySelector("#candidates"), performance.now()];
  document.querySelector("#typing").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => list.ariaBusy === "false" && resolve(observer));
    observer.observe(list, { attributeFilter: ["aria-busy"] });
  }).then((observer) => observer.disconnect());
  list.offsetHeight;
  return performance.now() - start;
}"""


def with_some_answers(puzzle: gridpress.Puzzle, share: float) -> gridpress.Puzzle:
    chance = random.Random(1)
    kept = {at for _, clue in puzzle.each_clue() if chance.random() < share for at in clue.cells}
    erased = {at: "" for at, _ in each_cell(puzzle.grid) if at not in kept}
    return as_draft(replace(puzzle, grid=with_letters(puzzle.grid, erased)), Notes())


def on_the_page(page: Page, url: str, count: int) -> list[float]:
    page.goto(url)
    page.reload()
    page.wait_for_selector("#tally :text('words')", timeout=120_000)
    return [page.evaluate(NEXT_ENTRY) for _ in range(count)]


def in_process(puzzle: gridpress.Puzzle) -> list[float]:
    words, times = chosen_words(puzzle.language).words, []
    for ref, _ in puzzle.each_clue():
        start = time.perf_counter()
        candidates(puzzle, ref, words, 60)
        times.append(1000 * (time.perf_counter() - start))
    return times


words, *sources = (Path(each).resolve() for each in sys.argv[1:])
puzzles = [gridpress.read(each, on_note=str) for each in sources]
with scratch(), sync_playwright() as playwright:
    studio = Studio(Path("folder").resolve())
    shutil.copy(words, studio.folder)
    (studio.folder / ".gridpress-studio.json").write_text(json.dumps({"lists": [words.name]}))
    browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_FLAGS)
    page, shown, bare = browser.new_page(), [], []
    with chdir(studio.folder):
        for draft in (with_some_answers(x, share) for x in puzzles for share in (0, 1 / 3)):
            bare += (times := in_process(draft))
            name = create_draft(draft).replace("/", "%2F")
            shown += on_the_page(page, f"{studio.url}#construct/{name}", len(times))
    studio.stop()
    print(
        f"{len(shown):,} entries: a median of {median(shown):.0f} ms, which is "
        f"{median(shown) / median(bare):.1f} times the search alone; "
        f"99% within {quantiles(shown, n=100)[98]:.0f} ms; the slowest {max(shown):.0f} ms"
    )
