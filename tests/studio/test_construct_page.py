"""The editor, in a browser."""

from playwright.sync_api import expect

import gridpress
from tests.support.drafts import drawn, texts
from tests.support.puzzles import spec
from tests.support.studio import Constructor, choose_files, downloaded, press


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_crossword_is_built_clued_and_downloaded_by_keyboard_alone(studio, new_page):
    page = new_page()
    user = Constructor(page)
    page.goto(studio.url)
    tab_to(page, "[data-view=construct]")
    user.keys("Enter")
    expect(page.get_by_label("Width")).to_be_visible()
    tab_to(page, "[name=width]")
    user.type("5")
    user.keys("Tab", "5", "Enter")
    expect(page.locator("#typing")).to_be_focused()
    user.type(".")
    user.keys("ArrowDown", "ArrowDown", ",")
    expect(page.get_by_label("An answer of your own")).to_be_focused()
    user.type("a rose\n")
    expect(page.locator("#carrying")).to_be_visible()
    user.keys("Enter")
    expect(page.locator("#carrying")).to_be_hidden()
    user.expect_grid("#..../...../AROSE/...../....#")

    user.keys("Control+Enter")
    expect(page.locator("#proposal")).to_contain_text("9 new words")
    filled = user.grid()
    user.keys("Enter", ";")
    expect(page.get_by_label("Clue", exact=True)).to_be_focused()
    for number in range(10):
        user.type(f"Clue number {number}\n")
    expect(page.locator("#clued")).to_have_text("10 of 10 clued")

    tab_to(page, "[data-action=download]")
    user.keys("Enter")
    expect(page.locator("#verdict")).to_contain_text(".pdf")
    tab_to(page, ".saving [name=to]")
    user.type("ipuz")
    expect(page.locator("#verdict")).to_contain_text(".ipuz")
    with page.expect_download() as caught:
        user.keys("Tab", "Enter")
    data = caught.value.path().read_bytes()
    puzzle = gridpress.read(data)
    assert drawn(puzzle) == filled
    assert "." not in filled
    assert sorted(texts(puzzle).values()) == [f"Clue number {n}" for n in range(10)]
    assert b"pencilled" not in data


def test_the_tools_draw_and_every_step_is_undone(editing):
    user = editing("...../...../...../...../.....")
    page = user.page
    press(page, "Blocks")
    user.cell(0, 0).click()
    user.expect_grid("#..../...../...../...../....#")
    page.get_by_label("Symmetry").select_option("none")
    press(page, "Bars")
    user.cell(2, 2).click(position={"x": 55, "y": 30})
    expect(user.cell(2, 2).locator(".bar.right")).to_be_attached()
    press(page, "Letters")
    user.cell(1, 1).click()
    user.keys("Shift+ArrowRight", "@", "Escape", "+")
    expect(page.locator("#typing.rebus")).to_be_visible()
    user.type("sun\n")
    user.expect_grid("#..../..SUN../...../...../....#")
    expect(page.locator("#grid .circle")).to_have_count(2)
    user.keys(*["Control+z"] * 4)
    user.expect_grid("...../...../...../...../.....")
    expect(page.locator("#grid :is(.circle, .bar)")).to_have_count(0)
    user.keys("Control+y")
    user.expect_grid("#..../...../...../...../....#")


def test_fast_typing_waits_for_its_blocks(editing):
    user = editing("......./......./.......")
    user.type("cat.dog")
    user.expect_grid("CAT#DOG/......./...#...")
    user.cell(2, 0).click()
    user.type("pig.hen")
    user.expect_grid("CAT#DOG/......./PIG#HEN")
    user.cell(0, 0).click()
    user.type("batcow")
    user.cell(1, 0).click()
    user.type("+sun\nकिता.;Feline pet")
    user.expect_grid("BAT#COW/SUNकिता#.../PIG#HEN")
    expect(user.page.locator("#clue-list")).to_contain_text("Feline pet")


