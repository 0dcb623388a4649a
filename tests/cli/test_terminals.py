"""Whatever a file holds or is called, the commands print only text, and in any encoding."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gridpress.jobs.pool import Workers, usable_jobs
from tests.support.files import make
from tests.support.puzzles import ipuz_text, spec

ESCAPE = "\x1b]0;title\x07\x9b2J\u202e"
needs_any_name = pytest.mark.skipif(sys.platform != "linux", reason="needs odd file names")


def run(*arguments, encoding="utf-8"):
    command = [sys.executable, "-m", "gridpress", *arguments]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": encoding}
    )
    return done.returncode, (done.stdout + done.stderr).decode(encoding)


@needs_any_name
@pytest.mark.parametrize(
    "arguments",
    [
        ("check", "in"),
        ("convert", "in", "--to", "puz", "-o", "out/", "--dry-run"),
        ("convert", f"absent{ESCAPE}", "-o", f"a{ESCAPE}.json"),
        ("convert", "in", "-o", "out/", f"--a{ESCAPE}"),
        ("site", "in", "-o", f"site{ESCAPE}"),
        ("wordsearch", "--size", "5", "-o", f"a{ESCAPE}.json"),
        ("fill", "grid", "--words", f"in/a{ESCAPE}.ipuz", "-o", "a.json"),
        (f"in/a{ESCAPE}.ipuz",),
    ],
    ids=lambda arguments: ascii(arguments[0]),
)
def test_no_escape_reaches_the_terminal(cli, arguments):
    odd = ipuz_text(title=f"A{ESCAPE}<b{ESCAPE}>", **{f"key{ESCAPE}": 1})
    make({f"in/a{ESCAPE}.ipuz": odd, f"in/b{ESCAPE}.exolve": spec(grid="?"), "grid": "..."})
    said = cli(*arguments).output
    assert said and said.replace("\n", "").isprintable()


def test_check_draws_its_grid_in_a_windows_pipe(cli):
    make({"a.exolve": spec("exolve-title: Café кот")})
    code, said = run("check", "a.exolve", encoding="cp1252")
    assert code == 0 and "Café ???" in said and "| O ### O |" in said


@needs_any_name
@pytest.mark.parametrize(
    "arguments",
    [("site", "-o", "site"), ("convert", "-o", "out/"), ("check",), ("book", "-o", "book.pdf")],
    ids=lambda arguments: arguments[0],
)
def test_a_name_that_is_not_utf8(cli, arguments):
    folder = os.fsdecode(b"in/caf\xe9")
    make({f"{folder}/{name}.exolve": spec() for name in ("a", os.fsdecode(b"\xff"))})
    for report in ("r.json", "r.html", "r.csv"):
        result = cli(*arguments, "in", "--report", report)
        assert result.exit_code == 0 and Path(report).exists(), result.output


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    assert usable_jobs(Workers(128)) == (61 if sys.platform == "win32" else 128)
    monkeypatch.setattr(sys, "platform", "win32")
    assert [usable_jobs(Workers(jobs)) for jobs in (0, 8, 128)] == [1, 8, 61]
