import errno
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.files import make, report, tree
from tests.support.puzzles import SAMPLES, ipuz_text, spec


def test_the_suffix_picks_the_format_and_the_content_tells_the_input(cli):
    make({"a.puz": ipuz_text()})
    result = cli("convert", "a.puz", "-o", "b.exolve")
    assert (result.exit_code, result.output) == (0, "")
    assert Path("b.exolve").read_text("utf-8").startswith("exolve-begin")


def test_pipes(cli):
    result = cli("convert", "-", "-o", "-", stdin=spec("exolve-flavour: mint"))
    assert json.loads(result.stdout)["width"] == 3
    assert result.stderr.startswith("-: loss: ")


def test_one_folder_is_mirrored_and_several_keep_their_names(cli):
    make(
        {
            "in/a.exolve": spec(),
            "in/deep/b.ipuz": ipuz_text(),
            "in/notes.txt": "Hello",
            "more/c.exolve": spec(),
        }
    )
    cli("convert", "in", "--to", "json,exolve", "-o", "one", "--report", "report.json")
    assert tree("one") == ["a.exolve", "a.json", "deep/b.exolve", "deep/b.json"]
    assert report()["in/notes.txt"]["status"] == "skipped"
    assert report()["in/a.exolve"]["outputs"] == ["one/a.json", "one/a.exolve"]
    cli("convert", "in", "more", "-o", "two/")
    assert tree("two") == ["in/a.json", "in/deep/b.json", "more/c.json"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("bad.puz", "", "the file is empty"),
        ("bad.puz", "Dear diary", "not a .puz file"),
        ("bad.ipuz", ipuz_text()[:99], "line 6"),
        ("bad.exolve", spec(grid="CAT\nO\nWIN"), "line 6"),
        ("bad.csv", "x" * 20_000_001, "limit of 20 MB"),
    ],
    ids=range(5),
)
def test_a_bad_file_fails_alone(cli, name, text, message):
    make({f"in/{name}": text, "in/good.exolve": spec()})
    result = cli("convert", "in", "-o", "out/", "--report", "report.json")
    assert (result.exit_code, tree("out")) == (1, ["good.json"])
    assert result.stderr.count(f"in/{name}: error: ") == 1 and message in result.stderr
    assert (report()[f"in/{name}"]["status"], report()[f"in/{name}"]["notes"][0]["level"]) == (
        "failed",
        "error",
    )


@pytest.mark.parametrize(
    ("name", "message"), [("gone.puz", "no such file"), ("notes.txt", "not a puzzle")]
)
def test_a_named_file_must_be_a_puzzle(cli, name, message):
    make({"notes.txt": "Hello"})
    result = cli("convert", name, "-o", "out.json")
    assert (result.exit_code, tree(".")) == (1, ["notes.txt"])
    assert f"{name}: error: {message}" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["--to", "doc", "-o", "x"],
        ["-o", "x.doc"],
        ["--to", "json,exolve", "-o", "-"],
        ["-o", "x.json", "--report", "a.exolve"],
        [],
    ],
)
def test_wrong_usage(cli, arguments):
    make({"a.exolve": spec()})
    assert (cli("convert", "a.exolve", *arguments).exit_code, tree(".")) == (2, ["a.exolve"])


def test_strict_turns_a_loss_into_a_failure(cli):
    make({"a.ipuz": ipuz_text(puzzle=[[1, 0, 2], [0, None, 0], [3, 0, 0]])})
    result = cli("convert", "a.ipuz", "--to", "json,exolve", "--strict", "-o", "out/")
    assert (result.exit_code, tree("out")) == (1, ["a.json"])
    assert (
        "loss: Exolve has no place for voids; they became blocks (row 2, column 2)" in result.stderr
    )


def test_every_puzzle_of_a_page_and_files_of_one_name_get_a_result(cli):
    make(
        {
            "in/a.html": f"<script>createExolve(`{spec()}`); createExolve(`{spec()}`)</script>",
            "in/A.ipuz": ipuz_text(),
        }
    )
    cli("convert", "in", "-o", "out/")
    assert tree("out") == ["A.json", "a-2.json", "a-html.json"]


