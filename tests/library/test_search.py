"""What a search finds, and how it is printed."""

import csv
import datetime
import io
import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

import gridpress
from gridpress.library import search as searching
from gridpress.renderers.library.results import table_lines
from tests.library.support import LIBRARY, found, index, save, sql

CLUES = {
    "ALL": "Rock AND roll",
    "NIGH": "NEAR (by)",
    "ÉLÈVE": "Student at an école",
    "HERO": "D’Artagnan, for one",
    "FAMED": 'Well-known, or "big"',
    "LISA": "Mona ___",
    "МОСКВА": "Столица России",
    "TOKYO": "東京タワーの街",
    "नगर": "बड़ा शहर",
    "ROAD": "Straße: 100% paved",
    "A_B": "Snake case",
    "[AB": "Half a set",
}


@pytest.fixture
def odd_clues():
    save("in/a.json", [(["न", "ग", "र"] if x == "नगर" else x, y) for x, y in CLUES.items()])
    index()


def test_uses_come_newest_first_and_the_undated_last(library):
    assert gridpress.search(LIBRARY, answer="oreo") == [
        gridpress.SearchResult("OREO", *fields)
        for fields in (
            ("Twistable cookie", datetime.date(2010, 6, 7), "Rivers", "Auk", "in/sub/rivers.json"),
            (
                *("Black-and-white cookie", datetime.date(2001, 2, 3)),
                *("Pets", "José Tern", "in/pets.json"),
            ),
            ("Dunked treat", None, "Undated", "", "in/undated.json"),
        )
    ]


@pytest.mark.parametrize(
    ("words", "options", "answers"),
    [
        ("river", {}, ["RHINE", "RHONE", "NILE"]),
        ("RIVER german", {}, ["RHINE"]),
        ("riv", {}, []),
        ("river", {"answer": "?H?NE"}, ["RHINE", "RHONE"]),
        ("", {"answer": "*e"}, ["RHINE", "RHONE", "NILE"]),
        ("", {"answer": "c a-t"}, ["CAT"]),
        ("", {"author": "JOSE"}, ["CAT", "OREO"]),
        ("", {"author": "%"}, []),
        ("river", {"since": datetime.date(2010, 6, 7)}, ["RHINE", "RHONE"]),
        ("", {"until": datetime.date(2001, 2, 3)}, ["CAT", "OREO"]),
    ],
)
def test_what_narrows_a_search(library, words, options, answers):
    assert found(words, **options) == answers


@pytest.mark.parametrize(
    ("words", "answers"),
    [
        ("AND", ["ALL"]),
        ("rock OR mona", []),
        ("rock NOT roll", []),
        ("NEAR(", ["NIGH"]),
        ("-rock", ["ALL"]),
        ("^roll", ["ALL"]),
        ("ro*", []),
        ("*", []),
        ("words:rock", []),
        ('"', ["FAMED"]),
        ('"big', ["FAMED"]),
        ("well-known", ["FAMED"]),
        ("known-well", []),
        ("ECOLE", ["ÉLÈVE"]),
        ("e\u0301cole", ["ÉLÈVE"]),
        ("d'artagnan", ["HERO"]),
        ("___", ["LISA"]),
        ("%", ["ROAD"]),
        ("strasse", ["ROAD"]),
        ("россии", ["МОСКВА"]),
        ("東京", ["TOKYO"]),
        ("京東", []),
        ("शहर", ["नगर"]),
    ],
)
def test_words_are_text_and_never_syntax(odd_clues, words, answers):
    assert found(words) == answers


@pytest.mark.parametrize(
    ("pattern", "answers"),
    [
        ("eleve", ["ÉLÈVE"]),
        ("?l?v?", ["ÉLÈVE"]),
        ("мос*", ["МОСКВА"]),
        ("A_?", ["A_B"]),
        ("A%", []),
        ("[A*", ["[AB"]),
        ("[A-Z]LL", []),
    ],
)
def test_a_pattern_has_two_wildcards_and_no_more(odd_clues, pattern, answers):
    assert found(answer=pattern) == answers


def test_a_wildcard_of_other_programs_is_pointed_out(cli, library):
    assert "only ? and *" in cli("search", LIBRARY, "--answer", "O.EO").stderr
    assert "only ? and *" not in cli("search", LIBRARY, "--answer", "O?EO").stderr


@settings(max_examples=25)
@given(
    st.text(st.sampled_from("\"'*^-+:(){}\\,. \0AND") | st.characters(codec="utf-8"), max_size=12)
)
def test_any_clue_is_found_by_its_own_text(text):
    save("in/a.json", {"EMU": f"Bird {text}"})
    index()
    [clue] = found(field="clue")
    assert found(clue) == ["EMU"]
    assert found(text, answer=f"Q{text}", author=text) == []


