"""What is published stays published, at its address, until its file is deleted."""

import datetime
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.site.support import (
    PRIZE_SETTINGS,
    broken,
    contents,
    data,
    listed,
    pages,
    puzzle,
    text,
    with_solutions,
    write_zip,
)
from tests.support.files import make
from tests.support.puzzles import ROOT, spec

PRIZE, DOG, SUN = puzzle("prize"), puzzle("dog"), puzzle("sun")
FIXTURES = ROOT / "tests/fixtures"


@pytest.mark.parametrize("typo", [broken(DOG), "", "no longer a puzzle at all"])
@pytest.mark.parametrize("name", ["dog.exolve", "dog.txt"])
def test_a_typo_keeps_the_last_good_page(build, forget, typo, name):
    build({name: DOG, "sun.exolve": SUN, "gridpress.toml": 'downloads = ["puz"]'})
    before = contents("public")
    for _ in range(2):
        forget()
        assert "kept as last built: dog.html" in build({name: typo}, exit_code=1).output
        assert contents("public") == before
    Path("puzzles", name).unlink()
    assert "Removed: dog.html, dog.png, dog.puz" in build({}).output


def test_a_kept_page_keeps_its_stylesheet_until_it_is_mended(build):
    build({"dog.exolve": DOG, "sun.exolve": SUN})
    (style,) = re.findall(r'href="(assets/[^"]+\.css)"', text("dog.html"))
    build({"dog.exolve": broken(DOG), "gridpress.toml": "[colours]\naccent = 'teal'"}, exit_code=1)
    assert style in contents("public") and style in text("sw.js") and style in text("dog.html")
    assert "Removed" not in build({"dog.exolve": DOG}).output
    assert style not in contents("public")


def test_a_page_is_kept_when_its_new_one_cannot_be_made(build):
    build({"dog.exolve": DOG})
    before = text("dog.html")
    lossy = puzzle("dog", "exolve-language: not_a_language!")
    build({"dog.exolve": lossy}, "--strict", exit_code=1)
    assert text("dog.html") == before and list(listed()) == ["Dog"]


def test_the_pages_of_a_zip_that_is_cut_short_are_kept(build):
    make({"puzzles/sun.exolve": SUN})
    write_zip(archive := Path("puzzles/old.zip"), {"a/dog.exolve": DOG})
    build({})
    archive.write_bytes(archive.read_bytes()[:60])
    build({}, exit_code=1)
    assert pages() == {"sun.html", "old/a/dog.html"} and "Dog" in listed()


@pytest.mark.parametrize(
    ("files", "options"),
    [
        ({"gridpress.toml": PRIZE_SETTINGS}, []),
        ({"gridpress.toml": '[puzzles."prize.exolve"]\ndate = 2999-01-01'}, []),
        ({"gridpress.toml": '[puzzles."new.exolve"]\nsolution = false', "new.exolve": PRIZE}, []),
        ({}, ["--no-solution"]),
    ],
)
def test_a_last_good_page_goes_if_it_must_now_be_withheld(build, forget, files, options):
    build({"prize.exolve": PRIZE})
    forget()
    output = build(files | {"prize.exolve": broken(PRIZE)}, *options, exit_code=1).output
    assert "what is now withheld: prize.html" in output
    assert "prize.html" not in pages() and "prize.html" not in text("index.html") + text("sw.js")


def test_a_previews_page_is_not_kept_for_a_file_that_has_since_broken(build, forget):
    future = puzzle("dog", "exolve-credits: Date: 2999-01-01")
    assert "before you publish" in build({"dog.exolve": future}, "--today", "2999-01-01").output
    forget()
    build({"dog.exolve": broken(future)}, exit_code=1)
    assert not pages()


def test_an_edited_page_that_shows_a_secret_fails_every_build_until_it_goes(build):
    build({"prize.exolve": PRIZE, "dog.exolve": DOG})
    Path("public/prize.html").write_text(text("prize.html") + "<!-- mine -->", "utf-8")
    for _ in range(2):
        settings = {"gridpress.toml": '[puzzles."prize.exolve"]\ndate = 2999-01-01'}
        assert "shows what is now withheld" in build(settings, exit_code=1).output
    build({}, "--force")
    assert pages() == {"dog.html"}


