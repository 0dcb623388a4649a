"""The file itself: what is refused, what survives, and what later versions have to open."""

import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

import gridpress
from gridpress.library import database, schema
from tests.library.support import LIBRARY, assert_sound, files, found, index, save, sql, strip
from tests.support.puzzles import ROOT

USES = [
    ("search", LIBRARY, "river"),
    ("stats", LIBRARY),
    ("check", "in", "--library", LIBRARY),
    ("bank", LIBRARY, "-o", "bank.json"),
    ("index", "in", "-o", LIBRARY, "--force"),
]
# With no cache, SQLite has written part of the transaction to the file by the time of the kill.
KILLED_RUN = """
import itertools, os, signal, sys
import gridpress
from gridpress.jobs.index import build
from gridpress.library import database, writing

if os.path.exists("library.db"):
    database._KIBIBYTES_OF_CACHE, build._MOST_ENTRIES_IN_A_BATCH = 1, 40
build._FILES_WORTH_A_NEW_ANSWER_INDEX, build._MOST_SECONDS_IN_A_BATCH = 1, 1000
step, calls = getattr(writing.LibraryWriter, sys.argv[1]), itertools.count(1)

def step_and_die(*arguments):
    step(*arguments)
    if next(calls) == int(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)

setattr(writing.LibraryWriter, sys.argv[1], step_and_die)
gridpress.index("in", "library.db")
"""


def save_many(word, folder="in"):
    for number in range(6):
        entries = [("EMU", f"{word} {number} bird {row} " + "far " * 100) for row in range(20)]
        save(f"{folder}/{number}.json", entries)


def make_foreign():
    Path(LIBRARY).unlink()
    sql("CREATE TABLE files (name)")


@pytest.mark.parametrize("command", USES, ids=lambda each: each[0])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (make_foreign, " a library"),
        (lambda: sql("PRAGMA user_version = 99"), "version 99"),
        (lambda: Path(LIBRARY).write_bytes(Path(LIBRARY).read_bytes()[:9000]), "is damaged"),
        (lambda: sql("DROP TABLE puzzles"), "is damaged"),
    ],
    ids=["foreign", "newer", "cut", "altered"],
)
def test_a_database_that_cannot_be_used_is_named_and_left_alone(
    cli, library, command, spoil, cause
):
    spoil()
    before = Path(LIBRARY).read_bytes()
    result = cli(*command)
    assert result.exit_code == 1
    assert any(LIBRARY in line and cause in line for line in result.output.splitlines())
    assert Path(LIBRARY).read_bytes() == before


@pytest.mark.parametrize("command", USES[:4], ids=lambda each: each[0])
def test_a_library_that_is_not_there_is_not_made(cli, archive, command):
    result = cli(*command)
    assert result.exit_code != 0
    assert LIBRARY in result.stderr
    assert not Path(LIBRARY).exists()


@pytest.mark.parametrize(
    "command",
    [
        ("index", "in", "-o", "in/pets.json"),
        ("index", "in", "-o", "in"),
        ("index", "in", "-o", "-"),
        ("index", "-", "-o", LIBRARY),
        ("index", "in", "-o", LIBRARY, "--report", LIBRARY),
        ("stats", LIBRARY, "-o", LIBRARY, "--to", "json"),
        ("bank", LIBRARY, "-o", LIBRARY),
        ("generate", LIBRARY, "-o", LIBRARY, "--to", "json"),
        ("check", "in", "--library", LIBRARY, "--report", LIBRARY),
    ],
    ids=" ".join,
)
def test_not_even_force_replaces_an_input(cli, library, command):
    before = [Path(each).read_bytes() for each in (LIBRARY, "in/pets.json")]
    assert cli(*command, "--force").exit_code != 0
    assert [Path(each).read_bytes() for each in (LIBRARY, "in/pets.json")] == before


def test_a_library_may_have_any_name(archive):
    index(library=(name := "deep/er/a b?mode=ro#%41.db"))
    assert Path(name).is_file()
    assert found("mouser", name) == ["CAT"]


def test_a_read_only_library_is_searched_but_not_written(cli, library, monkeypatch):
    # As SQLite opens a protected file. Permissions would not stop root.
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda name, **more: connect(name.replace("=rw", "=ro"), **more)
    )
    assert found("mouser") == ["CAT"]
    assert f"cannot write {LIBRARY}: it or its folder is read-only" in cli(*USES[-1]).stderr


