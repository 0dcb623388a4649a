"""What a failed download leaves under a puzzle's name is no puzzle."""

import pytest

import gridpress
from gridpress import PuzzleError
from tests.support.puzzles import read, ring, rows, spec, write

PAGES = [
    *("Forbidden", "No such file\n", "404", "ERROR", "Error\nAgain\n", "404: no such page\n"),
    *("Status: 503\n\nUnavailable\n", "Title: Oops\n\nThe page has gone.\n", '{"error":"gone"}'),
    "<html>\n<body>\n",
    "<!DOCTYPE html>\n<html><head><title>Gone</title></head>\n\n<body>1. Go back</body></html>",
    "## Grid\n\nNothing to see\n",
]


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("suffix", [".xd", ".exolve", ".puz", ".yml"])
def test_an_error_page_is_not_a_puzzle(tmp_path, suffix, page):
    path = tmp_path / f"daily{suffix}"
    path.write_text(page)
    with pytest.raises(PuzzleError) as caught:
        gridpress.read(path)
    assert caught.value.code == "not-a-puzzle"


@pytest.mark.parametrize("page", PAGES)
def test_nor_is_it_when_crosswords_js_is_named(page):
    with pytest.raises(PuzzleError) as caught:
        read(page, format="crosswords-js")
    assert caught.value.code == "not-a-puzzle"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("puz", write(ring(), "puz")[0].replace(b"ACROSS", b"ACR0SS")),
        ("xd", "Title: Ring\nAuthor: Tern\n"),
        ("xd", "Title: Ring\n\n\nCAT\nO#\n"),
        ("exolve", spec()[:40]),
    ],
)
def test_a_damaged_puzzle_is_still_a_puzzle_that_failed(name, data):
    with pytest.raises(PuzzleError) as caught:
        read(data, format=name)
    assert caught.value.code == "invalid"


@pytest.mark.parametrize("text", ["CAT\nO#O\nWIN", "Title: Ring\n\n\nC A T\nO # O\nW I N"])
def test_an_xd_grid_needs_no_clues(text):
    assert rows(read(text, format="xd")[0]) == ["CAT", "O.O", "WIN"]


@pytest.mark.parametrize("suffix", [".xd", ".exolve", ".puz", ".ipuz", ".jpz"])
def test_in_a_folder_it_fails_and_is_not_skipped(tmp_path, suffix):
    (tmp_path / f"daily{suffix}").write_text("Forbidden")
    (result,) = gridpress.convert(tmp_path, f"{tmp_path}/out/", to="json").files
    assert result.status == "failed"
