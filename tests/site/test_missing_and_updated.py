"""Addresses that lead nowhere, updates in several tabs, and embeds."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.site.support import broken, puzzle, text
from tests.support.player import Player, axe_violations, wait_until_offline_ready
from tests.support.puzzles import ROOT

PUZZLES = {"dog.exolve": puzzle("dog"), "2027/sun.exolve": puzzle("sun")}


def take_the_update(page):
    page.wait_for_selector("#update:visible")
    with page.expect_navigation():
        page.click("[data-action=update]")


@pytest.mark.parametrize("path", ["gone.html", "a/b/c/d/gone", "2027/old/"])
def test_a_hosts_404_leads_to_the_index_from_any_depth_of_any_sub_path(
    build, serve, new_page, path
):
    build(PUZZLES, out="www/my/site")
    top, page = serve("www").url + "my/site/", new_page(expect_errors=True)
    # As a static host answers, under a policy that bans inline script.
    page.route(
        top + path,
        lambda route: route.fulfill(
            status=404,
            path="www/my/site/404.html",
            headers={"Content-Security-Policy": "script-src 'self'", "Content-Type": "text/html"},
        ),
    )
    page.goto(top + path)
    assert page.inner_text("h1") == "Page not found" and not axe_violations(page)
    page.click("text=All puzzles")
    assert page.url == top + "index.html"


def test_without_script_the_404_links_to_where_the_site_is_published(build):
    build(PUZZLES | {"gridpress.toml": 'base_url = "https://example.org/w"\nname = "<b>"'})
    assert 'href="https://example.org/w/index.html"' in text("404.html")
    assert "<b>" not in text("404.html")


def test_serve_answers_with_the_404(build, new_page):
    build(PUZZLES)
    command = [sys.executable, "-m", "gridpress", "serve", "public", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = new_page(expect_errors=True)
            assert page.goto(server.stdout.readline().strip() + "no/such.html").status == 404
            assert page.inner_text("h1") == "Page not found"
        finally:
            server.terminate()


def test_a_removed_puzzle_gives_the_404_on_reload_and_offline(build, serve, new_page):
    build(PUZZLES, out="www/site")
    server, page = serve("www"), new_page(expect_errors=True)
    page.goto(server.url + "site/2027/sun.html")
    wait_until_offline_ready(page)
    Path("puzzles/2027/sun.exolve").unlink()
    build({}, out="www/site")
    page.reload()
    take_the_update(page)
    assert page.inner_text("h1") == "Page not found"
    server.stop()
    for path in ("2027/sun.html", "x/y/z", "100%.html"):
        assert page.goto(f"{server.url}site/{path}").status == 404
        assert page.inner_text("h1") == "Page not found"
    page.click("text=All puzzles")
    assert page.inner_text("#count") == "1 puzzle"
    assert page.goto(server.url + "site/dog.pdf").status == 503
    assert "You are offline" in page.inner_text("main")


def test_the_worker_lets_other_files_through(build, serve, new_page):
    build(PUZZLES)
    Path("public/about").mkdir()
    Path("public/about/index.html").write_text("<link rel=icon href=data:,><p>Mine")
    server, page = serve("public"), new_page()
    page.goto(server.url)
    wait_until_offline_ready(page)
    page.goto(server.url + "about")
    assert page.inner_text("p") == "Mine"


def test_when_one_tab_takes_an_update_the_other_keeps_its_offer(build, serve, new_page):
    build(PUZZLES)
    server, first = serve("public"), new_page()
    player = Player(first, server.url + "dog.html")
    wait_until_offline_ready(first)
    assert not first.is_visible("#update")
    player.type("do")
    build({"dog.exolve": PUZZLES["dog.exolve"].replace("Clue of", "Hint for")})
    second = first.context.new_page()
    second.goto(server.url + "index.html")
    take_the_update(second)
    first.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            while (registration.waiting || registration.active.state !== "activated")
                await new Promise((go) => setTimeout(go, 20));
        }"""
    )
    assert "Clue of" in player.clue and not second.is_visible("#update")
    take_the_update(first)
    assert "Hint for" in player.clue and player.letters == "DO-------"
    assert not first.is_visible("#update")


def test_a_last_good_page_of_another_look_plays_offline(build, serve, new_page):
    build(PUZZLES)
    changes = {"dog.exolve": broken(puzzle("dog")), "gridpress.toml": "[colours]\naccent = 'teal'"}
    build(changes, exit_code=1)
    server, page = serve("public"), new_page()
    page.goto(server.url)
    wait_until_offline_ready(page)
    server.stop()
    assert "Clue of dog" in Player(page, server.url + "dog.html").clue


def test_an_edited_index_does_not_stop_the_puzzles_playing_offline(build, serve, new_page):
    build(PUZZLES)
    Path("public/index.html").write_text(text("index.html") + "<!-- mine -->", "utf-8")
    build({"bed.exolve": puzzle("bed")}, exit_code=1)
    server, page = serve("public"), new_page()
    page.goto(server.url + "dog.html")
    wait_until_offline_ready(page)
    server.stop()
    assert "Clue of bed" in Player(page, server.url + "bed.html").clue


def test_a_solver_who_has_the_first_releases_site_is_offered_the_new_one(build, serve, new_page):
    with zipfile.ZipFile(ROOT / "tests/fixtures/v1/site.zip") as archive:
        archive.extractall()
    server, page = serve("public"), new_page()
    player = Player(page, server.url + "ring.html")
    wait_until_offline_ready(page)
    player.type("ca")
    build({})
    page.reload()
    take_the_update(page)
    server.stop()
    player = Player(page, server.url + "ring.html")
    assert page.get_attribute("meta[name=build]", "content") in text("ring.html")
    assert player.letters == "CA-------"


def test_an_embed_fetches_only_itself(build, serve, new_page):
    build(PUZZLES, out="www/site")
    Path("www/blog.html").write_text(
        '<link rel=icon href=data:,><iframe src="site/dog.html" width=700 height=700></iframe>'
    )
    server, page = serve("www"), new_page()
    page.goto(server.url + "blog.html", wait_until="networkidle")
    assert page.frame_locator("iframe").locator(".cell").count() == 9
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert not {"/site/sw.js", "/site/2027/sun.html"} & set(server.requests)
