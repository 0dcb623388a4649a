"""A rebuild makes only what would differ, and ends as a fresh build would."""

import os
from pathlib import Path

import pytest
from PIL import Image

import gridpress
from gridpress.jobs.outcome import Outcome
from gridpress.jobs.site import pages
from gridpress.storage import resume_cache
from tests.site.support import contents, puzzle, text
from tests.support.files import make

SETTINGS = """
templates = "look"
logo = "logo.png"
downloads = ["ipuz"]
[puzzles."prize.exolve"]
solution = 2024-06-01
"""
FILES = {
    "dog.exolve": puzzle("dog", "exolve-credits: Date: 2024-01-01"),
    "more/sun.exolve": puzzle("sun", "exolve-credits: Date: 2024-05-20"),
    "prize.exolve": puzzle("prize", "exolve-credits: Date: 2024-01-02"),
    "look/site/footer.html": '{% include "site/_credit.html" %}',
    "look/site/_credit.html": "Home-made",
    "look/locales/en.toml": '[page]\nundo = "Back"',
    "gridpress.toml": SETTINGS,
}
ALL = {"dog.exolve", "prize.exolve"}


@pytest.fixture
def rebuild(build, monkeypatch):
    """Builds once. The function builds again, and returns the files whose pages were made."""
    make({f"puzzles/{name}": content for name, content in FILES.items()})
    Image.new("RGB", (8, 8), "red").save("puzzles/logo.png")
    build({}, "--today", "2024-05-01")
    made, make_pages = [], pages.PageMaker.make

    def counted(maker, order):
        outcome, own = make_pages(maker, order)
        made.extend(order.source.relative.name for _ in own)
        return outcome, own

    monkeypatch.setattr(pages.PageMaker, "make", counted)

    def run(files=None, *options, today="2024-05-01"):
        build(files or {}, "--today", today, *options)
        redone = set(made)
        build({}, "--today", today, *options, out="fresh")
        ours, fresh = contents("public"), contents("fresh")
        if today != "2024-05-01":
            # It has the day on which each puzzle first appeared.
            del ours[".gridpress-site"], fresh[".gridpress-site"]
        assert ours == fresh
        return redone

    return run


def test_with_nothing_changed_nothing_is_read_or_made_but_all_is_reported(build, monkeypatch):
    make({"puzzles/dog.exolve": puzzle("dog", "exolve-language: ?"), "puzzles/notes.md": "Notes"})
    first = gridpress.build_site("puzzles", "public")
    monkeypatch.setattr(Outcome, "load", lambda *_: pytest.fail("a source was read again"))
    assert gridpress.build_site("puzzles", "public") == first and first.files[0].notes


@pytest.mark.parametrize(
    ("files", "redone"),
    [
        ({"dog.exolve": FILES["dog.exolve"].replace("Clue", "Hint")}, {"dog.exolve"}),
        ({"bed.exolve": puzzle("bed")}, {"bed.exolve"}),
        ({"gridpress.toml": SETTINGS + "check = false"}, {"prize.exolve"}),
        ({"gridpress.toml": SETTINGS + "# a remark"}, set()),
        ({"gridpress.toml": 'base_url = "https://example.org"' + SETTINGS}, ALL),
        ({"gridpress.toml": 'language = "it"' + SETTINGS}, ALL),
        ({"look/site/_credit.html": "Hand-made"}, ALL),
        ({"look/site/head.html": "<meta name=mine>"}, ALL),
        ({"look/locales/en.toml": '[page]\nundo = "Oops"'}, ALL),
        ({"look/custom.css": "a { top: 0 }"}, ALL),
    ],
)
def test_a_changed_file_is_noticed(rebuild, files, redone):
    assert rebuild(files) == redone


def test_a_new_template_stands_in_at_once(rebuild):
    rebuild({"look/site/head.html": "<meta name=mine>"})
    assert "<meta name=mine>" in text("dog.html")


def test_an_edit_that_keeps_a_files_size_and_time_is_noticed(rebuild):
    status = Path("puzzles/dog.exolve").stat()
    make({"puzzles/dog.exolve": FILES["dog.exolve"].replace("Clue", "Hint")})
    os.utime("puzzles/dog.exolve", ns=(status.st_atime_ns, status.st_mtime_ns))
    assert rebuild() == {"dog.exolve"}


def test_a_new_logo_is_noticed(rebuild):
    Image.new("RGB", (8, 8), "blue").save("puzzles/logo.png")
    assert rebuild() == ALL


def test_an_option_is_noticed(rebuild):
    assert rebuild({}, "--author", "Tern") == ALL


def test_another_version_of_gridpress_is_noticed(rebuild, monkeypatch):
    monkeypatch.setattr(resume_cache, "own_version", lambda: ("99", []))
    assert rebuild() == ALL


@pytest.mark.parametrize(
    ("today", "redone"),
    [
        ("2024-05-02", set()),
        ("2024-05-20", {"sun.exolve"}),
        ("2024-06-01", {"sun.exolve", "prize.exolve"}),
    ],
)
def test_a_new_day_redoes_only_what_falls_due(rebuild, today, redone):
    assert rebuild(today=today) == redone


@pytest.mark.parametrize("name", ["dog.html", "dog.ipuz", "dog.png"])
def test_a_missing_file_is_made_again(rebuild, name):
    for each in (name, "index.html", "assets/icon-192.png"):
        Path("public", each).unlink()
    assert rebuild() == {"dog.exolve"}


def test_an_edited_file_is_reported_and_replaced_only_by_force(rebuild, build):
    Path("public/dog.ipuz").write_text("mine")
    output = build({}, "--today", "2024-05-01", exit_code=1).output
    assert "changed since gridpress wrote it" in output and text("dog.ipuz") == "mine"
    assert "dog.html" in text("index.html")
    assert rebuild({}, "--force") == {"dog.exolve"}


def test_workers_make_the_same_site(build, cli):
    files = {f"{n}.exolve": puzzle("dog").replace("Clue", f"Clue {n}") for n in range(40)}
    build(files | {"gridpress.toml": "previews = false"})
    assert cli("site", "puzzles", "-o", "shared", "--jobs", 2).exit_code == 0
    assert contents("shared") == contents("public")
