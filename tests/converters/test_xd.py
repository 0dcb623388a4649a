import pytest

from gridpress import PuzzleError
from tests.support.puzzles import clues, read, ring, rows, write

CLUES = """A1. Mouser ~ CAT
A3. Come {/first/} ~ WIN

D1. Milk giver ~ COW
D2. Heavy weight ~ TON"""
CLASSIC = (
    f"Title: Ring\nDate: 2024-02-29\nSpecial: circle\n\n\ncAT\nO#O\nWIN\n\n\n{CLUES}\n\n\nGo!\n"
)
HEADED = (
    f"## Metadata\n\ntitle: Ring\nmood: calm\n\n## Grid\n\nCAT\nO.O\nWIN\n\n## Clues\n\n{CLUES}\n"
)


def test_the_classic_dialect():
    puzzle, notes = read(CLASSIC)
    assert (rows(puzzle), notes) == (["CAT", "O.O", "WIN"], {})
    assert (puzzle.title, str(puzzle.date), puzzle.preamble) == ("Ring", "2024-02-29", "Go!")
    assert [cell.circle for cell in puzzle.grid[0]] == [True, False, False]
    assert clues(puzzle)["3 Across"].text == "Come <i>first</i>"


def test_the_dialect_with_headings_where_a_dot_is_a_block():
    puzzle, notes = read(HEADED + "D2 ^Hint: 2,000 pounds\n")
    assert (rows(puzzle), notes) == (["CAT", "O.O", "WIN"], {})
    assert clues(puzzle)["2 Down"].hints == ("2,000 pounds",)


def test_a_rebus_is_named_in_the_header():
    text = CLASSIC.replace("Special: circle", "Rebus: 1=IN").replace("cAT", "CAT")
    puzzle, _ = read(text.replace("\nWIN\n\n\n", "\nW1N\n\n\n").replace("~ WIN", "~ WINN"))
    assert rows(puzzle)[2] == "W[IN]N"
    assert b"Rebus: 1=IN" in write(puzzle, "xd")[0]


def test_headers_of_its_own_come_back_and_are_a_loss_elsewhere():
    puzzle, _ = read(HEADED)
    assert b"Mood: calm" in write(puzzle, "xd")[0]
    assert "extensions" in write(puzzle, "ipuz")[1]


def test_bars_need_the_dialect_with_headings():
    barred = ring(grid="C|AT\nO.O\nWIN", clues="")
    assert read(write(barred, "xd")[0])[0].cell((0, 0)).bars == ("right",)
    with pytest.raises(PuzzleError, match="cannot hold bars"):
        write(barred, "xd-classic")


def test_a_stray_line_among_the_clues_is_named():
    with pytest.raises(PuzzleError, match=r'line 19: "oops" is not a clue'):
        read(HEADED + "oops\n")


def test_spaces_between_cells_do_not_count_towards_the_limit():
    assert read(f"Title: Wide\n\n\n{'A ' * 120}\n\n\nA1. Scream ~ {'A' * 120}\n")[0].width == 120
