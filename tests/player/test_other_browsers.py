"""The core of the player in Firefox and WebKit. Each test has a site of its own on a new port."""

import pytest

import gridpress
from tests.support.puzzles import SAMPLES, spec
from tests.support.webdriver import WebKit

LETTERS = "[...document.querySelectorAll('.letter')].map((e) => e.textContent || '-').join('')"
IS_OFFLINE_READY = "Boolean(navigator.serviceWorker.controller)"


@pytest.fixture
def site(serve, tmp_path):
    publish(tmp_path, spec())
    return serve(tmp_path / "site")


def publish(folder, text):
    (folder / "ring.exolve").write_text(text)
    gridpress.build_site([folder / "ring.exolve", SAMPLES / "beside-the-sea.ipuz"], folder / "site")


def is_shown(selector):
    return f"Boolean(document.querySelector('{selector}')?.offsetHeight)"


def text_of(selector):
    return f"document.querySelector('{selector}').textContent"


def test_a_puzzle_is_typed_checked_solved_and_reloaded(other, site):
    other.open(site.url + "ring.html")
    other.click('[data-cell="1"]')
    other.type("ax")
    other.click("[popovertarget=check]")
    other.click('[data-action="check word"]')
    assert other.value(text_of("#notice-text")) == "One square is wrong."
    other.type("t")
    other.reload()
    assert other.value(LETTERS) == "-AT------"
    for cell, letters in ((3, "o"), (5, "o"), (7, "in"), (6, "w"), (0, "c")):
        other.click(f'[data-cell="{cell}"]')
        if cell == 7:
            other.click("[data-action=pause]")
        other.type(letters)
    other.reload()
    assert (other.value(LETTERS), other.value(text_of("#result"))) == ("CATO-OWIN", "Solved")


def test_the_grid_is_painted_in_both_themes(other, site):
    other.open(site.url + "ring.html")
    paint = "getComputedStyle(document.querySelector('[data-cell=\"{}\"]')).backgroundColor"
    assert [other.value(paint.format(n)) for n in (8, 4)] == [
        "rgb(255, 255, 255)",
        "rgb(29, 32, 37)",
    ]
    other.click("[popovertarget=more]")
    other.click('[data-action="toggle dark"]')
    assert [other.value(paint.format(n)) for n in (8, 4)] == ["rgb(59, 64, 72)", "rgb(11, 12, 14)"]


def test_a_word_is_ringed_and_kept(other, site):
    puzzle = gridpress.read(SAMPLES / "beside-the-sea.ipuz")
    path = puzzle.clue_lists[0].clues[0].cells
    other.open(site.url + "beside-the-sea.html")
    for row, column in (path[0], path[-1]):
        other.click(f"#letters > :nth-child({row + 1}) > :nth-child({column + 1})")
    other.reload()
    assert other.value(text_of("#words .explained .words")) == "ANCHOR"


def test_a_puzzle_that_was_never_opened_plays_offline(other, site):
    other.open(site.url + "index.html")
    other.wait_until(IS_OFFLINE_READY)
    site.stop()
    other.open(site.url + "ring.html")
    other.click('[data-cell="1"]')
    other.type("at")
    other.reload()
    assert other.value(LETTERS) == "-AT------"


def test_an_update_is_offered_and_keeps_progress(other, site, tmp_path):
    other.open(site.url + "ring.html")
    other.wait_until(IS_OFFLINE_READY)
    other.click('[data-cell="1"]')
    other.type("a")
    publish(tmp_path, spec().replace("Mouser", "Tom"))
    other.reload()
    other.wait_until(is_shown("#update"))
    assert "Mouser" in other.value(text_of("#in-hand"))
    other.click("[data-action=update]")
    other.wait_until(text_of("#in-hand") + ".includes('Tom')")
    assert other.value(LETTERS) == "-A-------"


def test_an_embed_plays_with_its_storage_blocked(other, site, tmp_path):
    frame = '<iframe src="ring.html" sandbox="allow-scripts" width="640" height="480"></iframe>'
    (tmp_path / "site/blog.html").write_text(f"<!DOCTYPE html>{frame}")
    other.open(site.url + "blog.html")
    other.enter_frame()
    other.click('[data-cell="1"]')
    other.type("at")
    assert other.value(LETTERS) == "-AT------"
    shown = [other.value(is_shown(each)) for each in ("#unsaved", "#lists", "#keyboard")]
    assert shown == [True, True, False]


def test_only_firefox_is_spared_the_request_that_it_answers_with_a_prompt(other, site, tmp_path):
    spy = "Object.defineProperty(navigator, 'storage', { value: { async persist() {"
    (tmp_path / "site/spy.js").write_text(spy + "document.title = 'asked' } } })")
    page = (tmp_path / "site/ring.html").read_text("utf-8")
    spied = page.replace("</head>", '<script src="spy.js"></script></head>')
    (tmp_path / "site/spied.html").write_text(spied, "utf-8")
    other.open(site.url + "spied.html")
    other.click('[data-cell="1"]')
    other.type("a")
    assert other.value(LETTERS) == "-A-------"
    assert (other.value("document.title") == "asked") == isinstance(other, WebKit)
