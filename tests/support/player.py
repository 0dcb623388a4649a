"""Drives the player as a solver does, and reads back what they would see."""

from tests.support.puzzles import ROOT

FULL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)
# A passing notice goes after four seconds, which on a busy machine may be before it is read.
_KEEP_NOTICES = """{
    const wait = setTimeout;
    window.setTimeout = (then, delay, ...rest) => (delay >= 4000 ? 0 : wait(then, delay, ...rest));
}"""


class Player:
    def __init__(self, page, url):
        self.page = page
        page.add_init_script(_KEEP_NOTICES)
        page.goto(url)

    def cell(self, index):
        return self.page.locator(f'[data-cell="{index}"]')

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def tap_keys(self, *keys):
        for key in keys:
            self.page.tap(f'#keyboard [data-key="{key}"]:visible')

    def choose(self, menu, item):
        self.page.click(f"[popovertarget={menu}]")
        self.page.locator(f"#{menu}").get_by_text(item, exact=True).click()
        if item == "Puzzle" and menu != "check":
            self.page.click(f"#confirm-{menu} [data-action]")

    def solve(self, puzzle):
        for index, cell in enumerate(cell for row in puzzle.grid for cell in row):
            if cell.solution:
                self.cell(index).click()
                self.type(cell.solution)

    def import_file(self, path):
        """Returns what the solver is told."""
        self.page.evaluate("document.querySelector('#notice-text').textContent = ''")
        self.page.click("[popovertarget=more]")
        with self.page.expect_file_chooser() as chooser:
            self.page.click("[data-action=import]")
        chooser.value.set_files(path)
        self.page.wait_for_selector("#notice-text:not(:empty)")
        return self.notice

    def export_file(self):
        with self.page.expect_download() as download:
            self.choose("more", "Export progress")
        return download.value.path()

    def indexes(self, selector):
        return self.page.eval_on_selector_all(
            f".cell{selector}", "cells => cells.map((cell) => Number(cell.dataset.cell))"
        )

    @property
    def letters(self):
        """Every cell in order, "-" for an empty one."""
        return "".join(
            text or "-" for text in self.page.locator(".cell .letter").all_text_contents()
        )

    @property
    def at(self):
        return self.indexes(".current")[0]

    @property
    def word(self):
        return self.indexes(".in-word")

    @property
    def clue(self):
        return self.page.inner_text("#in-hand").strip()

    @property
    def status(self):
        return self.page.get_attribute("body", "data-status")

    @property
    def time(self):
        return self.page.text_content("#time")

    @property
    def notice(self):
        return self.page.text_content("#notice-text")


def stop_timer(page):
    """From its next load on, the player's timer moves only by `pass_seconds`."""
    page.context.add_init_script("window.elapsed = 0; performance.now = () => window.elapsed")
    return page


def pass_seconds(frame, seconds):
    """Returns once the timer has had a tick in which to notice."""
    frame.evaluate(
        """(seconds) => {
            window.elapsed += seconds * 1000;
            // Timers fire in order, so this comes after the next tick however busy the machine is.
            return new Promise((done) => setTimeout(done, 510));
        }""",
        seconds,
    )


def wait_until_offline_ready(page):
    page.evaluate(
        """async () => {
            await navigator.serviceWorker.ready;
            while (!navigator.serviceWorker.controller)
                await new Promise((go) => setTimeout(go, 20));
        }"""
    )


def axe_violations(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run({ preload: false })")["violations"]
    return [(each["id"], each["nodes"][0]["target"]) for each in found]
