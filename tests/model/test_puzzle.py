import pickle

import pytest
from hypothesis import given
from msgspec.structs import replace

from gridpress import Cell, Clue, ClueList, Puzzle, PuzzleError
from gridpress.model.clues import ClueRef
from gridpress.model.entries import Entries
from gridpress.model.enumeration import breaks, normalise_enumeration, punctuate, total_length
from gridpress.model.features import Feature, features
from gridpress.model.grid import BLOCK, Side, WordBreak
from gridpress.model.letters import capitals, graphemes
from gridpress.model.numbering import standard_lights
from gridpress.model.places import Place
from gridpress.model.puzzle import Nina, SavedCell, Submission
from gridpress.model.references import References
from tests.support.puzzles import ring
from tests.support.strategies import puzzles

A = Cell(solution="A")


def listed(**fields):
    return {"clue_lists": (ClueList(clues=(Clue("1", **fields),)),)}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"grid": ()}, "has no cells"),
        ({"grid": ((A, A), (A,))}, "row 2: has 1 cells"),
        ({"grid": ((A,) * 201,)}, "limit is 200"),
        ({"grid": ((BLOCK,),)}, "no cell to write in"),
        ({"grid": ((Cell(given=True),),)}, "row 1, column 1: a given letter"),
        ({"grid": ((A, Cell(bars=(Side.LEFT,))),)}, "inner bar"),
        ({"grid": ((Cell(colour='red"onload="'),),)}, "#rrggbb"),
        ({"grid": ((Cell(image="file:///x.png"),),)}, "data: URL"),
        (listed(cells=((0, 2),)), "1: row 1, column 3 is off the grid"),
        (listed(cells=((0, -1),)), "off the grid"),
        (listed(cells=((0, 1),)), "row 1, column 2 is a block"),
        (listed(continuations=(ClueRef(0, 1),)), "not there"),
        (listed(continuations=(ClueRef(0, 0),)), "into itself"),
        (listed(text="<script>"), "must be a RichText"),
        ({"layers": 2}, "do not divide"),
        ({"ninas": (Nina(cells=((5, 5),)),)}, "nina 1"),
        ({"saved": (SavedCell((0, 1), "A"),)}, "saved letters"),
        ({"submission": Submission("javascript:x()", ("k",))}, "not a web address"),
    ],
)
def test_a_puzzle_checks_itself(fields, message):
    with pytest.raises(PuzzleError, match=message):
        Puzzle(**{"grid": ((A, BLOCK),)} | fields)


def test_a_changed_puzzle_is_checked_again():
    with pytest.raises(PuzzleError, match="off the grid"):
        replace(ring(), grid=((A,),))


def test_a_puzzle_survives_pickling():
    puzzle = ring("exolve-title: <i>T</i>")
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_numbering_stops_at_bars():
    grid = ring(grid="A|B C\nD E_F\nG H I", clues="").grid
    found = [(light.label, light.direction[0], len(light.cells)) for light in standard_lights(grid)]
    assert found == [
        ("1", "d", 3),
        ("2", "a", 2),
        ("2", "d", 2),
        ("3", "d", 3),
        ("4", "a", 3),
        ("5", "a", 3),
    ]


def test_letters_are_graphemes():
    assert graphemes("सेहत") == ["से", "ह", "त"]
    assert capitals("straße e\u0301") == "STRAßE É"


@pytest.mark.parametrize(
    ("text", "normal", "length"),
    [
        ("(4, 3)", "4,3", 7),
        ("4 3 6", "4,3,6", 13),
        ("2–2", "2-2", 4),
        ("7, two words", "7, two words", 7),
        ("?", "?", None),
    ],
)
def test_enumerations(text, normal, length):
    assert (normalise_enumeration(text), total_length(normal)) == (normal, length)


def test_word_breaks_and_punctuation():
    assert breaks("1'2,3-4") == {3: False, 6: True}
    assert punctuate("IVEGOTIT", "1'2,3-2") == "I'VE GOT-IT"


def test_a_linked_entry():
    puzzle = ring(clues="exolve-across:\n1, 2d Round the corner (2,2-1)")
    entries, head, tail = Entries(puzzle), ClueRef(0, 0), ClueRef(1, 0)
    assert entries.cells(tail) == ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2))
    assert (entries.label(head), entries.answer(tail), entries.text(tail)) == (
        "1, 2d",
        "CA TO-N",
        "See 1 Across",
    )
    assert (entries.head(tail), entries.segments(tail)) == (head, (head, tail))
    assert entries.at((0, 2)) == [(head, 2), (tail, 0)]
    assert entries.word_breaks() == {
        (0, 1): {WordBreak(Side.RIGHT)},
        (1, 2): {WordBreak(Side.BELOW, hyphen=True)},
    }


def test_a_hidden_enumeration_draws_no_breaks():
    assert Entries(ring(clues="exolve-across:\n1 Secret (1,2)*")).word_breaks() == {}


@pytest.mark.parametrize(
    ("text", "mentioned"),
    [
        ("Like 2-Down", ["2 Down"]),
        ("With 1- and 2-Down", ["1 Down", "2 Down"]),
        ("Feeds 1A", ["1 Across"]),
        ("See 2", ["2 Down"]),
        ("2 or 1,000 of them, at $1 or 2.50", []),
        ("2nd place", []),
    ],
)
def test_references(text, mentioned):
    puzzle = ring(clues=f"exolve-across:\n1 A\n3 . {text}\nexolve-down:\n1 B\n2 C")
    mentions = References(puzzle).of(ClueRef(0, 1))
    assert [puzzle.clue_name(ref) for each in mentions for ref in each.targets] == mentioned


def test_features_say_what_is_used_and_where():
    assert features(ring()) == set()
    puzzle = ring("exolve-option: rebus-cells", grid="C@ A T\nO . O\nWW I N")
    assert features(puzzle) == {Feature.CIRCLES, Feature.REBUS}
    assert Feature.REBUS.places(puzzle) == [Place("row 3, column 1", cell=(2, 0))]


@given(puzzles())
def test_the_short_cut_for_plain_puzzles_misses_no_feature(puzzle):
    assert features(puzzle) == {feature for feature in Feature if feature.places(puzzle)}
