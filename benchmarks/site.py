"""A site's build against a conversion to JSON, and the player and the index in Chromium."""

import statistics
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import GRIDPRESS, make_copies, run, scratch, show
from tests.support.chromium import QUIET_FLAGS, find_chromium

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


with scratch():
    Path("gridpress.toml").write_text("previews = false")
    make_copies("in", 1000)
    as_json = run(*GRIDPRESS, "convert", "in", "-o", "json/")
    show("A site of 1,000, against JSON", run(*GRIDPRESS, "site", "in", "-o", "a"), as_json, "6")
    make_copies("many", 5000)
    run(*GRIDPRESS, "site", "many", "-o", "site")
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
        print("A key in its search:", time_keys(page, "pushing"))