def test_an_edited_page_of_a_deleted_puzzle_is_left_and_named(build):
    build({"sun.exolve": SUN, "dog.exolve": DOG})
    Path("public/sun.html").write_text("mine")
    Path("puzzles/sun.exolve").unlink()
    assert "because they were edited: sun.html" in build({}).output
    assert text("sun.html") == "mine" and list(listed()) == ["Dog"]


def test_an_edited_page_of_a_deleted_copy_of_a_secret_fails_every_build_too(build):
    build({"prize.exolve": PRIZE, "copy.exolve": PRIZE})
    Path("public/copy.html").write_text(text("copy.html") + "<!-- mine -->", "utf-8")
    Path("puzzles/copy.exolve").unlink()
    for _ in range(2):
        output = build({"gridpress.toml": PRIZE_SETTINGS}, exit_code=1).output
        assert "copy.html shows what is now withheld" in output
    build({}, "--force")
    assert pages() == {"prize.html"} and not with_solutions()


@pytest.mark.parametrize("name", ["index.html", "feed.xml", "sw.js", "manifest.webmanifest"])
def test_an_edited_index_or_feed_stops_nothing_else(build, name):
    build({"dog.exolve": DOG, "sun.exolve": SUN})
    make({f"public/{name}": (edited := text(name) + " ")})
    Path("puzzles/sun.exolve").unlink()
    for _ in range(2):
        output = build(
            {"gridpress.toml": "name = 'T'\ncolours.accent = 'teal'"}, exit_code=1
        ).output
        assert "changed since gridpress wrote it" in output and text(name) == edited
        assert pages() == {"dog.html"} and ".gridpress-site-unfinished" not in contents("public")
        loaded = re.findall(r'"(assets/[^"]+)"', text("dog.html") + text("index.html"))
        assert loaded and set(loaded) <= contents("public").keys()
    build({}, "--force")
    build({}, out="fresh")
    assert contents("public") == contents("fresh")


@pytest.mark.parametrize("inputs", [["*"], ["**/*.ipuz", "puzzles"]])
def test_a_glob_passes_over_the_site_itself(build, cli, inputs):
    build({"dog.exolve": DOG, "gridpress.toml": 'downloads = ["ipuz"]'})
    before = contents("public")
    assert cli("site", *inputs, "-o", "public").exit_code == 0
    assert contents("public") == before


def test_a_download_never_replaces_its_own_source(cli):
    make({"dog.exolve": DOG, "gridpress.toml": 'downloads = ["ipuz"]'})
    cli("convert", "dog.exolve", "-o", "dog.ipuz")
    before = Path("dog.ipuz").read_bytes()
    result = cli("site", "dog.ipuz", "-o", ".", "--no-solution", "--force")
    assert result.exit_code == 1 and "a folder of its own" in result.output
    assert Path("dog.ipuz").read_bytes() == before


def test_a_moved_site_is_rebuilt_where_it_now_is(build):
    build({"one.txt": DOG, "sun.exolve": SUN})
    Path("public").rename("moved")
    Path("puzzles/sun.exolve").unlink()
    build({"one.exolve": PRIZE}, out="moved")
    assert pages("moved") == {"one.html", "one-exolve.html"}
    assert listed("moved")["Dog"] == ("one.html", "one")


def test_a_newcomer_of_the_same_name_or_id_gets_another(build, forget):
    build({"one.txt": puzzle("dog", "exolve-id: week")})
    forget()
    output = build({"one.exolve": SUN, "a.exolve": puzzle("bed", "exolve-id: week")}).output
    expected = {
        "Dog": ("one.html", "week"),
        "Sun": ("one-exolve.html", "one"),
        "Bed": ("a.html", "a"),
    }
    assert listed() == expected and 'has the slug "one"' in output and 'has the id "week"' in output
    Path("puzzles/one.txt").unlink()
    del expected["Dog"]
    assert "another page" not in build({}).output and listed() == expected