def test_a_link_is_saved_when_the_grid_is_clicked(editing):
    user = editing("CAT/O#O/WIN")
    user.tab("Clues")
    user.page.get_by_label("Goes on in").fill("3a")
    user.cell(1, 2).click()
    expect(user.page.locator("#clue-list .word").first).to_have_text("CAT WIN")


def test_an_answer_moves_with_its_clue(editing):
    user = editing("CAT#./...../.#...")
    user.keys(";")
    user.type("Mouser")
    user.keys("Escape", "=")
    expect(user.page.locator("#carrying")).to_be_visible()
    user.cell(2, 2).click()
    user.expect_grid("...#./...../.#CAT")
    expect(user.page.locator("#clue-list li", has_text="Mouser")).to_contain_text("CAT")


def test_a_finding_leads_to_an_impossible_entry(editing):
    user = editing(".../.#./.QZ")
    expect(user.cell(2, 0)).to_contain_class("impossible")
    user.tab("Check")
    finding = user.page.locator("#findings li", has_text="no word fits")
    finding.get_by_role("button", name="3 Across").click()
    expect(user.cell(2, 0)).to_contain_class("current")


def test_a_fill_is_watched_stopped_and_rejected(editing):
    user = editing("/".join(["." * 7] * 7))
    page, empty = user.page, user.grid()
    press(page, "Fill")
    expect(page.locator(".on-trial").first).to_be_visible()
    press(page, "Stop")
    expect(page.locator("#proposal")).to_contain_text("Stopped")
    press(page, "Reject")
    user.expect_grid(empty)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_list_is_added_and_its_words_are_chosen_banned_and_rescored(studio, new_page):
    user = Constructor(new_page()).start(studio, "C.T/O#O/WIN")
    page, words = user.page, user.page.locator("#candidates .word")
    press(page, "Word lists")
    data = b"cat;50\ncut;60\ncot;20\ncit;10\n"
    choose_files(
        page, "Add a list", {"name": "mine.dict", "mimeType": "text/plain", "buffer": data}
    )
    expect(page.get_by_label("lists/mine.dict")).to_be_checked()
    page.get_by_label("The built-in English words").uncheck()
    page.get_by_label("Least score").fill("15")
    press(page, "Done")
    expect(words).to_have_text(["CUT", "CAT", "COT"])
    page.get_by_role("button", name="Ban CUT").click()
    expect(words).to_have_text(["CAT", "COT"])
    page.get_by_label("Score of COT").fill("90")
    user.keys("Enter")
    expect(words).to_have_text(["COT", "CAT"])
    page.reload()
    expect(words).to_have_text(["COT", "CAT"])
    press(page, "Word lists")
    page.get_by_text("2 words that you banned or rescored").click()
    press(page, "Forget CUT")
    press(page, "Done")
    expect(words).to_have_text(["COT", "CUT", "CAT"])
    words.nth(1).click()
    user.wait_until_saved()
    user.expect_grid("CUT/O#O/WIN")


def test_an_opened_file_is_left_as_it_was(shared_studio, new_page):
    original = shared_studio.folder / "original.json"
    gridpress.write(gridpress.read(spec("exolve-title: Original").encode()), original)
    before, user = original.read_bytes(), Constructor(new_page())
    user.page.goto(shared_studio.url + "#convert/original.json")
    expect(user.page.locator(".shown h2")).to_have_text("Original")
    press(user.page, "Edit")
    expect(user.page.locator("#typing")).to_be_focused()
    user.type("b")
    user.wait_until_saved()
    assert drawn(gridpress.read(shared_studio.folder / user.name)) == "BAT/O#O/WIN"
    assert original.read_bytes() == before
    press(user.page, "Download")
    expect(user.page.locator("#losses")).to_contain_text("written for another answer")
    assert downloaded(user.page, "Download")[0] == "original.pdf"
