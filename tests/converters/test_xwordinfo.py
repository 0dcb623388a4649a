"""XWord Info JSON, and Phil's files."""

import json

import pytest

from gridpress import PuzzleError
from gridpress.model.colours import SHADE
from tests.support.publishers import changed, fixture
from tests.support.puzzles import clues, labels, read, ring, rows, write

NAME = "xwordinfo.json"


def written(puzzle):
    data, notes = write(puzzle, "xwordinfo")
    return json.loads(data), notes


def test_its_text_is_html_and_its_commentary_is_an_explanation():
    puzzle, _ = read(fixture(NAME))
    assert (puzzle.author.plain, puzzle.editor, puzzle.publisher) == ("A & B", "Ed", "Gazette")
    assert (puzzle.preamble, puzzle.explanation) == ("Go <i>round</i>", "The theme is COW")
    assert clues(puzzle)["3 Across"].text.plain == "<-- Red & white"
    assert rows(puzzle)[2] == "WI[NE]" and puzzle.cell((0, 0)).circle


def test_circles_may_be_meant_as_shading():
    cell = read(changed(NAME, shadecircles="true"))[0].cell((0, 0))
    assert (cell.circle, cell.colour) == (False, SHADE)


def test_bars_are_pairs_of_row_and_column_and_end_entries():
    puzzle, _ = read(changed(NAME, bbars=[1, 2], rbars=[2, 1], answers=None))
    assert (puzzle.cell((1, 2)).bars, puzzle.cell((2, 1)).bars) == (("below",), ("right",))
    assert clues(puzzle)["2 Down"].cells == ((0, 2), (1, 2))


def test_the_grid_may_have_numbers_of_its_own():
    lists = {"across": ["7. Whole", "8. Part"], "down": []}
    puzzle, notes = read(changed(NAME, gridnums=[7, 8] + [0] * 7, clues=lists, answers=None))
    assert (labels(puzzle)[0], notes) == ("7 8 -", {})
    assert clues(puzzle)["8 Across"].cells == ((0, 1), (0, 2))


def test_a_clue_whose_number_is_nowhere_is_kept_and_named():
    puzzle, notes = read(fixture(NAME, "2. Pitch", "9. Pitch"))
    assert clues(puzzle)["9 Down"].cells == () and "9 Down" in notes["unplaced"]


def test_an_answer_that_the_grid_spells_otherwise_is_kept_and_written_back():
    puzzle, notes = read(fixture(NAME, '"CAT"', '"TAC"'))
    assert (rows(puzzle)[0], clues(puzzle)["1 Across"].answer) == ("CAT", "TAC")
    assert "1 Across" in notes["misspelt"]
    document, notes = written(puzzle)
    assert (document["answers"]["across"], notes) == (["TAC", "WINE"], {})


def test_a_blank_grid_is_filled_from_the_answers():
    answers = {"across": ["CAT", "WIN"], "down": ["COW", "TON"]}
    puzzle, notes = read(changed(NAME, grid=list("    .    "), answers=answers))
    assert (rows(puzzle), notes) == (["CAT", "O.O", "WIN"], {})


def test_a_rebus_does_not_spill_into_a_blank_cell():
    puzzle, notes = read(fixture(NAME, '"W", "I"', '"W", " "', '"WINE"', '"W NE"'))
    assert (rows(puzzle)[2], notes) == ("W?[NE]", {})


def test_a_full_stop_in_an_answer_is_a_letter():
    puzzle, notes = read(fixture(NAME, '"C", "A"', '"C", "."', '"CAT"', '"C.T"'))
    assert (puzzle.cell((0, 1)).solution, puzzle.cell((1, 1)).type, notes) == (".", "block", {})


def test_phil_saves_no_numbers_and_may_leave_cells_blank():
    lists = {"across": ["3. Come first", "1. Mouser"], "down": ["1. (blank clue)"]}
    document = {"size": {"rows": 3, "cols": 3}, "clues": lists, "grid": list("CATO.OW  ")}
    puzzle, notes = read(json.dumps(document))
    assert (rows(puzzle)[2], labels(puzzle)[2], notes) == ("W??", "3 - -", {})


def test_a_diagramless_hides_its_blocks_and_numbers():
    puzzle, _ = read(changed(NAME, type="diagramless"))
    assert puzzle.cell((1, 1)).diagramless and labels(puzzle)[0] == "- - -"
    assert written(puzzle)[0]["type"] == "diagramless"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"size": {"rows": 4, "cols": 3}}, "grid: has 9 cells, but a 3x4 grid has 12"),
        ({"circles": [1]}, "circles: has 1 items"),
        ({"bbars": [3, 0]}, "bbars: row 4, column 1 is off the grid"),
        (
            {"clues": {"across": ["Mouser"]}},
            'clues.across: "Mouser" does not start with its number',
        ),
    ],
)
def test_damage_is_named(keys, message):
    with pytest.raises(PuzzleError, match=message):
        read(changed(NAME, **keys))


def test_a_file_is_written_back_with_the_same_values():
    source = {key: value for key, value in json.loads(fixture(NAME)).items() if value}
    source["clues"]["across"][1] = "3. &lt;-- Red &amp; white"
    assert written(read(fixture(NAME))[0]) == (source, {})


def test_circles_win_over_shading():
    document, notes = written(ring("exolve-colour: pink c3", grid="C@AT\nO.O\nWIN"))
    assert document["circles"] == [1] + [0] * 8 and "shadecircles" not in document
    assert "row 1, column 3" in notes["colours"]
