"""One page of a given size, as for a newspaper."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridpress
from tests.support.pdfs import MM, Printed, printed
from tests.support.puzzles import SAMPLES, ring, spec, write

AMERICAN = gridpress.read(SAMPLES / "pushing-ahead.puz")


def box(puzzle, paper, **options):
    return printed(puzzle, fit=True, paper=paper, **options)


def sides(pdf):
    return [f"{round(page.width / MM)}x{round(page.height / MM)}mm" for page in pdf.pages]


@settings(max_examples=6)
@given(width=st.integers(55, 220), height=st.integers(55, 220))
def test_a_box_is_one_page_of_its_size_or_names_sizes_that_are(width, height):
    papers = [f"{width}x{height}mm"]
    try:
        box(AMERICAN, papers[0])
    except gridpress.PuzzleError as error:
        papers = re.findall(r"\d+x\d+mm", str(error).split(";")[-1])
    assert papers
    for paper in papers:
        pdf = box(AMERICAN, paper)
        assert sides(pdf) == [paper]
        assert pdf.faults(AMERICAN, margin=2 * MM, least=7) == []


def test_a_box_that_cannot_fit_writes_nothing(cli):
    result = cli(
        "convert", SAMPLES / "pushing-ahead.puz", "--fit", "--paper", "80x80mm", "-o", "a.pdf"
    )
    assert result.exit_code == 1 and "would do" in result.output and not Path("a.pdf").exists()


def test_yesterdays_key_is_shown_and_todays_is_not(cli):
    Path("today.exolve").write_text(spec("exolve-title: Tuesday"))
    Path("old.exolve").write_text(spec("exolve-title: Monday", grid="ZQX\nJ.K\nFVZ"))
    flags = ("--fit", "--paper", "130x180mm", "--previous", "old.exolve", "--no-solution")
    assert cli("convert", "today.exolve", *flags, "-o", "box.pdf").exit_code == 0
    pdf = Printed(Path("box.pdf").read_bytes())
    letters = re.sub(r"\d", "", pdf.text)
    assert sides(pdf) == ["130x180mm"] and pdf.has("Monday")
    assert "ZQXJKFVZ" in letters and "CATOOWIN" not in letters


def test_a_previous_puzzle_that_cannot_be_read_is_named(cli):
    Path("today.exolve").write_text(spec())
    Path("old.ipuz").write_text("{")
    result = cli("convert", "today.exolve", "--previous", "old.ipuz", "-o", "box.pdf")
    assert result.exit_code and "old.ipuz" in result.output and not Path("box.pdf").exists()


def test_a_key_alone_fits_in_40_mm():
    pdf = box(AMERICAN, "40x40mm", solution="only", no_heading=True)
    answers = "".join(cell.solution for row in AMERICAN.grid for cell in row)
    assert (sides(pdf), pdf.text) == (["40x40mm"], answers)


@pytest.mark.parametrize("no_heading", [False, True])
def test_the_heading_can_be_left_off(no_heading):
    pdf = box(ring("exolve-title: Tuesday", "exolve-setter: Tern"), "A5", no_heading=no_heading)
    assert {pdf.has("Tuesday"), pdf.has("Tern")} == {not no_heading}


def test_a_locked_previous_puzzle_needs_its_key(cli):
    Path("today.exolve").write_text(spec())
    Path("old.puz").write_bytes(write(AMERICAN, "puz", lock=1234)[0])
    command = ("convert", "today.exolve", "--previous", "old.puz", "-o", "box.pdf")
    assert "--unlock opens it" in cli(*command).output
    assert cli(*command, "--unlock", "1234").exit_code == 0
    assert "GARLICKNOT" in re.sub(r"\d", "", Printed(Path("box.pdf").read_bytes()).text)