def test_only_our_own_unedited_files_are_replaced(cli):
    make({"a.exolve": spec()})
    cli("convert", "a.exolve", "-o", "a.json")
    make({"a.exolve": spec("exolve-title: New")})
    assert cli("convert", "a.exolve", "-o", "a.json").exit_code == 0
    make({"a.json": "my edit"})
    result = cli("convert", "a.exolve", "-o", "a.json")
    assert (result.exit_code, Path("a.json").read_text("utf-8"), "--force" in result.stderr) == (
        1,
        "my edit",
        True,
    )
    assert cli("convert", "a.exolve", "-o", "a.json", "--force").exit_code == 0
    assert "New" in Path("a.json").read_text("utf-8")


def test_an_input_is_never_replaced(cli):
    make({"a.exolve": spec()})
    assert cli("convert", "a.exolve", "-o", "./a.exolve", "--force").exit_code == 1
    assert Path("a.exolve").read_text("utf-8") == spec()


@pytest.mark.parametrize(
    ("out", "files"), [("in/out/", ["a.exolve", "out/a.json"]), ("in/", ["a.exolve", "a.json"])]
)
def test_results_are_not_read_back_in(cli, out, files):
    make({"in/a.exolve": spec()})
    Path("in/loop").symlink_to(Path("in").resolve())
    assert [cli("convert", "in", "-o", out).exit_code for _ in range(2)] == [0, 0]
    Path("in/loop").unlink()
    assert tree("in") == files


def test_zip_members_stay_inside_the_output(cli):
    with zipfile.ZipFile("in.zip", "w") as archive:
        for name in ("../../up.exolve", "/root.exolve", "deep/b.exolve", "__MACOSX/._b.exolve"):
            archive.writestr(name, spec())
    cli("convert", "in.zip", "-o", "out/")
    assert tree(".") == ["in.zip", "out/deep/b.json", "out/root.json", "out/up.json"]


def test_a_full_disk_stops_the_run_and_leaves_no_part_file(cli, monkeypatch):
    make({"in/a.exolve": spec(), "in/b.exolve": spec()})
    Path("out").mkdir()

    def fill_up(path, _):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = cli("convert", "in", "-o", "out/")
    assert (result.exit_code, tree("out")) == (1, [])
    assert result.stderr == "error: cannot write out/a.json: no space left on device\n"


def test_several_processes_give_the_same_files(cli):
    make({f"in/{number}.exolve": spec(f"exolve-title: {number}") for number in range(120)})
    subprocess.run(
        [sys.executable, "-m", "gridpress", "convert", "in", "--jobs", "2", "-o", "two/"],
        check=True,
    )
    cli("convert", "in", "--jobs", "1", "-o", "one/")
    assert [Path("two", n).read_bytes() for n in tree("two")] == [
        Path("one", n).read_bytes() for n in tree("one")
    ]
    assert len(tree("two")) == 120


def test_unlock_takes_only_a_number_for_its_key(cli):
    shutil.copy(SAMPLES / "first-light.puz", "a.puz")
    assert cli("convert", "--unlock", "a.puz", "-o", "a.json").exit_code == 0
    assert cli("convert", "--unlock", "12345", "a.puz", "-o", "a.json").exit_code == 2


def test_without_pango_only_pdf_fails_and_says_how_to_get_it(cli):
    make(
        {
            "a.exolve": spec(),
            "weasyprint.py": "print('noise')\nraise OSError('cannot load library')",
        }
    )

    def run(out):
        return subprocess.run(
            [sys.executable, "-m", "gridpress", "convert", "a.exolve", "-o", out],
            capture_output=True,
            text=True,
        )

    failed = run("a.pdf")
    assert (run("a.html").returncode, failed.returncode, failed.stdout) == (0, 1, "")
    assert all(
        word in failed.stderr for word in ("Pango", "apt install", "brew install", "Windows")
    )
    assert "Traceback" not in failed.stderr
