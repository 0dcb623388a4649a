"""How a crossword ends: solved, full but wrong, beyond checking, or with questions left."""

import pytest

from gridpress.model.withholding import withhold_solution
from tests.support.browser import PHONE
from tests.support.player import Player, axe_violations, pass_seconds, stop_timer
from tests.support.puzzles import CLUES, ring, spec

QUIZ = (
    "exolve-question: Who? (3,3) TOM CAT",
    "exolve-question: Your name?",
    "exolve-nina: a3",
    "exolve-explanations: Farm",
)
SECRETS = (".nina", ".explanation", ".list .annotation:has-text('Purrs')")


def quiz():
    return ring(*QUIZ, clues=CLUES.replace("Mouser (3)", "Mouser (3) Purrs"))


def secrets_shown(page):
    return [page.is_visible(each) for each in SECRETS]


@pytest.mark.parametrize(
    ("grid", "mark", "notice"),
    [("CAT\nO.O\nWIN", "Solved", "Solved in"), ("CAT\nO.O\nWIG", "Not quite", "The grid is full")],
)
def test_the_mark_outlasts_its_notice_and_a_reload(play, device, grid, mark, notice):
    player = play(ring(), device, color_scheme="dark" if device is PHONE else "light")
    page = player.page
    player.solve(ring(grid=grid))
    page.reload()
    assert player.notice.startswith(notice) and axe_violations(page) == []
    page.click("#notice [data-action=dismiss]")
    assert page.is_visible("#result") and page.text_content("#result") == mark


def test_a_solved_puzzle_is_locked_with_its_time_fixed(play, new_page):
    page = stop_timer(new_page())
    player = play(ring(), page=page)
    pass_seconds(page, 65)
    player.solve(ring())
    player.press("x", "Backspace", "Delete", "Control+z", "Insert", "y", "Enter")
    player.choose("clear", "Word")
    assert player.notice.startswith("This puzzle is solved")
    page.click("[data-action=pause]")
    pass_seconds(page, 30)
    page.reload()
    pass_seconds(page, 30)
    assert (player.letters, player.time) == ("CATO-OWIN", "1:05") and "1:05" in player.notice
    player.choose("clear", "Puzzle")
    assert (player.status, player.time) == ("open", "0:00")
    player.press("Control+z")
    assert (player.status, player.time) == ("solved", "1:05")


def test_what_cannot_be_checked_is_not_called_right(play):
    player = play(ring("exolve-explanations: Farm", grid="CAT\n?.?\n???"))
    player.press("Tab", *"zzz")
    for menu in ("check", "reveal"):
        player.choose(menu, "Word")
        assert player.notice == "This page does not have all of those answers."
    player.solve(ring(grid="CAT\nZ.Z\nZZZ"))
    assert (player.status, player.page.text_content("#result")) == ("full", "Unchecked")
    player.choose("check", "Puzzle")
    assert player.notice == "Some of it cannot be checked; the rest is right."
    assert player.indexes("[data-marks~=right]") == [0, 1, 2]


def test_secrets_wait_for_the_questions(play):
    player = play(quiz())
    page, answers = player.page, player.page.locator(".question input")
    player.solve(ring())
    assert "2 questions are left" in player.notice and not any(secrets_shown(page))
    page.click("#notice >> text=Questions >> nth=-1")
    player.type("tabby")
    answers.nth(1).fill("Ada")
    page.reload()
    assert "One question is left" in player.notice and not any(secrets_shown(page))
    answers.nth(0).fill("tom-cat")
    assert player.notice.startswith("Solved in") and all(secrets_shown(page))


def test_the_questions_can_be_given_up(play):
    player = play(quiz())
    player.solve(ring())
    player.page.locator(".question input").nth(1).fill("Ada")
    player.page.click("text=Show the answer")
    player.page.wait_for_selector(".explanation")
    player = play(quiz())
    player.solve(ring())
    player.choose("reveal", "Puzzle")
    assert all(secrets_shown(player.page))


def test_check_marks_the_questions(play):
    player = play(quiz())
    page, answers = player.page, player.page.locator(".question input")

    def verdicts():
        return page.locator(".verdict").all_text_contents()

    answers.nth(0).fill("tabby")
    answers.nth(1).fill("Ada")
    player.choose("check", "Puzzle")
    assert player.notice.startswith("One answer to the questions is wrong.")
    page.reload()
    assert verdicts() == ["wrong", ""] and axe_violations(page) == []
    answers.nth(0).fill("Tom Cat")
    assert verdicts() == ["", ""]
    player.press("Enter")
    assert verdicts() == ["right", ""]


def test_clear_empties_the_grid_the_answers_and_the_timer_of_both_tabs(publish, visitor):
    url = publish({"ring.exolve": spec(*QUIZ)}) + "ring.html"
    left, right = Player(stop_timer(visitor), url), Player(visitor.context.new_page(), url)
    pass_seconds(left.page, 600)
    right.type("cat")
    right.page.fill(".question input", "Tom")
    for tab in (left, right):
        tab.page.wait_for_selector("#time:text-is('10:00')")
    left.choose("clear", "Puzzle")
    right.page.wait_for_selector(".clue.filled", state="detached")
    for tab in (right, left):
        tab.page.wait_for_selector("#time:text-is('0:00')")
        assert (tab.letters, tab.page.input_value(".question input")) == ("---------", "")


def test_a_full_prize_grid_points_a_phone_to_its_questions(play):
    player = play(withhold_solution(quiz(), {}), PHONE)
    player.solve(ring())
    assert player.notice == "Every square is filled. 2 questions are left."
    player.page.tap("#notice [data-action=questions]")
    player.type("tom")
    assert player.page.input_value(".question input") == "tom"
