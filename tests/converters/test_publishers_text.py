"""Uclick, Newsday and pzzl text, XPF and CrossFire."""

import json
import re

import pytest

import gridpress
from gridpress import PuzzleError
from gridpress.model.colours import SHADE
from gridpress.model.puzzle import SavedCell, Timer
from tests.support.publishers import fixture
from tests.support.puzzles import clues, labels, read, rows


def texts(puzzle):
    return [each.text.plain for each in clues(puzzle).values()]


def test_uclick_escapes_are_utf_8_or_windows_1252():
    puzzle, _ = read(fixture("uclick.xml"))
    assert texts(puzzle) == ["Mouser", "Café’s 100% prize", "Milk giver", "1+1 cafés"]
    assert (puzzle.author.plain, puzzle.extensions) == ("A & B", {"uclick": {"Category": "Daily"}})
    assert texts(read(fixture("uclick.json"))[0])[1::2] == ["Either|or", "Tom’s weight"]


def test_usa_todays_clues_are_not_escaped():
    game = {"width": 2, "height": 1, "solution": ["NO"], "acrossClue": "01|0%abv", "downClue": ""}
    assert texts(read(json.dumps({"data": {"gameData": game}}))[0]) == ["0%abv"]


@pytest.mark.parametrize(
    ("name", "numbers"),
    [("uclick.xml", r' cn="\d"'), ("xpf.xpf", r' Num="\d"'), ("xpf.xpf", r' Num="\d" Dir="\w+"')],
)
def test_clues_without_numbers_follow_the_grid(name, numbers):
    assert read(re.sub(numbers, "", fixture(name))) == read(fixture(name))


@pytest.mark.parametrize("name", ["newsday.txt", "xpf.xpf", "crossfire.cfp"])
def test_rebuses_circles_and_notes_are_kept(name):
    puzzle, _ = read(fixture(name))
    assert (rows(puzzle)[2], puzzle.cell((0, 0)).circle) == ("WI[NE]", True)
    assert (puzzle.author.plain, puzzle.preamble.plain) == ("A & B", "Go round")
    assert puzzle.cell((0, 1)).colour == ("" if name == "crossfire.cfp" else SHADE)


@pytest.mark.parametrize(
    ("old", "new", "title", "author"),
    [
        ("Ring", "", "", "A & B"),
        ("Ring", "1984", "1984", "A & B"),
        ("<NOTEPAD>Go round</NOTEPAD>A & B", "", "Ring", ""),
    ],
)
def test_newsdays_title_or_byline_may_be_blank_or_a_number(old, new, title, author):
    puzzle, _ = read(fixture("newsday.txt", old, new))
    assert (puzzle.title, puzzle.author.plain, rows(puzzle)[0]) == (title, author, "CAT")


def test_pzzl_padding_is_no_part_of_the_grid():
    changes = ("3\n\n3", "4\n\n4", "%C^AT\nO#O\nWIN,E", "....\nCAT.\nO#O.\nWIN.")
    assert rows(read(fixture("newsday.txt", *changes))[0]) == ["CAT", "O.O", "WIN"]


def test_a_line_too_many_is_pointed_out():
    assert "line 26" in read(fixture("newsday.txt") + "Spare\n")[1]["stray-text"]


def test_xpf_keeps_a_solvers_progress_voids_and_numbers_of_its_own():
    puzzle, _ = read(fixture("xpf.xpf", "O.O", "O~O", 'Num="3"', 'Num="30"'))
    assert (puzzle.saved, puzzle.timer) == ((SavedCell((0, 1), "X"),), Timer(42))
    assert (rows(puzzle)[1], labels(puzzle)[2]) == ("O_O", "30 - -")
    assert texts(puzzle)[1] == "Red < white"


def test_xpf_may_hold_several_puzzles():
    one = re.search("(?s)<Puzzle>.*</Puzzle>", fixture("xpf.xpf"))[0]
    other = one.replace("<Title>", "<Type>diagramless</Type><Title>")
    puzzles = gridpress.read_all(f"<Puzzles>{one}{other}</Puzzles>".encode())
    assert [each.cell((0, 0)).diagramless for each in puzzles] == [False, True]


def test_crossfire_may_be_unfinished_and_has_tags_in_its_clues():
    puzzle, notes = read(fixture("crossfire.cfp", "CAT", "C--", "<NOTES>", "<X>1</X><NOTES>"))
    assert (rows(puzzle)[0], clues(puzzle)["2 Down"].text) == ("C??", "<i>Pitch</i>")
    assert "<X>" in notes["unknown-field"]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("uclick.xml", "CATO-", "CAT-", "AllAnswer: has 8 cells, but a 3x3 grid has 9"),
        ("uclick.json", "03|", "", "AcrossClue: .* does not start with its number"),
        ("newsday.txt", "O#O", "O#", "line 18: has 2 cells, but the grid is 3 wide"),
        ("newsday.txt", "O#O", "OXO", "the grid needs 3 across clues, but there are 2"),
        ("xpf.xpf", "O.O", "O.", "row 2: has 2 cells, but the size says 3"),
        (
            "xpf.xpf",
            'Circle Row="1"',
            'Circle Row="4"',
            "<Circle>: row 4, column 1 is off the grid",
        ),
        ("crossfire.cfp", "O.O\nWI@", "O.\nOWI@", "row 2: has 2 cells"),
        ("crossfire.cfp", "0,5", "0,x", 'CIRCLES: "x" is not a whole number'),
    ],
)
def test_damage_is_named(name, old, new, message):
    with pytest.raises(PuzzleError, match=message):
        read(fixture(name, old, new))
