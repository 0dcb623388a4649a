"""Guardian JSON."""

import datetime
import json
import zoneinfo

import pytest

from gridpress import PuzzleError
from gridpress.model.entries import Entries
from gridpress.model.grid import Side, WordBreak
from tests.support.publishers import changed, fixture
from tests.support.puzzles import clues, read, ring, rows, write

NAME = "guardian.json"


def test_links_and_word_breaks_follow_the_enumerations():
    puzzle, _ = read(fixture(NAME))
    assert (puzzle.author.plain, puzzle.id) == ("A & B", "crosswords/quick/7")
    entries = Entries(puzzle)
    assert [entries.answer(ref) for ref in entries.heads()] == ["CAT WIN", "C-OW", "TON"]
    assert not puzzle.cell((0, 0)).word_breaks


def test_a_word_break_that_no_enumeration_shows_is_set_on_its_cell():
    puzzle, _ = read(fixture(NAME, " (1-2)", ""))
    assert puzzle.cell((0, 0)).word_breaks == (WordBreak(Side.BELOW, hyphen=True),)
    assert json.loads(write(puzzle, "guardian")[0])["entries"][2]["separatorLocations"] == {
        "-": [1]
    }


def in_three_parts(enumeration):
    """As older files have it: the head lists only its last part."""
    groups = {1: ["1-across", "3-across"], 2: ["1-across", "2-across"], 3: ["1-across", "3-across"]}
    entries = [
        {
            "id": f"{number}-across",
            "number": number,
            "direction": "across",
            "position": {"x": 0, "y": number * 2 - 2},
            "length": len(word),
            "solution": word,
            "group": groups[number],
            "separatorLocations": {",": [1] if number == 3 else []},
            "clue": f"Saying ({enumeration})" if number == 1 else "See 1",
        }
        for number, word in enumerate(["ONE", "GOOD", "EGG"], 1)
    ]
    return read(json.dumps({"dimensions": {"cols": 4, "rows": 5}, "entries": entries}))


def test_the_enumeration_places_a_part_that_its_head_does_not_list():
    puzzle, notes = in_three_parts("3,4,3")
    assert Entries(puzzle).answer((0, 0)) == "ONE GOOD EGG"
    assert notes["linked-clues"].startswith("warning") and not puzzle.cell((4, 0)).word_breaks


def test_a_number_with_a_point_is_a_whole_one():
    assert read(fixture(NAME, '"number": 1,', '"number": 1.0,')) == read(fixture(NAME))


def test_a_part_that_could_go_in_two_places_is_left_unlinked():
    puzzle, notes = in_three_parts("3,3,1,3")
    assert Entries(puzzle).letters((0, 0)) == "ONEEGG" and "2 Across" in notes["linked-clues"]


def test_a_part_that_is_not_there_is_reported():
    puzzle, notes = read(fixture(NAME, '["2-down"]', '["2-down", "9-down"]'))
    assert not clues(puzzle)["2 Down"].continuations and "2 Down" in notes["linked-clues"]


def test_a_prize_puzzle_may_have_no_solution_or_part_of_one():
    entries = [e | {"solution": None} for e in json.loads(fixture(NAME))["entries"]]
    assert rows(read(changed(NAME, entries=entries))[0]) == ["???", "?.?", "???"]
    assert rows(read(fixture(NAME, '"CAT"', '"c  "'))[0]) == ["C?T", "O.O", "WIN"]


def test_an_accent_on_one_of_two_crossing_answers_is_no_clash():
    puzzle, notes = read(fixture(NAME, '"CAT"', '"ÇAT"'))
    assert rows(puzzle)[0] == "ÇAT" and "row 1, column 1" in notes["accent"]


@pytest.mark.parametrize("date", [1719788400000, 1719788400, "2024-07-01T00:00:00Z"])
def test_midnight_in_a_london_summer_is_that_day(date):
    assert read(changed(NAME, date=date))[0].date == datetime.date(2024, 7, 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"COW"', '"SOW"', '1 Down: has "S" at row 1, column 1, where its crossing has "C"'),
        ('"COW"', '"COWS"', "1 Down: its solution has 4 letters, not 3"),
        ('"x": 2, "y": 0', '"x": 2, "y": 1', "2 Down: its 3 cells from row 2, column 3 run off"),
        ('"entries": [', '"entries": [], "old": [', "entries: is empty"),
    ],
)
def test_damage_is_named(old, new, message):
    with pytest.raises(PuzzleError, match=message):
        read(fixture(NAME, old, new))


def test_a_file_is_written_back_with_the_same_values():
    data, notes = write(read(fixture(NAME))[0], "guardian")
    assert (json.loads(data), notes) == (json.loads(fixture(NAME)), {})


def test_players_get_an_id_to_keep_progress_under_which_is_not_read_back():
    data, _ = write(ring("exolve-title: Tea Break"), "guardian")
    assert (json.loads(data)["id"], read(data)[0].id) == ("gridpress/tea-break", "")


def test_a_computer_without_time_zones_says_that_the_date_may_be_wrong(monkeypatch):
    def unknown(name):
        raise zoneinfo.ZoneInfoNotFoundError(name)

    monkeypatch.setattr(zoneinfo, "ZoneInfo", unknown)
    assert "tzdata" in read(changed(NAME, date=1719788400000))[1]["date"]
