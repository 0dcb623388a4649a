"""The commands feel like one tool."""

import gzip
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import click
import pytest
from click.shell_completion import ShellComplete

from gridpress.cli import main
from tests.support.puzzles import ROOT, SAMPLES, spec

COMMANDS = {name: main.get_command(None, name) for name in main.list_commands(None)}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_an_example(cli, name):
    assert f"    gridpress {name}" in cli(name, "--help").stdout


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_has_each_command_and_option(name):
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    flags = [each.opts[-1] for each in COMMANDS[name].params if isinstance(each, click.Option)]
    assert [each for each in (f"gridpress {name}", *flags) if each not in manual] == []


def test_an_option_means_the_same_everywhere():
    meanings = defaultdict(set)
    # These two question a library, where --author picks puzzles out and --to lays out a table.
    for command in (each for name, each in COMMANDS.items() if name not in ("search", "stats")):
        for each in command.params:
            if isinstance(each, click.Option) and each.name != "output":
                meanings[each.opts[-1]].add(each.help)
    of_the_book = ["--author", "--copyright", "--publisher", "--title"]
    differing = {flag for flag, helps in meanings.items() if len(helps) > 1}
    assert differing == {*of_the_book, "--strict", "--style"}


def test_a_misspelt_command_and_a_bare_file_get_a_suggestion(cli):
    Path("a.puz").touch()
    assert "Try: gridpress convert\n" in cli("covert").stderr
    assert "Try: gridpress convert a.puz -o OUT" in cli("a.puz").stderr


@pytest.mark.parametrize(
    ("words", "typed", "expected"),
    [
        ([], "word", [("plain", "wordsearch")]),
        (
            ["convert", "--to"],
            "json,p",
            [("plain", "json,puz"), ("plain", "json,pdf"), ("plain", "json,png")],
        ),
        (["convert"], "sam", [("file", "sam")]),
        (["book", "-o"], "b", [("file", "b")]),
    ],
)
def test_completion(words, typed, expected):
    found = ShellComplete(main, {}, "gridpress", "").get_completions(words, typed)
    assert [(each.type, each.value) for each in found] == expected


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_no_color(tmp_path, no_color, is_coloured):
    (path := tmp_path / "a.exolve").write_text(spec("exolve-flavour: mint"))
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "gridpress", "convert", path, "-o", tmp_path / "a.json"]
    subprocess.run(command, stderr=theirs, env=os.environ | {"NO_COLOR": no_color}, check=True)
    assert (b"\x1b[" in os.read(ours, 1000)) is is_coloured


def test_strict_counts_what_making_a_puzzle_loses(cli):
    Path("words.txt").write_text("gerbil\nhamster\nx\n")
    for command in ("generate", "wordsearch"):
        result = cli(command, "words.txt", "--strict", "-o", "a.json")
        assert result.exit_code == 1 and not Path("a.json").exists()


def test_ctrl_c_keeps_the_puzzles_made_so_far(cli, monkeypatch):
    from gridpress.jobs.making import wordsearch_series as making

    real, calls = making.make_wordsearch, []

    def interrupted(*arguments):
        if len(calls) == 2:
            raise KeyboardInterrupt
        calls.append(arguments)
        return real(*arguments)

    monkeypatch.setattr(making, "make_wordsearch", interrupted)
    assert cli("wordsearch", "--count", 5, "--jobs", 1, "-o", "set").exit_code == 130
    assert len(list(Path("set").iterdir())) == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
@pytest.mark.parametrize(
    "arguments", [["formats"], ["convert", SAMPLES / "first-light.puz", "-o", "-"]]
)
def test_standard_output_on_a_full_disk_is_one_clear_line(arguments):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "gridpress", *arguments]
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 1
    assert run.stderr == "error: cannot write to standard output: no space left on device\n"


@pytest.mark.parametrize("name", ["convert", "book", "generate", "fill", "wordsearch", "bank"])
def test_an_error_leads_with_its_file(cli, name):
    out = "out.pdf" if name == "book" else "out.json"
    assert cli(name, "gone.txt", "-o", out).stderr.startswith("gone.txt: error: no such file")


def test_a_note_on_a_list_or_a_new_puzzle_leads_with_a_real_file(cli):
    Path("words.txt").write_text("gerbil\nhamster\nC++\n")
    said = cli("generate", "words.txt", "-o", "a.pdf").stderr
    assert "\nwords.txt: loss: " in said and "\na.pdf: warning: " in said


def test_help_leaves_out_what_is_of_no_use_but_still_taken(cli):
    assert "--lock" in cli("generate", "--help").stdout
    assert "--lock" not in cli("wordsearch", "--help").stdout
    assert cli("wordsearch", "--clear-progress", "-o", "a.json").exit_code == 0


def test_slips_get_plain_advice(cli):
    Path("in").mkdir()
    Path("in/a.exolve").write_text(spec())
    Path("in/more.tar.gz").write_bytes(gzip.compress(b"anything"))
    Path("words.txt").write_text("cat - It purrs\ndog - It barks\n")
    assert "unpack it first" in cli("convert", "in", "-o", "out/").stderr
    assert "gridpress generate" in cli("convert", "words.txt", "-o", "a.pdf").stderr
    assert ".csv for a spreadsheet" in cli("check", "in", "--report", "a.xlsx").stderr
    assert "a day such as" in cli("convert", "in", "--date", "1/2/03", "-o", "out/").stderr


def test_a_report_page_counts_in_the_terminal_s_words(cli):
    for _ in range(2):
        cli("convert", SAMPLES / "first-light.puz", "-o", "a.json", "--report", "report.html")
    assert "<b>1</b> up to date" in Path("report.html").read_text("utf-8")