def test_a_library_that_stays_locked_is_given_up(cli, library, monkeypatch):
    monkeypatch.setattr(database, "_SECONDS_TO_WAIT_FOR_OTHERS", 0)
    with closing(sqlite3.connect(LIBRARY)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert f"{LIBRARY} is in use" in cli("search", LIBRARY).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
@pytest.mark.parametrize(
    ("step", "call", "renewed"), [("_insert_file", 2, 0), ("_delete_file", 4, 2), ("store", 2, 4)]
)
def test_a_kill_leaves_whole_files_and_the_next_run_carries_on(step, call, renewed):
    save_many("old")
    index()
    save_many("new")
    killed = subprocess.run([sys.executable, "-c", KILLED_RUN, step, str(call)], check=False)
    assert killed.returncode == -signal.SIGKILL
    assert Path(f"{LIBRARY}-journal").exists() == (step != "store")
    assert (len(found("new")), len(found("old"))) == (20 * renewed, 20 * (6 - renewed))
    assert len(found(answer="EMU")) == 120
    assert_sound()
    index()
    assert (len(found("new")), found("old")) == (120, [])
    assert sql("SELECT 1 FROM sqlite_master WHERE name = 'entries_by_answer'")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_a_kill_as_the_library_is_made(archive):
    killed = subprocess.run([sys.executable, "-c", KILLED_RUN, "_create", "1"], check=False)
    assert killed.returncode == -signal.SIGKILL
    index()
    assert found("mouser") == ["CAT"]


def test_runs_at_once_share_a_library():
    save_many("first")
    save_many("second", "more")
    command = [sys.executable, "-m", "gridpress", "index", "-o", LIBRARY]
    runs = [subprocess.Popen([*command, folder]) for folder in ("in", "in", "more")]
    assert [each.wait() for each in runs] == [0, 0, 0]
    assert (len(files()), len(found("first")), len(found("second"))) == (12, 120, 120)
    assert_sound()


def test_a_library_of_version_1_opens(archive):
    shutil.copy(ROOT / "tests/fixtures/v1/library.db", LIBRARY)
    assert sql("PRAGMA user_version") == [(1,)]
    use = gridpress.search(LIBRARY, "creme", answer="?CLAIR")[0]
    assert (use.answer, use.clue, str(use.date)) == ("ÉCLAIR", "Pastry with crème", "2020-01-02")
    assert (use.title, use.author, Path(use.file).name) == ("Second", "Auk", "second.json")
    assert found("東京") == ["TOKYO", "TOKYO"]
    totals = gridpress.stats(LIBRARY)
    assert (totals.puzzles, totals.copies, totals.years, totals.undated) == (3, 1, {2020: 2}, 1)
    assert gridpress.new_answers(strip({"TOKYO": "City", "OSLO": "Town"}), LIBRARY) == ["OSLO"]
    assert gridpress.build_bank(LIBRARY, "bank.json", on_note=str) == {3: 1, 5: 1, 6: 1}
    index()
    assert found("mouser") == ["CAT", "CAT", "CAT", "CAT"]
    index(forget_missing=True)
    assert found("mouser") == ["CAT"]
    assert_sound()


def test_the_tables_change_only_with_the_version(library):
    query = "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'clue_search_%' ORDER BY name"
    shutil.copy(ROOT / f"tests/fixtures/v{schema.VERSION}/library.db", "stored.db")
    assert sql(query) == sql(query, "stored.db")


def test_the_manual_describes_every_column_and_its_queries_run(library):
    page = (ROOT / "docs/library.md").read_text("utf-8")
    for table in ("library", "files", "puzzles", "entries"):
        section = page.partition(f"### `{table}`")[2].partition("\n#")[0]
        for (column,) in sql(f"SELECT name FROM pragma_table_info('{table}')"):
            assert f"`{column}`" in section, (table, column)
    queries = re.findall(r"(?s)```sql\n(.*?)```", page)
    assert queries
    assert all(map(sql, queries))


@pytest.mark.parametrize(
    ("path", "uri"),
    [("C:/a b/x.db", "file:///C:/a%20b/x.db"), ("//nas/share/x.db", "file:////nas/share/x.db")],
)
def test_a_windows_path_is_spelt_as_sqlite_takes_it(path, uri):
    assert database.sqlite_uri(PureWindowsPath(path)) == uri
