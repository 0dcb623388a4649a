from itertools import chain, combinations, permutations
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import gridpress
from gridpress.generators.budget import UNLIMITED
from gridpress.generators.codeword.starters import fewest_starters
from gridpress.generators.common_words import common_words
from gridpress.generators.lexicon import index_words
from gridpress.model.fingerprint import fingerprint
from gridpress.model.numbering import standard_lights
from gridpress.model.transforms import map_cells
from gridpress.renderers.kinds.codeword.alphabet import alphabet_of
from tests.support.kinds import CODEWORD, CODEWORD_IPUZ
from tests.support.pdfs import Printed
from tests.support.puzzles import labels, read, rows, write


def answers(puzzle):
    lights = standard_lights(puzzle.grid)
    return ["".join(puzzle.cell(at).solution for at in light.cells) for light in lights]


def starters(puzzle):
    return {cell.solution for cell in chain(*puzzle.grid) if cell.given}


def test_a_prize_keeps_its_numbers_and_starters():
    prize, _ = read(write(CODEWORD, "jpz", no_solution=True)[0])
    assert (prize.kind, rows(prize)) == ("codeword", ["???", "?.E", "???"])
    assert labels(prize) == labels(CODEWORD)


def test_prizes_with_one_pattern_are_not_taken_for_copies():
    other, _ = read(CODEWORD_IPUZ.replace("   6,", "   2,"))
    prizes = [read(write(each, "json", no_solution=True)[0])[0] for each in (CODEWORD, other)]
    assert fingerprint(prizes[0]) != fingerprint(prizes[1])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("   6,", "   2,", 'the number 2 stands for both "O" and "U"'),
        ('"U"', '"O"', 'the letter "O" has the numbers 2 and 6'),
        ("   6,", "   0,", "a cell has no number (row 3, column 2)"),
    ],
)
def test_proof_reading(old, new, message):
    assert gridpress.check(CODEWORD) == []
    faulty, _ = read(CODEWORD_IPUZ.replace(old, new))
    assert any(message in str(note) for note in gridpress.check(faulty))


def test_the_sheet_has_the_key_and_the_alphabet_and_no_warning():
    data, notes = write(CODEWORD, "pdf")
    printed = Printed(data)
    assert (notes, printed.faults()) == ({}, [])
    assert printed.has("1 2 3 4 E 5 6")
    assert printed.has(ascii_uppercase)


@pytest.mark.parametrize(
    ("language", "first", "last"), [("sv-SE", "ABC", "YZÅÄÖ"), ("da", "ABC", "YZÆØÅ")]
)
@pytest.mark.parametrize("no_solution", [False, True])
def test_the_alphabet_is_the_languages_own_in_its_order(language, first, last, no_solution):
    data, _ = write(replace(CODEWORD, language=language), "json", no_solution=no_solution)
    letters = "".join(alphabet_of(read(data)[0]))
    assert (letters[:3], letters[-5:], len(letters)) == (first, last, 29)


def test_a_greek_prize_with_no_starters_is_not_given_a_latin_alphabet():
    blank = map_cells(CODEWORD, lambda cell: replace(cell, solution="", given=False))
    letters = alphabet_of(replace(blank, language="el"))
    assert (len(letters), letters[-1]) == (24, "Ω")


def test_one_is_made_from_nothing_with_the_whole_alphabet(cli):
    result = cli("generate", "--style", "codeword", "--seed", "1", "-o", "made.ipuz")
    puzzle = gridpress.read("made.ipuz")
    code = {(cell.label, cell.solution) for cell in chain(*puzzle.grid) if cell.is_light}
    assert (result.exit_code, puzzle.kind, puzzle.clue_lists) == (0, "codeword", ())
    assert sorted(int(number) for number, _ in code) == list(range(1, 27))
    assert sorted(letter for _, letter in code) == list(ascii_uppercase)
    assert common_words().scores.keys() >= set(answers(puzzle))
    assert gridpress.check(puzzle) == []


def test_theme_words_and_more_starters_may_be_asked_for():
    (puzzle,) = gridpress.generate(style="codeword", include=["Zyzzyva"], starters=3, seed=1)
    assert "ZYZZYVA" in answers(puzzle)
    assert len(starters(puzzle)) == 3


def test_a_grid_too_small_for_the_alphabet_says_what_it_lacks():
    notes = []
    (puzzle,) = gridpress.generate(style="codeword", size=(5, 5), seed=1, on_note=notes.append)
    missing = sorted(set(ascii_uppercase) - set("".join(answers(puzzle))))
    assert f"the grid has no {', '.join(missing)};" in "".join(map(str, notes))
    assert starters(puzzle)


def test_giving_away_every_letter_is_pointed_out(cli):
    result = cli("generate", "--style", "codeword", "--starters", 30, "--seed", 1, "-o", "a.ipuz")
    assert "all 26 letters are starters, so nothing is left to solve" in result.stderr


def test_other_styles_have_no_starters():
    with pytest.raises(gridpress.UsageError, match="codeword style"):
        gridpress.generate(style="dense", starters=2)


@given(st.lists(st.text("ABCDE", min_size=2, max_size=3), min_size=3, max_size=25, unique=True))
def test_the_starters_are_the_fewest_that_leave_one_solution(words):
    grid, alphabet = words[:3], sorted(set("".join(words)))
    used = sorted(set("".join(grid)))
    codes = [dict(zip(used, each, strict=True)) for each in permutations(alphabet, len(used))]
    solutions = [c for c in codes if all("".join(map(c.get, word)) in words for word in grid)]

    def is_enough(letters):
        return sum(all(code[x] == x for x in letters) for code in solutions) == 1

    found = fewest_starters(grid, index_words(dict.fromkeys(words, 50)), UNLIMITED)
    assert is_enough(found)
    assert not found or not any(map(is_enough, combinations(used, len(found) - 1)))
