import json

import jsonschema
import pytest

from gridpress import PuzzleError
from scripts.write_schemas import FOLDER, SCHEMAS
from tests.support.puzzles import ROOT, clues, read, ring, rows, write

TINY = {
    "format": "gridpress",
    "version": 1,
    "kind": "crossword",
    "title": "Tiny",
    "author": "",
    "width": 3,
    "height": 1,
    "grid": [
        [
            {"solution": "A", "label": "1", "circle": True},
            {"solution": "TT", "bars": ["right"]},
            {"type": "block"},
        ]
    ],
    "clue_lists": [
        {
            "title": "Across",
            "clues": [
                {
                    "label": "1",
                    "text": "Some <i>clue</i>",
                    "enumeration": "3",
                    "cells": [[0, 0], [0, 1]],
                }
            ],
        }
    ],
}


def test_the_contract_both_ways():
    puzzle, notes = read(json.dumps(TINY))
    assert (rows(puzzle), clues(puzzle)["1 Across"].text, notes) == (
        ["A[TT]."],
        "Some <i>clue</i>",
        {},
    )
    assert json.loads(write(puzzle, "json")[0]) == TINY


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schemas_are_those_of_the_types(name):
    published = json.loads((FOLDER / f"{name}.schema.json").read_text("utf-8"))
    assert published == json.loads(json.dumps(SCHEMAS[name])), "run `make schemas`"
    jsonschema.Draft202012Validator.check_schema(published)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"grid": [[{"type": "hole"}]]}, r"grid\[0\]\[0\].type: invalid enum value"),
        ({"title": 5}, "title: expected `str`"),
        ({"version": 2}, "newer than this program"),
        ({"version": "1"}, "version: should be 1"),
    ],
)
def test_the_reader_and_the_schema_refuse_alike(change, message):
    with pytest.raises(PuzzleError, match=message):
        read(json.dumps(TINY | change))
    assert not jsonschema.Draft202012Validator(SCHEMAS["puzzle"]).is_valid(TINY | change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"width": 4}, "width: is .4., but the grid's is 3"),
        ({"grid": [[{}]], "width": 1}, "1 Across: row 1, column 2 is off the grid"),
    ],
)
def test_a_puzzle_that_contradicts_itself(change, message):
    with pytest.raises(PuzzleError, match=message):
        read(json.dumps(TINY | change))


def test_json_is_a_door_like_any_other():
    hostile = {
        "title": "<script>x()</script>",
        "mood": 1,
        "extensions": {"exolve": {"decorators": ["<g onload=x()>"]}},
    }
    puzzle, notes = read(json.dumps(TINY | hostile))
    assert "x()" not in repr(puzzle)
    assert set(notes) == {"script", "unknown-field"}


def test_a_row_and_a_clue_are_a_line_each():
    assert len(write(ring(), "json")[0].splitlines()) < 35


def test_a_version_1_file_opens_whole():
    stored = (ROOT / "tests/fixtures/v1/puzzle.json").read_bytes()
    puzzle, notes = read(stored)
    assert (json.loads(write(puzzle, "json")[0]), notes) == (json.loads(stored), {})
