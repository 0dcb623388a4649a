"""The starter bank, and what is made from it with no input."""

import csv
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridpress
from gridpress.generators.common_words import common_words
from gridpress.generators.starter import FOLDER
from gridpress.model.words.offence import offence_in
from gridpress.model.words.roots import Roots
from tests.support.editor import answers, assert_acceptable, clued, under_checked


def rows_of(path):
    header, *rows = csv.reader(path.read_text("ascii").splitlines())
    assert header == ["answer", "score", "clue", "clue"]
    return [(int(path.stem), *row) for row in rows]


ROWS = [row for path in sorted(FOLDER.iterdir()) for row in rows_of(path)]
CLUES = [(answer.upper(), clue) for _, answer, _, *clues in ROWS for clue in clues]


def letters(answer):
    return re.sub("[ -]", "", answer.upper())


def test_the_rows_are_well_formed_and_of_every_length():
    for length, answer, score, *clues in ROWS:
        assert re.fullmatch("[A-Za-z]+([ -][A-Za-z]+)*", answer) and len(letters(answer)) == length
        assert score in ("50", "70", "90") and len(clues) in (1, 2), answer
        assert len(clues) == 2 or score != "90" or length > 6, answer
    assert len({letters(answer) for _, answer, *_ in ROWS}) == len(ROWS) >= 5000
    counts = Counter(length for length, *_ in ROWS)
    assert all(counts[n] >= (400 if n <= 11 else 70) for n in range(3, 16))


def test_clues_are_short_tidy_and_each_for_one_answer():
    assert [x for _, x in CLUES if not re.fullmatch(r"[^a-z\s].{0,44}", x) or x != x.strip()] == []
    assert [x for _, x in CLUES if re.search(r"\w\.$|  |\(\d+\)$|^Plural of|^Past tense", x)] == []
    uses = Counter((len(letters(answer)), clue.lower()) for answer, clue in CLUES)
    assert [clue for clue, count in uses.items() if count > 1] == []


def test_no_clue_has_its_answer_or_a_form_of_it():
    roots = Roots("en")
    for answer, clue in CLUES:
        in_clue = {x for word in re.findall("[A-Z]+", clue.upper()) for x in roots.sure(word)}
        assert in_clue.isdisjoint(roots.sure(answer)), (answer, clue)


def test_nothing_offends():
    offence = offence_in("en")
    assert offence.among([answer for answer, _ in CLUES]) == set()
    assert [clue for _, clue in CLUES if offence.is_in_text(clue)] == []


def test_the_built_in_words_have_no_names_or_scraps_but_the_banks():
    scores = common_words().scores
    assert scores.keys().isdisjoint(["ALEGAR", "BAINITE", "CHALONE", "EMILY", "JESUS", "WOG"])
    assert scores["HOUSE"] > scores["GARGOYLE"] > scores["ERE"]


@settings(max_examples=25)
@given(size=st.tuples(*[st.sampled_from([7, 9, 11, 13, 15])] * 2), seed=st.integers())
def test_a_quick_crossword_is_fit_to_print(size, seed):
    (puzzle,) = gridpress.generate(size=size, seed=seed, on_note=str)
    assert_acceptable(puzzle)
    assert under_checked(puzzle) == []
    assert all(clue.text and clue.enumeration for clue in clued(puzzle).values())
    assert gridpress.check(puzzle, style="british") == []


@settings(max_examples=8)
@given(
    plan=st.sampled_from([("american", (5, 5)), ("dense", (7, 7)), ("freeform", None)]),
    seed=st.integers(),
)
def test_every_other_style_passes_its_check(plan, seed):
    (puzzle,) = gridpress.generate(style=plan[0], size=plan[1], seed=seed, on_note=str)
    assert_acceptable(puzzle)
    assert gridpress.check(puzzle, style=plan[0]) == []


def test_the_commands_need_no_input(cli):
    assert cli("generate", "-o", "today.ipuz").exit_code == 0
    today = gridpress.read("today.ipuz")
    assert (today.title, today.width, today.height) == ("Quick crossword", 13, 13)
    assert cli("wordsearch", "--clues", "-o", "search.json").exit_code == 0
    for answer, clue in clued(gridpress.read("search.json")).items():
        assert (answer, clue.text.plain) in CLUES
    assert f"{len(ROWS):,}" in cli("bank", "-o", "starter.json").stdout


@pytest.mark.parametrize("size", [(5, 5), (13, 13)])
def test_one_day_is_little_like_another(size):
    made = (gridpress.generate(size=size, seed=seed, on_note=str)[0] for seed in range(20))
    uses = Counter(word for puzzle in made for word in answers(puzzle) if len(word) > 3)
    assert len(uses) > 0.8 * uses.total()
