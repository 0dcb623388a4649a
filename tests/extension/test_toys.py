"""A format and a kind are added as the manual says, to a copy of gridpress, and nothing else."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from tests.support.puzzles import ROOT, spec

FOLDERS = ("gridpress", "converters", "generators", "renderers", "schemas", "templates")
TOYS = Path(__file__).with_name("toys")
TRAIL = "TALLY Ladder\nCOLD\nWARM\n"


def add_line(path, after, line):
    text = path.read_text("utf-8")
    assert after in text
    path.write_text(text.replace(after, f"{after}\n{line}", 1), "utf-8")


def copy_with_a_kind(folder):
    """With the kind's value and its rules, but nothing that shows it."""
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name, symlinks=True)
    shutil.copytree(TOYS / "gridpress", folder / "gridpress", dirs_exist_ok=True)
    kinds = folder / "gridpress/model/kinds/__init__.py"
    add_line(kinds, 'CROSSWORD = "crossword"', '    TRAIL = "trail"')
    return folder


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    folder = copy_with_a_kind(tmp_path_factory.mktemp("extended"))
    shutil.copytree(TOYS, folder, dirs_exist_ok=True)
    registry = folder / "gridpress/formats/registry.py"
    add_line(registry, "import Format", "from gridpress.converters.tally import format as tally")
    add_line(registry, "*native.FORMATS,", "    *tally.FORMATS,")
    return folder


def runner(package):
    def run(*arguments):
        return subprocess.run(
            [sys.executable, "-m", "gridpress", *arguments],
            env=os.environ | {"PYTHONPATH": str(package)},
            capture_output=True,
            text=True,
        )

    return run


@pytest.fixture
def run(extended, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ladder.txt").write_text(TRAIL)
    return runner(extended)


def notes_of(run, *arguments):
    run("convert", *arguments, "-o", "out/", "--report", "report.json")
    return json.loads(Path("report.json").read_text("utf-8"))["files"][0]["notes"]


def test_the_format_is_told_by_content_listed_and_given_its_flag(run):
    assert run("convert", "ladder.txt", "-o", "a.json").returncode == 0
    assert json.loads(Path("a.json").read_text("utf-8"))["kind"] == "trail"
    assert run("convert", "a.json", "--whisper", "-o", "b.tally").returncode == 0
    assert Path("b.tally").read_text("utf-8") == "TALLY Ladder\ncold\nwarm\n"
    assert "tally" in run("formats").stdout and "--whisper" in run("convert", "--help").stdout


def test_the_format_refuses_a_kind_and_reports_a_feature_that_it_does_not_list(run):
    Path("ring.exolve").write_text(spec())
    (refusal,) = notes_of(run, "ring.exolve", "--to", "tally")
    assert refusal["message"].startswith("a tally is for trails, and cannot hold a crossword")
    (loss,) = notes_of(run, "ladder.txt", "--to", "tally", "--date", "2027-01-31")
    assert (loss["level"], loss["code"]) == ("loss", "date")


def test_a_feature_with_no_stand_in_is_refused(run):
    grid = [[{"solution": "A", "bars": ["right"]}, {"solution": "B"}]]
    document = {"format": "gridpress", "version": 1, "kind": "trail", "grid": grid}
    Path("barred.json").write_text(json.dumps(document))
    (refusal,) = notes_of(run, "barred.json", "--to", "tally")
    assert (refusal["code"], refusal["places"][0]["cell"]) == ("refused", [0, 0])


def test_no_other_file_format_takes_the_kind_for_a_crossword(run):
    targets = ("puz", "ipuz", "exolve", "html", "jpz", "xd", "csv", "crosswords-js")
    notes = notes_of(run, "ladder.txt", "--to", ",".join(targets))
    assert {note["code"] for note in notes} == {"refused"} and not Path("out").exists()
    assert all("cannot hold a trail; use json" in note["message"] for note in notes)


def test_the_kind_is_proof_read_withheld_printed_and_bound(run):
    checked = run("check", "ladder.txt").stdout
    assert "a trail of 2 rows" in checked and "the trail is short" in checked
    assert run("convert", "ladder.txt", "--no-solution", "--to", "tally", "-o", "-").stdout == (
        "TALLY Ladder\nCOLD\n\n"
    )
    run("convert", "ladder.txt", "--solution", "page", "-o", "sheet.pdf")
    with pdfplumber.open("sheet.pdf") as pdf:
        sheet, key = (page.extract_text().replace(" ", "") for page in pdf.pages)
    assert "COLD" in sheet and "WARM" not in sheet and "WARM" in key
    assert run("book", "ladder.txt", "-o", "book.pdf").returncode == 0


def test_the_kind_plays_in_a_site(run, new_page):
    assert run("site", "ladder.txt", "-o", "site").returncode == 0
    page = new_page()
    page.goto(Path("site/index.html").resolve().as_uri())
    page.click(".card a")
    assert page.inner_text("#trail") == "C-O-L-D"


def test_a_kind_with_no_renderer_is_not_shown_as_a_crossword(tmp_path, monkeypatch):
    run = runner(copy_with_a_kind(tmp_path / "package"))
    monkeypatch.chdir(tmp_path)
    document = {"format": "gridpress", "version": 1, "kind": "trail", "grid": [[{}]]}
    Path("a.json").write_text(json.dumps(document))
    notes = notes_of(run, "a.json", "--to", "pdf,svg,standalone")
    assert [note["code"] for note in notes] == ["refused"] * 3
