"""However the puzzles are named on the command line, a prize's settings are found."""

import io
from pathlib import Path

import pytest
from PIL import Image

from tests.site.support import (
    PRIZE_SETTINGS,
    contents,
    listed,
    pages,
    puzzle,
    text,
    with_solutions,
    write_zip,
)
from tests.support.files import make

PRIZE, DOG = puzzle("prize"), puzzle("dog")


@pytest.fixture
def site(cli):
    def run(*arguments, exit_code=0):
        result = cli("site", *arguments, "-o", "public", "--jobs", 1)
        assert result.exit_code == exit_code, result.output
        return result.output

    return run


@pytest.mark.parametrize(
    "inputs",
    [
        ["all/2027/prize.exolve"],
        ["all/2027/*.exolve"],
        ["all/**/*.exolve"],
        ["all/*"],
        ["all/2027"],
        ["all/2026", "all/2027"],
        ["."],
    ],
)
def test_settings_beside_above_or_within_an_input_apply(site, inputs):
    settings = '[puzzles."2027/prize.exolve"]\nsolution = false\n[puzzles."2026/dog.exolve"]\n'
    make(
        {"all/2027/prize.exolve": PRIZE, "all/2026/dog.exolve": DOG, "all/gridpress.toml": settings}
    )
    assert str(Path("all/gridpress.toml")) in site(*inputs)
    (prize,) = (name for name in pages() if "prize" in name)
    assert with_solutions() == pages() - {prize}


def test_settings_above_the_current_folder_apply(site, monkeypatch):
    settings = 'name = "Tern"\n[puzzles."2027/prize.exolve"]\nsolution = false'
    make({"2027/prize.exolve": PRIZE, "gridpress.toml": settings})
    monkeypatch.chdir("2027")
    site("prize.exolve")
    assert not with_solutions() and "<h1>Tern</h1>" in text("index.html")


def test_paths_within_the_usual_input_apply_to_a_part_of_it(site):
    settings = '[puzzles."b/prize.exolve"]\nsolution = false\n[puzzles."a/dog.exolve"]\nid = "d"'
    make({"all/b/prize.exolve": PRIZE, "all/a/dog.exolve": DOG, "gridpress.toml": settings})
    site("all/b")
    assert pages() == {"prize.html"} and not with_solutions()


def test_a_namesake_in_a_subfolder_does_not_take_another_files_settings(site):
    settings = '[puzzles."one.exolve"]\nslug = "first"'
    make({"all/one.exolve": PRIZE, "all/more/one.exolve": DOG, "all/gridpress.toml": settings})
    site("all/more")
    assert pages() == {"one.html"}


def test_each_input_keeps_its_own_secrets(site):
    make({"a/prize.exolve": DOG, "a/gridpress.toml": 'name = "A"', "b/prize.exolve": PRIZE})
    make({"b/gridpress.toml": 'name = "B"\n' + PRIZE_SETTINGS})
    output = site("a", "b")
    assert with_solutions() == {"a/prize.html"} and "<h1>A</h1>" in text("index.html")
    assert f"Settings: {Path('a/gridpress.toml')}; and for their puzzles, b" in output


def test_named_settings_decide_addresses_but_cannot_give_a_prize_away(site):
    make({"in/prize.exolve": PRIZE, "in/gridpress.toml": PRIZE_SETTINGS + 'slug = "other"'})
    make({"mine.toml": 'name = "Mine"'})
    site("in", "--settings", "mine.toml")
    assert pages() == {"prize.html"} and not with_solutions()


def test_settings_beside_the_target_of_a_link_apply(site):
    make(
        {"drafts/prize.exolve": PRIZE, "drafts/gridpress.toml": PRIZE_SETTINGS, "in/d.exolve": DOG}
    )
    Path("in/week-1.exolve").symlink_to(Path("drafts/prize.exolve").resolve())
    site("in")
    assert pages() - with_solutions() == {"week-1.html"}


@pytest.mark.parametrize("folder", ["", "puzzles/"])
def test_a_zip_brings_its_settings_its_logo_and_its_templates(site, folder):
    Image.new("RGB", (8, 8), "red").save(logo := io.BytesIO(), "PNG")
    files = {
        "prize.exolve": PRIZE,
        "gridpress.toml": 'logo = "me.png"\ntemplates = "look"\n' + PRIZE_SETTINGS,
        "me.png": logo.getvalue(),
        "look/site/footer.html": "Home-made",
    }
    write_zip("all.zip", {folder + name: content for name, content in files.items()})
    assert f"Settings: all.zip/{folder}gridpress.toml" in site("all.zip")
    assert pages() == {f"{folder}prize.html"} and not with_solutions()
    assert "Home-made" in text("index.html") and "assets/logo-" in text("index.html")


