"""The JSON of the New York Times, PuzzleMe, the Wall Street Journal and Crosshare."""

import json

import pytest

from gridpress import PuzzleError
from gridpress.model.colours import SHADE
from gridpress.model.entries import Entries
from gridpress.model.puzzle import Alternative
from tests.support.publishers import changed, fixture
from tests.support.puzzles import PIXEL, clues, read, rows


@pytest.mark.parametrize("name", ["nyt.json", "wsj.json", "crosshare.json"])
def test_circles_and_shading_stay_apart(name):
    first, second, _ = read(fixture(name))[0].grid[0]
    assert (first.circle, first.colour, second.circle, second.colour) == (True, "", False, SHADE)


def test_the_times_has_plain_and_formatted_clues():
    puzzle, _ = read(fixture("nyt.json"))
    assert clues(puzzle)["3 Across"].text.plain == "<red> & white"
    assert clues(puzzle)["2 Down"].text == "<b>Pitch</b>"
    assert (puzzle.author, puzzle.editor, puzzle.preamble) == (
        "A, B and C",
        "Ed",
        "Go <i>round</i>",
    )


@pytest.mark.parametrize("name", ["nyt.json", "nyt-v2.json"])
def test_the_times_lists_more_answers_for_a_rebus(name):
    puzzle, _ = read(fixture(name))
    assert (rows(puzzle)[2], puzzle.alternatives) == ("WI[NE]", ((Alternative((2, 2), "N"),),))


def test_the_times_voids_overlays_and_entries_through_blocks():
    changes = ('{"type": 0}', '{"type": 4}', '"beforeStart": false', '"beforeStart": "a.png"')
    puzzle, notes = read(fixture("nyt-page.json", *changes, "[0, 1, 2]", "[3, 4, 5]"))
    assert rows(puzzle)[1] == "O_O" and clues(puzzle)["1 Across"].cells == ((1, 0), (1, 2))
    assert notes.keys() == {"linked-image", "clue-cells"}


def test_puzzleme_keeps_looks_givens_lengths_and_annotations():
    puzzle, _ = read(fixture("puzzleme.json"))
    first, second, _ = puzzle.grid[0]
    assert (first.circle, first.bars) == (True, ("above",))
    assert (second.colour, second.text_colour) == ("#ffe0c0", "#cc0000")
    assert puzzle.cell((1, 0)).given and puzzle.language == "en-GB"
    assert clues(puzzle)["1 Down"].shown_enumeration == "1,2"
    assert clues(puzzle)["1 Across"].annotation == "It purrs"


@pytest.mark.parametrize(
    "text", [changed("puzzleme.json", wordLengthsEnabled=False), fixture("wsj.json")]
)
def test_lengths_that_do_not_show_are_kept_only_for_their_word_breaks(text):
    found = clues(read(text)[0])
    assert (found["1 Down"].enumeration, found["1 Down"].enumeration_hidden) == ("1,2", True)
    assert found["1 Across"].enumeration == ""


@pytest.mark.parametrize(("lengths", "letters"), [("[3, 3]", "CATWINE"), ("[3]", "CAT")])
def test_puzzleme_links_are_one_entry_only_if_the_lengths_span_them(lengths, letters):
    text = fixture(
        "puzzleme.json", '"wordLens": [3]', f'"wordLens": {lengths}, "linkedWordIdxs": [3]'
    )
    assert Entries(read(text)[0]).letters((0, 0)) == letters


def test_puzzleme_hides_a_letter_that_is_in_no_word():
    words = [[[0], [1], [3]], [[0], None, [3]], [[0], [2], [3]]]
    text = changed("puzzleme.json", boxToPlacedWordsIdxs=words).replace("\\u0000", "Z")
    puzzle, notes = read(text)
    assert rows(puzzle)[1] == "O.O" and "row 2, column 2" in notes["letters"]


def test_puzzleme_pictures_are_kept_if_they_fill_one_cell():
    one = {"image": PIXEL.split(",")[1], "startX": 1, "endX": 1, "startY": 0, "endY": 0}
    puzzle, notes = read(changed("puzzleme.json", imagesInGrid=[one, one | {"startX": 0}]))
    assert [cell.image for cell in puzzle.grid[0]] == ["", PIXEL, ""] and "spans" in notes["images"]


def test_puzzleme_bands_go_round():
    words = [
        {"acrossNotDown": True, "clueNum": 2, "y": 1, "nBoxes": 1, "clue": {"clue": "Row 2: Oh"}},
        {"acrossNotDown": False, "clueNum": 1, "nBoxes": 3, "clue": {"clue": "Grey band: All"}},
    ]
    puzzle, _ = read(changed("puzzleme.json", placedWords=words))
    assert [Entries(puzzle).letters((n, 0)) for n in (0, 1)] == ["OO", "CATONEIWO"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps({"rawc": "Ab0+" * 20}), 'scrambled as "rawc"'),
        (f"<html><script>window.rawc = '{'Ab0+' * 20}';</script>", 'scrambled as "rawc"'),
        (changed("puzzleme.json", puzzleType="SUDOKU"), 'not "SUDOKU"'),
        (json.dumps({"copy": {}, "celldata": "A", "cluedata": "B"}), "acrostic"),
        (json.dumps({"puzzle_meta": {}, "puzzle_data": "A|B"}), "acrostic"),
    ],
)
def test_what_is_scrambled_or_no_crossword_is_refused(text, message):
    with pytest.raises(PuzzleError, match=message) as refusal:
        read(text)
    assert refusal.value.code == "unsupported"


def test_the_journal_has_entities_and_a_byline():
    puzzle, _ = read(fixture("wsj.json"))
    assert (puzzle.author, puzzle.publisher, puzzle.preamble) == ("By A", "Gazette", "Go round")
    assert clues(puzzle)["3 Across"].text == "“Come first”"


def test_crosshare_keeps_guests_notes_and_alternatives():
    puzzle, _ = read(fixture("crosshare.json"))
    assert (puzzle.author.plain, puzzle.publisher) == ("A & B", "Gazette")
    assert (puzzle.preamble, puzzle.cell((0, 2)).colour) == ("Go <em>&lt;round&gt;</em>", "#ff0000")
    assert puzzle.alternatives == ((Alternative((0, 1), "U"), Alternative((2, 1), "A")),)
    assert clues(puzzle)["3 Across"].text == "Come 1st"
    assert clues(puzzle)["1 Across"].annotation == "It purrs"


def test_crosshare_parsed_clues_stand_in_number_order():
    trees = json.dumps([{"type": "text", "value": each} for each in ("1a", "1d", "2d", "3a")])
    puzzle, _ = read(fixture("crosshare.json", '"clues"', f'"clueHasts": {trees}, "clues"'))
    assert [each.text for each in clues(puzzle).values()] == ["1a", "3a", "1d", "2d"]


def test_crosshare_bars_and_hidden_blocks():
    changes = (
        '"hidden": []',
        '"hidden": [4]',
        '"vBars": []',
        '"vBars": [7]',
        '"hBars": []',
        '"hBars": [3]',
    )
    puzzle, _ = read(fixture("crosshare.json", *changes))
    assert rows(puzzle)[1] == "O_O"
    assert (puzzle.cell((2, 1)).bars, puzzle.cell((1, 0)).bars) == (("right",), ("below",))
