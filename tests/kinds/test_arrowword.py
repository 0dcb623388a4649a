import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import gridpress
from gridpress import PuzzleError, RichText
from gridpress.model.kinds.arrowword import arrow_of
from gridpress.model.transforms import map_clues, set_on_clues
from gridpress.renderers.kinds.arrowword.clue_cells import arrange
from gridpress.renderers.kinds.arrowword.hyphenation import line_width, wrap
from tests.support.kinds import ARROWWORD, arrowword_ipuz, jpz_text
from tests.support.pdfs import Printed
from tests.support.puzzles import SAMPLES, clues, read, write

RIGHT, DOWN, LEFT = (0, 1), (1, 0), (0, -1)


def arrows(puzzle):
    return {clue.text: (clue.location, *arrow_of(clue)) for _, clue in puzzle.each_clue()}


def with_first_clue(text):
    return map_clues(ARROWWORD, lambda ref, c: c if any(ref) else replace(c, text=RichText(text)))


@pytest.mark.parametrize("base", [0, 1])
def test_ipuz_locations_give_straight_and_bent_arrows(base):
    puzzle, notes = read(arrowword_ipuz(base))
    assert (puzzle.kind, puzzle.extensions, notes) == ("arrowword", {}, {})
    assert arrows(puzzle) == {
        "Total": ((0, 0), DOWN, RIGHT),
        "Start of a bus": ((2, 0), RIGHT, RIGHT),
        "Bath": ((0, 0), RIGHT, DOWN),
        "Flightless bird": ((0, 3), LEFT, DOWN),
    }


@pytest.mark.parametrize("key", ["location", "cells"])
def test_either_the_location_or_the_cells_follow_from_the_other(key):
    document = json.loads(arrowword_ipuz())
    del document["clues"]["Across"][1][key]
    assert read(json.dumps(document)) == (ARROWWORD, {})


@pytest.mark.parametrize("base", [0, 1])
def test_bent_arrows_are_found_from_locations_alone(base):
    text = (SAMPLES / "this-way.ipuz").read_text("utf-8")
    document = json.loads(text)
    for clue in (each for group in document["clues"].values() for each in group):
        clue["location"] = [each - 1 + base for each in clue["location"]]
        del clue["cells"]
    puzzle, notes = read(json.dumps(document))
    assert puzzle == read(text)[0]
    assert notes["clue-location"].endswith("(clue 3 of Across; clue 2 of Down)")


def test_a_clue_that_could_lead_to_two_answers_takes_the_straight_one_with_a_warning():
    document = json.loads(arrowword_ipuz())
    del document["clues"]["Across"][0]["cells"]
    puzzle, notes = read(json.dumps(document))
    assert arrows(puzzle)["Total"] == ((0, 0), RIGHT, RIGHT)
    assert "several answers; check its arrow (clue 1 of Across)" in notes["clue-location"]


def test_a_location_that_is_no_block_is_reported():
    document = json.loads(arrowword_ipuz())
    document["clues"]["Across"][1]["location"] = [2, 2]
    puzzle, notes = read(json.dumps(document))
    assert (puzzle, list(notes)) == (ARROWWORD, ["clue-location"])


def test_jpz_clues_are_read_from_their_cells():
    cells = [
        '<cell x="1" y="1" type="clue"><clue word="1">Us</clue><clue word="2">Thus</clue></cell>',
        '<cell x="2" y="1" solution="W"/><cell x="1" y="2" solution="S"/>',
        '<cell x="2" y="2" solution="E"><arrow from="left" to="right"/></cell>',
    ]
    words = '<word id="1" x="2" y="1-2"/><word id="2" x="1-2" y="2"/>'
    puzzle, notes = read(jpz_text("crossword", 2, 2, cells, words))
    assert (puzzle.kind, notes) == ("arrowword", {})
    assert arrows(puzzle) == {"Thus": ((0, 0), DOWN, RIGHT), "Us": ((0, 0), RIGHT, DOWN)}


