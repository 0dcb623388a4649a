"""new.html, in a browser."""

import datetime
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gridpress
from tests.endless.banks import bank_text, settings
from tests.support.browser import DESKTOP, PHONE
from tests.support.endless import answers_in, made_by
from tests.support.pdfs import Printed
from tests.support.player import axe_violations, wait_until_offline_ready
from tests.support.puzzles import ROOT

CLUES = "[...document.querySelectorAll('.play .clue .words')].map((each) => each.textContent)"


def opened(page, url=None):
    if url:
        page.goto(url)
    page.wait_for_selector(".play .cell")
    return page


def clues(page):
    return [text.partition("\xa0(")[0] for text in page.evaluate(CLUES)]


def letters(page):
    return "".join(page.locator("#grid .letter").all_text_contents())


def own_site(folder, **bank):
    (folder / "in/clues").mkdir(parents=True, exist_ok=True)
    (folder / "in/gridpress.toml").write_text(settings())
    (folder / "in/clues/bank.csv").write_text(bank_text(**bank), "utf-8")
    assert gridpress.build_site([folder / "in"], folder / "site").ok
    return folder / "site"


def test_a_puzzle_is_made_and_solved_with_the_server_stopped(starter_site, serve, new_page):
    server, page = serve(starter_site), new_page(expect_errors=True)
    page.goto(server.url)
    wait_until_offline_ready(page)
    server.stop()
    with page.expect_worker():
        page.get_by_role("link", name="9×9").click()
    (seed,) = re.findall(r"new\.html#9x9-(\w+)$", opened(page).url)
    (made,) = made_by(starter_site, "9x9", [seed])
    assert clues(page) == [text for text, _ in made["clues"]]
    for cell, letter in enumerate(letter for row in made["rows"] for letter in row):
        if letter:
            page.locator(f'[data-cell="{cell}"]').click()
            page.keyboard.type(letter)
    expect(page.locator("#notice")).to_contain_text("Solved in")
    page.locator("#notice").get_by_role("button", name="Next puzzle").click()
    page.wait_for_url(re.compile(f"#9x9-(?!{seed})"))
    assert letters(opened(page)) == ""


def test_a_begun_puzzle_outlasts_a_new_bank_and_goes_with_an_export(tmp_path, serve, new_page):
    url = serve(own_site(tmp_path, clue="<b>Old</b> & {number}")).url + "new.html"
    page = opened(new_page(service_workers="block"), f"{url}#5x5-kept")
    before = clues(page)
    assert before[0].startswith("<b>Old</b> & ")
    page.keyboard.type("ae")
    own_site(tmp_path, clue="New {number}", letters="IOLN")
    page.goto(url)
    page.locator("#begun").get_by_role("link", name="Crossword, 5×5").click()
    assert (clues(opened(page)), letters(page)) == (before, "AE")
    page.get_by_role("button", name="More").click()
    with page.expect_download() as caught:
        page.get_by_role("button", name="Export progress").click()

    other = opened(new_page(), f"{url}#5x5-other")
    assert clues(other)[0].startswith("New ")
    other.locator("#import").set_input_files(caught.value.path())
    expect(other.locator("#notice")).to_contain_text("Imported")
    other.goto(url)
    assert (clues(opened(other, f"{url}#5x5-kept")), letters(other)) == (before, "AE")

    # This solver has begun the puzzle that the same address gives now.
    third = opened(new_page(), f"{url}#5x5-kept")
    third.keyboard.type("i")
    third.goto(url)
    third.locator("#import").set_input_files(caught.value.path())
    third.locator("#begun").get_by_role("link", name=before[0]).click()
    assert (clues(opened(third)), letters(third)) == (before, "AE")
    third.goto(url)
    third.locator("#begun").get_by_role("link", name="New ").click()
    assert letters(opened(third)) == "I"


def test_a_link_may_be_typed_loosely_or_end_a_sentence(starter_site, serve, new_page):
    url = serve(starter_site).url + "new.html"
    for typed in ("5X5-Hello", "5×5-hello).", "Today"):
        wanted = r"#\d+x\d+-[\d-]{10}$" if typed == "Today" else "#5x5-hello$"
        expect(opened(new_page(), f"{url}#{typed}")).to_have_url(re.compile(wanted))


