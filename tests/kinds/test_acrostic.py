import json
import re

import pytest
from msgspec.structs import replace

import gridpress
from gridpress import PuzzleError
from gridpress.model.entries import Entries
from gridpress.model.kinds.acrostic import Acrostic
from gridpress.model.transforms import map_clues
from tests.support.kinds import ACROSTIC, ACROSTIC_JPZ, TWO_PART_ACROSTIC, apz_text
from tests.support.pdfs import Printed
from tests.support.puzzles import SAMPLES, ipuz_text, read, rows, write

BOTH_LAYOUTS = pytest.mark.parametrize("puzzle", [ACROSTIC, TWO_PART_ACROSTIC], ids=["one", "two"])


def spelt(puzzle, paths):
    return ["".join(puzzle.cell(position).solution for position in path) for path in paths]


def codes(puzzle):
    return {note.code for note in gridpress.check(puzzle)}


@BOTH_LAYOUTS
def test_its_parts_are_found_however_it_is_laid_out(puzzle):
    acrostic = Acrostic(puzzle)
    assert puzzle.kind == "acrostic"
    assert spelt(puzzle, acrostic.words) == ["NO", "TI-ME"]
    assert spelt(puzzle, acrostic.answers.values()) == ["TIN", "EMO"]
    assert spelt(puzzle, [acrostic.initials]) == ["TE"]
    assert codes(puzzle) == set()


def test_apz_numbers_its_letters_and_keeps_its_source():
    assert rows(ACROSTIC) == ["NO.TI-ME"]
    assert [(c.label, c.marks[0].text) for c in ACROSTIC.grid[0] if c.label] == list(
        zip("123456", "ABAABB", strict=True)
    )
    assert ACROSTIC.explanation == "A stopped clock<br><br>No time!"


@pytest.mark.parametrize("missing", ["gridkey", "answers"])
def test_apz_needs_only_its_key_or_its_answers(missing):
    assert read(apz_text(**{missing: None})) == (ACROSTIC, {})


@pytest.mark.parametrize("missing", ["gridkey", "answers"])
def test_digits_are_given_unless_the_answers_use_them(missing):
    given, _ = read(apz_text(solution="NO TIME 42", **{missing: None}))
    assert [cell.solution for cell in given.grid[0] if cell.given] == ["4", "2"]
    assert spelt(given, Acrostic(given).words) == ["NO", "TIME", "42"]
    assert codes(given) == set()
    parts = {"solution": "NO TIME 42", "answers": "TIN4\nEMO2", "gridkey": "3 4 1 7\n6 5 2 8"}
    used, _ = read(apz_text(**parts | {missing: None}))
    assert spelt(used, Acrostic(used).answers.values()) == ["TIN4", "EMO2"]


def test_an_answer_keeps_its_spaces_for_the_key_but_not_in_a_prize():
    puzzle, _ = read(apz_text(answers="t in\nEMO"))
    assert [clue.answer for _, clue in puzzle.each_clue()] == ["T IN", ""]
    for target in ("json", "ipuz", "jpz-xml"):
        assert read(write(puzzle, target)[0])[0].clue_lists == puzzle.clue_lists
        assert b"T IN" not in write(puzzle, target, no_solution=True)[0]


def test_letters_typed_before_all_the_clues_are_not_shown_twice():
    assert read(apz_text(clues="A. Can metal\nB. Gloomy rock")) == (ACROSTIC, {})
    puzzle, _ = read(apz_text(clues="A. A. Milne's toy metal\nGloomy rock"))
    assert puzzle.clue_lists[0].clues[0].text.startswith("A. A. Milne")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"gridkey": "3 4 1\n6 5 5"}, "<gridkey>: lacks 2"),
        ({"gridkey": "3 4 1\n6 5 2 7"}, "has 7, but the quotation has 6 letters"),
        ({"gridkey": "3 4 1\n6 five 2"}, "line 2 of <gridkey>"),
        ({"answers": "TIN\nMOE"}, 'line 2 of <answers>: is "MOE", but <gridkey> spells "EMO"'),
        ({"answers": "TIN\nEMU", "gridkey": None}, 'have 0 of the letter "O"'),
        ({"clues": "Can metal"}, "<clues>: has 1 lines, but there are 2 answers"),
        ({"solution": None}, "<solution>"),
        ({"solution": "..."}, "<solution>"),
        ({"answers": "TINEMO\n-", "gridkey": None}, "line 2 of <answers>: has no letters"),
    ],
)
def test_a_faulty_apz_is_refused_with_the_place(changes, message):
    with pytest.raises(PuzzleError, match=message):
        read(apz_text(**changes))


