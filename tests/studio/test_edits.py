"""What each edit does to a draft."""

import pytest

import gridpress
from gridpress.jobs.drafting.reviewing import likely_style
from gridpress.model.drafting.answer_edits import MoveAnswer, PlaceAnswer, SetAnswer
from gridpress.model.drafting.checks import check_draft
from gridpress.model.drafting.grid_edits import (
    AcceptFill,
    ClearFill,
    Resize,
    SetReadingOrder,
    ToggleBars,
    ToggleBlocks,
    ToggleCircles,
    ToggleInk,
    ToggleShading,
    Write,
)
from gridpress.model.drafting.linking import Link
from gridpress.model.drafting.starting import as_draft, empty_draft
from gridpress.model.drafting.text_edits import SetClue, SetDetail, ShowEnumerations
from gridpress.model.drafting.workings import without_workings
from gridpress.model.grid import Side, each_cell
from gridpress.model.notes import Notes, PuzzleError, UsageError
from tests.support.drafts import clued, draft, drawn, edited, key_of, ref_of, texts
from tests.support.puzzles import SAMPLES, ring


def slips(puzzle):
    check_draft(puzzle, notes := Notes())
    return [note.message for note in notes if note.code != "unfilled"]


@pytest.mark.parametrize(
    ("symmetry", "wanted"),
    [
        ("none", ".#../..../..../...."),
        ("rotational", ".#../..../..../..#."),
        ("left-right", ".##./..../..../...."),
        ("top-bottom", ".#../..../..../.#.."),
        ("diagonal", ".#../#.../..../...."),
        ("antidiagonal", ".#../..../...#/...."),
        ("quarter-turn", ".#../...#/#.../..#."),
    ],
)
def test_blocks_come_and_go_with_their_twins(symmetry, wanted):
    edit = ToggleBlocks(((0, 1),), symmetry)
    assert drawn(edited(empty_draft(4, 4), edit)) == wanted
    assert drawn(edited(empty_draft(4, 4), edit, edit)) == "..../..../..../...."


def test_a_symmetry_of_squares_is_refused_for_an_oblong():
    with pytest.raises(UsageError, match="needs a square grid"):
        ToggleBlocks(((0, 1),), "diagonal").apply(empty_draft(4, 3))


def test_a_bar_has_a_twin_and_divides_its_entry():
    puzzle = ToggleBars(((0, 1),), "right", "rotational").apply(empty_draft(5, 2))
    bars = {at: cell.bars for at, cell in each_cell(puzzle.grid) if cell.bars}
    assert bars == {(0, 1): (Side.RIGHT,), (1, 2): (Side.RIGHT,)}
    assert [len(clue.cells) for clue in puzzle.clue_lists[0].clues] == [2, 3, 3, 2]


def test_circles_shading_and_a_rebus():
    cell = ((0, 0),)
    marks = (ToggleCircles(cell), ToggleShading(cell, "#d9d9d9"))
    puzzle = edited(empty_draft(3, 3), *marks, Write(cell, "café"))
    first = puzzle.cell((0, 0))
    assert (first.solution, first.circle, first.colour) == ("CAFE", True, "#d9d9d9")
    first = edited(puzzle, *marks).cell((0, 0))
    assert (first.circle, first.colour) == (False, "")


def test_clearing_a_fill_leaves_what_was_typed_or_locked():
    fill = AcceptFill((((0, 0), "C"), ((0, 1), "A"), ((0, 2), "T"), ((1, 0), "O")))
    puzzle = edited(draft("C../.#./..."), fill, Write(((0, 1),), "u"), ToggleInk(((1, 0),)))
    assert drawn(ClearFill().apply(puzzle)) == "CU./O#./..."


def test_clues_and_references_follow_a_renumbering():
    puzzle = clued(draft("CAT/O#O/WIN"), {"3 Across": "Beat 2 Down", "2 Down": "Weight"})
    puzzle = ToggleBlocks(((1, 1),), "none").apply(puzzle)
    assert texts(puzzle) == {"5 Across": "Beat 3 Down", "3 Down": "Weight"}
    assert slips(puzzle) == []


