import pytest
from msgspec.structs import replace

import gridpress
from gridpress.model.transforms import map_clues
from gridpress.model.withholding import withhold_solution
from tests.support.browser import PHONE
from tests.support.player import (
    axe_violations,
    pass_seconds,
    stop_timer,
    wait_until_offline_ready,
)
from tests.support.puzzles import ROOT, SAMPLES

SEA = gridpress.read(SAMPLES / "beside-the-sea.ipuz")
PATHS = [clue.cells for _, clue in SEA.each_clue()]


def cell(page, position, width=SEA.width):
    return page.locator("#letters [role=gridcell]").nth(position[0] * width + position[1])


def centre(page, position):
    box = cell(page, position).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def click_ends(page, path, width=SEA.width):
    for end in (path[0], path[-1]):
        cell(page, end, width).click()


def struck_off(page):
    return page.locator("#words .explained .words").all_text_contents()


def test_it_is_solved_by_touch(play):
    player = play(SEA, PHONE)
    page = player.page
    finger = page.context.new_cdp_session(page)
    for path in PATHS[::2]:
        page.touchscreen.tap(**centre(page, path[-1]))
        page.touchscreen.tap(**centre(page, path[0]))
    for path in PATHS[1::2]:
        start, end = centre(page, path[0]), centre(page, path[-1])
        wandering = {"x": end["x"] + 6, "y": end["y"] - 5}
        for kind, points in (("Start", [start]), ("Move", [wandering]), ("End", [])):
            finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert page.locator("#found g").count() == len(struck_off(page)) == len(PATHS)
    assert "".join(page.locator(".left-over").all_text_contents()) == "WISHYOUWEREHERE"
    assert player.status == "open"
    page.fill("#final-text", "wish you were here")
    assert player.status == "solved" and player.notice.startswith("Solved in")


def test_it_is_solved_by_keyboard(play):
    player, at = play(SEA), (0, 0)
    player.press("ArrowDown")
    for row, column in (end for path in PATHS for end in (path[0], path[-1])):
        down, along = row - at[0], column - at[1]
        player.press(*["ArrowDown"] * down, *["ArrowUp"] * -down)
        player.press(*["ArrowRight"] * along, *["ArrowLeft"] * -along, "Enter")
        at = (row, column)
    assert "W, I, S, H" in player.page.text_content("#speech")
    player.type("wash\n")
    assert player.notice.startswith("That is not it")
    player.press(*["Backspace"] * 3)
    player.type("ishyouwerehere")
    assert player.status == "solved"


def test_a_line_that_is_no_word_rings_nothing(play):
    page = play(SEA).page
    click_ends(page, PATHS[0][:-1])
    assert struck_off(page) == [] and "is not in the list" in page.text_content("#speech")


def test_hints_give_the_start_then_the_end_then_the_word(play):
    page = play(SEA).page
    page.click("#words >> text=CRAB")
    for expected in (["C"], ["B", "C"], []):
        page.click("[data-action=hint]")
        assert sorted(page.locator(".hinted").all_text_contents()) == expected
    assert struck_off(page) == ["CRAB"]


def test_reveal_and_clear(play):
    player = play(SEA)
    for action, status, count in (("Reveal", "solved", len(PATHS)), ("Clear", "open", 0)):
        player.choose("more", action)
        player.page.click("dialog[open] [data-action]")
        assert (player.status, len(struck_off(player.page))) == (status, count)


def test_progress_and_time_are_kept_offline(new_page, serve, tmp_path):
    gridpress.build_site(SAMPLES / "beside-the-sea.ipuz", tmp_path)
    server = serve(tmp_path)
    page = stop_timer(new_page(expect_errors=True))
    page.goto(server.url + "beside-the-sea.html")
    wait_until_offline_ready(page)
    click_ends(page, PATHS[0])
    pass_seconds(page, 2)
    server.stop()
    page.reload()
    assert struck_off(page) == ["ANCHOR"] and page.inner_text("#time") == "0:02"
    page.click(".back")
    assert "4% done" in page.inner_text(".card") and "Word search" in page.inner_text(".card")