def test_ipuz_answers_are_found_after_their_clues_letters():
    document = json.loads(
        ipuz_text(
            kind=["http://ipuz.org/acrostic#1"],
            puzzle=[[1, 2, "#", 3], ["A", 3, 1, None], ["B", 2, None, None]],
            solution=[list("NO#I"), [None, "I", "N", None], [None, "O", None, None]],
            clues={"Clues": [["A", "At home"], ["B", "Ring"]]},
        )
    )
    del document["dimensions"]
    puzzle, notes = read(json.dumps(document))
    assert (puzzle.kind, notes) == ("acrostic", {})
    assert spelt(puzzle, Acrostic(puzzle).answers.values()) == ["IN", "O"]
    assert spelt(puzzle, Acrostic(puzzle).words) == ["NO", "I"]


def test_proof_reading_finds_a_letter_that_no_answer_has():
    short = map_clues(ACROSTIC, lambda _, clue: replace(clue, cells=clue.cells[:2]))
    assert codes(short) == {"quotation"}


def test_a_number_with_two_letters_is_reported():
    puzzle, _ = read(ACROSTIC_JPZ.replace('solution="N"', 'solution="X"', 1))
    assert "cell-numbers" in codes(puzzle)


@BOTH_LAYOUTS
def test_a_prize_keeps_its_layout_and_loses_its_letters_and_source(puzzle):
    for target in ("json", "ipuz", "jpz-xml", "standalone"):
        data = write(puzzle, target, no_solution=True)[0].decode()
        assert "stopped clock" not in data
        assert not re.search(r'(?<!key=)"[NM]"', data)
    prize, _ = read(write(puzzle, "ipuz", no_solution=True)[0])
    assert not prize.has_solution
    assert Acrostic(prize).words == Acrostic(puzzle).words
    assert Acrostic(prize).answers == Acrostic(puzzle).answers


def test_on_paper_each_clue_has_its_numbered_blanks_beside_it():
    puzzle = gridpress.read(SAMPLES / "night-watch.apz")
    printed, entries = Printed(write(puzzle, "pdf")[0]), Entries(puzzle)
    assert len(printed.pages) == 1
    for ref, clue in puzzle.each_clue():
        start = printed.char_at(clue.text.line[:20])
        beside = printed.pages[0].crop((start["x0"], start["bottom"], 595, start["bottom"] + 12))
        digits = "".join(char["text"] for char in beside.chars if char["text"].isdigit())
        assert digits == "".join(puzzle.cell(at).label for at in entries.cells(ref))


def test_a_short_clue_stands_on_the_line_of_its_blanks_and_near_them():
    printed = Printed(write(ACROSTIC, "pdf")[0])
    start, page = printed.char_at("Can metal"), printed.pages[0]
    blanks = [line for line in page.lines if abs(line["top"] - start["bottom"]) < 4]
    assert len(blanks) == 3
    assert blanks[0]["x0"] - start["x0"] < 21 * start["size"]


@pytest.mark.parametrize("quote", ["No time!", None])
def test_a_books_key_has_the_quotation_once(quote, tmp_path):
    (tmp_path / "tick.apz").write_text(apz_text(quote=quote), "utf-8")
    gridpress.build_book([tmp_path / "tick.apz"], tmp_path / "book.pdf")
    printed = Printed((tmp_path / "book.pdf").read_bytes())
    assert (printed.has("No time!"), printed.has("NO TI-ME")) == (bool(quote), not quote)


def test_the_clues_that_only_mark_out_cells_are_not_printed():
    printed = Printed(write(TWO_PART_ACROSTIC, "pdf", solution="page")[0])
    assert printed.has("Gloomy rock")
    assert printed.has("First letters: TE")
    assert not printed.has("[QUOTE]")
