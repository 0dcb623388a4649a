"""No work is lost to a reload, a dead server, a second tab or another program."""

from playwright.sync_api import expect

import gridpress
from gridpress.storage.drafts import draft_bytes
from tests.support.drafts import draft, drawn
from tests.support.studio import Constructor, eventually, press


def saved(studio, name):
    return drawn(gridpress.read(studio.folder / name, on_note=str))


def test_a_reload_keeps_the_work_and_its_history(editing):
    user = editing(".../.../...")
    user.type("cat")
    user.page.reload()
    expect(user.page.locator("#typing")).to_be_focused()
    user.expect_grid("CAT/.../...")
    user.keys("Control+z")
    user.expect_grid("CA./.../...")


def test_what_is_typed_after_the_server_is_killed_is_saved_by_the_next(start_studio, new_page):
    first = start_studio()
    user = Constructor(new_page(expect_errors=True)).start(first, ".../.../...")
    user.type("c")
    user.wait_until_saved()
    first.kill()
    user.type("at")
    expect(user.page.locator("#trouble")).to_contain_text("keeps your last 2 changes")
    name, second = user.name, start_studio(first.port)
    assert saved(second, name) == "C../.../..."
    user.page.goto(second.url)
    eventually(lambda: saved(second, name), "CAT/.../...")


def test_a_second_tab_is_followed(editing):
    one = editing(".../.../...")
    other = Constructor(one.page.context.new_page())
    other.page.goto(one.page.url)
    expect(other.page.locator("#typing")).to_be_focused()
    other.type("dog")
    one.expect_grid("DOG/.../...")
    expect(one.page.locator("#notice")).to_contain_text("another tab")


def test_changes_that_cross_an_outside_edit_are_asked_about(editing, shared_studio):
    user = editing(".../.../...", expect_errors=True)
    user.page.context.set_offline(True)
    user.type("cat")
    expect(user.page.locator("#trouble")).to_contain_text("3 changes")
    (shared_studio.folder / user.name).write_bytes(draft_bytes(draft(".../.../DOG")))
    user.page.context.set_offline(False)
    press(user.page, "Add mine to it")
    eventually(lambda: saved(shared_studio, user.name), "CAT/.../DOG")


def test_a_spoilt_file_is_left_and_the_work_is_saved_as_a_copy(editing, shared_studio):
    user = editing("CAT/.../...", expect_errors=True)
    path = shared_studio.folder / user.name
    path.write_text("{")
    user.type("b")
    expect(user.page.locator("#trouble")).to_contain_text(user.name)
    with user.page.expect_navigation():
        user.page.locator("#trouble").get_by_role("button", name="Save a copy").click()
    eventually(lambda: saved(shared_studio, user.name), "BAT/.../...")
    assert path.read_text("utf-8") == "{"


def test_two_tabs_both_keep_what_they_could_not_save(editing, shared_studio):
    one = editing(".../.../...", expect_errors=True)
    context, url, name = one.page.context, one.page.url, one.name
    other = Constructor(context.new_page())
    other.page.goto(url)
    expect(other.page.locator("#typing")).to_be_focused()
    context.set_offline(True)
    one.type("cat")
    other.cell(2, 0).click()
    other.type("dog")
    for each in (one, other):
        expect(each.page.locator("#trouble")).to_contain_text("3 changes")
        each.page.close()
    context.set_offline(False)
    context.new_page().goto(url)
    eventually(lambda: saved(shared_studio, name), "CAT/.../DOG")
