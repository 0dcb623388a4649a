"""Puzzles and libraries as the words and clues for new puzzles."""

import json
import shutil
from pathlib import Path

import pytest

import gridpress
from gridpress.library.records import entry_rows
from tests.library.support import LIBRARY, index, save, sql, strip
from tests.support.files import make
from tests.support.puzzles import SAMPLES, rows


def bank(*inputs):
    """Each answer's clues and score."""
    gridpress.build_bank(inputs, "bank.json", on_note=str)
    return {
        answer: ([clues] if isinstance(clues, str) else clues, *(score or [50]))
        for answer, clues, *score in json.loads(Path("bank.json").read_bytes())
    }


def is_dependent(clue, is_cryptic=False, answer="EMU"):
    puzzle = strip({answer: clue, "CAT": "Mouser"}, is_cryptic=is_cryptic)
    return next(iter(entry_rows(puzzle).values()))[4]


def test_a_puz_gives_its_own_answers_and_clues():
    puzzle = gridpress.read(SAMPLES / "first-light.puz")
    first = puzzle.clue_lists[0].clues[0]
    words = bank(SAMPLES / "first-light.puz")
    assert words["".join(puzzle.cell(at).solution for at in first.cells)][0] == [first.text.plain]
    assert len(words) <= sum(len(each.clues) for each in puzzle.clue_lists)


def test_a_library_gives_what_its_puzzles_do(library):
    words = bank(LIBRARY)
    assert words == bank("in")
    assert sorted(words["OREO"][0]) == [
        "Black-and-white cookie",
        "Dunked treat",
        "Twistable cookie",
    ]


def test_scores_rise_with_use_and_fall_with_age():
    save("in/a.json", {"ONCE": "a", "TWICE": "b"}, date="2020-01-01")
    save("in/b.json", {"TWICE": "c"}, date="2020-01-01")
    save("in/c.json", {"OLDER": "d"}, date="2015-01-01")
    save("in/d.json", {"UNDATED": "e"})
    save("in/e.json", {"MISTYPED": "f"}, date="9020-01-01")
    save("in/f.json", {"ANCIENT": "g"}, date="0001-01-01")
    shutil.copy("in/a.json", "in/copy.json")
    scores = {answer: score for answer, (_, score) in bank("in").items()}
    expected = {"ONCE": 50, "TWICE": 55, "OLDER": 45, "UNDATED": 40, "MISTYPED": 50, "ANCIENT": 1}
    assert scores == expected


def test_a_rebus_answer_stays_and_a_dependent_clue_goes(cli):
    entries = [(["HEART", "Y"], "Robust"), ("EMU", "See 1-Across"), ("CAT", "Mouser")]
    save("a.json", [*entries, ("CAT", "With 2-Across, a pair"), ("DOG", "Barker")])
    said = cli("bank", "a.json", "-o", "bank.json").stderr
    assert "left out 2 clues" in said
    assert 'left out 1 answer with no clue to use, such as "EMU"' in said
    clues = {answer: clues for answer, (clues, _) in bank("a.json").items()}
    assert clues == {"HEARTY": ["Robust"], "CAT": ["Mouser"], "DOG": ["Barker"]}


@pytest.mark.parametrize(
    "clue",
    [
        "See 16-Across",
        "With 3-Down, a film",
        "1- and 2-Across, e.g.",
        "See 2",
        "Theme of this puzzle",
        "What the circled letters spell",
        "*Starred one",
        "Start of a quip",
        "Quote, part 2",
        "... and so it ends",
        "and so it starts ...",
        "Advice, part 2",
        "Last line of verse",
        "Start of a comment by a wit",
        "-",
        "?",
        "<--",
        "See circles",
        "Group with the four circled members",
        "Map phrase, and a hint to the rest",
    ],
)
def test_a_clue_that_needs_its_puzzle(clue):
    assert is_dependent(clue)


