"""Copies and near twins."""

from pathlib import Path

import pytest

from tests.converters.test_puz_reader import file
from tests.support.files import make, report, tree
from tests.support.puzzles import CLUES, spec

CLEAN = file().tobytes()


def convert(cli, **files):
    Path("in").mkdir(exist_ok=True)
    for name, data in files.items():
        Path("in", f"{name}.puz").write_bytes(data)
    cli("convert", "in", "-o", "out/", "--skip-duplicates", "--report", "report.json")
    return " ".join(note["message"] for each in report().values() for note in each["notes"])


@pytest.mark.parametrize("name", ["a", "z"])
@pytest.mark.parametrize(
    "poor",
    [
        b"\0\0" + CLEAN[2:],
        file(fill="DOG-.----").tobytes(),
        file(sections={b"LTIM": b"9,1"}).tobytes(),
    ],
    ids=["damaged", "scribbled", "timed"],
)
def test_the_sound_copy_is_kept(cli, name, poor):
    convert(cli, clean=CLEAN, **{name: poor})
    assert tree("out") == ["clean.json"]


def test_what_only_the_copy_left_out_has_is_named(cli):
    circled = file(fill="DOG-.----", sections={b"GEXT": bytes([0x80, *[0] * 8])})
    assert "which lacks circles" in convert(cli, a=CLEAN, b=circled.tobytes())


@pytest.mark.parametrize(
    ("changes", "difference"),
    [
        (
            {"clues": ["Mouser", "Milk giver", "A hundred", "Come first"]},
            'a clue is "A hundred" here and "Heavy weight" there (2 Down)',
        ),
        (
            {"sections": {b"GRBS": bytes([1, *[0] * 8]), b"RTBL": b" 0:CH;"}},
            'a cell is "CH" here and "C" there (row 1, column 1)',
        ),
        ({"solution": "CUTO.OWIN"}, '"U" here and "A" there'),
        ({"solution_state": 2}, "only that one has a solution"),
    ],
)
def test_near_twins_are_kept_and_pointed_out_in_every_run(cli, changes, difference):
    assert difference in convert(cli, a=CLEAN, b=file(**changes).tobytes())
    assert difference in convert(cli) and tree("out") == ["a.json", "b.json"]


def test_one_grid_with_other_clues_is_no_twin(cli):
    assert convert(cli, a=CLEAN, b=file(clues=list("ABCD")).tobytes()) == ""


def test_another_puzzle_under_a_sources_name_is_told_from_an_edit(cli):
    def run(text):
        make({"in/today.exolve": text})
        return cli("convert", "in", "-o", "out/").stderr

    assert run(spec("exolve-title: Monday")) == ""
    assert run(spec("exolve-title: Monday", grid="CUT\nO.O\nWIN")) == ""
    other = spec(grid="DOG\nI.U\nNET", clues=CLUES.replace("Mouser", "Barker"))
    assert 'out/today.json held another puzzle from this file, "Monday"' in run(other)
