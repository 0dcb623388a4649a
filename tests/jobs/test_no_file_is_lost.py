import csv
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import gridpress
from gridpress.storage import output_folder
from tests.support.files import make, report, tree
from tests.support.puzzles import ipuz_text, spec


@pytest.fixture
def cache(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDPRESS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "written.sqlite"


def titles(folder):
    return {name: gridpress.read(Path(folder, name)).title for name in tree(folder)}


@pytest.mark.parametrize("command", [["convert", "-o", "out/"], ["check"], ["site", "-o", "out"]])
@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_report_never_replaces_an_input(cli, command, force):
    make({"in/a.exolve": spec(), "in/mine.json": ipuz_text()})
    for inputs in ("in", "in/*"):
        result = cli(*command, inputs, "--report", "in/mine.json", *force)
        assert result.exit_code == 2 and "is one of the inputs" in result.stderr
    assert Path("in/mine.json").read_text("utf-8") == ipuz_text() and not Path("out").exists()


def test_a_report_replaces_no_result_and_none_of_the_users_files(cli):
    make({"a.exolve": spec("exolve-title: A"), "notes.txt": "Mine"})
    assert cli("convert", "a.exolve", "-o", "a.json", "--report", "a.json").exit_code == 2
    cli("convert", "a.exolve", "-o", "out/", "--report", "out/a.json")
    assert tree("out") == ["a-exolve.json", "a.json"]
    for name in ("notes.txt", "out/a-exolve.json"):
        assert "not a report" in cli("check", "a.exolve", "--report", name).stderr
    assert Path("notes.txt").read_text("utf-8") == "Mine"
    assert cli("check", "a.exolve", "--report", "notes.txt", "--force").exit_code == 0


@pytest.mark.parametrize("name", ["in/r.json", "in/r.csv", "r.html"])
def test_an_earlier_report_is_rewritten_unless_it_was_edited(cli, cache, name):
    make({"in/a.exolve": spec()})

    def run():
        return cli("convert", "in", "-o", "out/", "--report", name)

    assert run().exit_code == run().exit_code == 0
    cache.unlink()  # as after the first release, which recorded no report
    Path(name).write_bytes(Path(name).read_bytes().replace(b"Fingerprint,", b"Fingerprint\n"))
    assert run().exit_code == 0
    Path(name).write_bytes(Path(name).read_bytes() + b"my remark")
    assert "changed since" in run().stderr


@pytest.mark.parametrize("options", [[], ["--name", "{size}"]])
def test_results_of_two_sources_are_both_kept_and_each_is_updated(cli, options):
    def convert(folder, title):
        make({f"{folder}/p.exolve": spec(f"exolve-title: {title}")})
        return cli("convert", folder, "-o", "out/", *options)

    convert("a", "A")
    assert "was made from another input" in convert("b", "B").stderr
    first, second = sorted(titles("out"), key=titles("out").get)
    assert convert("b", "B2").stderr == convert("a", "A2").stderr == ""
    assert titles("out") == {first: "A2", second: "B2"}
    cli("convert", "b", "-o", "out/", "--force", "--title", "B3", *options)
    assert titles("out") == {first: "A2", second: "B3"}


def test_force_and_a_named_file_replace_another_sources_result(cli):
    make({f"{name}/p.exolve": spec(f"exolve-title: {name}") for name in "abc"})
    cli("convert", "a", "-o", "out/")
    cli("convert", "b", "-o", "out/", "--force")
    assert titles("out") == {"p.json": "b"}
    cli("convert", "c/p.exolve", "-o", "out/p.json")
    assert titles("out") == {"p.json": "c"}


def test_a_moved_source_is_the_same_source_and_a_copy_is_not(cli):
    make({"a/p.exolve": spec("exolve-title: A")})
    cli("convert", "a", "-o", "out/")
    Path("a").rename("b")
    cli("convert", "b", "-o", "out/", "--title", "Moved")
    assert titles("out") == {"p.json": "Moved"}
    cli("convert", "b", "-o", "out/")
    shutil.copytree("b", "c")
    cli("convert", "c", "-o", "out/")
    make({"c/p.exolve": spec("exolve-title: C")})
    cli("convert", "c", "-o", "out/")
    assert titles("out") == {"p.json": "A", "p-exolve.json": "C"}


def test_results_that_the_first_release_recorded_keep_their_sources(cli, cache):
    make({"a/p.exolve": spec("exolve-title: A"), "b/p.exolve": spec("exolve-title: B")})
    cli("convert", "a", "-o", "out/")
    with closing(sqlite3.connect(cache)) as database:
        database.executescript(
            "INSERT INTO written SELECT path, digest FROM files; DROP TABLE files"
        )
    cli("convert", "b", "-o", "out/")
    cli("convert", "a", "-o", "out/", "--title", "A2")
    assert titles("out") == {"p.json": "A2", "p-exolve.json": "B"}


def test_a_second_series_carries_on_the_numbers_and_a_repeated_one_keeps_them(cli):
    def make_series(seed, *options):
        cli("wordsearch", "--size", 6, "--count", 2, "--seed", seed, "-o", "set", *options)
        return titles("set")

    make_series(1, "--title", "One")
    assert list(make_series(2, "--title", "Two").values()) == ["One", "One", "Two", "Two"]
    assert make_series(2, "--title", "Again") == {
        f"wordsearch-00{number}.json": "One" if number < 3 else "Again" for number in range(1, 5)
    }


def test_a_name_that_another_run_takes_at_the_last_moment_is_left_to_it(cli, monkeypatch):
    make({"a/p.exolve": spec("exolve-title: A"), "b/p.exolve": spec("exolve-title: B")})
    real = output_folder.create_atomically

    def after_another_run(path, data):
        monkeypatch.setattr(output_folder, "create_atomically", real)
        gridpress.convert("b", "out/")
        return real(path, data)

    monkeypatch.setattr(output_folder, "create_atomically", after_another_run)
    assert gridpress.convert("a", "out/").ok
    assert titles("out") == {"p.json": "B", "p-exolve.json": "A"}


def test_two_runs_at_once_lose_nothing(cli):
    make({f"{run}/{n}.exolve": spec(f"exolve-title: {run}{n}") for run in "ab" for n in range(90)})
    command = [sys.executable, "-m", "gridpress", "convert", "-o", "out/"]
    runs = [subprocess.Popen([*command, run], stderr=subprocess.DEVNULL) for run in "ab"]
    assert [run.wait() for run in runs] == [0, 0]
    assert sorted(titles("out").values()) == sorted(f"{r}{n}" for r in "ab" for n in range(90))


def test_a_temporary_file_that_a_killed_run_left_is_cleared_away(cli):
    make({"a.exolve": spec(), "out/.gridpress-old.tmp": "half"})
    os.utime("out/.gridpress-old.tmp", (0, 0))
    cli("convert", "a.exolve", "-o", "out/")
    assert tree("out") == ["a.json"]


@pytest.mark.parametrize("start", [0, 100, 4096], ids=lambda start: f"from byte {start}")
def test_a_damaged_cache_is_rebuilt_and_no_file_is_blamed(cli, cache, start):
    make({"in/a.exolve": spec(), "in/b.exolve": spec("exolve-title: B")})
    cli("convert", "in", "-o", "out/")
    data = cache.read_bytes()
    cache.write_bytes(data[:start] + b"\xa5" * (len(data) - start))
    make({"in/b.exolve": spec("exolve-title: New")})
    said = cli("convert", "in", "-o", "out/").stderr
    assert "was damaged; it has been started afresh" in said and "cannot tell whose it is" in said
    assert cli("convert", "in", "-o", "out/", "--force").exit_code == 0
    assert cli("convert", "in", "-o", "out/").stderr.endswith("0 converted, 2 up to date\n")


def test_a_locked_cache_is_passed_by_once(cli, cache):
    make({f"in/{n}.exolve": spec(f"exolve-title: {n}") for n in range(30)})
    cli("convert", "in", "-o", "first/")
    with closing(sqlite3.connect(cache)) as other:
        other.execute("BEGIN EXCLUSIVE")
        result = cli("convert", "in", "-o", "out/")
    assert result.exit_code == 0 and len(tree("out")) == 30
    assert result.stderr.count("is locked; this run does without it") == 1


def test_a_program_is_warned_of_a_cache_that_cannot_be_made(cli, monkeypatch):
    make({"a.exolve": spec(), "file": "not a folder"})
    monkeypatch.setenv("GRIDPRESS_CACHE", "file/cache")
    with pytest.warns(gridpress.PuzzleWarning, match="cannot be used"):
        assert gridpress.convert("a.exolve", "a.json").ok


def test_each_skipped_file_has_its_reason(cli):
    make({"in/a.exolve": spec(), "in/b.ipuz": ipuz_text(), "in/read-me.txt": "Hello"})
    cli("convert", "in", "-o", "in", "--to", "xd", "--skip-duplicates")
    arguments = ("convert", "in", "-o", "in", "--to", "xd", "--skip-duplicates", "--report")
    last_line = cli(*arguments, "report.json").stderr.splitlines()[-1]
    assert last_line == "0 converted, 1 up to date, 1 duplicate, 1 not a puzzle, 1 earlier result"
    reasons = {name: each["reason"] for name, each in report().items()}
    assert reasons == {
        "in/a.exolve": "up to date",
        "in/a.xd": "earlier result",
        "in/b.ipuz": "duplicate",
        "in/read-me.txt": "not a puzzle",
    }
    cli(*arguments, "r.csv")
    rows = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
    assert {row["File"]: row["Reason"] for row in rows} == reasons


@pytest.mark.parametrize(
    ("name", "text", "called"),
    [
        ("a.ccw", "\x01\x02", "a Crossword Compiler file"),
        ("a.QXW", "#QXW2v6", "a Qxw file"),
        ("a.json", '{"grid": ["A", "B"], "clues": {"across": []}}', "JSON with a grid and clues"),
        ("a.xml", "<Puzzle><Grid/><Clues/></Puzzle>", "XML with a grid and clues"),
    ],
)
def test_a_puzzle_that_we_cannot_read_has_failed_by_name(cli, name, text, called):
    others = {"in/data.json": '{"grid": [1, 2]}', "in/page.html": "<html><grid><clue>"}
    make({f"in/{name}": text, **others})
    result = cli("convert", "in", "-o", "out/")
    assert result.exit_code == 1 and f"in/{name}: error: this is {called}" in result.stderr
    assert result.stderr.endswith("2 not a puzzle, 1 failed\n")


@pytest.mark.parametrize(
    "command",
    [
        "wordsearch --exclude mine.csv --to json -o mine.csv",
        "convert a.exolve --css mine.csv --to pdf -o mine.csv",
        "convert a.exolve --css mine.csv --to pdf -o out/ --report mine.csv",
    ],
)
def test_a_file_that_an_option_names_is_an_input(cli, command):
    make({"a.exolve": spec(), "mine.csv": "oak"})
    result = cli(*command.split(), "--force")
    assert "input" in result.stderr and Path("mine.csv").read_text("utf-8") == "oak"


def test_a_catalogue_that_was_edited_and_renamed_is_kept(cli):
    make({"a.exolve": spec("exolve-title: Draft")})
    cli("convert", "a.exolve", "-o", "out/", "--report", "old.csv")
    Path("new.csv").write_bytes(Path("old.csv").read_bytes().replace(b"Draft", b"Mine"))
    assert cli("convert", "a.exolve", "-o", "out/", "--report", "new.csv").exit_code == 2
    assert b"Mine" in Path("new.csv").read_bytes()
