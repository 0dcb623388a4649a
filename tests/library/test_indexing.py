"""A library follows its files: it reads what has changed, and forgets what is gone."""

import os
import random
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import gridpress
from tests.library.support import LIBRARY, assert_sound, files, found, index, save, sql
from tests.support.files import make, report
from tests.support.puzzles import SAMPLES, spec

PETS, RIVERS, UNDATED = ALL = ["in/pets.json", "in/sub/rivers.json", "in/undated.json"]


def read_again(*inputs, **options):
    return [name for name, status in index(*inputs, **options).items() if status == "ok"]


def test_the_command_counts_what_it_did(cli, archive):
    make({"in/notes.md": "Nothing to see"})
    assert cli("index", "in", "-o", LIBRARY).stderr == "3 indexed, 1 not a puzzle\n"
    Path(PETS).unlink()
    result = cli("index", "in", "-o", LIBRARY, "--report", "report.json")
    assert result.stderr == "0 indexed, 2 up to date, 1 not a puzzle, 1 forgotten\n"
    assert report()[PETS]["reason"] == "forgotten"


def test_a_second_run_reads_only_what_has_changed(library):
    os.utime(PETS, (1, 1))
    assert set(index().values()) == {"up to date"}
    save(RIVERS, {"SEINE": "Paris river"})
    assert read_again() == [RIVERS]
    assert sorted(found("river")) == ["NILE", "SEINE"]
    assert read_again(force=True) == ALL
    assert_sound()


@pytest.mark.skipif(os.name != "posix", reason="needs a ctime that is the time of the last change")
def test_a_change_is_seen_though_the_size_and_the_time_are_the_same(library):
    before = Path(PETS).stat()
    Path(PETS).write_bytes(Path(PETS).read_bytes().replace(b"Mouser", b"Purrer"))
    os.utime(PETS, ns=(before.st_atime_ns, before.st_mtime_ns))
    index()
    assert (found("mouser"), found("purrer")) == ([], ["CAT"])


def test_renamed_and_deleted_files_are_forgotten(library):
    Path(PETS).rename("in/cats.json")
    shutil.rmtree("in/sub")
    assert [name for name, status in index().items() if status == "forgotten"] == [PETS, RIVERS]
    assert files() == ["in/cats.json", UNDATED]
    assert_sound()


def test_a_puzzle_that_becomes_something_else_is_forgotten():
    make({"in/a.txt": spec()})
    index()
    make({"in/a.txt": "Shopping"})
    assert index() == {"in/a.txt": "not a puzzle"}
    assert found() == []


def test_what_other_runs_added_stays(library):
    save("more/a.json", {"EMU": "Big bird"})
    index("more")
    index(PETS)
    assert files() == [*ALL, "more/a.json"]


def test_a_folder_that_is_away_is_kept_until_it_is_to_be_forgotten(cli, library):
    save("more/a.json", {"EMU": "Big bird"})
    Path("in").rename("unplugged")
    assert "--forget-missing" in cli("index", "more", "-o", LIBRARY).stderr
    assert cli("index", "in", "-o", LIBRARY).exit_code == 1
    save("loose.json", {"YAK": "Ox"})
    index("loose.json", "mistyped")
    assert files() == [*ALL, "loose.json", "more/a.json"]
    index("more", forget_missing=True)
    assert files() == ["loose.json", "more/a.json"]


def test_a_renamed_folder_is_not_there_twice(library):
    Path("in").rename("new")
    index("new")
    assert files() == [each.replace("in/", "new/") for each in ALL]


def test_a_library_may_move_alone(library):
    os.renames(LIBRARY, "far/away.db")
    assert files("far/away.db") == ALL
    assert read_again(library="far/away.db") == []


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_library_may_go_with_its_archive(carry):
    save("old/in/a.json", {"EMU": "Big bird"})
    index("old/in", library="old/l.db")
    carry("old", "new")
    assert files("new/l.db") == ["new/in/a.json"]
    assert index("new/in", library="new/l.db") == {"new/in/a.json": "up to date"}
    assert sql("SELECT path FROM files", "new/l.db") == [(os.path.realpath("new/in/a.json"),)]


def test_a_file_is_the_same_by_whatever_path_it_is_reached(library, monkeypatch):
    Path("link").symlink_to("in")
    assert read_again("link", "in", Path(PETS).absolute(), "in/*.json") == []
    monkeypatch.chdir("in/sub")
    assert read_again("..", library=f"../../{LIBRARY}") == []
    near, far = "rivers.json", os.path.realpath("../pets.json")
    assert found(library=f"../../{LIBRARY}", field="file", answer="OREO")[:2] == [near, far]


def test_a_zip_is_followed_member_by_member(archive):
    def pack(*names):
        with zipfile.ZipFile("all.zip", "w") as packed:
            for name in names:
                packed.write(name)

    pack(PETS, RIVERS)
    index("all.zip")
    pack(PETS, UNDATED)
    assert index("all.zip") == {
        f"all.zip/{PETS}": "up to date",
        f"all.zip/{UNDATED}": "ok",
        f"all.zip/{RIVERS}": "forgotten",
    }
    Path("all.zip").write_bytes(Path("all.zip").read_bytes()[:50])
    assert index("all.zip") == {"all.zip": "failed"}
    assert files() == [f"all.zip/{PETS}", f"all.zip/{UNDATED}"]


def test_a_file_may_hold_several_puzzles():
    make({"in/two.html": spec("exolve-title: One") + spec("exolve-title: Two")})
    index()
    assert found(answer="CAT", field="title") == ["One", "Two"]
    make({"in/two.html": spec("exolve-title: Two")})
    index()
    assert found(answer="CAT", field="title") == ["Two"]


