"""Solving on shaped, placed and decorated cells."""

import pytest

from tests.support.browser import PHONE
from tests.support.drawn import ARROWED, BEADS, KITE
from tests.support.player import axe_violations
from tests.support.puzzles import read, ring, spec, write

TOP, LEFT, RIGHT, BOTTOM = 1, 3, 5, 7


def point(player, index, across, down):
    box = player.cell(index).bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def style(player, selector, name):
    return player.page.locator(selector).evaluate(f"(element) => getComputedStyle(element).{name}")


def test_a_press_goes_to_the_shape_under_it_and_not_to_the_box_round_it(play, device):
    player = play(read(KITE)[0], device)
    press = player.page.touchscreen.tap if device is PHONE else player.page.mouse.click
    # All of these are within the bottom cell's box, which is the last to be drawn.
    for across, down, cell in ((0.1, 0.1, LEFT), (0.9, 0.1, RIGHT), (0.5, 0.1, BOTTOM)):
        press(*point(player, BOTTOM, across, down))
        assert player.at == cell
    press(*point(player, TOP, 0.1, 0.1))
    assert player.at == BOTTOM


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_typing_checking_and_finishing(play, theme):
    player = play(read(KITE)[0], color_scheme=theme)
    player.type("sx")
    assert (player.word, player.at) == ([TOP, LEFT, RIGHT, BOTTOM], RIGHT)
    assert style(player, ".current .shape polygon", "fill") == "rgb(255, 216, 77)"
    assert player.page.locator(".highlight:visible").count() == 4
    assert style(player, f'[data-cell="{TOP}"] .letter', "color") == "rgb(29, 32, 37)"
    player.choose("check", "Puzzle")
    assert player.indexes('[data-marks~="wrong"]') == [LEFT]
    assert axe_violations(player.page) == []
    player.solve(read(KITE)[0])
    assert player.status == "solved"


def test_arrow_keys_follow_what_the_solver_sees(play):
    player = play(read(BEADS)[0])
    assert point(player, 0, 0, 0)[0] > point(player, 1, 0, 0)[0] > point(player, 2, 0, 0)[0]
    visited = []
    for key in ("ArrowRight", "ArrowUp", "ArrowLeft", "ArrowRight"):
        player.press(key)
        visited.append(player.at)
    assert visited == [0, 1, 2, 0]


def test_shaped_cells_side_by_side_are_no_run(play):
    player = play(read(BEADS.replace("#a1 #b1 #c1 ", ""))[0])
    player.cell(1).click()
    assert player.word == [1]


def test_a_decorator_picks_its_own_cell_unless_it_is_not_clickable(play):
    player = play(read(ARROWED)[0])
    player.cell(8).click()
    player.page.mouse.click(*point(player, 0, 40 / 31, 15 / 31))
    assert player.at == 0
    player.page.mouse.click(*point(player, 0, 15 / 31, 40 / 31))
    assert player.at == 3


def test_a_decorator_stays_within_the_grid(play):
    cover = 'exolve-cell-decorator: <circle r="9000" id="typing"/>'
    player = play(read(spec(cover, grid="C{1} A T\nO . O\nW I N"))[0], PHONE)
    tag_at = "([x, y]) => document.elementFromPoint(x, y).localName"
    assert player.page.evaluate(tag_at, point(player, 8, 0.5, 0.5)) == "circle"
    assert player.page.evaluate(tag_at, point(player, 8, 1.2, 0.5)) != "circle"
    assert player.page.locator("#typing").count() == 1


def test_a_sites_page_draws_them_under_its_policy(publish, visitor):
    visitor.goto(publish({"kite.exolve": KITE}).rstrip("/") + "/kite.html")
    top, left = (visitor.locator(f'[data-cell="{n}"] .shape').bounding_box() for n in (TOP, LEFT))
    assert top["x"] - left["x"] == pytest.approx(top["width"] / 2, abs=1)


def test_an_ordinary_page_carries_none_of_it():
    page = write(ring(), "standalone")[0]
    assert b'"drawing"' not in page and b".laid-out" not in page


def test_a_heading_s_colon_is_no_part_of_a_clue_s_name(play):
    puzzle, _ = read(KITE.replace("nodir: Round", "nodir: Round:"))
    assert str(puzzle.clue_place((0, 0))) == "1 Round"
    assert play(puzzle).page.get_by_text("1 Round", exact=True).first.is_visible()
