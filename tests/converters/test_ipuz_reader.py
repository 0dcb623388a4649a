import datetime

import pytest

import gridpress
from gridpress import PuzzleError
from tests.support.puzzles import PIXEL, clues, ipuz_text, labels, read, rows

TOP_ROW = ((0, 0), (0, 1), (0, 2))


def ipuz(**changes):
    return read(ipuz_text(**changes))[0]


@pytest.mark.parametrize(
    "spell",
    [
        lambda text: f"ipuz({text});\n",
        lambda text: text.replace('"dimensions"', "dimensions").replace("]\n ]", "],\n ]"),
        lambda text: text.replace("http:", "https:").replace("/v2", "/v1"),
        lambda text: text.replace("   0", '   "_"').replace("{", '{"empty": "_",', 1),
    ],
)
def test_files_as_they_are_really_written(spell):
    assert read(spell(ipuz_text())) == (ipuz(), {})


def test_metadata():
    puzzle = ipuz(
        title="A &amp; <i>B</i>",
        intro="In",
        notes="After",
        date="03/04/2026",
        uniqueid="x",
        origin="Pen",
    )
    assert (puzzle.title, puzzle.preamble, puzzle.postscript, puzzle.id) == (
        "A &amp; <i>B</i>",
        "In",
        "After",
        "x",
    )
    assert (puzzle.date, puzzle.extensions) == (
        datetime.date(2026, 3, 4),
        {"ipuz": {"origin": "Pen"}},
    )
    assert ipuz(notes="Only").preamble == "Only"
    assert ipuz(date="2026-03-04").date == puzzle.date


def test_cells_and_styles():
    style = {
        "shapebg": "circle",
        "color": "#FF0000",
        "barred": "T, L",
        "mark": {"TR": 7},
        "imagebg": PIXEL,
        "dotted": "B",
    }
    puzzle = ipuz(
        styles={"fancy": style},
        puzzle=[
            [1, {"cell": 0, "style": "fancy"}, {"cell": 2, "value": "t"}],
            [0, None, 0],
            [3, 0, 0],
        ],
        solution=[["C", {"value": "art"}, "T"], [["O", "A"], None, None], list("WIN")],
        saved=[["X", 0, 0], [0, 0, 0], [0, 0, ""]],
    )
    cell = puzzle.grid[0][1]
    assert rows(puzzle) == ["C[ART]T", "O_?", "WIN"]
    assert (cell.circle, cell.colour, cell.image, cell.marks[0].text) == (
        True,
        "#ff0000",
        PIXEL,
        "7",
    )
    assert (cell.bars, puzzle.grid[0][0].bars, cell.extensions) == (
        ("above",),
        ("right",),
        {"ipuz": {"style": {"dotted": "B"}}},
    )
    assert (puzzle.grid[0][2].given, puzzle.alternatives[0][0].solution, len(puzzle.saved)) == (
        True,
        "A",
        1,
    )


def test_numbers_in_place_of_a_solution_are_no_answers():
    assert not ipuz(solution=[[1, 0, 2], [0, "#", 0], [3, 0, 0]]).has_solution


@pytest.mark.parametrize("cells", [[[1, 1], [2, 1], [3, 1]], [[0, 0], [1, 0], [2, 0]]])
def test_cells_count_from_one_or_zero(cells):
    assert (
        clues(ipuz(clues={"Rows": [{"number": "A", "clue": "x", "cells": cells}]}))["A Rows"].cells
        == TOP_ROW
    )


def test_labels_decide_a_base_that_the_grid_leaves_open():
    puzzle = ipuz(
        puzzle=[[0, 0, 0], [0, 1, 0], [0, 0, 0]],
        solution=None,
        clues={"Across": [{"number": 1, "clue": "x", "cells": [[1, 1], [2, 1]]}]},
    )
    assert clues(puzzle)["1 Across"].cells == ((1, 1), (1, 2))


def test_directions_and_spans():
    puzzle = ipuz(
        puzzle=[[1, 0, 2], [0, 0, 0], [3, 0, 0]],
        solution=None,
        clues={
            "Across:Orizzontali": [["1-2", "Span"]],
            "Diagonal:Slant": [[1, "Slant"]],
            "Pieces": ["Lost"],
        },
    )
    assert [clue.cells for clue in clues(puzzle).values()] == [
        TOP_ROW,
        ((0, 0), (1, 1), (2, 2)),
        (),
    ]
    assert [(each.title, each.direction) for each in puzzle.clue_lists] == [
        ("Orizzontali", "across"),
        ("Slant", None),
        ("Pieces", None),
    ]


def test_a_right_to_left_grid():
    puzzle = ipuz(puzzle=[[2, 0, 1], [0, "#", 0], [0, 0, 3]])
    assert clues(puzzle)["1 Across"].cells == TOP_ROW[::-1]


@pytest.mark.parametrize(
    "link",
    [
        {"number": 1, "continued": [{"direction": "Down", "number": "2"}], "label": "1/2D"},
        {"number": "1,2d"},
        {"numbers": [1, 2]},
    ],
)
def test_links(link):
    puzzle = ipuz(
        clues={
            "Across": [
                {"clue": "Both", "enumeration": "3 3", "hints": ["H"], "explanation": "E", **link}
            ]
        }
    )
    head = clues(puzzle)["1 Across"]
    assert [puzzle.clue_name(ref) for ref in head.continuations] == ["2 Down"]
    assert (head.enumeration, head.hints, head.annotation) == ("3,3", ("H",), "E")


