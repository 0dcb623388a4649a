"""Shaped cells, decorators and layouts, in Exolve, in JSON and in the formats that lack them."""

import json

import pytest
from msgspec.structs import replace

import gridpress
from gridpress import Cell, Decorator, Layout, Puzzle, PuzzleError, Shape
from tests.support.drawn import ARROWED, BEADS, DIAMOND, KITE
from tests.support.puzzles import ROOT, read, ring, rows, spec, write

DOT = '<circle r="2"/>'
STORED = ROOT / "tests/fixtures/v1/kite.json"


def test_what_is_read():
    puzzle, notes = read(KITE)
    bar = '<line x1="0" y1="20" x2="20" y2="40" stroke="red" stroke-width="3"/>'
    assert puzzle.layout == Layout((40, 40), spacing=(20, 20), line=0, background="")
    assert puzzle.cell((2, 1)).shape == Shape(DIAMOND, label_at=(7, 23))
    assert puzzle.cell((2, 1)).decorators == (Decorator(bar),)
    assert (puzzle.extensions, notes) == ({}, {})
    assert [cell.shape.at for cell in read(BEADS)[0].grid[0]] == [(90, 50), (45, 0), (0, 50)]
    assert [each.clickable for each in read(ARROWED)[0].cell((0, 0)).decorators] == [True, False]


def test_parameters_are_in_capitals_and_cannot_bring_markup_in():
    definition = 'exolve-cell-decorator: <text x="$1">$2$0</text>'
    puzzle, notes = read(spec(definition, grid='C{1:2em:ab} A{1:"onclick="x():c} T\nO . O\nW I N'))
    drawn = [cell.decorators[0].svg for cell in puzzle.grid[0][:2]]
    assert drawn == ['<text x="2em">AB$</text>', "<text>C$</text>"]
    assert "script" in notes


@pytest.mark.parametrize("text", [KITE, BEADS, ARROWED], ids=["kite", "beads", "arrowed"])
@pytest.mark.parametrize("target", ["exolve", "html", "json"])
def test_round_trip(text, target):
    puzzle = read(text)[0]
    data, notes = write(puzzle, target)
    assert (read(data), notes) == ((puzzle, {}), {})


def test_the_engine_is_told_not_to_resize_decorated_cells():
    assert b"exolve-cell-size: 31 31" in write(read(ARROWED)[0], "exolve")[0]
    assert b"cell-size" not in write(ring(), "exolve")[0]


def test_settings_that_move_no_cell_are_no_layout():
    puzzle = ring("exolve-cell-size: 40 40", "exolve-option: offset-top:9 color-background:navy")
    assert puzzle.layout is None
    assert b"color-background:navy" in write(puzzle, "exolve")[0]
    assert ring("exolve-cell-size: 50 31").layout == Layout((50, 31))


@pytest.mark.parametrize(
    ("section", "cell", "code"),
    [
        ('exolve-cell-decorator: <circle r="$2">', "C{1:5}", "exolve-setting"),
        (f"exolve-cell-decorator: {DOT}", "C{one}", "exolve-setting"),
        (f"exolve-shaped-cell: {DOT}", "C[1]", "exolve-setting"),
        (f"exolve-shaped-cell: 1 2 {DOT}", "C[1,1.2.3,4]", "exolve-setting"),
        (f"exolve-shaped-cell: 1 2 {DOT}\nexolve-3d: 3", "C[1]", "shaped-cells"),
        ("exolve-grid-spacing: 0 5", "C", "exolve-setting"),
        ("exolve-grid-bounds: 99 99\nexolve-option: offset-top:-4", "C", "exolve-setting"),
        ('exolve-cell-decorator: <image href="a.png"/>', "C{1}", "linked-image"),
        (f"exolve-cell-decorator: <text>{'$1' * 999}</text>", f"C{{1:{'A' * 99}}}", "markup"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_drawing_costs_a_note_and_not_the_puzzle(section, cell, code):
    puzzle, notes = read(spec(section, grid=f"{cell} A T\nO . O\nW I N", clues=""))
    assert (rows(puzzle), list(notes)) == (["CAT", "O.O", "WIN"], [code])


def test_a_short_file_cannot_make_an_endless_drawing():
    definition = f"exolve-cell-decorator: <text>{'a' * 40_000}</text>"
    puzzle, notes = read(spec(definition, grid=f"{'0{1} ' * 20}\n" * 20, width=20, clues=""))
    assert "the rest were left out" in notes["markup"]
    assert puzzle.grid[0][0].decorators and not puzzle.grid[-1][-1].decorators


@pytest.mark.parametrize("target", ["ipuz", "jpz", "puz", "xd", "csv", "crosswords-js"])
def test_other_formats_report_the_loss(target):
    sections = (f"exolve-shaped-cell: 1 2 {DIAMOND}", f"exolve-cell-decorator: {DOT}")
    clues = "exolve-across:\n1 Mouser\nexolve-nodir:\n#a1 #b1 #c1 [2] Come first"
    puzzle = ring(
        *sections, "exolve-cell-size: 40 40", grid="C A T{1}\n. . .\nW I[1] N", clues=clues
    )
    data, notes = write(puzzle, target)
    assert {"shaped-cells", "decorators", "layout"} <= notes.keys()
    assert b"polygon" not in data


def test_withholding_keeps_what_the_solver_sees():
    puzzle = read(KITE)[0]
    withheld = read(write(puzzle, "exolve", no_solution=True)[0])[0]
    assert withheld.layout == puzzle.layout
    assert withheld.cell((2, 1)) == replace(puzzle.cell((2, 1)), solution="")


def test_json_that_holds_them_as_extensions_is_upgraded():
    assert "shapes" in json.loads(STORED.read_text("utf-8"))["extensions"]["exolve"]
    assert read(STORED.read_bytes()) == (read(KITE)[0], {})


def test_a_program_may_still_give_them_as_extensions():
    cell = Cell(solution="A", extensions={"exolve": {"decorators": ["1"], "shape": "7"}})
    extensions = {"exolve": {"decorators": [DOT], "email": "a@example.org"}}
    plain = replace(cell, extensions={"exolve": {"decorators": ["1"]}})
    data, notes = write(Puzzle(grid=[[plain, cell]], extensions=extensions), "exolve")
    puzzle = read(data)[0]
    assert puzzle.cell((0, 0)).decorators == (Decorator(DOT),)
    assert puzzle.extensions == {"exolve": {"email": "a@example.org"}}
    assert "not defined" in notes["exolve-setting"]


def stored(cell):
    return json.dumps({"format": "gridpress", "version": 1, "grid": [[{}, cell]]})


def test_json_is_sanitised_with_a_note():
    cell = {"shape": {"svg": '<circle r="2" onload="x()"/>'}, "decorators": [{"svg": "<use/>"}]}
    puzzle, notes = read(stored(cell))
    assert puzzle.cell((0, 1)).shape.svg == DOT
    assert "row 1, column 2" in notes["script"] and "<use>" in notes["markup"]


def test_a_fault_in_json_names_its_place():
    with pytest.raises(PuzzleError, match=r"grid\[0\]\[1\].shape: at should be from"):
        read(stored({"shape": {"svg": DOT, "at": [1e9, 0]}}))


def test_shaped_cells_are_not_proof_read_as_squares():
    assert gridpress.check(read(KITE)[0]) == []
