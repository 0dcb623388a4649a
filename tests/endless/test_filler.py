"""The JavaScript filler, as a site ships it."""

import csv
import gzip
import re

import pytest
from Stemmer import Stemmer

import gridpress
from gridpress.generators.starter import FOLDER
from gridpress.renderers.site import bundle
from tests.support.endless import answers_in, faults_in, made_by


@pytest.fixture(scope="module")
def starter():
    rows = (row for path in FOLDER.glob("*.csv") for row in csv.reader(path.open(encoding="utf-8")))
    bank = {}
    for answer, _, *clues in rows:
        bank.setdefault(re.sub("[^A-Z]", "", answer.upper()), []).extend(clues)
    return bank


def as_puzzle(made):
    grid = "\n".join("".join(letter or "#" for letter in row) for row in made["rows"])
    return gridpress.read(f"Title: T\n\n\n{grid}\n\n\n".encode(), format="xd", on_note=str)


@pytest.mark.parametrize("size", ["5x5", "9x9", "13x13", "10x8"])
def test_a_thousand_puzzles_keep_the_rules(starter_site, starter, size):
    puzzles, stem = made_by(starter_site, size, range(250)), Stemmer("english").stemWord
    assert [fault for each in puzzles for fault in faults_in(each, size, starter, stem)] == []
    notes = (note for each in puzzles for note in gridpress.check(as_puzzle(each)))
    assert [str(note) for note in notes if note.code not in ("unclued", "symmetry")] == []
    assert len({str(each["rows"]) for each in puzzles}) >= 245


def test_the_judge_finds_what_it_looks_for():
    rows = [list("CATS"), ["A", "", "", ""], ["T", "", "", "X"]]
    made = {"rows": rows, "clues": [["Pets", "5"], ["A cat", ""]]}
    faults = faults_in(made, "5x5", {"CATS": ["Pets"]}, Stemmer("english").stemWord)
    assert [fault[:12] for fault in faults] == [
        "another size",
        "in pieces",
        "a repeat or ",
        "CATS is not ",
        "'A cat' is n",
        "'A cat' give",
    ]


def test_a_seed_gives_one_puzzle_whatever_came_before(starter_site):
    assert (
        made_by(starter_site, "9x9", ["a", "b"]) == made_by(starter_site, "9x9", ["b", "a"])[::-1]
    )


def test_an_answer_gets_each_of_its_clues_in_time(starter_site, starter):
    drawn = {}
    for made in made_by(starter_site, "13x13", range(150)):
        for answer, (text, _) in zip(answers_in(made["rows"]), made["clues"], strict=True):
            drawn.setdefault(answer, set()).add(text)
    assert sum(len(texts) > 1 for texts in drawn.values()) > 100


def test_the_filler_is_small():
    assert len(gzip.compress(bundle.script("worker/filler.js").encode())) <= 6000
