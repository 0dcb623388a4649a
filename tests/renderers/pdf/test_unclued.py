"""A crossword is never printed without its clues in silence."""

import pytest
from msgspec.structs import replace

import gridpress
from gridpress import RichText
from gridpress.model.transforms import map_clues
from tests.support.puzzles import CLUES, ring

BLANK = map_clues(ring(), lambda _, clue: replace(clue, text=RichText()))
EVERY_ENTRY = {ring().clue_place(ref).name for ref, _ in ring().each_clue()}


def unclued(puzzle, tmp_path, **options):
    notes = []
    gridpress.write(puzzle, tmp_path / "out.pdf", on_note=notes.append, **options)
    return {place.name for note in notes if note.code == "unclued" for place in note.places}


@pytest.mark.parametrize("puzzle", [BLANK, replace(BLANK, clue_lists=())])
@pytest.mark.parametrize("options", [{}, {"manuscript": True}])
def test_no_clues_at_all(tmp_path, puzzle, options):
    assert unclued(puzzle, tmp_path, **options) == EVERY_ENTRY


def test_one_empty_clue(tmp_path):
    assert unclued(ring(clues=CLUES.replace("Milk giver ", "")), tmp_path) == {"1 Down"}


def test_a_key_needs_no_clues(tmp_path):
    assert not unclued(BLANK, tmp_path, solution="only")


def test_a_light_that_continues_another_needs_no_clue(tmp_path):
    def linked(ref, clue):
        if ref == (0, 0):
            return replace(clue, continuations=((0, 1),))
        return replace(clue, text=RichText()) if ref == (0, 1) else clue

    assert not unclued(map_clues(ring(), linked), tmp_path)


@pytest.mark.parametrize(("solution", "is_said"), [("page", True), ("only", False)])
def test_a_chapter_of_a_book(cli, solution, is_said):
    gridpress.write(BLANK, "blank.json")
    result = cli("book", "blank.json", "--solution", solution, "-o", "book.pdf")
    assert result.exit_code == 0
    assert ("the crossword has no clues" in result.output) is is_said