@pytest.mark.parametrize("input", ["in/all.zip", "in"])
def test_settings_beside_a_zip_apply(site, input):
    make({"in/gridpress.toml": PRIZE_SETTINGS})
    write_zip("in/all.zip", {"prize.exolve": PRIZE})
    site(input)
    assert len(pages()) == 1 and not with_solutions()


def test_settings_beside_a_zip_speak_of_its_member_as_well_as_a_namesake_outside(site):
    make({"in/gridpress.toml": PRIZE_SETTINGS, "in/prize.exolve": DOG})
    write_zip("in/all.zip", {"prize.exolve": PRIZE})
    site("in/all.zip")
    assert pages() == {"prize.html"} and not with_solutions()


def test_a_glob_that_names_the_settings_and_the_logo_builds(site):
    make({"in/prize.exolve": PRIZE, "in/gridpress.toml": 'logo = "me.png"\n' + PRIZE_SETTINGS})
    Image.new("RGB", (8, 8)).save("in/me.png")
    site("in/*")
    assert list(listed()) == ["Prize"]


@pytest.mark.parametrize("settings", ["in/more/gridpress.toml", "gridpress.toml"])
def test_a_renamed_prize_stops_the_build_whichever_settings_name_it(site, settings):
    make({"in/more/contest.exolve": PRIZE, "in/gridpress.toml": "", settings: PRIZE_SETTINGS})
    output = site("in", exit_code=1)
    assert 'no input has the path "prize.exolve"' in output and not Path("public").exists()


@pytest.mark.parametrize("name", ["Gridpress.toml", "gridpress.toml.txt", "GRIDPRESS.TOML"])
@pytest.mark.parametrize("input", ["in", "in/*.exolve", "in.zip"])
def test_settings_saved_under_another_spelling_apply(site, name, input):
    files = {"prize.exolve": PRIZE, name: PRIZE_SETTINGS}
    make({f"in/{each}": content for each, content in files.items()})
    write_zip("in.zip", files)
    assert "not a puzzle" not in site(input)
    assert pages() == {"prize.html"} and not with_solutions()


@pytest.mark.parametrize("secret", ["solution = false", "date = 2999-01-01"])
def test_forgetting_the_settings_that_kept_a_secret_stops_the_build(site, forget, secret):
    make({"in/prize.exolve": PRIZE, "tern.toml": f'[puzzles."prize.exolve"]\n{secret}'})
    site("in", "--settings", "tern.toml")
    before = contents("public")
    forget()
    assert "by the settings in tern.toml" in site("in", exit_code=1)
    assert contents("public") == before
    site("in", "--force")
    site("in")
    assert with_solutions() == {"prize.html"}


def test_a_preview_does_not_make_a_site_forget_its_settings(site):
    make({"in/prize.exolve": PRIZE, "my.toml": '[puzzles."prize.exolve"]\nsolution = 2999-01-01'})
    site("in", "--settings", "my.toml", "--today", "2999-01-01")
    assert "by the settings in my.toml" in site("in", exit_code=1)


def test_losing_one_of_several_settings_files_stops_the_build(site):
    make({"a/gridpress.toml": "", "a/dog.exolve": DOG})
    make({"b/gridpress.toml": PRIZE_SETTINGS, "b/prize.exolve": PRIZE})
    site("a", "b")
    Path("b/gridpress.toml").unlink()
    assert "which this one lacks" in site("a", "b", exit_code=1)


def test_settings_may_be_renamed_and_a_secret_ended(site):
    make({"in/prize.exolve": PRIZE, "tern.toml": PRIZE_SETTINGS})
    site("in", "--settings", "tern.toml")
    Path("tern.toml").rename("in/gridpress.toml")
    site("in")
    make({"in/gridpress.toml": ""})
    assert "Solutions now published: " in site("in")
    Path("in/gridpress.toml").unlink()
    site("in")
    assert with_solutions() == {"prize.html"}


def test_unreadable_settings_above_stop_the_build(site):
    make({"all/2027/prize.exolve": PRIZE, "all/gridpress.toml": "[puzzles"})
    assert "not valid settings" in site("all/2027", exit_code=1)


def test_a_build_without_settings_says_so(site):
    make({"in/dog.exolve": DOG})
    assert "no gridpress.toml was found" in site("in")


def test_a_download_is_one_that_a_format_offers(site):
    make({"in/dog.exolve": DOG, "in/gridpress.toml": 'downloads = ["svg"]'})
    assert 'downloads: "svg" is not one of ipuz, pdf, puz' in site("in", exit_code=1)