@pytest.mark.parametrize("is_sorted_whole", [True, False])
def test_each_way_of_searching_agrees_with_a_plain_filter(monkeypatch, is_sorted_whole):
    if not is_sorted_whole:
        monkeypatch.setattr(searching, "_MOST_MATCHES_SORTED", 3)
    chance, words = random.Random(1), ["red", "sea", "old", "hat", "ink"]
    days = [datetime.date(2000, 1, day) for day in range(1, 6)]
    for number in range(20):
        entries = [
            ("".join(chance.choices("ABC", k=3)), " ".join(chance.sample(words, 2)))
            for _ in range(6)
        ]
        author, date = chance.choice(["Auk", "Tern"]), chance.choice([None, *days])
        save(f"in/{number}.json", entries, author=author, date=date)
    index()
    everything = gridpress.search(LIBRARY, limit=0)
    dates = [each.date or datetime.date.min for each in everything]
    assert (len(dates), dates) == (120, sorted(dates, reverse=True))
    for turn in range(300):
        if turn == 250:  # as a killed run leaves it
            sql("DROP INDEX entries_by_answer")
        wanted, limit = chance.sample(words, chance.randrange(3)), chance.choice([0, 1, 4, 50])
        answer = chance.choice([None, "".join(chance.choices("ABC?*", k=3))])
        author, since = chance.choice([None, "Auk"]), chance.choice([None, None, *days])
        expected = [
            each
            for each in everything
            if set(wanted) <= set(each.clue.split())
            and re.fullmatch((answer or "*").replace("?", ".").replace("*", ".*"), each.answer)
            and author in (None, each.author)
            and (since is None or (each.date and each.date >= since))
        ]
        options = {"answer": answer, "author": author, "since": since, "limit": limit}
        assert gridpress.search(LIBRARY, " ".join(wanted), **options) == expected[: limit or None]


def test_the_table(cli, library):
    assert cli("search", LIBRARY, "--answer", "*LE").stdout.splitlines() == [
        "Answer  Clue            Date  Title    Author  File",
        "NILE    River of Egypt        Undated          in/undated.json",
    ]


def test_a_table_fits_its_terminal_and_keeps_every_word_of_a_clue():
    clue = "A rather long clue 東京タワー that goes on " * 3
    use = gridpress.SearchResult("EMU", clue, None, "Title " * 9, "Author " * 9, "far/" * 20 + "z")
    lines = list(table_lines(iter([use]), 80))
    assert max(map(cell_len, lines)) <= 80
    assert " ".join(lines).count("東京タワー") == 3
    assert lines[1].endswith("far/z")


def test_the_limit(cli):
    save("in/a.json", [("EMU", f"Bird {number}") for number in range(60)])
    index()
    for flags, count in (((), 50), (("--limit", 0), 60), (("--limit", 60), 60)):
        result = cli("search", LIBRARY, "--to", "json", *flags)
        assert len(json.loads(result.stdout)) == count
        assert ("--limit 0 lists all" in result.stderr) == (count < 60)


def test_finding_nothing_is_no_failure(cli, library):
    result = cli("search", LIBRARY, "oreo", "--to", "json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, [])
    assert "--answer looks at answers" in result.stderr


def test_text_drives_no_spreadsheet_and_no_terminal(cli):
    save("in/\x1b[2J.json", {"SUM": '=1+1, "so"'}, title="@A1", author="\x1b[31m\x9bRed")
    index()
    table, sheet, data = (
        cli("search", LIBRARY, "--to", x).stdout for x in ("table", "csv", "json")
    )
    assert not re.search("[\x1b\x9b]", table + sheet + data)
    [row] = csv.DictReader(io.StringIO(sheet))
    assert list(row) == ["answer", "clue", "date", "title", "author", "file"]
    assert (row["clue"], row["title"]) == ('\'=1+1, "so"', "'@A1")
    [use] = json.loads(data)
    assert (use["clue"], use["date"], use["file"]) == ('=1+1, "so"', None, "in/\x1b[2J.json")


@pytest.mark.parametrize(
    "flags",
    [
        ("--since", "2020-02-30"),
        ("--since", "2021-01-01", "--until", "2020-01-01"),
        ("--limit", "-1"),
        ("--answer", " - "),
        ("caf\udce9",),
        ("long" * 300,),
    ],
    ids=["no-such-day", "backwards", "limit", "pattern", "bytes", "long"],
)
def test_a_search_that_makes_no_sense_is_refused(cli, library, flags):
    assert cli("search", LIBRARY, *flags).exit_code == 2


def search_into(file):
    command = [sys.executable, "-m", "gridpress", "search", LIBRARY]
    return subprocess.run(command, stdout=file, stderr=subprocess.PIPE, text=True, check=False)


def test_a_closed_pipe_ends_it_quietly(library):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert search_into(pipe).stderr == ""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
def test_a_full_disk_is_one_line(library):
    with Path("/dev/full").open("wb") as full:
        result = search_into(full)
    assert result.returncode == 1
    assert result.stderr == "error: cannot write to standard output: no space left on device\n"
