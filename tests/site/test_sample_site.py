import gridpress
from tests.support.player import Player, wait_until_offline_ready
from tests.support.puzzles import SAMPLES


def test_a_puzzle_never_opened_is_solved_offline_and_keeps_its_letters(tmp_path, serve, new_page):
    assert gridpress.build_site(SAMPLES, tmp_path / "under" / "here").ok
    server, page = serve(tmp_path), new_page()
    page.goto(f"{server.url}under/here/")
    wait_until_offline_ready(page)
    server.stop()
    page.context.set_offline(True)

    page.reload()
    page.click("text=First Light")
    player = Player(page, page.url)
    player.solve(gridpress.read(SAMPLES / "first-light.puz"))
    letters = player.letters
    assert player.notice.startswith("Solved in")

    page.reload()
    assert (player.letters, player.status) == (letters, "solved")
    page.click(".back")
    assert "Solved" in page.inner_text(".card:has-text('First Light')")
