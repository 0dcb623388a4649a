"""Theme answers, sets of puzzles, and scripts other than Latin."""

from collections import Counter
from functools import partial
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError
from gridpress.generators.budget import Budget
from gridpress.jobs.making.parallel import make_each
from tests.generators.test_generate import WORDS, is_symmetric
from tests.support.editor import answers, assert_acceptable, clued
from tests.support.puzzles import clues, read, rows, write

THEME = ["rain check", "snow globe", "wind chimes", "storm cloud", "sun hat", "fog", "ice-cap"]


@settings(max_examples=5)
@given(theme=st.sets(st.sampled_from(THEME), min_size=1, max_size=3), seed=st.integers())
def test_theme_answers_keep_their_breaks_and_a_lone_one_is_named(theme, seed):
    notes = []
    (puzzle,) = gridpress.generate(include=sorted(theme), seed=seed, on_note=notes.append)
    assert is_symmetric(puzzle)
    assert {note.code for note in gridpress.check(puzzle, style="british")} <= {"unclued"}
    found, by_cells = clued(puzzle), {x.cells: word for word, x in clued(puzzle).items()}
    spelt = {each.replace(" ", "").replace("-", "").upper(): each for each in theme}
    for answer, written in spelt.items():
        lengths = "-".join(",".join(str(len(x)) for x in y.split()) for y in written.split("-"))
        assert found[answer].enumeration == lengths
        opposite = by_cells[tuple((12 - r, 12 - c) for r, c in reversed(found[answer].cells))]
        is_named = any(x.code == "no-partner" and written.upper() in x.message for x in notes)
        assert is_named == (opposite not in spelt)


def test_answers_of_twelve_and_thirteen_letters_find_a_grid(save_list):
    theme = ["STATIONTRAINS", "TRANSITIONERS", "RESTORATIONS", "ASSASSINATES"]
    short = ("".join(each) for n in (3, 4) for each in product("AEIORSTN", repeat=n))
    path = save_list(*sorted({*WORDS, *short}))
    (puzzle,) = gridpress.generate(
        path, style="american", include=theme, allow_shared_stems=True, seed=1, on_note=str
    )
    assert set(theme) <= set(answers(puzzle)) and is_symmetric(puzzle)


def test_impossible_is_said_only_when_it_is_certain(save_list):
    path = save_list("cat", "dog", "bird")
    with pytest.raises(PuzzleError, match=r'out of time.*"SEA LION" has no partner of 7') as caught:
        gridpress.generate(path, style="american", include=["sea lion"], timeout=0.3, on_note=str)
    assert caught.value.code == "timeout"
    with pytest.raises(PuzzleError, match='impossible: "WALRUS" has no partner of 6'):
        gridpress.generate(path, style="american", include=["walrus"], on_note=str)


def test_a_file_of_theme_answers_brings_its_clues(cli, save_list):
    cli("generate", "--include", save_list("sea lion - Barker", "otter - Swimmer"), "-o", "a.json")
    found = clued(gridpress.read("a.json"))
    assert (found["SEALION"].text, found["OTTER"].text) == ("Barker", "Swimmer")
    cli("generate", "--include", save_list("quoll, numbat"), "-o", "b.json")
    assert clued(gridpress.read("b.json"))["QUOLL"].text == ""


def test_optimising_raises_the_score(save_list):
    scores = {word: 90 if word[-1] in "AEI" else 50 for word in WORDS}
    path = save_list(*(f"{word};{score}" for word, score in sorted(scores.items())))
    options = {"style": "british", "include": ["stations"], "seed": 1, "on_note": str}
    plain, better = (gridpress.generate(path, optimize=n, **options)[0] for n in (0, 0.5))
    assert "STATIONS" in answers(better)
    assert sum(scores.get(x, 0) for x in answers(better)) > sum(
        scores.get(x, 0) for x in answers(plain)
    )


def repeats(puzzles):
    uses = Counter(word for each in puzzles for word in clued(each) if len(word) > 3)
    return [word for word, count in uses.items() if count > 1]


