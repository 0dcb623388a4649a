import json
import subprocess
import sys
import tomllib
import urllib.request
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from PIL import Image

from scripts.write_schemas import SCHEMAS
from tests.support.puzzles import ROOT, ipuz_text, spec

SETTINGS = (ROOT / "tests/fixtures/v1/gridpress.toml").read_text("utf-8")


def text(name):
    return Path("public", name).read_text("utf-8")


def times():
    return {path.name: path.stat().st_mtime_ns for path in Path("public").rglob("*.*")}


def test_version_1_settings_give_addresses_downloads_a_feed_and_a_sitemap(build):
    build({"a.exolve": spec("exolve-title: A &amp; B"), "gridpress.toml": SETTINGS})
    jsonschema.validate(
        json.loads(json.dumps(tomllib.loads(SETTINGS), default=str)), SCHEMAS["settings"]
    )
    made = {path.suffix for path in Path("public/2024").iterdir()}
    assert made == {".html", ".png", ".pdf", ".puz", ".ipuz"}
    assert Image.open("public/2024/first.png").size == (1200, 630)
    page, address = text("2024/first.html"), "https://example.org/words/2024/first"
    assert '<html lang="it">' in page and f'content="{address}.png"' in page
    assert 'id="reveal"' in page and 'id="check"' not in page
    entry = ElementTree.fromstring(text("feed.xml")).find("{*}entry")
    assert entry.findtext("{*}title") == "A & B"
    assert entry.find("{*}link").get("href") == f"{address}.html"
    assert f"{address}.html" in text("sitemap.xml")
    manifest = json.loads(text("manifest.webmanifest"))
    assert manifest["name"] == "Tern & Co"
    assert Image.open(Path("public", manifest["icons"][1]["src"])).size == (512, 512)


def test_a_puzzle_then_its_solution_appear_on_their_days(build):
    files = {"a.exolve": spec(), "gridpress.toml": SETTINGS}
    assert "held back" in build(files, "--today", "2024-02-28").output
    assert not Path("public/2024").exists()
    for today, is_published in (("2024-02-29", False), ("2024-03-07", True)):
        build({}, "--today", today)
        assert ('"solution"' in text("2024/first.html")) == is_published
        assert ('"solution"' in text("2024/first.ipuz")) == is_published
        assert (b"CATO.OWIN" in Path("public/2024/first.puz").read_bytes()) == is_published


def test_a_rebuild_touches_only_what_changed_and_removes_only_its_own(build):
    build({"a.exolve": spec(), "b.exolve": spec(), "old/c.exolve": spec()})
    Path("public/CNAME.txt").write_text("mine")
    before = times()
    build({})
    assert times() == before
    Path("puzzles/old/c.exolve").unlink()
    build({"b.exolve": spec().replace("Mouser", "Tom")})
    changed = {name for name in before if times().get(name) != before[name]}
    assert changed == {
        "b.html",
        "c.html",
        "c.png",
        "index.html",
        "feed.xml",
        "sw.js",
        ".gridpress-site",
    }
    assert not Path("public/old").exists()


def test_one_bad_puzzle_is_reported_and_the_rest_are_built(build):
    result = build({"a.exolve": spec(), "b.ipuz": "{"}, exit_code=1)
    assert "b.ipuz" in result.output and "a.html" in text("index.html")


def test_two_puzzles_of_one_name_both_get_a_page(build):
    build({"a.exolve": spec(), "A.txt": spec()})
    pages = {path.stem for path in Path("public").glob("*.html")}
    assert pages == {"index", "404", "a", "a-exolve"}


def test_templates_styles_and_words_can_be_overridden(build):
    build(
        {
            "a.exolve": spec(),
            "gridpress.toml": 'templates = "look"\nlanguage = "sv"',
            "look/site/footer.html": "Fait maison",
            "look/custom.css": ".mine { top: 0 }",
            "look/locales/sv.toml": '[page]\nundo = "Ångra"',
        }
    )
    assert all(each in text("a.html") for each in ("Fait maison", "Ångra", "Redo"))
    assert ".mine" in next(Path("public/assets").glob("*.css")).read_text("utf-8")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("nmae = 'x'", "there is no setting `nmae`; did you mean `name`?"),
        ("solution = false", "put it under a line such as [puzzles."),
        ("[puzzles.'a.exolve']\nname = 'x'", "move it above the first line in [brackets]"),
        ("[puzzles.a.exolve]\nsolution = false", 'in quotes: [puzzles."a.exolve"]'),
        ("[puzzles.2027/a.exolve]", "put the path in quotes"),
        ('[puzzles."2027\\prize.exolve"]', "write / between folders"),
        ("[puzzles.'a.exolve']\nsolution = 'false'", "should be true, false or a day"),
        ("[puzzles.'a.exolve']\nsolution = No\n", "write true or false"),
        ("[puzzles.'a.exolve']\ndate = 15/01/2027", "write a day as YYYY-MM-DD"),
        ("name = “Tern”", "use straight quotes"),
        ("name = Tern", "put text in quotes"),
        ("puzzles = 3", "puzzles: should be a table"),
        ("version = 2", "newer gridpress"),
        ("[colours]\naccent = 'tael'", 'colours.accent: "tael" is not a CSS colour'),
        ("[puzzles.'b.exolve']\nsolution = false", 'no input has the path "b.exolve"'),
        ("name = ", "not valid settings"),
    ],
)
def test_bad_settings_stop_the_build_before_it_writes(build, settings, message):
    result = build({"a.exolve": spec(), "gridpress.toml": settings}, exit_code=1)
    assert message in result.output and "gridpress.toml" in result.output
    assert not Path("public").exists()


def test_every_language_has_every_word():
    def keys(path):
        document = tomllib.loads(path.read_text("utf-8"))
        return {*document["page"], *document["script"]}

    locales = ROOT / "templates/locales"
    assert all(keys(path) == keys(locales / "en.toml") for path in locales.iterdir())


def test_serve_previews_on_loopback(build):
    build({"a.exolve": spec()})
    command = [sys.executable, "-m", "gridpress", "serve", "public", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"Mouser" in opener.open(address + "a.html").read()
        finally:
            server.terminate()


def test_a_solver_s_letters_are_not_published_unremarked(build):
    solved = {"a.ipuz": ipuz_text(saved=[list("CAT"), list("O#O"), list("WIN")])}
    assert "--clear-progress" in build(solved).stderr
    assert "--clear-progress" not in build(solved, "--clear-progress").stderr


def test_a_stylesheet_from_notepad_keeps_its_first_rule(build):
    settings = {"gridpress.toml": 'templates = "look"', "look/custom.css": "\ufeffh1 { top: 0 }"}
    build({"a.ipuz": ipuz_text(), **settings})
    styles = [each.read_text("utf-8") for each in Path("public/assets").glob("*.css")]
    assert styles and all(
        each.endswith("h1 { top: 0 }") and "\ufeff" not in each for each in styles
    )


@pytest.mark.parametrize(
    ("line", "advice"),
    [('downloads = "pdf"', "should be a list in [brackets]"), ('title = "Mine"', "its `name`")],
)
def test_a_wrong_setting_gets_plain_advice(build, line, advice):
    assert advice in build({"a.ipuz": ipuz_text(), "gridpress.toml": line}, exit_code=1).stderr


def test_a_template_in_the_wrong_folder_is_pointed_out(build):
    files = {
        "a.ipuz": ipuz_text(),
        "gridpress.toml": 'templates = "look"',
        "look/footer.html": "Hi",
    }
    assert "move it to site/footer.html" in build(files).stderr