def test_with_no_solution_words_are_known_by_their_letters(play):
    page = play(withhold_solution(SEA, {})).page
    click_ends(page, PATHS[0])
    assert struck_off(page) == ["ANCHOR"] and not page.locator("[data-action=hint]").count()


def test_with_clues_and_no_solution_any_ring_comes_and_goes(play):
    (puzzle,) = gridpress.wordsearch(SAMPLES / "tea-break.csv", clues=True, pick=4, on_note=id)
    page = play(withhold_solution(puzzle, {})).page
    for rings in (1, 0):
        click_ends(page, [(0, 0), (2, 2)], puzzle.width)
        assert page.locator("#found g").count() == rings


def test_a_15x15_and_some_words_fit_a_small_phone(play):
    page = play(*gridpress.wordsearch(final_word=True, seed=1), PHONE).page
    grid, words = (page.locator(each).bounding_box() for each in ("#letters", "#words"))
    assert 330 < grid["width"] <= 360 and words["y"] + words["height"] <= 641
    assert words["height"] > 150


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(play, device, theme):
    page = play(SEA, device, color_scheme=theme, reduced_motion="reduce").page
    click_ends(page, PATHS[0])
    page.click("[data-action=hint]")
    assert axe_violations(page) == []


def test_version_1_progress_opens_whole(play, new_page):
    stored = ROOT / "tests/fixtures/v1"
    page = play(gridpress.read(stored / "wordsearch.json"), page=stop_timer(new_page())).page
    page.set_input_files("#import", stored / "wordsearch-progress.json")
    page.wait_for_selector("#time:has-text('0:4')")
    assert struck_off(page) == ["Mouser\xa0(3)"] and page.inner_text(".hinted") == "S"


def test_short_wide_words_do_not_wrap(play, tmp_path):
    (tmp_path / "farm.txt").write_text("cow\nmoo\nmow\nhen")
    page = play(*gridpress.wordsearch(tmp_path / "farm.txt")).page
    assert page.locator("#words").bounding_box()["height"] < 45


def test_a_solved_word_search_stays_marked_and_locked(play):
    player = play(SEA)
    for path in PATHS:
        click_ends(player.page, path)
    player.page.click("[data-action=pause]")
    player.type("wish you were hare")
    player.page.reload()
    assert player.page.inner_text("#result") == "Not quite"
    player.page.fill("#final-text", "wish you were here")
    player.page.reload()
    player.page.click("#final-text")
    player.press("x", "Backspace", "Backspace")
    assert player.page.inner_text("#result") == "Solved"


def test_a_prizes_rings_are_marked_once_its_solution_is_published(play):
    puzzle = gridpress.read(ROOT / "tests/fixtures/v1/wordsearch.json")
    puzzle = map_clues(puzzle, lambda _, clue: replace(clue, enumeration="3"))
    right, wrong, missed = [(0, 0), (0, 2)], [(0, 0), (2, 0)], [(2, 0), (2, 2)]
    player = play(withhold_solution(puzzle, {}))
    page = player.page
    for path in (right, wrong):
        click_ends(page, path, 3)
    page.fill(".question input", "hi")
    assert page.inner_text("#result") == "Unchecked"
    play(puzzle, page=page)
    assert (page.inner_text("#result"), struck_off(page)) == ("Not quite", ["Mouser\xa0(3)"])
    assert page.locator("#found [data-colour=wrong]").count() == 1
    assert player.notice.startswith("One ring is wrong") and page.input_value("#final-text") == "hi"
    for path in (wrong, missed):
        click_ends(page, path, 3)
    assert (player.status, page.inner_text("#tally")) == ("solved", "2 of 2 found")


def test_a_withheld_final_word_is_not_called_solved(play):
    player = play(withhold_solution(SEA, {}))
    for path in PATHS:
        click_ends(player.page, path)
    assert player.status == "full"