def test_a_clue_comes_back_with_its_entry():
    puzzle = clued(draft("CAT/O#O/WIN"), {"1 Across": "Mouser"})
    block = ToggleBlocks(((0, 1),), "none")
    assert texts(block.apply(puzzle)) == {}
    assert texts(edited(puzzle, block, block, Write(((0, 1),), "A"))) == {"1 Across": "Mouser"}


def test_a_reference_comes_back_with_its_entry():
    texts_before = {"1 Across": "Foe of 4 Across", "4 Across": "Foe of 1 Across"}
    block = ToggleBlocks(((0, 3),), "none")
    merged = block.apply(clued(draft("CAT#DOG/......./......."), texts_before))
    assert texts(merged) == {"1 Across": "Foe of ?(DOG) Across"}
    assert "a clue mentions an entry that is no longer there (1 Across)" in slips(merged)
    assert texts(block.apply(merged)) == texts_before


def test_a_shown_enumeration_stays_shown_when_it_is_changed():
    puzzle = clued(draft("CAT/O#O/WIN"), {"1 Across": "Mouser (1,2)"})
    puzzle = SetClue(key_of(puzzle, "1 Across"), "enumeration", "1-2").apply(puzzle)
    assert puzzle.clue_lists[0].clues[0].shown_enumeration == "1-2"


def test_a_link_joins_word_breaks_and_gives_back_the_later_clue():
    puzzle = ShowEnumerations(are_shown=True).apply(draft("CAT/O#O/WIN"))
    puzzle = clued(puzzle, {"1 Across": "Mouser (1-2)", "3 Across": "Come first"})
    linked = Link(key_of(puzzle, "1 Across"), "3a").apply(puzzle)
    assert (texts(linked), linked.clue_lists[0].clues[0].enumeration) == (
        {"1 Across": "Mouser"},
        "1-2,3",
    )
    assert Link(key_of(linked, "1 Across"), "").apply(linked) == puzzle


def test_a_placed_answer_leaves_the_end_of_another_alone():
    puzzle = PlaceAnswer((0, 0), "across", "rotational", "ox").apply(empty_draft(6, 3))
    with pytest.raises(PuzzleError, match='would spoil 1 Across, "OX"'):
        PlaceAnswer((2, 2), "across", "rotational", "bull").apply(puzzle)


def test_in_a_barred_grid_an_answer_takes_its_bars_with_it():
    puzzle = ToggleBars(((0, 2),), "right", "none").apply(empty_draft(6, 3))
    puzzle = PlaceAnswer((1, 0), "across", "none", "cat").apply(puzzle)
    moved = MoveAnswer((2, 3), "across", "none", key_of(puzzle, "7 Across")).apply(puzzle)
    assert [at for at, cell in each_cell(moved.grid) if cell.bars] == [(0, 2), (2, 2)]


def test_a_grid_can_be_numbered_from_the_right_and_stays_so():
    puzzle = edited(empty_draft(3, 3), SetReadingOrder(True), ToggleBlocks(((1, 1),), "none"))
    assert puzzle.clue_lists[0].clues[0].cells == ((0, 2), (0, 1), (0, 0))
    assert [cell.label for cell in puzzle.grid[0]] == ["2", "", "1"]


def test_a_clue_is_flagged_until_it_is_kept_for_its_new_answer():
    puzzle = Write(((0, 1),), "U").apply(clued(draft("CAT/O#O/WIN"), {"1 Across": "Mouser"}))
    assert slips(puzzle) == ['a clue was written for another answer, "CAT" (1 Across)']
    assert slips(clued(puzzle, {"1 Across": "Mouser"})) == []


def test_a_placed_answer_gets_its_blocks_and_moves_with_all_it_has():
    puzzle = PlaceAnswer((1, 0), "across", "rotational", "ice cap").apply(empty_draft(7, 5))
    assert drawn(puzzle) == "......./ICECAP#/......./#....../......."
    puzzle = clued(ToggleCircles(((1, 2),)).apply(puzzle), {"7 Across": "Polar cover"})
    moved = MoveAnswer((0, 1), "across", "rotational", key_of(puzzle, "7 Across")).apply(puzzle)
    assert drawn(moved) == "#ICECAP/......./......./......./......#"
    assert [at for at, cell in each_cell(moved.grid) if cell.circle] == [(0, 3)]
    assert texts(moved) == {"1 Across": "Polar cover"}
    assert moved.clue(ref_of(moved, "1 Across")).enumeration == "3,3"


