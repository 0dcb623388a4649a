"""A site's build and its rebuilds, and the player and the index in Chromium.

Name `builds`, `downloads` or `browser` to run only that part. Install nothing meanwhile, as any
change to the libraries makes a rebuild redo every page.
"""

import os
import shutil
import statistics
import sys
from filecmp import cmpfiles
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import gridpress
from benchmarks.harness import GRIDPRESS, SAMPLES, Run, run, scratch, show, variant
from tests.support.chromium import QUIET_FLAGS, find_chromium

SUFFIXES = ("ipuz", "exolve", "jpz", "json")
ONE_PRIZE_IN = 50
FRAME_MILLISECONDS = 1000 / 60
# From the key going down until its handlers return, and until the page has been laid out again.
TIME_KEYS = """() => {
    window.times = [];
    let start;
    addEventListener("keydown", () => { start = performance.now() }, true);
    addEventListener("input", () => {
        const handled = performance.now() - start;
        document.body.offsetHeight;
        times.push([handled, performance.now() - start]);
    });
}"""


def write_21x21() -> None:
    rows = ["".join("." if (2 * r + c) % 11 == 5 else "A" for c in range(21)) for r in range(21)]
    clues = "\n".join(f"{number} A clue of a usual length" for number in range(1, 70))
    Path("big.exolve").write_text(
        "exolve-begin\nexolve-width: 21\nexolve-height: 21\nexolve-grid:\n"
        + "\n".join([*rows, "exolve-across:", clues, "exolve-down:", clues, "exolve-end"])
    )


def open_throttled(page: Page, path: str) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(Path(path).resolve().as_uri())


def time_keys(page: Page, text: str) -> str:
    page.evaluate(TIME_KEYS)
    for key in text:
        page.keyboard.press(key)
        page.wait_for_timeout(60)
    columns = zip(*page.evaluate("times"), strict=True)
    handled, laid_out = (statistics.median(each) / FRAME_MILLISECONDS for each in columns)
    return f"at the median, handled in {handled:.2f} of a frame and laid out in {laid_out:.2f}"


def write_variants(count: int, wording: str = "") -> list[str]:
    """Of every sample in turn, in several formats and folders. Returns their paths in `in`."""
    files = sorted(path for path in SAMPLES.iterdir() if path.suffix != ".toml")
    samples = [gridpress.read(path, on_note=lambda _: None) for path in files]
    names = []
    for number in range(count):
        puzzle = variant(samples[number % len(samples)], number, wording)
        suffix = "json" if puzzle.is_wordsearch else SUFFIXES[number % len(SUFFIXES)]
        names.append(f"{number // 100}/{number}.{suffix}")
        Path("in", names[-1]).parent.mkdir(parents=True, exist_ok=True)
        data = gridpress.to_bytes(puzzle, suffix, on_note=lambda _: None)
        Path("in", names[-1]).write_bytes(data)
    os.sync()
    return names


def build(out: str) -> Run:
    return run(*GRIDPRESS, "site", "in", "-o", out)


def show_rebuild(name: str, again: Run, first: Run) -> None:
    show(name, again, first)
    share = f"1/{first.cpu_seconds / again.cpu_seconds:.1f} of {first.cpu_seconds:.1f} s"
    print(f"  In CPU time: {again.cpu_seconds:.2f} s, {share}", flush=True)


def time_rebuilds(name: str, settings: str, count: int = 1000) -> Run:
    """Each rebuild against the first build. Returns that."""
    shutil.rmtree("in", ignore_errors=True)
    prizes = write_variants(count)[::ONE_PRIZE_IN]
    tables = "".join(f'\n[puzzles."{each}"]\nsolution = false' for each in prizes)
    Path("in/gridpress.toml").write_text(settings + tables)
    first = build(name)
    show_rebuild(f"{count:,} puzzles, {name}, nothing changed", build(name), first)
    write_variants(1, "Corrected ")
    show_rebuild(f"{count:,} puzzles, {name}, one changed", build(name), first)
    return first


def check_against_a_fresh_build(name: str) -> None:
    build("fresh")
    files = {path.relative_to(top) for top in (name, "fresh") for path in Path(top).rglob("*.*")}
    same, different, missing = cmpfiles(name, "fresh", map(str, files), shallow=False)
    if different or missing:
        raise SystemExit(f"a rebuild differs from a fresh build in {different + missing}")
    print(f"Its {len(same):,} files are those of a fresh build.")
    shutil.rmtree("fresh")


def builds() -> None:
    first = time_rebuilds("no previews", "previews = false")
    check_against_a_fresh_build("no previews")
    as_json = run(*GRIDPRESS, "convert", "in", "--to", "json", "-o", "json/")
    show("Its first build, against JSON", first, as_json)
    time_rebuilds("default settings", "")
    time_rebuilds("a small site", "", count=100)


def downloads() -> None:
    time_rebuilds("PDF downloads", 'downloads = ["pdf"]')


def in_a_browser() -> None:
    shutil.rmtree("in", ignore_errors=True)
    write_variants(5000)
    Path("in/gridpress.toml").write_text("previews = false")
    build("site")
    write_21x21()
    run(*GRIDPRESS, "convert", "big.exolve", "--to", "standalone", "-o", "big.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_FLAGS)
        open_throttled(page := browser.new_page(), "big.html")
        print("A key on a 21x21, at 4x throttling:", time_keys(page, "QWER " * 12))
        open_throttled(page := browser.new_page(), "site/index.html")
        ready = page.evaluate("performance.getEntriesByType('navigation')[0].duration")
        page.focus("[name=search]")
        print(f"An index of 5,000, at 4x throttling: loads in {ready / 1000:.1f} s")
        print("A key in its search:", time_keys(page, "puzzle 4"))


PARTS = {"builds": builds, "downloads": downloads, "browser": in_a_browser}

with scratch():
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
