import re
import threading
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError
from tests.support.editor import words_in
from tests.support.puzzles import CLUES, clues, ring, rows

RING = b"...\n.#.\n..."
MINI = b"#....\n.....\n..A..\n.....\n....#"


@pytest.fixture
def listing(tmp_path):
    def save(text):
        (tmp_path / "words.txt").write_text(text, "utf-8")
        return tmp_path / "words.txt"

    return save


@given(
    pattern=st.lists(st.text("...#A", min_size=3, max_size=3), min_size=2, max_size=3),
    words=st.sets(st.text("AB", min_size=2, max_size=3), min_size=4),
    search=st.sampled_from(["csp", "astar"]),
    start=st.sampled_from(["fewest", "crossings"]),
    onward=st.sampled_from(["anywhere", "active"]),
)
def test_it_fills_exactly_when_trying_every_grid_would(tmp_path_factory, pattern, words, **how):
    text = "\n".join(pattern).replace(".", "?").replace("#", ".")
    shapes = words_in(text.split())
    if not shapes:
        return

    def is_right(lines):
        found = words_in(lines)
        new = [word for word, shape in zip(found, shapes, strict=True) if "?" in shape]
        return words.issuperset(new) and all(found.count(word) == 1 for word in new)

    every = product("AB", repeat=text.count("?"))
    is_possible = any(is_right((text.replace("?", "%s") % each).split()) for each in every)
    path = tmp_path_factory.getbasetemp() / "words.txt"
    path.write_text("\n".join(sorted(words)))
    try:
        filled = gridpress.fill(text.replace(".", "#").encode(), path, on_note=str, seed=1, **how)
    except PuzzleError as error:
        assert (error.code, is_possible) == ("impossible", False)
    else:
        assert is_right(rows(filled))
        assert re.fullmatch(re.escape(text).replace(r"\?", "."), "\n".join(rows(filled)))


def test_the_built_in_list_and_the_seed():
    first, again, other = (rows(gridpress.fill(MINI, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert first[2][2] == "A" and len(set(words_in(first))) == 10


def test_a_puzzle_keeps_its_letters_bars_and_clues_and_gains_a_banks(listing):
    draft = ring(grid="QQQ\n?.?\n???", clues=CLUES.replace("Come first", ""))
    bank = listing("answer,clue\nqat,Leaf\nqua,As\nt-e-a,Brew")
    filled = gridpress.fill(draft, bank, seed=1, on_note=str)
    assert rows(filled)[0] == "QQQ" and clues(filled)["1 Across"].text == "Mouser"
    assert (clues(filled)["3 Across"].text, clues(filled)["3 Across"].enumeration) == (
        "Brew",
        "1-1-1",
    )
    barred = gridpress.fill(ring(grid="??|??", width=4, clues=""), listing("AB\nCD"), seed=1)
    assert rows(barred)[0] in ("ABCD", "CDAB")


def test_scores_and_exclusions(listing):
    path = listing("AAA;10\nAAB;20\nABA;90\nXYZ;95\nAAC;30")
    assert rows(gridpress.fill(b"A..", path, min_score=50)) == ["ABA"]
    assert rows(gridpress.fill(b"...", path, exclude=["xyz"], optimize=0.3)) == ["ABA"]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        (b"....", "1 Across: impossible: it needs a word of 4 letters"),
        (b"#Q\n#.\n#.", r"1 Down: impossible: no word fits Q\?\?"),
        (RING, "impossible: no word agrees"),
        (b"...\n..", "line 2: has 2 cells"),
    ],
)
def test_what_cannot_be_filled_is_named(listing, pattern, message):
    with pytest.raises(PuzzleError, match=message):
        gridpress.fill(pattern, listing("CAT\nCOW\nTON"))


def test_running_out_of_time_and_being_cancelled():
    hard, cancel = b"..........\n" * 10, threading.Event()
    with pytest.raises(PuzzleError, match="out of time"):
        gridpress.fill(hard, timeout=0.001)
    with pytest.raises(PuzzleError, match="cancelled"):
        gridpress.fill(hard, on_progress=lambda *_: cancel.set(), cancel=cancel)


def test_the_command_writes_as_convert_does(cli):
    Path("ring.txt").write_bytes(RING)
    Path("a.txt").write_text("cat\ncow")
    Path("b.txt").write_text("ton\nwin")
    result = cli("fill", "ring.txt", "--words", "a.txt", "b.txt", "--to", "xd,puz", "-o", "out/")
    assert result.exit_code == 0
    assert sorted(words_in(rows(gridpress.read("out/ring-filled.puz")))) == [
        "CAT",
        "COW",
        "TON",
        "WIN",
    ]
    assert cli("fill", "ring.txt", "--to", "xd", "--force", "-o", "ring.txt").exit_code == 2


def test_a_timeout_may_be_endless(listing):
    words = listing("cat;20\ncow;30\nten;40\nwin;20")
    filled = gridpress.fill(RING, words, seed=1, timeout=float("inf"), on_note=str)
    assert sorted(words_in(rows(filled))) == ["CAT", "COW", "TEN", "WIN"]
