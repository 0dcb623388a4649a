"""Finding a puzzle on the index, and in the feed."""

import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageDraw

from tests.site.support import puzzle, text
from tests.support.player import axe_violations
from tests.support.puzzles import SAMPLES, spec

SEARCH = (SAMPLES / "beside-the-sea.ipuz").read_text("utf-8")
PUZZLES = {
    "curly.exolve": spec("exolve-title: Tern’s “Best”"),
    "straight.exolve": spec("exolve-title: Gull's Turn", "exolve-credits: Date: 2024-03-04"),
    "wide.exolve": spec("exolve-title: Wide", grid="ABCDEFGHIJKLM\n" * 3, width=13, clues=""),
    "sea.ipuz": SEARCH,
}


def titles(page):
    return sorted(page.locator(".card h2").all_inner_texts())


def test_a_search_takes_kinds_sizes_and_any_apostrophe(build, new_page):
    build(PUZZLES)
    page = new_page()
    page.goto(Path("public/index.html").resolve().as_uri())
    small, sea = ["Gull's Turn", "Tern’s “Best”"], ["Beside the Sea"]
    for typed, expected in {
        "word search": sea,
        "wordsearch": sea,
        "Word-Search": sea,
        "crossword": [*small, "Wide"],
        "3x3": small,
        "3 × 3": small,
        "13X3": ["Wide"],
        'tern\'s "best"': small[1:],
        "gull’s": small[:1],
        "gulls": small[:1],
        "2024-03": small[:1],
    }.items():
        page.fill("[name=search]", typed)
        assert titles(page) == expected, typed
    page.fill("[name=search]", "")
    page.select_option("[name=kind]", label="Word search")
    assert titles(page) == sea and not axe_violations(page)
    page.click("text=New puzzle")
    page.click("#new >> text=Any size")
    page.wait_for_url("**/sea.html")


def test_a_site_of_one_kind_has_no_filter_by_kind(build):
    build({"dog.exolve": puzzle("dog")})
    assert 'name="kind"' not in text("index.html")


@pytest.mark.parametrize("is_served", [True, False])
@pytest.mark.parametrize("way", ["link", "browser"])
def test_the_filters_and_the_place_are_kept_on_the_way_back(build, serve, new_page, is_served, way):
    many = {f"more/{n}.exolve": spec(f"exolve-title: Ring {n}") for n in range(60)}
    build(PUZZLES | many | {"gridpress.toml": "previews = false"})
    top = serve("public").url if is_served else Path("public").resolve().as_uri() + "/"
    page = new_page()
    page.goto(top + "index.html")
    page.fill("[name=search]", "ring")
    page.select_option("[name=collection]", "more")
    page.keyboard.press("Tab")
    page.mouse.wheel(0, 10_000)
    page.click("text=Ring 9")
    page.wait_for_url("**/9.html")
    if way == "link":
        page.click(".back")
    else:
        page.go_back()
    page.wait_for_selector(".card")
    assert (page.input_value("[name=search]"), page.inner_text("#count")) == ("ring", "60 puzzles")
    assert 0 < page.locator("text=Ring 9").bounding_box()["y"] < page.viewport_size["height"]
    page.goto(top + "index.html")
    assert page.inner_text("#count") == "64 puzzles"


def test_a_link_to_a_collection_that_is_gone_shows_everything(build, new_page):
    build(PUZZLES)
    page = new_page()
    page.goto(Path("public/index.html").resolve().as_uri() + "#size=99×99")
    assert page.evaluate("document.querySelector('[name=size]').selectedIndex") == 0
    assert len(titles(page)) == 4


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("ink", ["#111", "#fff"])
def test_a_logo_of_one_ink_shows_in_either_theme(build, new_page, theme, ink):
    logo = Image.new("RGBA", (90, 90))
    ImageDraw.Draw(logo).ellipse((20, 20, 70, 70), ink)
    Path("puzzles").mkdir()
    logo.save("puzzles/logo.png")
    build({"dog.exolve": puzzle("dog"), "gridpress.toml": 'logo = "logo.png"'})
    page = new_page(color_scheme=theme)
    page.goto(Path("public/index.html").resolve().as_uri())
    for picture in (
        io.BytesIO(page.locator("header img").screenshot()),
        "public/assets/icon-192.png",
    ):
        darkest, lightest = Image.open(picture).convert("L").getextrema()
        assert lightest - darkest > 200


def test_the_feed_names_each_kind(build):
    build({"dog.exolve": puzzle("dog"), "sea.ipuz": SEARCH})
    entries = ElementTree.fromstring(text("feed.xml")).findall("{*}entry")
    said = {e.find("{*}category").get("label"): e.findtext("{*}summary") for e in entries}
    assert said["Crossword"] == "A 3×3 crossword" and said["Word search"].endswith(" word search")
