"""Acrostics, codewords and arrowwords, solved by keyboard and by touch."""

import pytest
from msgspec.structs import replace

import gridpress
from gridpress.model.grid import BLOCK
from gridpress.model.puzzle import SavedCell
from tests.support.browser import PHONE
from tests.support.kinds import (
    ACROSTIC,
    ACROSTIC_JPZ,
    ARROWWORD,
    CODEWORD,
    TWO_PART_ACROSTIC,
    arrowword_ipuz,
)
from tests.support.player import axe_violations
from tests.support.puzzles import SAMPLES

BOTH_LAYOUTS = pytest.mark.parametrize("puzzle", [ACROSTIC, TWO_PART_ACROSTIC], ids=["one", "two"])


def shown(player, selector):
    letters = player.page.locator(f"{selector} .cell.light .letter").all_text_contents()
    return "".join(letter or "." for letter in letters)


def heard(player):
    return player.page.text_content("#speech")


@BOTH_LAYOUTS
def test_an_acrostic_by_keyboard(play, puzzle):
    player = play(puzzle)
    player.type("tin")
    assert (shown(player, "#grid"), shown(player, ".ending")) == ("N.TI-..", "T.")
    player.press("Space", "ArrowRight")
    assert player.clue == "B Gloomy rock"
    assert "number 2, Quotation, word 1 of 2" in heard(player)
    player.type("otim")
    assert shown(player, "#lists") == "TIN.MO"
    player.type("e")
    assert player.status == "solved"


def test_an_acrostic_by_touch(play):
    player = play(ACROSTIC, PHONE)
    player.page.tap("#grid .word:last-child .cell:last-child")
    player.tap_keys("E")
    player.page.tap(".clue-bar .blanks:visible .cell:nth-child(2)")
    player.tap_keys("M", "O")
    assert not player.page.is_visible(".explanation")
    player.page.tap("[data-action='step 1']")
    player.tap_keys(*"TIN")
    assert player.status == "solved"
    assert "A stopped clock" in player.page.inner_text("#viewport .explanation")


def test_a_quotation_wraps_on_a_phone_and_the_arrows_follow_its_rows(play):
    player = play(gridpress.read(SAMPLES / "night-watch.apz"), PHONE)
    boxes = "cells => cells.map((cell) => cell.getBoundingClientRect().toJSON())"
    cells = player.page.eval_on_selector_all("#grid .cell", boxes)
    assert all(box["left"] >= 0 and box["right"] <= 360 and box["width"] > 25 for box in cells)
    player.page.tap("#grid .cell >> nth=1")
    player.press("ArrowDown")
    below = player.page.locator("#grid .current").bounding_box()
    assert below["x"] == cells[1]["left"]
    assert 0 < below["y"] - cells[1]["top"] < 2 * below["height"]


def test_letters_typed_while_the_cells_were_not_tied_are_kept(play):
    saved = (SavedCell((5, 1), "T"), SavedCell((0, 2), "O"))
    player = play(replace(TWO_PART_ACROSTIC, saved=saved))
    assert (shown(player, "#grid"), shown(player, "#lists")) == (".OT.-..", "T....O")
    player.press("Home", "Delete")
    player.page.reload()
    assert shown(player, "#grid") == ".O..-.."


def test_check_counts_an_acrostics_letter_once(play):
    player = play(TWO_PART_ACROSTIC)
    player.type("x")
    player.choose("check", "Puzzle")
    assert player.notice == "One square is wrong."


def test_a_codeword_by_keyboard(play):
    player = play(CODEWORD)
    assert "Across: 1 2 1" in heard(player)
    player.type("t")
    assert (shown(player, "#grid"), shown(player, ".code-key")) == ("T.T.E...", "T..E..")
    assert player.page.locator(".alphabet .used").all_text_contents() == ["E", "T"]
    player.type("e")
    assert player.notice == "“E” is in more than one number: 2, 4."
    assert player.indexes(".clash")[:2] == [1, 5]
    player.press("Control+z")
    assert player.indexes(".clash") == []
    player.type("o")
    player.press("Tab")
    player.type("nu")
    player.press("Tab", "Home", "ArrowDown")
    player.type("a")
    assert player.status == "solved"


def test_a_codeword_by_touch_in_its_key(play):
    player = play(CODEWORD, PHONE)
    for index, letter in ((1, "O"), (0, "T"), (2, "A"), (4, "N"), (5, "U")):
        player.page.tap(f".code-key .cell >> nth={index}")
        player.tap_keys(letter)
    assert player.status == "solved"
    assert player.page.locator("#keyboard .used").all_text_contents() == list("ETUOAN")


@pytest.mark.parametrize("name", ["night-watch.apz", "by-the-numbers.ipuz"])
def test_the_cursors_outline_does_not_cover_its_number(play, name):
    label = play(gridpress.read(SAMPLES / name), PHONE).page.locator("#grid .current .label").first
    assert label.evaluate("(each) => parseFloat(getComputedStyle(each).paddingTop)") >= 2


def test_an_arrowword_by_keyboard(play):
    player = play(ARROWWORD)
    assert player.clue == "Across Total"
    for word in ("sum", "bu", "t", "e"):
        player.type(word)
        player.press("Tab")
    assert player.status == "solved"


def test_an_arrowword_by_tapping_its_clues(play):
    player = play(ARROWWORD, PHONE)
    for clue, letters in (("Bath", "TUB"), ("bird", "EMU"), ("Total", "S")):
        player.page.locator(".cell-clue", has_text=clue).tap()
        assert clue in player.clue
        player.tap_keys(*letters)
    assert player.status == "solved"
    assert (
        player.page.evaluate(
            "parseFloat(getComputedStyle(document.querySelector('#in-hand')).fontSize)"
        )
        >= 20
    )


def test_a_tall_arrowword_is_legible_on_a_desktop_and_whole_on_a_phone(play, device):
    rows = tuple(row + (BLOCK,) * 11 for row in ARROWWORD.grid) + ((BLOCK,) * 15,) * 16
    player = play(replace(ARROWWORD, grid=rows), device)
    box, grid = (player.page.locator(each).bounding_box() for each in ("#viewport", "#grid"))
    assert grid["width"] <= box["width"]
    if device is PHONE:
        assert grid["height"] <= box["height"]
    else:
        assert player.cell(1).bounding_box()["width"] > 55


def test_cards_show_only_an_acrostics_quotation_and_tint_an_arrowwords_clues(publish, visitor):
    visitor.goto(publish({"a.jpz": ACROSTIC_JPZ, "b.ipuz": arrowword_ipuz()}))
    acrostic, arrowword = visitor.locator(".card").all()
    assert visitor.locator(".card .facts").all_text_contents() == ["Acrostic", "Arrowword · 4×3"]
    assert acrostic.locator("svg").get_attribute("viewBox") == "0 0 3 3"
    assert acrostic.locator(".lights").get_attribute("d").count("M") == len("NOTI-ME")
    assert arrowword.locator(".marked").get_attribute("d").count("M") == 3


def test_no_clue_overflows_its_cell(play):
    player = play(gridpress.read(SAMPLES / "this-way.ipuz"))
    overflows = "(each) => each.scrollWidth > each.clientWidth"
    assert player.page.eval_on_selector_all(".cell-clue", f"all => all.filter({overflows})") == []


@pytest.mark.parametrize("puzzle", [ACROSTIC, CODEWORD, ARROWWORD], ids=lambda each: each.kind)
def test_they_are_accessible(play, puzzle, device):
    player = play(puzzle, device, color_scheme="dark" if device is PHONE else "light")
    player.type("t")
    assert axe_violations(player.page) == []
