"""Nothing in a page needs a newer browser than the manual says."""

import pytest

import gridpress
from gridpress.renderers.assets import asset
from gridpress.renderers.site import bundle
from gridpress.renderers.site.settings import Colours
from gridpress.renderers.site.theme import theme_rules
from tests.support.compatibility import MINIMUMS, as_oldest_safari, newer_css, newer_script
from tests.support.player import Player, axe_violations
from tests.support.puzzles import ROOT, SAMPLES, ring, spec

# A browser that ignores these loses only polish, or has the same under a prefix beside them.
HARMLESS_CSS = {
    "@page",
    "break-after: avoid",
    "cursor: default",
    "cursor: pointer",
    "forced-color-adjust",
    "forced-colors",
    "overscroll-behavior",
    "print-color-adjust",
    "resize",
    "scrollbar-color",
    "scrollbar-width",
    "text-size-adjust",
    "user-select",
}
# `core/menus.js` looks for popovers before it uses them.
GUARDED_SCRIPT = {"hidePopover"}


def test_the_manual_states_the_minimums():
    manual = (ROOT / "docs/player.md").read_text("utf-8")
    assert all(f"| {version} |" in manual for version in MINIMUMS.values())


def test_the_stylesheets_need_no_newer_browser():
    sheet = "".join(map(bundle.stylesheet, (None, *gridpress.Kind)))
    sheet += theme_rules(Colours(accent="teal", cursor="gold"))
    sheet += bundle.drawing_stylesheet()
    sheet += (ROOT / "templates/exolve/fallback.css").read_text("utf-8")
    assert newer_css(sheet) - HARMLESS_CSS == set()


@pytest.mark.parametrize("page", [*gridpress.Kind, "index"])
def test_the_scripts_need_no_newer_browser(page):
    script = bundle.Bundler(asset).join(f"player/{page}/main.js")
    assert newer_script(script) - GUARDED_SCRIPT == set()


def test_the_service_worker_needs_no_newer_browser():
    for path in (ROOT / "templates/worker").glob("*.js"):
        assert newer_script(path.read_text("utf-8")) == set()


@pytest.mark.parametrize(
    "rule",
    [
        "a { color: light-dark(#000, #fff) }",
        "a { --wash: var(--a, color-mix(in srgb, red, blue)) }",
        "a { text-wrap: balance }",
        "a { overflow: clip }",
        "a { height: 2lh }",
        "a { & b { top: 0 } }",
        "a:popover-open { top: 0 }",
        "@container (min-width: 1px) { a { top: 0 } }",
        "@media (width < 700px) { a { top: 0 } }",
    ],
)
def test_newer_css_is_noticed(rule):
    assert newer_css(rule)


@pytest.mark.parametrize(
    "code", ["a.toReversed();", "Object.groupBy(a, b);", "requestIdleCallback(a);", "/(?<=a)b/;"]
)
def test_newer_script_is_noticed(code):
    assert newer_script(code)


@pytest.fixture
def old_safari(new_page):
    page = new_page()
    page.add_init_script(as_oldest_safari())
    return page


def test_a_crossword_plays_without_what_safari_lacks(publish, old_safari):
    page, url = old_safari, publish({"ring.exolve": spec()})
    player = Player(page, url + "ring.html")
    assert page.evaluate("[typeof [].toReversed, 'popover' in document.body]") == [
        "undefined",
        False,
    ]
    player.type("cax")
    player.choose("check", "Word")
    assert player.notice == "One square is wrong." and not page.is_visible("#check")
    player.solve(ring())
    assert player.status == "solved"
    page.click(".back")
    assert "Solved" in page.inner_text(".card")


def test_menus_open_and_close_without_popovers(play, old_safari):
    page = play(ring(), page=old_safari).page
    page.click("[popovertarget=check]")
    page.click("[popovertarget=more]")
    assert (page.is_visible("#check"), page.is_visible("#more")) == (False, True)
    assert page.get_attribute("[popovertarget=more]", "aria-expanded") == "true"
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.click("h1")):
        close()
        assert not page.is_visible("#more")
        page.click("[popovertarget=more]")
    assert axe_violations(page) == []


def test_a_word_search_plays_without_what_safari_lacks(play, old_safari):
    player = play(gridpress.read(SAMPLES / "beside-the-sea.ipuz"), page=old_safari)
    player.choose("more", "Reveal")
    player.page.click("dialog[open] [data-action]")
    assert player.status == "solved"
