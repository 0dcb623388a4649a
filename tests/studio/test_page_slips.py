"""Slow uploads, slow saves and odd input, in the studio's page."""

from playwright.sync_api import expect

from tests.studio.test_make_page import LIST, paste
from tests.support.puzzles import spec
from tests.support.studio import downloaded, drop, eventually


def test_a_drop_does_not_end_one_that_is_under_way(studio, new_page):
    page, held = new_page(), []
    page.goto(studio.url)
    page.route("**/api/files?name=*slow*", lambda route: held.append(route))
    drop(page, {f"slow{n}.exolve": spec(f"exolve-title: T{n}") for n in range(9)})
    drop(page, {"quick.exolve": spec("exolve-title: Quick")})
    page.wait_for_timeout(1500)
    page.unroute("**/api/files?name=*slow*")
    expect(page.locator("#file-list li")).to_have_count(10, timeout=20_000)


def test_files_that_were_refused_are_all_counted(shared_studio, new_page):
    page = new_page(expect_errors=True)
    page.goto(shared_studio.url)
    page.route("**/api/files?name=*", lambda route: route.fulfill(status=400, json={"error": "no"}))
    drop(page, {f"{n}.exolve": "" for n in range(8)})
    expect(page.locator("#adding-notes")).to_contain_text("3 more files", timeout=10_000)


def test_rows_pasted_into_a_clued_word_search_keep_their_clues(shared_studio, new_page):
    page = new_page()
    page.goto(shared_studio.url + "#make")
    paste(page, LIST)
    expect(page.get_by_label("Answer 5")).to_be_visible()
    page.get_by_label("Word search").check()
    page.get_by_label("List the clues").check()
    page.get_by_label("Clue 1").fill("It has pincers")
    page.wait_for_timeout(1500)
    paste(page, "gull, bird\ncod, fish\n", '[data-row="0"][data-column="0"]')
    expect(page.get_by_label("Answer 6")).to_have_value("gull")
    assert page.get_by_label("Clue 6").input_value() == "bird"


def test_a_saved_list_has_one_line_for_each_answer(shared_studio, new_page):
    page = new_page()
    page.goto(shared_studio.url + "#make")
    expect(page.locator("#pasted")).to_be_visible()
    drop(page, {"a.csv": 'answer,clue\ncrab,"It walks\nsideways"\npier,Jetty\ncod,A fish\n'})
    page.get_by_label("Answer 2").fill("")
    assert downloaded(page, "Save")[1] == b"crab\tIt walks sideways\ncod\tA fish\n"


def test_a_stray_percent_sign_in_the_address_is_part_of_the_name(shared_studio, new_page):
    page = new_page(expect_errors=True)
    page.goto(shared_studio.url + "#construct/100%")
    expect(page.locator("#notice-text")).to_contain_text("100%", timeout=10_000)


def test_a_fill_that_is_stopped_before_it_starts_does_not_run(editing):
    user, held = editing(".../.../..."), []
    page = user.page
    page.route("**/api/drafts/change", lambda route: held.append(route))
    user.type("c")
    user.keys("Control+Enter", "Escape")
    tasks = []
    page.on("request", lambda request: request.url.endswith("/tasks") and tasks.append(request))
    page.wait_for_timeout(300)
    page.unroute("**/api/drafts/change")
    user.wait_until_saved()
    page.wait_for_timeout(500)
    assert tasks == []


def test_undo_works_with_a_cyrillic_keyboard(editing):
    user = editing(".../.../...")
    keys = {"key": "я", "code": "KeyZ", "ctrlKey": True}
    for target in ("#typing", "#fill-tab"):
        user.type("c")
        user.wait_until_saved()
        user.page.dispatch_event(target, "keydown", keys)
        eventually(user.grid, ".../.../...", seconds=10)
