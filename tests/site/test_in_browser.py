from pathlib import Path

from tests.support.player import Player, wait_until_offline_ready
from tests.support.puzzles import spec

WIDE = spec("exolve-title: Wide", grid="WIDE", width=4, clues="")
PUZZLES = {"old.exolve": spec("exolve-title: Old"), "new.exolve": spec("exolve-title: Café")}


def test_the_index_searches_filters_and_picks_an_unplayed_puzzle(build, new_page):
    build(PUZZLES | {"more/wide.exolve": WIDE})
    player = Player(new_page(), Path("public/old.html").resolve().as_uri())
    page = player.page
    player.type("ca")
    page.click(".back")

    def shown():
        return sorted(page.locator(".card h2").all_inner_texts())

    assert "25% done" in page.inner_text(".card:has-text('Old')")
    page.fill("[name=search]", "cafe")
    assert shown() == ["Café"]
    page.fill("[name=search]", "")
    for name, value, title in (
        ("collection", "more", "Wide"),
        ("size", "4×1", "Wide"),
        ("stage", "started", "Old"),
    ):
        page.select_option(f"select[name={name}]", value)
        assert shown() == [title]
        page.select_option(f"select[name={name}]", "")
    page.click("text=New puzzle")
    page.click("#new >> text=3×3")
    page.wait_for_url("**/new.html")


def test_an_update_is_offered_fetches_only_changes_and_keeps_progress(build, serve, new_page):
    build(PUZZLES)
    server = serve("public")
    player = Player(new_page(), server.url + "old.html")
    page = player.page
    wait_until_offline_ready(page)
    player.type("ca")
    build({"old.exolve": PUZZLES["old.exolve"].replace("Mouser", "Tom")})
    server.requests.clear()
    page.reload()
    page.wait_for_selector("#update:visible")
    assert "Mouser" in player.clue
    # The index has each puzzle's signature, which samples its clues.
    assert set(server.requests) == {"/sw.js", "/old.html", "/index.html"}
    with page.expect_navigation():
        page.click("[data-action=update]")
    assert "Tom" in player.clue and player.letters == "CA-------"


def test_past_the_stated_size_a_button_saves_the_rest(build, serve, new_page):
    dates = "".join(
        f"[puzzles.'{n}.exolve']\ndate = 2024-01-0{d}\n" for n, d in (("old", 1), ("new", 2))
    )
    build(PUZZLES)
    size = Path("public/new.html").stat().st_size * 1.5 / 1e6
    build({"gridpress.toml": f"offline_megabytes = {size}\n{dates}"})
    server, page = serve("public"), new_page()
    page.goto(server.url)
    page.wait_for_selector("text=One older puzzle needs a connection")
    assert "/new.html" in server.requests and "/old.html" not in server.requests
    page.click("[data-action=save]")
    page.wait_for_selector("text=Every puzzle here plays offline")
    server.stop()
    assert "Mouser" in Player(page, server.url + "old.html").clue


def test_two_sites_on_one_origin_leave_each_other_alone(build, serve, new_page):
    build(PUZZLES, out="www/one")
    build({"gridpress.toml": "name = 'Two'"}, out="www/two")
    server, page = serve("www"), new_page()
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    for name, letter in (("one", "x"), ("two", "y")):
        Player(page, f"{server.url}{name}/old.html").type(letter)
        wait_until_offline_ready(page)
    server.stop()
    letters = [Player(page, f"{server.url}{name}/old.html").letters for name in ("one", "two")]
    assert letters == ["X--------", "Y--------"]
    assert all(url.startswith(server.url) for url in asked)


def test_the_embed_snippet_and_the_print_stylesheet(build, serve, new_page):
    build(PUZZLES)
    player = Player(new_page(), serve("public").url + "old.html")
    page = player.page
    player.choose("more", "Embed")
    assert f'<iframe src="{page.url}"' in page.input_value("#embed textarea")
    player.press("Escape")
    page.emulate_media(media="print")
    assert [page.is_visible(each) for each in (".toolbar", "#grid", "#lists")] == [
        False,
        True,
        True,
    ]
