"""The controls, on the ring of CAT, WIN, COW and TON, whose cells are numbered 0 to 8."""

import gridpress
from tests.support.browser import PHONE
from tests.support.player import pass_seconds, stop_timer
from tests.support.puzzles import CLUES, SAMPLES, ring


def test_solving_by_keyboard(play):
    player = play(ring())
    player.type("cat")
    player.press("Tab")
    assert player.word == [6, 7, 8]
    player.type("wig")
    player.press("Home", "Enter")
    assert (player.at, player.word) == (6, [0, 3, 6])
    player.press("ArrowUp", "o", "Shift+Tab", "End", " ", "ArrowUp", "o")
    assert (player.status, player.letters) == ("wrong", "CATO-OWIG")
    assert "something is not right" in player.notice
    player.press("Backspace", "n")
    assert player.status == "solved"


def test_solving_by_touch(play):
    player = play(ring(), PHONE)
    player.tap_keys(*"CAX", "Backspace", "T")
    player.cell(2).tap()
    assert player.word == [2, 5, 8]
    player.tap_keys(*"TON")
    player.page.tap("[data-action='step -1']")
    player.tap_keys(*"OW")
    player.page.tap(".toolbar [data-action=clues]")
    player.page.tap(".clue:has-text('Come first')")
    player.tap_keys("I")
    assert player.status == "solved"


def test_check_reveal_and_clear_by_cell_word_and_puzzle(play, device):
    player = play(ring(), device)
    player.type("cxy")
    player.choose("check", "Letter")
    assert player.indexes("[data-marks~=wrong]") == [2]
    player.choose("check", "Word")
    assert (player.indexes("[data-marks~=wrong]"), player.notice) == (
        [1, 2],
        "2 squares are wrong.",
    )
    player.choose("reveal", "Letter")
    assert player.letters == "CXT------"
    player.choose("clear", "Word")
    assert player.letters == "---------"
    player.choose("reveal", "Puzzle")
    assert (player.letters, player.status) == ("CATO-OWIN", "solved")
    assert "with a little help" in player.notice
    player.choose("clear", "Puzzle")
    assert (player.letters, player.status) == ("---------", "open")


def test_autocheck_pencil_undo_and_redo(play, device):
    player = play(ring(), device)
    player.choose("check", "Check as I type")
    player.type("x")
    player.page.click("[data-action='toggle pencil']:visible")
    player.type("a")
    assert player.indexes("[data-marks~=wrong]") == [0]
    assert player.indexes("[data-marks~=pencil]") == [1]
    player.page.click("[data-action=undo]")
    assert player.letters == "X--------"
    player.press("Control+y")
    assert player.letters == "XA-------"


def test_undo_and_redo_work_with_a_cyrillic_keyboard(play):
    player = play(ring())
    player.type("c")
    for key, code, letters in (("я", "KeyZ", "---------"), ("н", "KeyY", "C--------")):
        event = {"key": key, "code": code, "ctrlKey": True}
        player.page.dispatch_event("#typing", "keydown", event)
        assert player.letters == letters


def test_rebus_entry(play):
    player = play(ring())
    player.press("Insert", *"cat", "Enter")
    assert player.letters.startswith("CAT-") and player.at == 1
    player = play(ring(), PHONE)
    player.page.tap("[data-action=rebus]:visible")
    player.tap_keys(*"DOG")
    player.page.tap("[data-action=rebus]:visible")
    assert player.cell(0).locator(".letter").text_content() == "DOG"


def test_skipping_filled_squares_is_a_setting(play):
    player = play(ring())
    player.press("ArrowRight", "a", "Home")
    player.choose("more", "Skip filled squares")
    player.type("ct")
    assert player.letters == "CAT------"


def test_what_is_highlighted_and_what_dims(play):
    player = play(ring(clues=CLUES.replace("Mouser", "Fan of 2 Down")))
    assert player.page.locator(".clue.crossing .words").all_inner_texts() == ["Milk giver\xa0(3)"]
    assert "Heavy weight" in player.page.inner_text(".clue.mentioned")
    assert player.indexes(".mentioned") == [2, 5, 8]
    player.type("cat")
    assert "Fan of" in player.page.inner_text(".clue.filled")


def test_the_current_clue_stays_in_view(play):
    player = play(gridpress.read(SAMPLES / "pushing-ahead.puz"))
    player.press("Shift+Tab")
    player.page.wait_for_function(
        """() => {
            const row = document.querySelector(".clue.current");
            const box = row.getBoundingClientRect();
            return row.contains(document.elementFromPoint(box.x + 60, box.y + box.height / 2));
        }"""
    )
    assert player.page.inner_text(".clue.current .words") in player.clue


def test_the_timer_stops_while_the_page_is_hidden(play, new_page):
    page = play(ring(), page=stop_timer(new_page())).page
    pass_seconds(page, 65)
    page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    pass_seconds(page, 600)
    assert page.inner_text("#time") == "1:05"


def test_a_dead_key_and_an_input_method(play):
    def compose(player, steps, result):
        session = player.page.context.new_cdp_session(player.page)
        for text in steps:
            ends = {"selectionStart": len(text), "selectionEnd": len(text)}
            session.send("Input.imeSetComposition", {"text": text, **ends})
        session.send("Input.insertText", {"text": result})
        return player.letters

    french = ring("exolve-language: fr Latin", grid="ÉTÉ\nO.O\nWIN")
    assert compose(play(french), ["´"], "é") == "É--------"
    japanese = ring("exolve-language: ja Hiragana", grid="さかな\nく.す\nらいび")
    assert compose(play(japanese), ["s", "さ", "さk", "さか"], "さか") == "さか-------"


def test_a_screen_reader_hears_the_clue_once_and_escape_leaves_the_grid(play):
    player = play(ring())
    assert player.page.text_content("#speech").startswith("1 Across: Mouser")
    player.press("c", "ArrowLeft")
    assert player.page.text_content("#speech") == "1 of 3, C"
    player.press("Escape")
    assert player.page.evaluate("document.activeElement.title") == "More"