def test_diagramless():
    puzzle = ipuz(kind=["http://ipuz.org/crossword/diagramless#1"])
    assert (labels(puzzle)[0], puzzle.grid[1][1].diagramless) == ("- - -", True)


def test_scripts_go_from_extensions_too():
    puzzle, notes = read(ipuz_text(annotation="<img src=x onerror=x()>", url="javascript:x()"))
    assert "x()" not in repr(puzzle)
    assert list(notes) == ["script"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ipuz_text()[:200], r"line \d+, column \d+: not valid JSON: the file ends too soon"),
        (ipuz_text(puzzle=[[1, 0, 2], [0], [3, 0, 0]]), 'row 2 of "puzzle": has 1 cells'),
        (ipuz_text(solution=[list("CAT"), list("O#O")]), "has 2 rows"),
        (ipuz_text(dimensions={"width": 10**6, "height": 3}), "limit is 200"),
        (ipuz_text(kind=["http://ipuz.org/sudoku#1"]), "is not a kind of crossword"),
        (
            ipuz_text(clues={"Across": [{"number": 1, "cells": [[1, 1], [9, 1]]}]}),
            r"1 Across: the cell \[9, 1\] is off",
        ),
        (ipuz_text(title=["a"]), '"title": should be text'),
        (ipuz_text(x="X").replace('"X"', "[" * 200 + "]" * 200), "nested more than 100"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


DIAGRAMLESS = ["http://ipuz.org/crossword/diagramless#1"]
OPEN_NUMBERS = [[1, 2, 3], [4, 0, 0], [5, 0, 0]]


@pytest.mark.parametrize("shown", [OPEN_NUMBERS, [[0] * 3] * 3, [[1, 0, 2], [0] * 3, [3, 0, 0]]])
@pytest.mark.parametrize("block", ["#", None])
def test_a_diagramless_grid_is_numbered_from_its_solution(shown, block):
    solution = [list("CAT"), ["O", block, "O"], list("WIN")]
    puzzle, notes = read(ipuz_text(kind=DIAGRAMLESS, puzzle=shown, solution=solution))
    answers = {
        name: "".join(puzzle.cell(at).solution for at in clue.cells)
        for name, clue in clues(puzzle).items()
    }
    assert answers == {"1 Across": "CAT", "3 Across": "WIN", "1 Down": "COW", "2 Down": "TON"}
    assert (labels(puzzle), notes) == (["- - -"] * 3, {})


def test_a_diagramless_grid_with_no_blocks_known_places_no_clue():
    puzzle, notes = read(ipuz_text(kind=DIAGRAMLESS, puzzle=OPEN_NUMBERS, solution=None))
    assert ([clue.cells for _, clue in puzzle.each_clue()], notes) == ([()] * 4, {})


@pytest.mark.parametrize("dimensions", [{"width": 5, "height": 2}, {"width": 3}, None])
def test_a_consistent_grid_is_believed_over_its_dimensions(dimensions):
    puzzle, notes = read(ipuz_text(dimensions=dimensions))
    assert puzzle == ipuz()
    assert notes["grid"].startswith("warning: the grid is 3x3")


def test_notes_that_repeat_the_intro_are_read_once():
    puzzle = ipuz(intro="Mind the gap.", notes=" Mind  the gap.\n")
    assert (puzzle.preamble, puzzle.postscript) == ("Mind the gap.", "")


@pytest.mark.parametrize("heading", ["Diagonal Down", "diagonal-down-right", "DiagonalDown:Slopes"])
def test_spellings_of_a_diagonal(heading):
    puzzle = ipuz(puzzle=OPEN_NUMBERS, solution=None, clues={heading: [[2, "Slope"]]})
    assert puzzle.clue_lists[0].clues[0].cells == ((0, 1), (1, 2))


@pytest.mark.parametrize(
    "changes",
    [
        {"clues": {"Across": [[9, "Lost"]]}},
        {"clues": {"Across": ["Lost"]}},
        {"clues": {"Spiral": [[1, "Lost"]]}},
        {"clues": {"Zones": [{"clue": "Lost", "cells": []}]}},
        {"clues": {"Across": [[9, "Lost"]]}, "kind": DIAGRAMLESS},
    ],
)
def test_any_clue_left_without_cells_gets_a_note(changes):
    notes = []
    gridpress.read(ipuz_text(**changes).encode(), on_note=notes.append)
    assert [(n.code, [place.clue for place in n.places]) for n in notes] == [("unplaced", [(0, 0)])]


def test_a_number_that_starts_no_entry_that_way_gets_a_note():
    assert (
        "2 Across" in read(ipuz_text(clues={"Across": [[1, "Fine"], [2, "Slip"]]}))[1]["no-light"]
    )


def test_cells_that_are_kept_apart_in_words():
    words = [[{"cells": [[3, 1], [2, 1], [1, 1]]}]]
    puzzle = ipuz(clues={"Across": [[1, "Mouser, back"]]}, words=words)
    assert (clues(puzzle)["1 Across"].cells, puzzle.extensions) == (TOP_ROW[::-1], {})


def test_text_in_a_block_is_a_loss():
    grid = [[1, 0, 2], [0, {"cell": "#", "value": "X"}, 0], [3, 0, 0]]
    assert "row 2, column 2" in read(ipuz_text(puzzle=grid))[1]["letters"]
