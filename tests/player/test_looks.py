import base64
import gzip
import hashlib
import re

import pytest

import gridpress
from gridpress.renderers.site import bundle
from tests.support.browser import PHONE
from tests.support.player import axe_violations
from tests.support.puzzles import SAMPLES, read, ring, spec, write


def square(size):
    clues = "exolve-across:\n1 " + "A long clue that runs on and on, " * 3
    return read(spec(grid="\n".join(["A" * size] * size), width=size, clues=clues))[0]


def is_inside(page, selector, outer):
    box = page.locator(selector).bounding_box()
    return all(
        outer[start] - 1 <= box[start] and box[start] + box[size] <= outer[start] + outer[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_15x15_its_clue_and_the_keyboard_fit_a_small_phone(play):
    page = play(square(15), PHONE).page
    screen = {"x": 0, "y": 0, **PHONE["viewport"]}
    assert all(is_inside(page, each, screen) for each in ("#grid", "#in-hand", "#keyboard"))
    assert not page.locator("#viewport.zoomed").count()


def test_labels_circles_and_letters_lie_in_their_cell(play):
    player = play(ring(grid="C@!AT\nO.O\nWIN"))
    for part in (".label", ".circle", ".letter"):
        assert is_inside(player.page, f'[data-cell="0"] {part}', player.cell(0).bounding_box())


def test_a_revealed_square_still_looks_it_after_a_check(play):
    player = play(ring())
    look = "(letter) => getComputedStyle(letter).backgroundImage"
    player.choose("reveal", "Letter")
    revealed = player.cell(0).locator(".letter").evaluate(look)
    player.choose("check", "Letter")
    assert player.cell(0).locator(".letter").evaluate(look) == revealed != "none"


def test_a_21x21_zooms_and_follows_the_cursor(play):
    player = play(square(21), PHONE)
    assert player.cell(0).bounding_box()["width"] >= 29
    player.press("End", "Enter", "End")
    player.page.evaluate("new Promise(requestAnimationFrame)")
    assert player.at == 21 * 21 - 1
    assert is_inside(player.page, ".cell.current", player.page.locator("#viewport").bounding_box())


def test_the_keyboard_does_not_depend_on_the_answers(play):
    def keys(grid):
        page = play(ring("exolve-language: es Latin", grid=grid), PHONE).page
        return page.locator("[data-key]").all_text_contents()

    assert keys("AÑO\nO.O\nWIN") == keys("CAT\nO.O\nWIN")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(new_page, tmp_path, device, theme):
    gridpress.build_site([SAMPLES / "any-other-business.exolve"], tmp_path)
    page = new_page(device, color_scheme=theme, reduced_motion="reduce")
    for name, typed in (("any-other-business", "zzzzzzzzzzzzzzz"), ("index", "")):
        page.goto((tmp_path / f"{name}.html").as_uri())
        page.keyboard.type(typed)
        assert axe_violations(page) == []


@pytest.mark.parametrize("kind", gridpress.Kind)
def test_the_player_is_small(kind):
    parts = (bundle.player(kind), bundle.stylesheet(kind))
    assert sum(len(gzip.compress(part.encode())) for part in parts) <= 35_000


def test_the_standalone_page_carries_its_scripts_hash():
    page = write(ring(), "standalone")[0].decode()
    digest = hashlib.sha256(re.search(r"<script>(.*)</script>", page, re.S)[1].encode()).digest()
    assert f"script-src 'sha256-{base64.b64encode(digest).decode()}'" in page
