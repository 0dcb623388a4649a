"""Answers and puzzles that a book has more than once."""

import pytest

import gridpress
from gridpress.jobs.book.repeats import find_repeats
from tests.support.books import row
from tests.support.files import make, report
from tests.support.puzzles import SAMPLES, read


def test_long_answers_come_first_and_short_ones_never():
    rows = [("ERAS", "OTTER", "BADGERS"), ("OTTER", "OTTER", "STOAT"), ("BADGERS", "ERAS", "OTTER")]
    repeats = find_repeats([read(row(*each))[0] for each in rows])
    assert list(map(str, repeats.answers)) == [
        "BADGERS is in puzzles 1 and 3",
        "OTTER is in puzzles 1, 2 and 3",
    ]


def test_the_same_puzzle_is_said_outright_and_its_answers_are_not():
    texts = [row("OTTER"), row("STOAT"), row("OTTER"), row("STOAT", title="Reclued")]
    repeats = find_repeats([read(each)[0] for each in texts])
    assert not repeats.answers and list(map(str, repeats.twins)) == [
        "puzzle 3 is the same as puzzle 1",
        "puzzle 4 has the same filled grid as puzzle 2",
    ]


@pytest.mark.parametrize(
    "name", ["beside-the-sea.ipuz", "by-the-numbers.ipuz", "this-way.ipuz", "night-watch.apz"]
)
def test_the_answers_of_every_kind_count(name):
    puzzle = gridpress.read(SAMPLES / name)
    lights = [clue.cells for _, clue in puzzle.each_clue() if 5 <= len(clue.cells) < 20]
    rows = ("".join(cell.solution or " " for cell in each) for each in puzzle.grid)
    words = ["".join(puzzle.cell(at).solution for at in cells) for cells in lights]
    word = (words or [w for each in rows for w in each.split() if len(w) >= 5])[0]
    (shared,) = find_repeats([puzzle, read(row(word))[0]]).answers
    assert shared.answer.replace(" ", "") == word and list(shared.places) == [1, 2]


def test_the_terminal_has_the_longest_and_the_report_has_all(cli):
    words = ["ABCDEFGHIJKLMNOP"[:length] for length in range(5, 16)]
    make({"in/1.exolve": row(*words), "in/2.exolve": row(*reversed(words))})
    make({"in/3.exolve": row(*words)})
    result = cli("book", "in", "-o", "a.pdf", "--report", "report.json")
    assert result.exit_code == 0 and result.output.count("is in puzzles 1 and 2") == 8
    assert "11 answers of 5 letters or more" in result.output and "ABCDE is" not in result.output
    assert result.output.count("puzzle 3 is the same as puzzle 1") == 1
    shared = [each for each in report()["in/2.exolve"]["notes"] if each["code"] == "shared-answer"]
    assert len(shared) == 11 and shared[-1]["places"][0]["clue"] == [0, 10]
    assert shared[-1]["message"] == "ABCDE is in puzzles 1 and 2 (11 Across)"
    assert report()["in/3.exolve"]["notes"][-1]["code"] == "duplicate"
