"""Make from words, in a browser, from an empty folder to downloaded files."""

import pytest
from playwright.sync_api import expect

import gridpress
from tests.support.browser import DESKTOP, PHONE
from tests.support.pdfs import Printed
from tests.support.player import axe_violations
from tests.support.puzzles import spec
from tests.support.studio import downloaded, drop, press

LIST = """crab - It walks sideways
rock pool - Left by the tide
pier - You walk over the water on it
sandcastle - Built with a bucket
parasol - It gives shade
"""


def paste(page, text, field="#pasted"):
    page.locator(field).evaluate(
        """(field, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


def test_three_actions_make_a_worksheet_and_a_correction_reaches_it(studio, new_page):
    page = new_page()
    page.goto(studio.url)
    page.get_by_role("link", name="Make from words").click()
    paste(page, LIST)
    name, data = downloaded(page, "Worksheet")
    assert (name, Printed(data).has("It walks sideways")) == ("crossword.pdf", True)
    assert axe_violations(page) == []

    expect(page.get_by_label("Answer 2")).to_have_value("rock pool")
    page.get_by_label("Clue 1").fill("It has <b> pincers")
    assert Printed(downloaded(page, "Worksheet")[1]).has("It has <b> pincers")
    assert downloaded(page, "Key")[0] == "crossword-key.pdf"
    page.get_by_label("Versions in the class set").fill("3")
    assert Printed(downloaded(page, "Class set of")[1]).text.count("Leftbythetide") >= 3

    sheet = Printed(downloaded(page, "Worksheet")[1]).text
    page.reload()
    assert Printed(downloaded(page, "Worksheet")[1]).text == sheet
    expect(page.get_by_label("Clue 1")).to_have_value("It has <b> pincers")
    press(page, "Edit")
    expect(page.locator("#tally")).to_contain_text("5 clued")


def test_a_list_with_no_clues_is_a_word_search_and_another_differs(shared_studio, new_page):
    page = new_page()
    page.goto(shared_studio.url + "#make")
    expect(page.locator("#pasted")).to_be_visible()
    drop(page, {"farm.txt": "goat\nsheep\ntractor\nbarn\nmeadow\n"})
    expect(page.get_by_label("Word search")).to_be_checked()
    first = Printed(downloaded(page, "Worksheet")[1])
    press(page, "Another")
    second = Printed(downloaded(page, "Worksheet")[1])
    assert first.has("TRACTOR")
    assert second.has("TRACTOR")
    assert first.text != second.text
    page.get_by_label("Size").fill("enormous")
    expect(page.locator("#made-notes .error")).to_contain_text("size")
    expect(page.get_by_role("button", name="Worksheet")).to_be_disabled()


def test_a_table_is_added_to_saved_and_brought_back(shared_studio, new_page):
    page = new_page()
    page.goto(shared_studio.url + "#make")
    page.get_by_label("Title").fill("Seaside")
    paste(page, LIST)
    expect(page.locator("#word-count")).to_have_text("5 rows")
    paste(page, "gull\tChip thief\nwave\tIt breaks - or you do it", "[aria-label='Answer 5']")
    expect(page.get_by_label("Clue 7")).to_have_value("It breaks - or you do it")
    expect(page.get_by_label("Title")).to_have_value("Seaside")
    name, data = downloaded(page, "Save")
    press(page, "Start again")
    expect(page.locator("#pasted")).to_have_value("")
    press(page, "Bring back the last list")
    expect(page.locator("#word-count")).to_have_text("7 rows")
    press(page, "Start again")
    drop(page, {name: data.decode()})
    expect(page.get_by_label("Clue 7")).to_have_value("It breaks - or you do it")


def test_a_codeword_has_its_letters_given(shared_studio):
    made = shared_studio.run(
        "Make", kind="codeword", rows=[], options={"starters": "3", "size": "11x11"}
    )
    puzzle = gridpress.read(made["result"]["document"].encode())
    given = {cell.solution for row in puzzle.grid for cell in row if cell.given}
    assert (puzzle.kind, len(given)) == ("codeword", 3)


def test_a_sheet_that_is_no_longer_kept_is_made_again(shared_studio, new_page):
    page = new_page(expect_errors=True)
    page.goto(shared_studio.url + "#make")
    paste(page, LIST)
    expect(page.locator("#sheet img")).to_be_visible()
    for _ in range(15):
        shared_studio.run("Convert", subject={"document": spec()}, to="json")
    assert Printed(downloaded(page, "Worksheet")[1]).has("It walks sideways")


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "dark"), (PHONE, "light")])
def test_every_view_fits_and_passes_axe(shared_studio, new_page, device, scheme):
    page = new_page(device, color_scheme=scheme)
    page.goto(shared_studio.url + "#make")

    def check():
        assert axe_violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]

    press(page, "Use the built-in words")
    expect(page.locator("#sheet img")).to_be_visible()
    check()
    press(page, "Play or convert")
    expect(page.locator("iframe")).to_be_visible()
    page.get_by_role("tab", name="Grid and clues").click()
    expect(page.locator("#verdict")).to_contain_text("loses nothing")
    check()
    press(page, "Edit")
    expect(page.locator("#present li")).to_be_visible()
    for name in ("Fill", "Clues", "Check", "Details"):
        page.get_by_role("tab", name=name).click()
        check()
    press(page, "All drafts")
    expect(page.locator("#drafts li").first).to_be_visible()
    press(page, "Word lists")
    expect(page.locator("#usable")).to_contain_text("to fill from")
    check()