def test_a_newcomers_address_is_spelt_out_however_long(build):
    name = "the-prize-crossword-for-the-last-week-of-the-year"
    assert f'has "{name}-txt"' in build({f"{name}.exolve": DOG, f"{name}.txt": SUN}).output


def test_a_broken_file_keeps_its_name_from_a_newcomer(build):
    build({"one.txt": DOG})
    build({"one.txt": broken(DOG), "one.exolve": SUN}, exit_code=1)
    assert listed()["Dog"] == ("one.html", "one") and "Clue of dog" in text("one.html")


def test_files_of_one_name_from_a_glob_keep_their_addresses(cli):
    make({"2026/one.exolve": DOG})
    cli("site", "*/*.exolve", "-o", "public")
    make({"2025/one.exolve": SUN, "2026/one.exolve": DOG.replace("Clue of", "Mended clue of")})
    cli("site", "*/*.exolve", "-o", "public")
    assert listed()["Dog"] == ("one.html", "one") and len(listed()) == 2


def test_files_that_nothing_tells_apart_do_not_swap_addresses(cli):
    make({"a/one.exolve": spec(), "b/one.exolve": spec(grid="DOG\nI.A\nMAP")})
    cli("site", "*/*.exolve", "-o", "public")
    before = contents("public")
    cli("site", "*/*.exolve", "-o", "public")
    assert contents("public") == before


@pytest.mark.parametrize("inputs", [["a", "bb"], ["aa"], ["aa", "--no-solution"], ["empty"]])
def test_a_misspelt_input_removes_nothing(cli, inputs):
    make({"a/dog.exolve": DOG, "a/gridpress.toml": 'name = "Tern"', "b/sun.exolve": SUN})
    Path("empty").mkdir()
    cli("site", "a", "b", "-o", "public")
    before = contents("public")
    assert cli("site", *inputs, "-o", "public").exit_code == 1
    assert contents("public") == before


def test_a_puzzle_keeps_its_address_when_another_goes_before_it_in_its_file(build):
    build({"all.html": f"<html><script>a(`{DOG}`)</script>"})
    build({"all.html": f"<html><script>a(`{SUN}`); a(`{DOG}`)</script>"})
    assert listed()["Dog"] == ("all.html", "all") and len(listed()) == 2


def test_the_settings_still_move_a_page(build):
    build({"dog.exolve": DOG})
    build({"gridpress.toml": '[puzzles."dog.exolve"]\nslug = "hound"\nid = "dog"'})
    assert listed() == {"Dog": ("hound.html", "dog")} and pages() == {"hound.html"}


KILLED_AT_A_WRITE = """
import os, signal, sys
import gridpress
rename, count = os.replace, iter(range(int(sys.argv[1]), -1, -1))
def replace(*paths):
    if next(count) == 0:
        os.kill(os.getpid(), signal.SIGKILL)
    rename(*paths)
os.replace = replace
gridpress.build_site("puzzles", "public")
"""


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
@pytest.mark.parametrize("writes", [0, 1, 3, 8])
@pytest.mark.parametrize("is_first", [True, False])
def test_a_killed_build_leaves_nothing_that_the_next_forgets(build, forget, writes, is_first):
    make({"puzzles/sun.exolve": SUN})
    if not is_first:
        build({})
    make({"puzzles/new/prize.exolve": PRIZE, "puzzles/sun.exolve": SUN.replace("Clue", "Hint")})
    make({"puzzles/gridpress.toml": "[colours]\naccent = 'teal'"})
    killed = subprocess.run([sys.executable, "-c", KILLED_AT_A_WRITE, str(writes)], check=False)
    assert killed.returncode == -signal.SIGKILL
    shutil.rmtree("puzzles")
    forget()
    build({"sun.exolve": SUN})
    build({}, out="fresh")
    assert contents("public") == contents("fresh") and not Path("public/new").exists()