def test_a_file_that_fails_keeps_its_rows_and_is_tried_again(cli, library):
    Path(PETS).write_bytes(Path(PETS).read_bytes()[:100])
    for _ in range(2):
        result = cli("index", "in", "-o", LIBRARY)
        assert result.exit_code == 1
        assert f"{PETS}: warning: the library keeps what it read" in result.stderr
    assert found("mouser") == ["CAT"]


def test_a_library_may_lie_in_the_folder_that_it_indexes(archive):
    for _ in range(2):
        assert list(index(library="in/l.db")) == [PETS, RIVERS, UNDATED]


def test_a_run_that_finds_no_puzzle_makes_no_library(cli):
    make({"in/notes.md": "Nothing to see"})
    assert "found no puzzles" in cli("index", "in", "-o", LIBRARY).stderr
    assert not Path(LIBRARY).exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_unicode():
    name = os.fsdecode(b"in/caf\xe9.json")
    save(name, {"EMU": "Big bird"})
    index()
    assert (index(), files()) == ({name: "up to date"}, [name])


def test_findings_that_cannot_be_read_have_the_file_read_again(library):
    sql("UPDATE files SET findings = '{}' WHERE path LIKE '%pets.json'")
    assert read_again() == [PETS]


def test_linked_clues_are_one_entry_and_a_rebus_is_spelt_out():
    clues = "exolve-across:\n1, 3 Victory for Tom (3,3)\n3 See 1\nexolve-down:\n1 Milk giver (3)"
    make({"in/linked.exolve": spec(clues=clues)})
    save("in/rebus.json", [(["S", "W", "E", "E", "T", "HEART"], "Darling")])
    index()
    assert sql("SELECT answer, clue, enumeration FROM entries WHERE clue != ''") == [
        ("CATWIN", "Victory for Tom", "3,3"),
        ("COW", "Milk giver", "3"),
        ("SWEETHEART", "Darling", ""),
    ]


def test_a_puzzle_without_a_solution_has_clues_and_no_answers(archive):
    index(no_solution=True)
    assert (found("mouser"), found(answer="*")) == ([""], [])


def test_workers_make_the_same_library():
    index(SAMPLES, library="one.db")
    with ThreadPoolExecutor(2) as executor:
        index(SAMPLES, library="two.db", jobs=2, executor=executor)
    uses = gridpress.search("one.db", limit=0)
    assert len(uses) > 100
    assert gridpress.search("two.db", limit=0) == uses


def test_changed_options_have_the_files_read_again(library):
    assert read_again(publisher="The Gazette") == ALL
    assert read_again(publisher="The Gazette") == []
    assert sql("SELECT DISTINCT publisher FROM puzzles") == [("The Gazette",)]
    assert read_again() == ALL


def test_tidying_follows_the_folders_that_are_within_the_input():
    save("in/2003/01/02.json", {"EMU": "Big bird"}, author="By Tern / Edited by Auk")
    index("in/2003/01", tidy=True)
    assert sql("SELECT author, editor, date FROM puzzles") == [("Tern", "Auk", None)]
    index("in", tidy=True)
    assert sql("SELECT date FROM puzzles") == [("2003-01-02",)]


def test_a_correction_has_only_its_own_file_read_again(cli, archive):
    cli("index", "in", "-o", LIBRARY, "--report", "catalogue.csv")
    catalogue = Path("catalogue.csv")
    index(metadata=catalogue)
    catalogue.write_bytes(catalogue.read_bytes().replace(b"Auk", b"Puffin"))
    assert read_again(metadata=catalogue) == [RIVERS]
    assert found("german", field="author") == ["Puffin"]


@pytest.mark.parametrize("no_solution", [False, True])
def test_a_correction_by_fingerprint_is_followed(library, no_solution):
    [(fingerprint,)] = sql("SELECT fingerprint FROM puzzles WHERE title = 'Pets'")
    for title in ("Cats", "Kittens"):
        make({"in/fixes.csv": f"Fingerprint,Title\n{fingerprint},{title}\n"})
        assert "failed" not in index(metadata="in/fixes.csv", no_solution=no_solution).values()
        assert found("mouser", field="title") == [title]


def test_another_row_may_change_what_a_date_means(archive):
    for other, date in (("25/1/2003", "2003-01-02"), ("1/25/2003", "2003-02-01")):
        make({"fixes.csv": f"File,Date\n{PETS},2/1/2003\n{RIVERS},{other}\n"})
        index(metadata="fixes.csv")
        assert str(*found("mouser", field="date")) == date


@pytest.mark.parametrize("seed", range(5))
def test_after_any_changes_a_library_is_as_a_fresh_one_would_be(seed):
    chance, words = random.Random(seed), ["red", "café", "東京", "don't", "sea"]
    names = [Path("in", folder, f"{name}.json") for folder in ("", "x", "x/y") for name in "ab"]
    save("in/always.json", {"EMU": "Big bird"})
    for turn in range(6):
        for _ in range(3):
            name, other = chance.sample(names, 2)
            if not name.exists() or chance.random() < 0.4:
                save(name, {"".join(chance.choices("AB", k=3)): " ".join(chance.sample(words, 2))})
            elif chance.random() < 0.5:
                name.unlink()
            else:
                other.parent.mkdir(parents=True, exist_ok=True)
                name.replace(other)
        index()
        index(library=(fresh := f"{turn}.db"))
        for word in ["", *words]:
            assert set(gridpress.search(LIBRARY, word)) == set(gridpress.search(fresh, word))
    assert_sound()
