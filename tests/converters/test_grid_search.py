"""Grids are worked out from numbers and lengths, for pasted clues and for numbered sheets."""

import random
import re
from collections import Counter
from pathlib import Path
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError, UsageError
from gridpress.converters.pasted import placing
from gridpress.model.grid import grid_of
from gridpress.model.numbering import regions, standard_lights
from tests.support.puzzles import SAMPLES, read, rows

CHEQUERED = """
???.?????
?.?.?.?.?
?????.???
?.?.?.?.?
?????????
?.?.?.?.?
???.?????
?.?.?.?.?
?????.???
"""
# Each light of four letters could as well lie one cell nearer the edge.
SLIDING = """
???????????
.?.?...?.?.
???????????
.?.?...?.?.
.????.????.
.?.?...?.?.
.????.????.
.?.?...?.?.
???????????
.?.?...?.?.
???????????
"""


def lights(pattern):
    cells = {(r, c): "" for r, row in enumerate(pattern) for c, x in enumerate(row) if x != "."}
    return standard_lights(grid_of(cells, {}, len(pattern[0]), len(pattern)))


def clues_of(pattern, answers=False):
    def line(light):
        answer = "".join(pattern[row][column] for row, column in light.cells)
        return f"{light.label} Clue ({len(answer)}) {answer if answers else ''}\n"

    return "".join(
        f"{way.title()}\n" + "".join(line(x) for x in lights(pattern) if x.direction == way)
        for way in ("across", "down")
    )


def every_grid(text, **options):
    found = gridpress.read_all(text.encode(), pick_grid="all", on_note=str, **options)
    return list(map(rows, found))


def is_usual(pattern):
    """Connected, filling its square, with no light short or four times unchecked in a row."""
    paths = [light.cells for light in lights(pattern)]
    crossings = Counter(cell for path in paths for cell in path)
    checking = ["".join(str(crossings[cell]) for cell in path) for path in paths]
    return (
        all(len(each) > 2 and "1111" not in each for each in checking)
        and [len(region) for region in regions(crossings)] == ["".join(pattern).count("?")]
        and [min(each) for each in zip(*crossings, strict=True)] == [0, 0]
    )


def chequered(side, chance):
    """A lattice with blocks added at random, and rotational symmetry."""
    span = range(side)
    white = {(r, c) for r in span for c in span if r % 2 == 0 or c % 2 == 0}

    def drawn(cells):
        return ["".join("?" if (r, c) in cells else "." for c in span) for r in span]

    for row, column in chance.sample(sorted(white), side * 2):
        fewer = white - {(row, column), (side - 1 - row, side - 1 - column)}
        if is_usual(drawn(fewer)):
            white = fewer
    return drawn(white)


def lettered(pattern, chance):
    return [re.sub(r"\?", lambda _: chance.choice(ascii_uppercase), row) for row in pattern]


@settings(max_examples=25)
@given(side=st.sampled_from([7, 9, 11, 13]), seed=st.integers(0, 10**6))
def test_a_grids_clues_give_back_that_grid(side, seed):
    pattern = chequered(side, random.Random(seed))
    found = every_grid(clues_of(pattern), size=(side, side))
    assert pattern in found
    assert {clues_of(each) for each in found} == {clues_of(pattern)}


@pytest.mark.parametrize(
    ("pattern", "description"),
    [
        (CHEQUERED, "9x9, with rotational"),
        ("..??? .???? ????? ????. ???..", "5x5, with rotational"),
        ("???.??? ?.???.? ???.??? ?.?.?.? ??????? ?.?.?.? ???.???", "7x7, with left-right"),
        ("??????? ?.?.?.? ?????.? ?.?.?.? ??????? ?...?.. ?????..", "7x7, with diagonal"),
        ("???.??? ?.?.?.? ??????? ?.?.?.? ?????.? ?.?...? ???????", "7x7, with no"),
    ],
)
def test_sorts_of_grid(pattern, description):
    puzzle, notes = read(clues_of(pattern.split()))
    assert rows(puzzle) == pattern.split()
    assert f"{description} symmetry" in notes["worked-out"]


