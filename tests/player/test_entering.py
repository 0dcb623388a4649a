"""What goes into a square, and where typing goes after the solver has used something else."""

import pytest

from gridpress.model.withholding import withhold_solution
from tests.support.browser import PHONE
from tests.support.puzzles import ROOT, ipuz_text, read, ring, write

DIAGRAMLESS = "C*A*T*\nO*.*O*\nW*I*N*"


def close_notes(player):
    player.choose("more", "Notes")
    player.page.click("#notes >> text=Close")


def cancel_clearing(player):
    player.page.click("[popovertarget=clear]")
    player.page.click("#clear >> text=Puzzle")
    player.page.click("#confirm-clear >> text=Cancel")


def close_banner(player):
    player.choose("check", "Word")
    player.page.click("#notice [data-action=dismiss]")


DETOURS = {
    "timer": lambda player: player.page.click("[data-action=pause]"),
    "notes": close_notes,
    "cancel": cancel_clearing,
    "import": lambda player: player.import_file(ROOT / "tests/fixtures/v1/progress.json"),
    "export": lambda player: player.export_file(),
    "banner": close_banner,
    "menu left open": lambda player: player.page.click("[popovertarget=more]"),
    "menu closed": lambda player: player.page.dblclick("[popovertarget=check]"),
    "escape": lambda player: player.press("Escape", "Enter", "Escape"),
    "paper": lambda player: player.page.click("h1"),
}


@pytest.mark.parametrize("detour", DETOURS)
def test_typing_goes_on_after(play, detour):
    player = play(ring())
    player.type("cx")
    DETOURS[detour](player)
    player.press("Backspace")
    DETOURS[detour](player)
    player.type("at")
    assert player.letters == "CAT------" and not player.page.locator(":popover-open").count()


def test_typing_goes_on_after_clearing_the_puzzle(play):
    player = play(ring())
    player.choose("clear", "Puzzle")
    player.type("cat")
    assert player.letters == "CAT------"


def test_space_turns_after_a_click_on_the_timer_but_presses_a_button_reached_by_key(play):
    player = play(ring())
    player.page.click("[data-action=pause]")
    player.press(" ")
    assert player.word == [0, 3, 6]
    player.page.focus("[data-action=pause]")
    player.press(" ")
    assert player.page.get_attribute("[data-action=pause]", "aria-pressed") == "false"
    assert player.page.evaluate("document.activeElement.dataset.action") == "pause"


def test_a_rebus_replaces_the_squares_text_and_has_a_done_key(play, device):
    player = play(ring(), device)
    player.press("x", "ArrowLeft")
    player.page.click("[data-action=rebus]:visible")
    (player.tap_keys if device is PHONE else player.press)(*"DOX", "Backspace", "G")
    player.page.click("button:text('Done')")
    assert (player.letters, player.at) == ("DOG--------", 1)
    assert not player.page.is_visible("#done")


@pytest.mark.parametrize(("name", "status"), [("puz", "solved"), ("ipuz", "wrong")])
def test_a_rebus_takes_its_first_letter_where_the_format_does(play, name, status):
    rebus, _ = read(ipuz_text(solution=[["CH", "A", "T"], list("O#O"), list("WIN")]))
    player = play(read(write(rebus, name)[0])[0])
    player.solve(ring())
    assert player.status == status
    assert player.letters.startswith("CHAT" if status == "solved" else "CAT")


def test_only_characters_that_could_belong_go_in(play):
    player = play(ring())
    player.type("1,ж/😀c")
    player.press("Insert", *"a+b", "Enter")
    assert (player.letters, player.notice) == ("C--------", "“+” does not belong in this grid.")
    player = play(ring("exolve-option: allow-digits", grid="R2D\nO.O\nWIN"))
    player.type("r;7")
    assert player.letters == "R7-------"


def test_unknown_answers_take_a_sign_only_by_rebus(play):
    player = play(ring(grid="000\n0.0\n000"))
    player.type("7&")
    assert (player.letters, player.notice) == ("7--------", "To put “&” in a square, use Rebus.")
    player.press("Insert", "&", "Enter")
    assert player.letters == "7&-------"


def numbers(player):
    return [player.cell(n).locator(".label.own").text_content() for n in range(3)]


def test_a_diagramless_solver_types_numbers_which_are_kept_and_checked(play):
    player = play(ring(grid=DIAGRAMLESS))
    player.type("1c23at")
    player.page.reload()
    assert (numbers(player), player.letters[:3]) == (["1", "23", ""], "CAT")
    player.choose("check", "Puzzle")
    assert player.indexes("[data-marks~=wrong-number]") == [1]
    player.cell(1).click()
    assert "number 23, A" in player.page.text_content("#speech")
    player.press("Delete", "Delete")
    assert numbers(player) == ["1", "", ""]


def test_the_number_button_offers_the_next_number(play):
    player = play(ring(grid=DIAGRAMLESS), PHONE)
    for cell, keys in ((0, ""), (2, ""), (1, "7")):
        player.cell(cell).tap()
        player.page.tap("[data-action=number]")
        player.tap_keys(*keys)
        player.page.tap("#done")
    assert numbers(player) == ["1", "7", "2"]


def test_check_sees_a_wrong_bar(play):
    player = play(ring("exolve-option: diagramless-bars", grid="C*A*|T*\nO*R*E*\nW*I*N*"))
    player.type("|c")
    player.cell(1).click()
    player.type("|a")
    player.choose("check", "Puzzle")
    assert player.notice == "One square is wrong."
    assert player.indexes("[data-marks~=wrong-bar-right]") == [0]


def test_a_finger_can_draw_the_bars_that_a_prize_withholds(play):
    barred = ring("exolve-option: diagramless-bars", grid="C*A*|T*\nO*R*E*\nW*I*N*")
    player = play(withhold_solution(barred, {}), PHONE)
    player.page.tap("[data-action='mark bar-right']")
    assert player.indexes("[data-marks~=bar-right]") == [0]
    tools = player.page.locator(".grid-tools .tool:visible").all()
    assert len({tool.bounding_box()["y"] for tool in tools}) == 1


def test_a_jotting_that_does_not_fit_is_refused(play):
    player = play(ring(clues="exolve-nodir:\n[A] Come first (3)"))
    player.page.fill(".jotting input", "winner")
    player.cell(7).click()
    player.page.click("[data-action=place]")
    assert player.notice == "That has 6 letters, but the highlighted squares take 3."
    assert (player.letters, player.page.input_value(".jotting input")) == ("---------", "winner")
