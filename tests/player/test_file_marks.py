"""What a file says of pencil, solution pictures and placeless lists reaches the solver."""

from msgspec.structs import replace

from gridpress.model.grid import update_cells
from gridpress.model.puzzle import SavedCell
from tests.support.puzzles import PIXEL, ipuz_text, read, ring

PICTURED = "[style*='data:image']"


def test_a_pencilled_letter_starts_in_pencil(play):
    player = play(replace(ring(), saved=(SavedCell((0, 1), "E", pencilled=True),)))
    assert (player.letters[1], player.indexes("[data-marks~=pencil]")) == ("E", [1])


def test_a_solutions_picture_shows_only_while_the_puzzle_is_solved(play):
    puzzle = replace(ring(), grid=update_cells(ring().grid, {(0, 1): {"solution_image": PIXEL}}))
    player = play(puzzle)
    assert player.indexes("[style*='--paper']") == player.indexes(PICTURED) == []
    player.solve(puzzle)
    assert player.indexes(PICTURED) == [1]
    player.choose("clear", "Puzzle")
    assert player.indexes(PICTURED) == []


def test_a_revealed_cell_shows_its_picture(play):
    grid = update_cells(ring().grid, {(0, 1): {"solution_image": PIXEL}})
    player = play(replace(ring(), grid=grid, saved=(SavedCell((0, 1), "A", revealed=True),)))
    assert player.indexes(PICTURED) == [1]


def test_the_lights_of_a_placeless_list_can_still_be_filled(play):
    puzzle, _ = read(ipuz_text(fakecluegroups=["Down"]))
    player = play(puzzle)
    player.solve(puzzle)
    assert player.status == "solved"
