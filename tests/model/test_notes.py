"""A note has a documented cause, and its places as data."""

import json
import pickle
import sys
from pathlib import Path

import pytest
from hypothesis import given

import gridpress
from gridpress import Cell, CellType, Clue, ClueList, Code, Kind, Place, Puzzle, PuzzleError
from gridpress.formats.registry import FORMATS
from gridpress.model.differences import small_difference
from gridpress.model.notes import THIS_FILE
from gridpress.model.places import cell_place
from tests.support.files import report
from tests.support.puzzles import CLUES, ipuz_text, ring, spec
from tests.support.strategies import puzzles


def notes_from(function, *arguments, **options):
    notes = []
    function(*arguments, on_note=notes.append, **options)
    return {note.code: note for note in notes}


def test_a_loss_lists_every_cell_though_its_message_names_a_few():
    puzzle = ring(grid="C@A@T@\nO@.O@\nW@IN")
    note = notes_from(gridpress.to_bytes, puzzle, "csv")[Code.CIRCLES]
    assert note.message.endswith("and 2 more)") and note.code == "circles"
    assert [each.cell for each in note.places] == [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0)]


@pytest.mark.parametrize(
    "target", [name for name, each in FORMATS.items() if each.read and each.write]
)
@given(puzzle=puzzles())
def test_a_writers_places_point_at_what_they_name(target, puzzle):
    notes = []
    try:
        gridpress.to_bytes(puzzle, target, on_note=notes.append)
    except PuzzleError as error:
        notes.append(error.note)
    for place in (place for note in notes for place in note.places):
        if place.name.startswith("row "):
            assert place == cell_place(place.cell)
        if place.clue:
            assert puzzle.clue(place.clue)
    assert all(type(note.code) is Code for note in notes)


def test_a_readers_note_and_error_give_their_line():
    note = notes_from(gridpress.read, spec("exolve-flavour: mint").encode())["unknown-section"]
    assert note.places == (Place("line 16", line=16),)
    with pytest.raises(PuzzleError) as raised:
        gridpress.read(spec(grid="CAT\nO%O\nWIN").encode())
    error = pickle.loads(pickle.dumps(raised.value))
    assert [(each.line, each.cell) for each in error.note.places] == [(6, (1, 1))]


def test_a_clues_place_follows_it_when_the_reader_drops_a_list_and_adds_a_clue():
    linked = {"number": 1, "clue": "Pet", "continued": [{"direction": "Down", "number": 1}]}
    clues = {"Empty": [], "Across": [linked], "Down": [[2, "<blink>Weight</blink>"]]}
    notes = []
    puzzle = gridpress.read(ipuz_text(clues=clues).encode(), on_note=notes.append)
    ((place,),) = (note.places for note in notes)
    assert place.clue == (1, 1) and puzzle.clue(place.clue).text == "Weight"


def test_the_report_has_places_and_says_which_puzzle(cli):
    Path("two.exolve").write_text(spec() + spec(grid="CAT\nO.O\nWI@N"))
    cli("convert", "two.exolve", "--to", "csv", "-o", "out/", "--report", "report.json")
    (note,) = report()["two.exolve"]["notes"]
    assert note["places"] == [{"name": "row 3, column 2", "cell": [2, 1], "puzzle": 1}]


def test_check_returns_notes():
    assert gridpress.check(ring()) == []
    puzzle = ring(clues=CLUES.replace("Come first (3)", "Come first (4)"))
    notes = {note.code: note for note in gridpress.check(puzzle, style="american")}
    assert notes[Code.ENUMERATION].places == (Place("3 Across", clue=(0, 1)),)
    assert {each.cell for each in notes["unchecked"].places} == {(0, 1), (1, 0), (1, 2), (2, 1)}
    with pytest.raises(gridpress.UsageError, match="american, british"):
        gridpress.check(puzzle, style="swedish")


def test_the_documented_strings_stand_for_their_members():
    row = [Cell(type="light", solution="A", bars=["right"]), Cell(solution="B"), Cell(type="block")]
    clues = ClueList(direction="across", clues=[Clue(cells=[[0, 0], [0, 1]])])
    puzzle = Puzzle(kind="wordsearch", grid=[row], clue_lists=[clues])
    assert puzzle.kind is Kind.WORDSEARCH and puzzle.cell((0, 2)).type is CellType.BLOCK
    assert gridpress.read(gridpress.to_bytes(puzzle, "json")) == puzzle
    assert "wordsearch" in json.loads(gridpress.to_bytes(puzzle, "ipuz"))["kind"][0]
    with pytest.raises(PuzzleError, match="is not one of light, block, void"):
        Cell(type="wall")


def test_a_clue_that_only_grew_is_quoted_where_it_grew():
    long = "A small animal that hunts mice and sleeps all day"
    own, other = (ring(clues=CLUES.replace("Mouser", text)) for text in (long, f"{long} long"))
    assert small_difference(own, other).words == (
        'a clue is "…e and sleeps all day" here and "…e and sleeps all day long" there'
    )


@pytest.mark.parametrize(
    ("platform", "file", "shown"),
    [
        ("linux", "my words.csv", "'my words.csv'"),
        ("win32", "my words.csv", '"my words.csv"'),
        ("win32", "q&a.csv", '"q&a.csv"'),
        ("win32", r"C:\lists\words.csv", r"C:\lists\words.csv"),
    ],
)
def test_a_suggested_command_is_quoted_for_the_shell(monkeypatch, platform, file, shown):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        error = PuzzleError(f"run: gridpress generate {THIS_FILE}").in_file(file)
    assert error.cause == f"run: gridpress generate {shown}"