def test_jpz_gets_the_clues_in_their_cells_and_the_arrows():
    xml = write(ARROWWORD, "jpz-xml")[0].decode()
    assert 'type="clue"><clue word="3">Bath</clue><clue word="1">Total</clue></cell>' in xml
    assert 'solution="S"><arrow from="top" to="right"/>' in xml


def test_other_formats_get_a_numbered_crossword():
    data, notes = write(ARROWWORD, "exolve")
    puzzle, _ = read(data)
    assert "arrows" in notes
    assert {name: clue.text for name, clue in clues(puzzle).items()} == {
        "3 Across": "Total",
        "4 Across": "Start of a bus",
        "1 Down": "Bath",
        "2 Down": "Flightless bird",
    }


def test_a_location_has_to_be_a_block_of_an_arrowword():
    with pytest.raises(PuzzleError, match="row 2, column 2, is not a block"):
        set_on_clues(ARROWWORD, location=(1, 1))
    with pytest.raises(PuzzleError, match="a crossword has no clues in its cells"):
        replace(ARROWWORD, kind="crossword")


def test_proof_reading_finds_a_clue_far_from_its_answer():
    far = map_clues(ARROWWORD, lambda ref, c: c if any(ref) else replace(c, location=(2, 3)))
    (note,) = (n for n in gridpress.check(far) if n.code == "clue-location")
    assert note.places[0].clue == (0, 0)


def test_long_words_are_hyphenated_by_their_language():
    assert wrap("Dampfschiff", 3.2, "de", hyphenates=True) == ["Dampf-", "schiff"]
    assert wrap("re\u00adcord", 2, "en", hyphenates=True) == ["re-", "cord"]
    assert wrap("Dampfschiff", 3.2, "de", hyphenates=False) is None


@given(st.text("abcdelmn -/日,", max_size=40), st.floats(2, 9), st.booleans())
def test_wrapping_loses_nothing_and_keeps_within_the_width(text, width, hyphenates):
    lines = wrap(text, width, "en", hyphenates=hyphenates) or []
    assert all(line_width(line) <= width for line in lines)
    kept = "".join(lines).replace(" ", "").replace("-", "")
    assert not lines or kept == text.replace(" ", "").replace("-", "")


def test_each_clue_is_printed_inside_its_cell():
    puzzle = gridpress.read(SAMPLES / "this-way.ipuz")
    data, notes = write(puzzle, "pdf")
    printed = Printed(data)
    left, top, right, _ = printed.grid()
    side = (right - left) / puzzle.width
    assert (len(printed.pages), notes) == (1, {})
    for box in arrange(puzzle).boxes:
        row, column = box.cell
        corner = (left + column * side, top + row * side)
        cell = printed.pages[0].crop((*corner, corner[0] + side, corner[1] + side))
        letters = "".join(char["text"] for char in cell.chars).replace("-", "").replace(" ", "")
        assert puzzle.clue(box.ref).text.line.replace(" ", "") in letters


def test_a_clue_with_no_room_is_numbered_and_printed_below():
    text = "The amount that you come to when you have added up every one of the figures on the bill"
    text += ", with the tip"
    data, notes = write(with_first_clue(text), "pdf")
    printed = Printed(data)
    assert list(notes) == ["clue-location"]
    assert printed.has(f"1 {text}")
    assert printed.char_at(text)["top"] > printed.grid()[3]


def test_small_paper_warns_that_the_clues_cannot_be_read():
    puzzle = gridpress.read(SAMPLES / "this-way.ipuz")
    assert "read their clues" in write(puzzle, "pdf", paper="80x100mm")[1]["small-cells"]


def test_large_print_lists_the_clues():
    printed = Printed(write(ARROWWORD, "pdf", large_print=True)[0])
    assert printed.char_at("Flightless bird")["size"] >= 18
