import json

import ipuz
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import gridpress
from gridpress import PuzzleError
from gridpress.model.puzzle import Message
from tests.support.puzzles import ROOT, SAMPLES, read, write

SEA = SAMPLES / "beside-the-sea.ipuz"


def tiny(solution, **changes):
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/wordsearch#1"],
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [list("CAT"), ["x", "O", {"value": "Q"}], [None, "#", "W"]],
        "solution": solution,
    }
    return json.dumps(document | changes)


def places(puzzle):
    return {clue.text: clue.cells for _, clue in puzzle.each_clue()}


@settings(max_examples=20)
@given(st.integers(0, 999), st.booleans(), st.booleans(), st.sampled_from(["rectangle", "heart"]))
def test_it_comes_back_whole(seed, clues, final_word, shape):
    options = {"seed": seed, "clues": clues, "final_word": final_word, "shape": shape}
    (puzzle,) = gridpress.wordsearch(SAMPLES / "tea-break.csv", on_note=id, pick=6, **options)
    for name in ("json", "ipuz"):
        data, notes = write(puzzle, name)
        assert (read(data), notes) == ((puzzle, {}), {})
    assert ipuz.read(data.decode().strip())["kind"] == ["http://ipuz.org/wordsearch#1"]


@pytest.mark.parametrize(
    "solution",
    [
        ["CAT", "COW"],
        [{"word": "CAT"}, {"Word": "COW"}],
        {"CAT": {"cells": [[1, 1], [2, 1], [3, 1]]}, "COW": {"rect": [1, 1, 3, 3]}},
        {"CAT": {"cells": [[0, 0], [1, 0], [2, 0]]}, "COW": {"cells": [[9, 9]]}},
    ],
)
def test_every_spelling_of_an_ipuz_solution(solution):
    puzzle, notes = read(tiny(solution))
    assert places(puzzle) == {"CAT": ((0, 0), (0, 1), (0, 2)), "COW": ((0, 0), (1, 1), (2, 2))}
    assert [cell.type for cell in puzzle.grid[2]] == ["void", "block", "light"]
    assert (puzzle.grid[1][0].solution, notes) == ("X", {})


def test_a_word_that_is_not_there_is_kept_and_reported():
    puzzle, notes = read(tiny(["CAT", "DOG"], saved=["CAT"]))
    assert places(puzzle)["DOG"] == () and "DOG" in notes["unplaced"]
    assert json.loads(write(puzzle, "ipuz")[0])["saved"] == ["CAT"]


def test_a_message_off_the_grid_is_an_error():
    with pytest.raises(PuzzleError, match="message: row 9, column 9 is off the grid"):
        read(tiny(["CAT"], **{"gridpress:message": {"text": "X", "cells": [[9, 9]]}}))


@pytest.mark.parametrize("name", ["json", "ipuz", "standalone"])
def test_no_solution_keeps_the_words_but_not_their_places_or_the_message(name):
    text = write(gridpress.read(SEA), name, no_solution=True)[0].decode()
    assert "ICE CREAM" in text and "4,3,4,4" in text and "Wish" not in text
    assert name == "standalone" or not read(text)[0].has_solution


def test_check_proof_reads_it():
    def codes(puzzle):
        return [note.code for note in gridpress.check(puzzle)]

    sea = gridpress.read(SEA)
    assert codes(sea) == []
    assert codes(replace(sea, message=Message("Other", sea.message.cells[1:]))) == ["message"] * 2
    assert codes(read(tiny(["CAT", "DOG"], puzzle=[list("CAT")] * 3))[0]) == [
        "repeated-answer",
        "no-light",
    ]


def test_a_version_1_word_search_opens_whole():
    stored = (ROOT / "tests/fixtures/v1/wordsearch.json").read_bytes()
    puzzle, notes = read(stored)
    assert (json.loads(write(puzzle, "json")[0]), notes) == (json.loads(stored), {})


def test_digits_and_german_spellings_are_found():
    puzzle, notes = read(tiny(["100", "Öl"], puzzle=[list("100"), list("OEL"), ["X", 0, "X"]]))
    assert (list(map(len, places(puzzle).values())), notes) == ([3, 3], {})
    assert puzzle.grid[2][1].solution == ""