@pytest.mark.parametrize("name", ["pushing-ahead.puz", "any-other-business.exolve"])
def test_the_samples(name):
    solution = rows(gridpress.read(SAMPLES / name))
    assert rows(read(clues_of(solution))[0]) == [re.sub("[^.]", "?", row) for row in solution]


def test_answers_give_a_grid_of_any_shape():
    solution = ["..S.......", "..T.......", "PEACOCK...", "..R...I...", "......TEAM"]
    assert rows(read(clues_of(solution, answers=True))[0]) == solution


def test_a_size_that_is_not_square(cli):
    pattern = ["?????????", "?.?.?.?.?", "?????????", "?.?.?.?.?", "?????????"]
    Path("a.txt").write_text(clues_of(pattern))
    assert "give --size" in cli("convert", "a.txt", "-o", "a.json").stderr
    assert cli("convert", "a.txt", "--size", "9x5", "-o", "a.json").exit_code == 0
    assert rows(gridpress.read("a.json")) == pattern
    assert rows(read("Size: 9x5\n" + clues_of(pattern))[0]) == pattern


def test_rival_grids_are_offered(cli):
    text = clues_of(SLIDING.split())
    found = every_grid(text)
    assert len(found) == 5 and SLIDING.split() in found
    assert set(map(clues_of, found)) == {text}
    puzzle, notes = read(text, pick_grid=2)
    assert rows(puzzle) == found[1]
    assert re.search("5 grids fit.*2 Down.*grid 2.*--pick-grid all", notes["ambiguous-grid"])
    with pytest.raises(PuzzleError, match="no grid 6: 5 fit"):
        read(text, pick_grid=6)
    Path("a.txt").write_text(text)
    assert cli("convert", "a.txt", "--pick-grid", "all", "--to", "json", "-o", "b/").exit_code == 0
    titles = sorted(gridpress.read(path).title for path in Path("b").glob("a*.json"))
    assert titles == [f"Grid {number}" for number in range(1, 6)]


def test_answers_choose_among_rival_grids():
    solution = lettered(SLIDING.split(), random.Random(1))
    assert every_grid(clues_of(solution, answers=True)) == [solution]


@pytest.mark.parametrize("options", [{"pick_grid": 0}, {"pick_grid": "some"}, {"size": (0, 5)}])
def test_bad_options(options):
    with pytest.raises(UsageError, match="should be"):
        read(clues_of(CHEQUERED.split()), **options)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("3 Clue (5)", "3 Clue (6)", "line 3: no usual .* if 3 Across had 5 letters"),
        ("2 Clue (9)", "2 Clue (8)", "line 13: .* if 2 Down had 9 letters"),
        ("3 Clue (5)", "4 Clue (5)", "line 3: .* if 4 Across were numbered 3"),
    ],
)
def test_the_likeliest_slip_is_named(right, wrong, message):
    with pytest.raises(PuzzleError, match=message):
        read(clues_of(CHEQUERED.split()).replace(right, wrong, 1))


def test_a_slip_that_makes_a_lopsided_grid_is_named_too():
    notes = read(clues_of(CHEQUERED.split()).replace("Down\n1 Clue (9) \n", "Down\n"))[1]
    assert "would fit if there were a 1 Down of 9 letters" in notes["symmetry"]


def test_a_search_that_runs_out_of_steps_says_so(monkeypatch):
    for name in ("_REGULAR_STEPS", "_IRREGULAR_STEPS", "_RARE_STEPS"):
        monkeypatch.setattr(placing, name, 1)
    monkeypatch.setattr(placing, "find_repairs", lambda *_: [])
    with pytest.raises(PuzzleError, match="the search gave up"):
        read(clues_of(chequered(25, random.Random(1))))


@pytest.mark.parametrize("seed", [1, 2])
def test_a_numbered_sheet_of_a_25x25_cryptic(seed):
    chance = random.Random(seed)
    solution = lettered(chequered(25, chance), chance)
    lines = (
        f"{x.label},{x.direction},{''.join(solution[row][column] for row, column in x.cells)},Clue"
        for x in lights(solution)
    )
    puzzle, notes = read("\n".join(["number,direction,answer,clue", *lines]))
    assert (rows(puzzle), notes) == (solution, {})
