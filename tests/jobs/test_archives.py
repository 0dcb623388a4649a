import csv
import datetime
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridpress
from gridpress.model.fingerprint import fingerprint
from gridpress.model.summary import Summary
from gridpress.storage.naming import name_from
from tests.support.files import make, report, tree
from tests.support.puzzles import CLUES, SAMPLES, ipuz_text, read, ring, spec, write

TEMPLATE = "{date}-{author}-{title}"


@pytest.mark.parametrize(
    ("summary", "name"),
    [
        (Summary("Why? A/B", "Tern", datetime.date(2024, 2, 29)), "2024-02-29-Tern-Why A B"),
        (Summary("Alone"), "Alone"),
        (Summary(author="Tern"), "Tern"),
        (Summary("con.txt"), "_con.txt"),
        (Summary("../.."), "own"),
    ],
)
def test_names_from_metadata(summary, name):
    assert name_from(TEMPLATE, summary, "own") == name


@given(st.text(), st.text(max_size=400))
def test_a_name_is_safe_everywhere(title, author):
    name = name_from("../{year}/" + TEMPLATE, Summary(title, author), "own")
    assert re.fullmatch(r'[^\x00-\x1f<>:"/\\|?*]*[^\x00-\x1f<>:"/\\|?*. ]', name)
    assert name[0] != "." and len(name.encode()) < 200


def test_results_of_one_name_are_numbered_and_a_bad_template_is_wrong_usage(cli):
    make({"in/a.ipuz": ipuz_text(title="Same"), "in/b.ipuz": ipuz_text(title="SAME")})
    cli("convert", "in", "-o", "out/", "--name", "{size}/{title}")
    assert tree("out") == ["3x3/SAME-2.json", "3x3/Same.json"]
    for template in ("{title", "{title.upper}", "{colour}"):
        assert cli("convert", "in", "-o", "out/", "--name", template).exit_code == 2


@pytest.mark.parametrize("target", ["puz", "ipuz", "jpz", "xd", "csv", "crosswords-js"])
def test_the_fingerprint_is_the_same_in_every_format(target):
    puzzle = gridpress.read(SAMPLES / "any-other-business.exolve")
    assert fingerprint(read(write(puzzle, target)[0])[0]) == fingerprint(puzzle)


def test_another_clue_or_letter_is_another_puzzle():
    others = (ring(), ring(grid="CUT\nO.O\nWIN"), ring(clues=CLUES.replace("Mouser", "Tom")))
    assert len(set(map(fingerprint, others))) == 3


def test_duplicates_are_flagged_or_the_richest_is_kept(cli):
    make({"in/a.ipuz": ipuz_text(), "in/b.exolve": spec(grid="C@AT\nO.O\nWIN")})
    cli("convert", "in", "-o", "all/", "--report", "report.json")
    assert report()["in/b.exolve"]["notes"][0]["message"] == "the same puzzle as in/a.ipuz"
    for _ in range(2):
        cli("convert", "in", "-o", "best/", "--skip-duplicates", "--report", "report.json")
        assert tree("best") == ["b.json"]
        assert "in/b.exolve" in report()["in/a.ipuz"]["notes"][0]["message"]


def test_many_notes_are_grouped_by_cause(cli):
    make(
        {
            f"in/{n}.exolve": spec(grid="CAT\nO\nWIN").replace("\n", "\n" * n, 1)
            for n in range(1, 41)
        }
    )
    make({f"in/{n}.puz": "" for n in range(5)})
    lines = cli("convert", "in", "-o", "out/").stderr.splitlines()
    assert len(lines) == 6 and lines[-1] == "0 converted, 45 failed"
    assert (
        "40 files have a note like this one on in/1.exolve" in lines[0]
        and "the file is empty" in lines[3]
    )


def test_the_catalogue_keeps_text_as_text_and_sorts(cli, new_page):
    titles = {"a": "=SUM(1)", "b": "&lt;img src=x&gt;"}
    make({f"in/{name}.exolve": spec(f"exolve-title: {title}") for name, title in titles.items()})
    for name in ("list.csv", "list.html"):
        cli("convert", "in", "-o", "out/", "--report", name)
    first = next(csv.DictReader(Path("list.csv").read_text("utf-8-sig").splitlines()))
    assert (first["Title"], first["Size"]) == ("'=SUM(1)", "3x3")
    page = new_page()
    page.goto(Path("list.html").resolve().as_uri())
    for _ in range(2):
        page.click("button:text('File')")
    assert page.locator("#files td:nth-child(3)").all_inner_texts() == ["<img src=x>", "=SUM(1)"]


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="needs a list of open files")
def test_a_zip_is_not_left_open(cli):
    """Windows could then neither move nor delete it."""
    with zipfile.ZipFile("in.zip", "w") as archive:
        archive.writestr("a.exolve", spec())
    assert gridpress.convert("in.zip", "out/").files[0].outputs
    open_files = {each.resolve() for each in Path("/proc/self/fd").iterdir()}
    assert Path("in.zip").resolve() not in open_files