def test_a_checkout_with_crlf_rebuilds_and_removes_deleted_puzzles(build, forget):
    settings = 'downloads = ["ipuz"]\ntemplates = "look"'
    files = {"dog.exolve": DOG, "sun.exolve": SUN, "look/custom.css": "a {}\nb {}\n"}
    build(files | {"gridpress.toml": settings})
    Path("puzzles/sun.exolve").unlink()
    build({}, out="fresh")
    for path in (*Path("public").rglob("*"), *Path("puzzles").rglob("*")):
        if path.is_file() and path.suffix != ".png":
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    forget()
    build({})
    assert contents("public") == contents("fresh")


def test_a_preview_leaves_no_future_date(build):
    build({"dog.exolve": DOG}, "--today", "2999-01-01")
    assert "2999" not in text("feed.xml")
    build({})
    assert f"<updated>{datetime.date.today()}" in text("feed.xml")


def test_a_setters_own_404_is_left_alone_even_by_force(build):
    make({"public/404.html": "Mine"})
    build({"dog.exolve": DOG}, "--force")
    assert text("404.html") == "Mine"


def test_a_puzzle_numbered_404_is_not_the_page_for_missing_ones(build):
    build({"404.exolve": DOG})
    assert "Page not found" in text("404.html") and pages() == {"404-exolve.html"}


def test_a_record_that_is_damaged_or_newer_is_named(build):
    build({"dog.exolve": DOG})
    Path("public/.gridpress-site").write_text("<<<<<<< HEAD")
    assert ".gridpress-site cannot be read" in build({}).output
    Path("public/.gridpress-site").write_text('{"version": 3, "files": []}')
    assert "built by a newer gridpress" in build({}, exit_code=1).output


@pytest.fixture
def first_release(build):
    """Its site has a backup's page, a clash of names, a puzzle 404 and a preview's dates."""
    with zipfile.ZipFile(FIXTURES / "v1/site.zip") as archive:
        archive.extractall()
    return listed()


def test_a_site_of_the_first_release_keeps_its_addresses_and_ids(build, first_release):
    assert "Removed: 2024/prize-exolve.html" in build({"ring.csv.bak": "", "Ring.txt": SUN}).output
    expected = first_release | {"Prize": ("2024/prize.html", "2024/prize")}
    assert listed().items() > expected.items() and "2099" not in text("feed.xml")
    assert data("404.html")["id"] == "404" and "2024/prize.html" not in with_solutions()
    after = contents("public")
    build({})
    assert contents("public") == after


def test_a_page_of_the_first_release_outlasts_a_typo(build, first_release):
    before = text("ring-txt.html")
    for _ in range(2):
        build({"ring.txt": broken(DOG)}, exit_code=1)
        assert text("ring-txt.html") == before
        assert listed()["Second ring"] == first_release["Second ring"]
    build({"ring.txt": DOG})
    assert listed()["Dog"] == first_release["Second ring"]


def test_a_checkout_of_the_first_release_with_crlf_loses_only_what_was_deleted(
    build, first_release
):
    for path in Path("public").rglob("*.*"):
        if path.suffix != ".png":
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    Path("puzzles/ring.exolve").unlink()
    build({})
    assert pages() == {"ring-txt.html", "2024/prize.html"}
    assert listed()["Second ring"] == first_release["Second ring"]


def test_a_copy_that_the_first_release_gave_away_goes_even_if_it_cannot_be_read(
    build, first_release
):
    Path("puzzles/2024/prize.exolve.bak").rename("puzzles/2024/prize.txt")
    assert "2024/prize-exolve.html" in with_solutions()
    build({"2024/prize.txt": broken(text("2024/prize.txt", "puzzles"))}, exit_code=1)
    assert {name for name in pages() if "prize" in name} == {"2024/prize.html"}


def test_a_record_of_version_2_is_read_whole(build):
    record = (FIXTURES / "v2/site-record.json").read_text("utf-8")
    (page,) = json.loads(record)["pages"]
    make({"public/.gridpress-site": record, "public/dog-txt.html": page["build"]})
    build({"dog.txt": broken(DOG)}, exit_code=1)
    (kept,) = json.loads(text(".gridpress-site"))["pages"]
    assert kept.pop("listing").items() >= page.pop("listing").items()
    assert kept == page and listed() == {"Dog": ("dog-txt.html", "week-1")}
