"""What holds for acrostics, codewords and arrowwords alike."""

import pytest
from hypothesis import given, settings

import gridpress
from tests.support.kinds import ACROSTIC, ARROWWORD, CODEWORD, TWO_PART_ACROSTIC
from tests.support.pdfs import Printed
from tests.support.puzzles import ROOT, SAMPLES, read, rows, write
from tests.support.strategies import other_kinds

PUZZLES = {
    "acrostic": ACROSTIC,
    "two-part-acrostic": TWO_PART_ACROSTIC,
    "codeword": CODEWORD,
    "arrowword": ARROWWORD,
}
EACH = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)


@EACH
@pytest.mark.parametrize("target", ["json", "ipuz", "jpz"])
def test_it_comes_back_as_its_own_kind(puzzle, target):
    back, notes = read(write(puzzle, target)[0])
    assert (back.kind, back.grid, notes) == (puzzle.kind, puzzle.grid, {})
    assert back.clue_lists == puzzle.clue_lists


@pytest.mark.parametrize("puzzle", [ACROSTIC, ARROWWORD], ids=lambda each: each.kind)
def test_check_says_why_the_ipuz_library_refuses_it(cli, puzzle):
    result = cli("check", "-", stdin=write(puzzle, "ipuz")[0].decode())
    assert result.exit_code == 0
    assert 'it does not know a clue\'s "cells"' in result.stdout + result.stderr


@EACH
def test_exolve_gets_a_crossword_and_the_user_is_told(puzzle):
    data, notes = write(puzzle, "exolve")
    assert rows(read(data)[0]) == [row.replace("_", ".") for row in rows(puzzle)]
    assert any(f"has no {puzzle.kind}s; it became a crossword" in note for note in notes.values())


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/fixtures/v1/kinds").iterdir()), ids=lambda p: p.stem
)
def test_json_that_the_first_release_stored_as_a_crossword_is_upgraded(path):
    wanted = PUZZLES[path.stem.partition("-from-")[0]]
    puzzle, _ = read(path.read_bytes())
    assert '"kind": "crossword"' in path.read_text("utf-8")
    assert (puzzle.kind, rows(puzzle)) == (wanted.kind, rows(wanted))
    assert sorted((c.cells, c.location) for _, c in puzzle.each_clue()) == sorted(
        (c.cells, c.location) for _, c in wanted.each_clue()
    )


@given(other_kinds())
def test_any_grid_can_be_checked_drawn_and_played(puzzle):
    assert all(note.level == "warning" for note in gridpress.check(puzzle))
    assert write(puzzle, "svg")[0].startswith(b"<svg")
    assert f'class="play {puzzle.kind}'.encode() in write(puzzle, "standalone")[0]


@given(other_kinds())
@settings(max_examples=settings().max_examples // 6)
def test_any_grid_prints(puzzle):
    faults = Printed(write(puzzle, "pdf", solution="inline")[0]).faults()
    # A box for a letter that no font here has is wider than the letter.
    assert [each for each in faults if "☐" not in each] == []


def test_they_are_bound_in_a_book_with_their_keys(tmp_path):
    names = ["night-watch.apz", "by-the-numbers.ipuz", "this-way.ipuz"]
    gridpress.build_book([SAMPLES / name for name in names], tmp_path / "book.pdf")
    printed = Printed((tmp_path / "book.pdf").read_bytes())
    assert printed.faults() == []
    for text in ("Found, or prove", "Cogwheel", "All night the lamp turns", "QUALIFICATION"):
        assert printed.has(text) or text in "".join(filter(str.isalpha, printed.text))
