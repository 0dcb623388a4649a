"""A site's own copies of the first release's templates and locales work with today's script."""

import zipfile

import pytest

from tests.support.player import Player
from tests.support.puzzles import ROOT, SAMPLES, ring, spec

with zipfile.ZipFile(ROOT / "tests/fixtures/v1/templates.zip") as archive:
    RELEASED = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
PUZZLES = {
    "gridpress.toml": "previews = false\ntemplates = 'look'",
    "ring.exolve": spec("exolve-question: Who? (3) TOM", "exolve-explanations: Farm"),
    "sea.ipuz": (SAMPLES / "beside-the-sea.ipuz").read_bytes(),
}


@pytest.mark.parametrize("copied", ["", "site/parts.html", "site/crossword.html", "site/menu.html"])
def test_released_templates_still_give_a_working_site(publish, visitor, copied):
    look = {f"look/{name}": data for name, data in RELEASED.items() if name.startswith(copied)}
    page, url = visitor, publish(PUZZLES | look)
    player = Player(page, url + "ring.html")
    player.press("Insert", "x")
    page.click("#done")
    player.solve(ring())
    page.fill(".question input", "tom")
    assert page.inner_text("#result") == "Solved" and page.is_visible(".explanation")
    assert page.locator("#unsaved [data-action=dismiss]").count() == 1
    player = Player(page, url + "sea.html")
    player.choose("more", "Reveal")
    page.click("dialog[open] [data-action]")
    page.click(".back")
    assert page.locator(".card[data-stage=solved]").count() == 2


def test_a_sites_own_colours_hold_in_both_themes(publish, new_page):
    own = {
        "gridpress.toml": PUZZLES["gridpress.toml"] + "\n[colours]\naccent = '#004d4d'",
        "look/custom.css": ":root { --square: rgb(1, 2, 3) }",
    }
    url, seen = publish(PUZZLES | own) + "ring.html", []
    for theme in ("light", "dark"):
        page = Player(new_page(color_scheme=theme), url).page
        square = page.eval_on_selector(".light", "(e) => getComputedStyle(e).backgroundColor")
        assert square == "rgb(1, 2, 3)"
        seen.append(page.eval_on_selector("summary", "(e) => getComputedStyle(e).color"))
    assert seen[0] == "rgb(0, 77, 77)" != seen[1]
