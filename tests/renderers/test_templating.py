"""Templates of the user's own."""

import pikepdf
import pytest

from gridpress import SetupError
from gridpress.renderers.templating import render_template
from tests.support.puzzles import SAMPLES


def rendered(folder, content):
    (folder / "own.html").write_bytes(content)
    (folder / "outer.html").write_text('{% include "own.html" %}')
    return render_template("outer.html", folder)


def test_a_byte_order_mark_is_dropped(tmp_path):
    assert rendered(tmp_path, "h1 {}".encode("utf-8-sig")) == "h1 {}"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("© Ada".encode("cp1252"), " is not UTF-8 text"),
        (b"\n{% if %}", ": line 2: Expected an expression"),
        (b"\n{{ nobody }}", ": line 2: 'nobody' is undefined"),
        (b"\n{{ 1 / 0 }}", ": line 2: division by zero"),
        (b'{% include "gone.html" %}', ": line 1: there is no template named gone.html"),
        (b'{% include "own.html" %}', ": line 1: the template extends or includes itself"),
        (b'{% extends "own.html" %}', ": line 1: the template extends or includes itself"),
    ],
)
def test_a_fault_is_named_with_the_file_that_has_it(tmp_path, content, message):
    with pytest.raises(SetupError, match=rf"own\.html{message}"):
        rendered(tmp_path, content)


def test_a_users_own_cover_is_of_the_size_that_is_reported(cli, tmp_path):
    (tmp_path / "look/cover").mkdir(parents=True)
    (tmp_path / "look/cover/cover.html").write_text("<p>{{ words.title }}")
    options = ("--templates", "look", "-o", "a.pdf", "--cover", "cover.pdf")
    said = cli("book", SAMPLES / "first-light.puz", *options).stderr
    with pikepdf.open("cover.pdf") as cover:
        _, _, width, height = map(float, cover.pages[0].mediabox)
    assert f"{width / 72:.3f} x {height / 72:.3f} in" in said