def test_version_1_of_a_stored_puzzle_opens_whole(starter_site, serve, new_page):
    page, url = new_page(), serve(starter_site).url + "new.html"
    page.goto(url)
    page.locator("#import").set_input_files(ROOT / "tests/fixtures/v1/endless-progress.json")
    page.locator("#begun a").click()
    assert opened(page).url.endswith("#3x3-ring")
    assert (clues(page), letters(page)) == (["Mouser", "Come first", "Milk giver", "Weight"], "CA")
    expect(page.locator("#notice")).not_to_contain_text("set aside")
    # This site makes no 3x3.
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Next puzzle").click()
    page.wait_for_url(re.compile("#5x5-"))


def test_a_removed_puzzle_can_be_brought_back(starter_site, serve, new_page):
    url = serve(starter_site).url + "new.html"
    page = opened(new_page(), f"{url}#5x5-a")
    page.keyboard.type("a")
    page.goto(url)
    page.get_by_role("button", name="Remove").click()
    expect(page.locator("#begun")).to_be_hidden()
    page.locator("#notice").get_by_role("button", name="Undo").click()
    expect(page.locator("#begun li")).to_have_count(1)


def test_the_puzzle_of_the_day_follows_the_solvers_calendar(starter_site, serve, new_page):
    page = new_page(timezone_id="Pacific/Auckland", locale="en-GB")
    page.clock.set_fixed_time(datetime.datetime(2027, 3, 1, 20, tzinfo=datetime.UTC))
    opened(page, serve(starter_site).url + "new.html#today")
    assert page.url.endswith("#9x9-2027-03-02")
    expect(page.locator("h1")).to_have_text("Puzzle of March 2, 2027")


@pytest.mark.parametrize("address", ["#7x7-abc", "#nonsense", "#%"])
def test_an_address_that_makes_no_puzzle_leads_to_the_sizes(starter_site, serve, new_page, address):
    page = new_page()
    page.goto(f"{serve(starter_site).url}new.html{address}")
    expect(page.locator("#notice")).to_contain_text("no puzzle at that address")
    expect(page.get_by_role("link", name="5×5")).to_be_visible()


def test_a_wait_shows_progress_and_can_be_cancelled(starter_site, serve, new_page):
    page = new_page(service_workers="block")
    page.context.route(
        "**/filler-*.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    page.goto(serve(starter_site).url + "new.html#9x9")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.locator("#making").get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("link", name="5×5")).to_be_visible()


def test_a_missing_bank_is_explained(starter_site, tmp_path, serve, new_page):
    site = shutil.copytree(starter_site, tmp_path / "site", ignore=shutil.ignore_patterns("bank-*"))
    page = new_page(expect_errors=True)
    page.goto(serve(site).url + "new.html#9x9")
    expect(page.locator("#notice")).to_contain_text("could not be loaded")


def test_it_plays_and_prints_from_a_file(starter_site, new_page):
    page = opened(new_page(), (Path(starter_site) / "new.html").as_uri() + "#13x13-a")
    (made,) = made_by(starter_site, "13x13", ["a"])
    printed = Printed(page.pdf())
    assert len(printed.pages) == 1
    assert all(printed.has(text) for text, _ in made["clues"])


def test_a_hebrew_grid_runs_from_the_right(tmp_path, serve, new_page):
    site = own_site(tmp_path, letters="אבגד")
    page = opened(new_page(), serve(site).url + "new.html#5x5-a")
    first = answers_in(made_by(site, "5x5", ["a"])[0]["rows"])[0]
    page.keyboard.type(first)
    assert letters(page) == first[::-1]
    page.get_by_role("button", name="Check").click()
    page.locator("#check").get_by_role("button", name="Puzzle").click()
    expect(page.locator("#notice")).to_contain_text("No mistakes")


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_no_axe_violation(starter_site, serve, new_page, device, scheme):
    url, page = serve(starter_site).url, new_page(device, color_scheme=scheme)
    opened(page, f"{url}new.html#9x9-a").locator("#typing").press("a")
    assert axe_violations(page) == []
    for name in ("new.html", "index.html"):
        page.goto(url + name)
        assert axe_violations(page) == []


def test_firefox_and_webkit_make_the_same_puzzle(other, starter_site, serve):
    other.open(serve(starter_site).url + "new.html#10x8-same")
    shown = [text.partition("\xa0(")[0] for text in other.wait_until(f"{CLUES}.length && {CLUES}")]
    assert shown == [text for text, _ in made_by(starter_site, "10x8", ["same"])[0]["clues"]]