@pytest.mark.parametrize("options", [{"size": (5, 5)}, {}, {"style": "freeform", "effort": 0.1}])
def test_a_set_repeats_no_answer(options):
    made = gridpress.generate(count=12, seed=1, on_note=str, **options)
    assert repeats(made) == []
    for each in made:
        assert_acceptable(each)


@pytest.mark.parametrize("options", [{}, {"final_word": True}, {"pick": 10, "shape": "circle"}])
def test_nor_does_a_set_of_word_searches_on_any_number_of_cores(options):
    one, two = (gridpress.wordsearch(count=10, seed=1, jobs=n, **options) for n in (1, 2))
    assert one == two and repeats(one) == []


def test_a_bank_that_runs_short_is_used_up_first_and_says_so(save_list):
    path, notes = save_list(*map("".join, product("JQ", "XZ", "VW", "BC", "KM"))), []
    made = gridpress.wordsearch(path, pick=8, count=5, seed=1, on_note=notes.append)
    assert repeats(made[:4]) == []
    assert ["from puzzle 5 on" in x.message for x in notes if x.code == "shared-answer"] == [True]


def test_so_does_a_bank_for_crosswords(save_list):
    path, notes = save_list(*map("".join, product("JQZ", repeat=4))), []
    made = gridpress.generate(
        path, style="american", size=(4, 4), count=12, seed=1, on_note=notes.append
    )
    assert len(made) == 12 and repeats(made[:5]) == []
    assert [x.code for x in notes].count("shared-answer") == 1


def test_a_letter_of_several_code_points_is_one_cell(save_list):
    path = save_list("किताब - पढ़ने की चीज़ (3)", "ताला - चाबी से खुलता है")
    (made,) = gridpress.generate(path, seed=1)
    filled = gridpress.fill("कि..\n#.#".encode(), path)
    assert [cell.solution for cell in filled.grid[0]] == ["कि", "ता", "ब"]
    for puzzle in (made, filled):
        assert {x: len(y.cells) for x, y in clued(puzzle).items()} == {"किताब": 3, "ताला": 2}
        assert clued(puzzle)["किताब"].text == "पढ़ने की चीज़"
        assert gridpress.check(puzzle, style="freeform") == []
        for name in ("ipuz", "exolve"):
            assert rows(read(write(puzzle, name)[0])[0]) == rows(puzzle)
    assert [x.answer for x in gridpress.suggest(b"...\n#.#", "1A", path)] == ["किताब"]


@pytest.mark.parametrize("pattern", ["...\n##.", "ל..\n.##"])
def test_a_hebrew_fill_runs_from_the_right(save_list, pattern):
    puzzle = gridpress.fill(pattern.encode(), save_list("לחם", "לב"))
    assert clues(puzzle)["1 Across"].cells == ((0, 2), (0, 1), (0, 0))
    assert set(clued(puzzle)) == {"לחם", "לב"} and puzzle.cell((0, 2)).label == "1"


def test_a_folder_can_be_excluded_and_a_mistyped_file_is_no_word(cli):
    cli("generate", "--count", 2, "--seed", 1, "-o", "set/")
    cli("generate", "--count", 2, "--seed", 1, "--exclude", "set/", "-o", "set/")
    made = list(map(gridpress.read, Path("set").glob("*.json")))
    assert len(made) == 4 and repeats(made) == []
    for flag, name in (("--include", "spelling.txt"), ("--exclude", "old.puz")):
        result = cli("generate", flag, name, "-o", "a.json")
        assert result.exit_code == 1 and f"{name}: error: no such file" in result.stderr


def test_workers_get_the_words_as_they_were_when_a_batch_began():
    """Else a pool that was still pickling them, as they changed, would wait for ever."""
    seen = []
    made = make_each(partial(_count_of, seen), range(40), Budget(20), jobs=2)
    assert [seen.append(0) or count for count in made] == [0] * 40


def _count_of(seen, _task, _budget):
    return len(seen)


def test_the_starter_bank_says_that_it_is_english():
    notes = []
    gridpress.generate(size=(5, 5), language="fr", on_note=notes.append)
    assert [note.code for note in notes] == ["built-in-words"]