def test_answers_of_one_length_change_places():
    puzzle = clued(draft("CAT/.../DOG"), {"1 Across": "Mouser", "5 Across": "Barker"})
    moved = MoveAnswer((2, 0), "across", "none", key_of(puzzle, "1 Across")).apply(puzzle)
    assert drawn(moved) == "DOG/.../CAT"
    assert texts(moved) == {"1 Across": "Barker", "5 Across": "Mouser"}


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (PlaceAnswer((0, 0), "down", "none", "dog"), 'would spoil 1 Across, "CAT"'),
        (PlaceAnswer((1, 1), "across", "none", "dog"), "would run off the grid"),
        (Write(((5, 5),), "A"), "off the grid"),
        (Resize(201, 3), "200"),
        (SetDetail("date", "soon"), "2027-01-31"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(edit, cause):
    with pytest.raises(PuzzleError, match=cause):
        edit.apply(draft("CAT/.../..."))


def test_a_chosen_answer_keeps_a_rebus():
    puzzle = Write(((0, 0),), "sun").apply(empty_draft(4, 2))
    puzzle = SetAnswer(key_of(puzzle, "1 Across"), "sunset").apply(puzzle)
    assert [cell.solution for cell in puzzle.grid[0]] == ["SUN", "S", "E", "T"]


def test_a_link_adds_up_its_lengths_and_can_be_taken_apart():
    puzzle = ShowEnumerations(are_shown=True).apply(draft("CAT/O#O/WIN"))
    linked = Link(key_of(puzzle, "1 Across"), "3a").apply(puzzle)
    assert [x.enumeration for x in linked.clue_lists[0].clues] == ["3,3", ""]
    assert Link(key_of(linked, "1 Across"), "").apply(linked) == puzzle
    with pytest.raises(PuzzleError, match="could be 1 Across or 1 Down"):
        Link(key_of(puzzle, "3 Across"), "1").apply(puzzle)


@pytest.mark.parametrize(
    ("typed", "html", "enumeration"),
    [
        ("Mouser (1,2)", "Mouser", "1,2"),
        ("Class of (1999)", "Class of (1999)", ""),
        ("a <b & c", "a &lt;b &amp; c", ""),
        ("<i>Jaws</i> <script> a<b", "<i>Jaws</i> &lt;script&gt; a&lt;b", ""),
        ("What </i> closes", "What &lt;/i&gt; closes", ""),
        ("Miscounted (2,2)", "Miscounted", "2,2"),
    ],
)
def test_typed_clues(typed, html, enumeration):
    puzzle = draft("CAT/O#O/WIN")
    clue = SetClue(key_of(puzzle, "1 Across"), "text", typed).apply(puzzle).clue_lists[0].clues[0]
    assert (clue.text, clue.enumeration) == (html, enumeration)


@pytest.mark.parametrize(
    "name", ["any-other-business.exolve", "behind-bars.html", "pushing-ahead.puz"]
)
def test_what_the_editor_does_not_show_is_kept(name):
    original = gridpress.read(SAMPLES / name, on_note=str)
    at, cell = next((at, cell) for at, cell in each_cell(original.grid) if cell.is_light)
    puzzle = edited(as_draft(original, Notes()), Write((at,), "Q"), Write((at,), cell.solution))
    assert without_workings(puzzle) == original


def test_a_grid_that_numbering_would_spoil_keeps_its_blocks():
    diagramless = as_draft(ring(grid="C*A*T*\nO*.*O*\nW*I*N*"), Notes())
    with pytest.raises(PuzzleError, match="cannot change, as it has"):
        ToggleBlocks(((0, 0),), "none").apply(diagramless)
    assert drawn(Write(((0, 1),), "U").apply(diagramless)) == "CUT/O#O/WIN"


@pytest.mark.parametrize(
    ("rows", "style"),
    [
        ("#..../...../...../...../....#", "american"),
        ("...../.#.#./...../.#.#./.....", "british"),
        ("..#../...../#...#/...../..#..", "dense"),
        ("#..../...../...../...../.....", "american"),
        (".#.../...../...../...../.....", None),
    ],
)
def test_the_style_that_a_grid_is_nearest(rows, style):
    assert likely_style(draft(rows)) == style
