"""Puzzles that differ from each other, and ways to see what a site holds."""

import json
import re
import zipfile
from pathlib import Path

from tests.support.puzzles import CLUES, spec

PRIZE_SETTINGS = '[puzzles."prize.exolve"]\nsolution = false\n'
GRIDS = {
    "prize": "JAM\nI.I\nGEX",
    "dog": "DOG\nI.A\nMAP",
    "sun": "SUN\nE.U\nALT",
    "bed": "BED\nU.I\nSOP",
}


def puzzle(name, *sections):
    """Exolve text, with letters and clues of its own."""
    clues = re.sub(r"(?m)^\s*\d+ ", rf"\g<0>{name} ", CLUES.replace("Mouser", f"Clue of {name}"))
    return spec(f"exolve-title: {name.title()}", *sections, grid=GRIDS[name], clues=clues)


def broken(text):
    return text.replace("exolve-width: 3", "exolve-width: 4")


def text(name, site="public"):
    return Path(site, name).read_text("utf-8")


def data(name, site="public"):
    return json.loads(re.search(r'id="data">(.*?)</script>', text(name, site), re.DOTALL)[1])


def listed(site="public"):
    """Each puzzle's address and id, by its title."""
    return {e["title"]: (e["path"], e["id"]) for e in data("index.html", site)["listings"]}


def pages(site="public"):
    found = (path.relative_to(site).as_posix() for path in Path(site).rglob("*.html"))
    return set(found) - {"index.html", "404.html"}


def with_solutions(site="public"):
    return {name for name in pages(site) if '"solution"' in text(name, site)}


def contents(site):
    files = (path for path in Path(site).rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
