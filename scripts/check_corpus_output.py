"""Prints and plays every puzzle in a folder, and checks what comes out.

python -m scripts.check_corpus_output FOLDER
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

import gridpress
from tests.support.chromium import QUIET_FLAGS, find_chromium
from tests.support.pdfs import Printed

REVEAL = """() => {
    document.querySelector("#confirm-reveal [data-action]")?.click();
    return document.body.dataset.status;
}"""


def ignore(_note: gridpress.Note) -> None:
    pass


def print_faults(path: Path) -> list[str]:
    return [
        f"{path}: {fault}"
        for puzzle in gridpress.read_all(path, on_note=ignore)
        for fault in Printed(gridpress.to_bytes(puzzle, "pdf", on_note=ignore)).faults(puzzle)[:3]
    ]


def play_faults(paths: list[Path]) -> list[str]:
    faults = []
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_FLAGS)
        page = browser.new_page()
        page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))
        page.on("console", lambda message: faults.append(f"{page.url}: {message.text}"))
        for path in paths:
            puzzle, file = (
                gridpress.read_all(path, on_note=ignore)[0],
                Path(folder, path.name + ".html"),
            )
            file.write_bytes(gridpress.to_bytes(puzzle, "standalone", on_note=ignore))
            page.goto(file.as_uri())
            is_whole = all(cell.solution for row in puzzle.grid for cell in row if cell.is_light)
            if page.evaluate(REVEAL) != "solved" and is_whole and puzzle.has_solution:
                faults.append(f"{path}: Reveal does not complete it")
    return faults


if __name__ == "__main__":
    files = sorted(path for path in Path(sys.argv[1]).glob("*/*") if path.is_file())
    with ProcessPoolExecutor() as pool:
        found = [fault for faults in pool.map(print_faults, files) for fault in faults]
    found += play_faults(files)
    print(*found, f"{len(files)} files, {len(found)} faults", sep="\n")
    sys.exit(bool(found))
