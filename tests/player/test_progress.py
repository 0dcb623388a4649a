import pytest

import gridpress
from tests.support.player import FULL_STORAGE, Player, stop_timer
from tests.support.puzzles import CLUES, ROOT, ring

BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"


def test_letters_and_notes_survive_a_corrected_clue(play):
    player = play(ring())
    player.type("ca")
    player.choose("more", "Notes")
    player.page.fill("#notes textarea", "Feline?")
    player = play(ring(clues=CLUES.replace("Mouser", "Tom")), page=player.page)
    assert (player.letters, player.page.input_value("#notes textarea")) == ("CA-------", "Feline?")
    assert "Tom" in player.clue


def test_two_tabs_share_their_work(new_page, serve, tmp_path):
    gridpress.write(ring(), tmp_path / "ring.json")
    gridpress.build_site(tmp_path / "ring.json", tmp_path / "site")
    context, url = new_page().context, serve(tmp_path).url + "site/ring.html"
    left, right = Player(context.new_page(), url), Player(context.new_page(), url)
    left.type("cat")
    right.page.wait_for_selector(".clue.filled")
    right.press("Tab", *"win")
    left.page.wait_for_selector(".clue.filled:has-text('Come first')")
    assert left.letters == right.letters == "CAT---WIN"


@pytest.mark.parametrize("fault", [FULL_STORAGE, BLOCKED], ids=["full", "blocked"])
def test_when_storage_fails_play_goes_on_and_can_be_exported(play, new_page, fault):
    page = new_page()
    page.add_init_script(fault)
    player = play(ring(), page=page)
    player.type("cat")
    assert page.is_visible("#unsaved")
    with page.expect_download() as download:
        player.choose("more", "Export progress")
    elsewhere = play(ring())
    elsewhere.page.set_input_files("#import", download.value.path())
    elsewhere.page.wait_for_selector("text=Imported")
    assert elsewhere.letters == "CAT------"


def test_version_1_progress_opens_whole(play, new_page):
    player = play(ring("exolve-id: ring"), page=stop_timer(new_page()))
    player.page.set_input_files("#import", ROOT / "tests/fixtures/v1/progress.json")
    player.page.wait_for_selector("#time:has-text('1:1')")
    assert (player.letters, player.indexes("[data-marks~=pencil]")) == ("CA------NG", [1])
    assert player.page.input_value("#notes textarea") == "Feline?"
