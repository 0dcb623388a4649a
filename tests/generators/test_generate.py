"""Generated grids, held against a checker that shares no code with the generators."""

import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError, UsageError
from tests.support.editor import answers, under_checked
from tests.support.puzzles import SAMPLES, clues, rows

RANDOM = Random(0)
WORDS = {
    "".join(RANDOM.choices("AEIORSTN", k=length)) for length in range(2, 12) for _ in range(2500)
}


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    path = tmp_path_factory.mktemp("bank") / "bank.csv"
    lines = (f"{word},Clue {n} of x{word.lower()}x\n" for word in sorted(WORDS) for n in (1, 2))
    path.write_text("answer,clue\n" + "".join(lines))
    return path


def lines_of(puzzle):
    across = rows(puzzle)
    return across, ["".join(column) for column in zip(*across, strict=True)]


def assert_sound(puzzle, allowed):
    across, _ = lines_of(puzzle)
    found = answers(puzzle)
    assert allowed.issuperset(found) and len(set(found)) == len(found)
    left = {(r, c) for r, row in enumerate(across) for c, each in enumerate(row) if each != "."}
    edge = [left.pop()]
    for r, c in edge:
        for cell in {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & left:
            left.remove(cell)
            edge.append(cell)
    assert not left
    assert len(clues(puzzle)) == len(found)


def is_symmetric(puzzle):
    blocks = [each == "." for each in "".join(rows(puzzle))]
    return blocks == blocks[::-1]


@settings(max_examples=12)
@given(size=st.tuples(st.integers(3, 17), st.integers(3, 13)), seed=st.integers())
def test_dense(bank, size, seed):
    (puzzle,) = gridpress.generate(bank, style="dense", size=size, seed=seed, on_note=str)
    across, down = lines_of(puzzle)
    assert_sound(puzzle, WORDS)
    assert (puzzle.width, puzzle.height) == size
    assert not any("...." in line for line in across + down)
    assert not re.search(rf"\.\..{{{size[0] - 1}}}\.\.", " ".join(across))
    for lines in (across, down):
        middle = " ".join(lines[(len(lines) - 1) // 2 : len(lines) // 2 + 1])
        assert re.search(rf"\w{{{min(7, len(lines[0]))}}}", middle)
    for clue in clues(puzzle).values():
        assert clue.text.upper().endswith(
            f" OF X{''.join(puzzle.cell(at).solution for at in clue.cells)}X"
        )


@settings(max_examples=8)
@given(side=st.integers(5, 13), seed=st.integers())
def test_american(bank, side, seed):
    (puzzle,) = gridpress.generate(
        bank, style="american", size=(side, side), seed=seed, on_note=str
    )
    across, down = lines_of(puzzle)
    assert_sound(puzzle, WORDS)
    assert is_symmetric(puzzle) and not re.search(r"\b\w\w?\b", " ".join(across + down))


@settings(max_examples=8)
@given(side=st.sampled_from([7, 9, 11, 13, 15]), seed=st.integers())
def test_british(bank, side, seed):
    (puzzle,) = gridpress.generate(bank, style="british", size=(side, side), seed=seed, on_note=str)
    assert_sound(puzzle, WORDS)
    assert is_symmetric(puzzle) and min(map(len, answers(puzzle))) >= 3
    assert under_checked(puzzle) == []
    assert all(set(row[1::2]) == {"."} for row in rows(puzzle)[1::2])


@pytest.mark.parametrize("style", ["american", "british", "dense"])
def test_theme_answers(bank, style):
    theme = ["rain or tea", "stations II"]
    (puzzle,) = gridpress.generate(
        bank, style=style, size=(15, 15), include=theme, seed=1, on_note=str
    )
    assert {"RAINORTEA", "STATIONSII"} <= set(answers(puzzle))
    assert_sound(puzzle, WORDS | {"RAINORTEA", "STATIONSII"})


@settings(max_examples=20)
@given(words=st.sets(st.text("ABCDEЖ", min_size=2, max_size=8), min_size=1, max_size=25))
def test_freeform_places_every_word_or_names_it(tmp_path_factory, words):
    path, notes = tmp_path_factory.getbasetemp() / "list.txt", []
    path.write_text("\n".join(sorted(words)), "utf-8")
    (puzzle,) = gridpress.generate(path, seed=1, effort=0.1, on_note=notes.append)
    assert_sound(puzzle, words)
    named = {note.message.split()[0] for note in notes if note.code != "unclued"}
    assert named == words - set(answers(puzzle))


def test_a_set_is_the_same_on_any_number_of_cores_and_varies_its_clues(bank):
    def make(jobs):
        return gridpress.generate(
            bank, style="dense", size=(5, 5), count=10, seed=3, jobs=jobs, on_note=str
        )

    made = make(1)
    assert made == make(2) and len({"".join(rows(each)) for each in made}) == 10
    texts = [clue.text for each in made for clue in clues(each).values() if len(clue.cells) > 3]
    assert len(set(texts)) >= 0.97 * len(texts)


def test_what_cannot_be_made_is_said(bank, tmp_path):
    (tmp_path / "few.txt").write_text("at\nto")
    with pytest.raises(PuzzleError, match="impossible"):
        gridpress.generate(tmp_path / "few.txt", style="american")
    with pytest.raises(PuzzleError, match="wider than the grid"):
        gridpress.generate(bank, style="american", size=(5, 5), include=["stations"])
    with pytest.raises(UsageError, match="odd width"):
        gridpress.generate(bank, style="british", size=(8, 8))


def test_convert_points_a_bank_to_generate_which_makes_a_sheet(cli):
    sample = gridpress.read(SAMPLES / "the-water-cycle.csv")
    Path("a.csv").write_text(
        "Word,Clue\n" + "".join(f"{word},A clue\n" for word in answers(sample))
    )
    assert "gridpress generate a.csv" in cli("convert", "a.csv", "-o", "a.json").stderr
    assert cli("generate", "a.csv", "--title", "Water", "-o", "a.ipuz").exit_code == 0
    made = gridpress.read("a.ipuz")
    assert (made.title, sorted(answers(made))) == ("Water", sorted(answers(sample)))


def test_new_puzzles_do_not_replace_earlier_ones(cli, bank):
    for _ in range(2):
        cli("generate", bank, "--style", "dense", "--size", "4", "-o", "out/")
    assert sorted(path.name for path in Path("out").iterdir()) == [
        "bank-4x4-001.json",
        "bank-4x4-002.json",
    ]
