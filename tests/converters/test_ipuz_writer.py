"""What we write has to work in solvers that know only part of ipuz."""

import json

import ipuz
import pytest
from msgspec.structs import replace

from gridpress import RichText
from gridpress.model.grid import Side, add_bars, update_cells
from gridpress.model.transforms import map_clues, set_on_clues
from tests.support.puzzles import CLUES, PIXEL, clues, ipuz_text, read, ring, write

FORKYZ = "app.crossword.yourealwaysbe:ioversion"


def written(puzzle):
    return json.loads(write(puzzle, "ipuz")[0])


def listed(puzzle):
    return [clue for group in written(puzzle)["clues"].values() for clue in group]


@pytest.mark.parametrize("enumeration", ["3", "1-2", "1996", "two words", "R&B (abbr.)"])
def test_a_shown_enumeration_is_in_the_text_and_comes_back_as_the_field(enumeration):
    puzzle = set_on_clues(ring(), enumeration=enumeration)
    data, notes = write(puzzle, "ipuz")
    document = ipuz.read(data.decode())
    assert RichText(document["clues"]["Across"][0]["clue"]).plain == f"Mouser ({enumeration})"
    assert document["showenumerations"] is False
    assert (read(data)[0].clue_lists, notes) == (puzzle.clue_lists, {})


def test_hidden_and_shown_enumerations_stand_side_by_side():
    puzzle = map_clues(ring(), lambda ref, c: replace(c, enumeration_hidden=ref == (0, 0)))
    assert [clue["clue"] for clue in listed(puzzle)[:2]] == ["Mouser", "Come first (3)"]
    assert read(write(puzzle, "ipuz")[0])[0].clue_lists == puzzle.clue_lists


@pytest.mark.parametrize(
    "text",
    [
        CLUES + "exolve-nodir:\n#a3 #c1 #b3 [P] Scattered (3)",
        CLUES.replace("1 Mouser (3)", ""),
        "exolve-down:\n1 Milk giver (3)\n2 Heavy weight (3)",
    ],
    ids=["a free path", "an unclued light", "only down clues"],
)
def test_every_clue_has_cells_unless_their_order_is_the_grids(text):
    found = listed(ring(clues=text))
    assert [len(clue["cells"]) for clue in found] == [3] * len(found)
    assert not any("cells" in clue for clue in listed(ring()))


def test_forkyz_is_told_the_base_where_it_would_guess_wrong():
    corner = ring(clues="exolve-nodir:\n#a3 #b3 [P] Start (2)")
    assert (written(corner)[FORKYZ], listed(corner)[0]["cells"]) == (2, [[1, 1], [2, 1]])
    back = read(write(corner, "ipuz")[0])[0]
    assert (clues(back).popitem()[1].cells, back.extensions) == (((0, 0), (0, 1)), {})
    assert FORKYZ not in written(ring(clues="exolve-nodir:\n#a3 #c3 [P] Ends (2)"))


def test_a_file_of_forkyzs_own_counts_from_zero_until_we_write_it():
    groups = {"Bits": [{"clue": "x", "cells": [[2, 1], [2, 2]]}]}
    puzzle, _ = read(ipuz_text(clues=groups, puzzle=[[0] * 3] * 3, solution=None, **{FORKYZ: 3}))
    assert puzzle.clue_lists[0].clues[0].cells == ((1, 2), (2, 2))
    assert written(puzzle)[FORKYZ] == 2


def test_the_lights_round_a_block_take_its_bars():
    puzzle = replace(ring(), grid=add_bars(ring().grid, [((1, 1), side) for side in Side]))
    data, notes = write(puzzle, "ipuz")
    left, block, right = json.loads(data)["puzzle"][1]
    assert (left["style"], block, right["style"]) == ({"barred": "R"}, "#", {"barred": "L"})
    assert (read(data)[0].grid, notes) == (puzzle.grid, {})


def test_a_bar_by_no_light_is_a_loss():
    puzzle = ring(grid="CAT\nO..\nW..", clues="")
    data, notes = write(replace(puzzle, grid=add_bars(puzzle.grid, [((1, 1), Side.RIGHT)])), "ipuz")
    assert json.loads(data)["puzzle"][1] == [0, "#", "#"]
    assert "row 2, column 2" in notes["bars"]


@pytest.mark.parametrize(
    ("look", "cell"),
    [
        ({"colour": "#000000", "text_colour": "#cc0000"}, "#"),
        ({"colour": "#cc0000"}, {"cell": "#", "style": {"color": "CC0000"}}),
    ],
)
def test_a_block_has_a_style_only_if_it_shows(look, cell):
    puzzle = replace(ring(), grid=update_cells(ring().grid, {(1, 1): look}))
    assert written(puzzle)["puzzle"][1][1] == cell


def test_a_solutions_picture_is_only_in_the_solution():
    puzzle = replace(ring(), grid=update_cells(ring().grid, {(0, 1): {"solution_image": PIXEL}}))
    document = written(puzzle)
    assert document["puzzle"][0][1] == 0
    assert document["solution"][0][1] == {"value": "A", "style": {"imagebg": PIXEL}}
    assert read(json.dumps(document))[0].grid == puzzle.grid