@pytest.mark.parametrize(
    "clue",
    [
        "2 for a pair",
        "1984 author",
        "$2 bill",
        '"To be ..."',
        "Jigsaw puzzle bit",
        "See red",
        "M*A*S*H",
    ],
)
def test_a_clue_that_stands_alone(clue):
    assert not is_dependent(clue)


def test_only_a_long_plain_answer_is_a_part_of_something_unnamed():
    clue = "Start of a gardener's lament"
    assert is_dependent(clue, answer="ALLMYROSES")
    assert not is_dependent(clue, answer="ALAS")
    assert not is_dependent(clue, answer="ALLMYROSES", is_cryptic=True)


def test_in_a_cryptic_a_bare_number_points_to_a_clue_if_there_is_one():
    assert is_dependent("Bird that 2 chased", is_cryptic=True)
    assert not is_dependent("Bird that 500 chased", is_cryptic=True)


def test_lists_puzzles_and_libraries_mix(library):
    make({"mine.csv": "Word,Clue,Score\ncat,Purrer,90\nyak,Ox,10\n"})
    save("extra.json", {"EMU": "Big bird"})
    words = bank("mine.csv", LIBRARY, "extra.json")
    assert words["CAT"] == (["Purrer", "Mouser"], 90)
    assert {"YAK", "EMU", "NILE"} <= set(words)


def test_what_is_no_puzzle_in_an_archive_gives_no_words(cli, archive):
    make({"in/README.txt": "These are my puzzles\n", "in/broken.puz": "junk"})
    cli("index", "in", "-o", "in/l.db", "--report", "in/report.csv")
    assert "broken.puz: loss: left out" in cli("bank", "in", "-o", "bank.json").stderr
    assert set(bank("in")) == {"CAT", "OREO", "RHINE", "RHONE", "NILE"}


@pytest.mark.parametrize("name", ["broken.puz", "locked.puz", "other.json", "other.db"])
@pytest.mark.parametrize("flag", ["", "--exclude"])
def test_a_named_file_with_no_words_is_an_error(cli, archive, name, flag):
    make({"broken.puz": "junk", "other.json": '{"name": "value"}'})
    gridpress.convert(SAMPLES / "first-light.puz", "locked.puz", lock=1234)
    sql("CREATE TABLE words (word)", "other.db")
    command = ("generate", "in", flag, name) if flag else ("bank", name)
    result = cli(*command, "-o", "out.json")
    assert result.exit_code == 1
    assert name in result.stderr
    assert not Path("out.json").exists()


def test_a_library_is_all_it_takes_to_generate_a_clued_puzzle(cli, library):
    assert cli("generate", LIBRARY, "--seed", 1, "-o", "new.json").exit_code == 0
    made = {row[1:3] for row in entry_rows(gridpress.read("new.json")).values()}
    assert len(made) >= 3
    assert made <= set(sql("SELECT answer, clue FROM entries"))


@pytest.mark.parametrize("used", ["used.json", "used.db"])
def test_a_fill_takes_a_library_and_excludes_the_answers_of_puzzles(cli, library, used):
    make({"grid.txt": "RH...\n"})
    for answer, other in (("RHINE", "RHONE"), ("RHONE", "RHINE")):
        save("used.json", {answer: "River"})
        index("used.json", library="used.db")
        cli("fill", "grid.txt", "--words", LIBRARY, "--exclude", used, "-o", "new.json")
        assert rows(gridpress.read("new.json")) == [other]


def test_the_cached_words_of_a_library_follow_its_changes(cli, library, monkeypatch):
    monkeypatch.setattr("gridpress.storage.word_lists.WORDS_WORTH_CACHING", 1)
    make({"grid.txt": "E..\n"})
    for answer in ("EMU", "ELK"):
        save("in/new.json", {answer: "Animal"})
        index()
        cli("fill", "grid.txt", "--words", LIBRARY, "-o", "new.json")
        assert rows(gridpress.read("new.json")) == [answer]
