"""Lists that ipuz and JPZ mark as fake."""

import json

import pytest
from msgspec.structs import replace

from gridpress import PuzzleError, check
from tests.support.puzzles import clues, ipuz_text, read, ring, write

SHUFFLED = {
    "Across": [[1, "Mouser"], [3, "Come first"]],
    "Down:Falling": [[1, "Heavy weight"], {"number": 2, "clue": "Milk giver", "cells": [[9, 9]]}],
}
VARIETY = {
    "Rows": [{"number": 1, "clue": "Mouser", "cells": [[1, 1], [2, 1], [3, 1]]}],
    "Pieces": [{"number": "•", "clue": "Bend", "cells": [[1, 1], [1, 2]]}],
    "Down": [[1, "Heavy weight"]],
}


def places(puzzle):
    return [(e.placeless, [len(clue.cells) for clue in e.clues]) for e in puzzle.clue_lists]


def shuffled():
    return read(ipuz_text(clues=SHUFFLED, fakecluegroups=["Down:Falling"]))[0]


@pytest.mark.parametrize("name", ["Down:Falling", "falling", "Down"])
def test_a_named_list_has_no_places_and_needs_no_note(name):
    puzzle, notes = read(ipuz_text(clues=SHUFFLED, fakecluegroups=[name]))
    assert (places(puzzle), notes) == ([(False, [3, 3]), (True, [0, 0])], {})
    assert puzzle.extensions == {}


def test_a_name_that_is_no_list_is_pointed_out():
    assert 'no list "Up"' in read(ipuz_text(fakecluegroups=["Up"]))[1]["clues"]


@pytest.mark.parametrize("target", ["ipuz", "jpz"])
def test_the_mark_on_a_file_spares_only_a_list_that_the_grid_bears_out(target):
    puzzle, notes = read(ipuz_text(clues=VARIETY, fakeclues=True))
    assert (places(puzzle), notes) == ([(False, [3]), (True, [0]), (True, [0])], {})
    assert places(read(write(puzzle, target)[0])[0]) == places(puzzle)


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        ("<metadata>", "<metadata><fakeclues/>", [(True, [0, 0]), (True, [0, 0])]),
        ("<clues ", '<clues fake="true" ', [(True, [0, 0]), (False, [3, 3])]),
    ],
)
def test_jpz_marks(old, new, marked):
    puzzle, notes = read(write(ring(), "jpz-xml")[0].decode().replace(old, new, 1))
    assert (places(puzzle), notes) == (marked, {})


@pytest.mark.parametrize("target", ["json", "ipuz", "jpz"])
def test_the_mark_comes_back(target):
    data, notes = write(shuffled(), target)
    back, said = read(data)
    assert (places(back), clues(back), notes, said) == (
        places(shuffled()),
        clues(shuffled()),
        {},
        {},
    )


def test_ipuz_gives_no_number_that_another_solver_would_look_up():
    document = json.loads(write(shuffled(), "ipuz")[0])
    assert (document["fakecluegroups"], "fakeclues" in document) == (["Down:Falling"], False)
    assert document["clues"]["Down:Falling"][0] == {"clue": "Heavy weight", "label": "1"}


def test_a_jigsaw_is_marked_in_ipuz():
    jigsaw = ring(clues="exolve-nodir:\n[A] Mouser (3)\n[B] Come first (3)")
    assert json.loads(write(jigsaw, "ipuz")[0])["fakeclues"] is True


@pytest.mark.parametrize("target", ["exolve", "puz", "xd", "csv", "crosswords-js"])
def test_no_other_format_puts_such_a_clue_on_a_light(target):
    data, notes = write(shuffled(), target)
    placed = [clue.text for _, clue in read(data)[0].each_clue() if clue.cells]
    assert "Mouser" in placed
    assert not {"Heavy weight", "Milk giver"} & set(placed)
    assert "placeless-lists" in notes


def test_the_mark_outlasts_withholding():
    assert places(read(write(shuffled(), "ipuz", no_solution=True)[0])[0]) == places(shuffled())


@pytest.mark.parametrize(
    ("marks", "marked"),
    [
        ({"fakeclues": True}, [(True, [0, 0]), (True, [0, 0])]),
        ({"fakecluegroups": ["Down"]}, [(False, [3, 3]), (True, [0, 0])]),
    ],
)
def test_stored_json_with_the_marks_as_extensions(marks, marked):
    stored = json.loads(write(ring(), "json")[0]) | {"extensions": {"ipuz": marks}}
    puzzle, notes = read(json.dumps(stored))
    assert (places(puzzle), notes) == (marked, {})
    assert clues(puzzle)["1 Down"].text == "Milk giver"
    assert "extensions" not in write(puzzle, "jpz")[1]


def test_a_placeless_list_cannot_have_cells():
    puzzle = ring()
    with pytest.raises(PuzzleError, match="1 Across: has cells"):
        replace(puzzle, clue_lists=[replace(puzzle.clue_lists[0], placeless=True)])


def test_proof_reading_misses_neither_their_lights_nor_the_lights_clues():
    assert not {"no-light", "unclued"} & {note.code for note in check(shuffled())}


def test_exolve_gives_them_no_first_cell():
    lists = {"Across": SHUFFLED["Across"], "Pieces": [[2, "Milk giver"]]}
    puzzle, _ = read(ipuz_text(clues=lists, fakecluegroups=["Pieces"]))
    assert "\n    [2] Milk giver" in write(puzzle, "exolve")[0].decode()
