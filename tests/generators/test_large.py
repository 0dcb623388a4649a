"""Large grids are filled by areas, and no search goes long without looking at its budget."""

import sys
import threading
from itertools import product

import pytest

import gridpress
from gridpress import PuzzleError
from gridpress.generators import areas, fill, network
from gridpress.generators.budget import Budget
from gridpress.generators.wordsearch.sizing import Sizer
from tests.generators.test_generate import WORDS
from tests.support.editor import words_in
from tests.support.puzzles import rows


def save(folder, words):
    (folder / "words.txt").write_text("\n".join(words))
    return folder / "words.txt"


@pytest.fixture(scope="module")
def listing(tmp_path_factory):
    scored = (f"{word};{50 if word[0] in 'AE' else 20}" for word in sorted(WORDS))
    return save(tmp_path_factory.mktemp("large"), scored)


def lattice(side):
    """Words of five letters, with every other letter crossed."""

    def cell(row, column):
        is_gap = (row % 2 == 0 and (column + row) % 6 == 5) or (
            column % 2 == 0 and (row + column) % 6 == 3
        )
        return "#" if is_gap or (row % 2 and column % 2) else "."

    return "\n".join("".join(cell(r, c) for c in range(side)) for r in range(side))


def filled(pattern, words, **options):
    return rows(gridpress.fill(pattern.encode(), words, on_note=str, seed=1, **options))


@pytest.mark.parametrize(
    "options", [{}, {"search": "astar", "onward": "active"}, {"optimize": 0.2}]
)
def test_a_large_grid_is_filled_by_small_searches(monkeypatch, listing, options):
    sizes, start = [], network.Network.start
    monkeypatch.setattr(
        network.Network, "start", lambda self, words: sizes.append(len(words)) or start(self, words)
    )
    lines = filled("ASTER" + lattice(55)[5:], listing, **options)
    found = words_in(lines)
    assert len(found) > areas.MOST_SLOTS_IN_A_SEARCH > max(sizes)
    assert WORDS | {"ASTER"} >= set(found) and len(set(found)) == len(found)
    assert lines[0].startswith("ASTER")


def test_areas_share_out_a_list_with_no_word_to_spare(monkeypatch, tmp_path):
    monkeypatch.setattr(fill, "MOST_SLOTS_IN_A_SEARCH", 0)
    words = sorted(map("".join, product("ABC", repeat=3)))
    pattern = "\n###\n".join(["..."] * 9 + ["A.."] * 9 + [".B."] * 3 + ["..."] * 6)
    assert sorted(words_in(filled(pattern, save(tmp_path, words)))) == words


def test_a_hopeless_corner_of_a_large_grid_is_named(tmp_path):
    words = save(tmp_path, [*(word for word in sorted(WORDS) if len(word) > 2), "AX", "YA"])
    corner = "\n".join(["#" * 55, "A." + "#" * 53, "#." + "#" * 53])
    with pytest.raises(PuzzleError, match="no word agrees") as caught:
        filled(f"{lattice(55)}\n{corner}", words)
    assert caught.value.places[0].cell[0] == 56


def test_a_list_with_too_few_words_is_refused_at_once(tmp_path):
    words = save(tmp_path, map("".join, product("AB", repeat=3)))
    with pytest.raises(PuzzleError, match="needs 500 words of 3 letters; the word list has 8"):
        filled("\n".join(["...#" * 25, "#" * 100] * 20), words)


class CallCounter:
    """A flag for `cancel` that counts function calls, in place of time, between looks at it."""

    def __init__(self, calls):
        self.left, self.since = calls, 0

    def count(self, *_):
        self.since += 1
        assert self.since < 1_000_000, "the budget was not checked"

    def is_set(self):
        self.left -= self.since
        self.since = 0
        sys.setprofile(self.count if self.left > 0 else None)
        return self.left <= 0


def assert_stops(make):
    try:
        with pytest.raises(PuzzleError, match="cancelled"):
            make(CallCounter(1_500_000))
    finally:
        sys.setprofile(None)


@pytest.mark.parametrize("style", ["american", "dense", "british", "freeform"])
def test_generating_looks_at_the_budget_often(listing, style):
    theme = sorted(WORDS)[:900] if style == "freeform" else ["STATION", "OARS"]
    options = {"style": style, "size": (199, 199), "include": theme, "on_note": str}
    assert_stops(lambda flag: list(gridpress.generate(listing, cancel=flag, **options)))


@pytest.mark.parametrize(
    "options", [{"size": (120, 120), "seed": 1}, {"message": "over " * 3000, "only_my_words": True}]
)
def test_a_word_search_looks_at_the_budget_often(tmp_path, options):
    words = save(tmp_path, ["otter", "heron", "willow"])
    # The built-in list is indexed once in a process, which must not count.
    gridpress.wordsearch(words)
    assert_stops(lambda flag: list(gridpress.wordsearch(words, cancel=flag, **options)))


def test_a_suggestion_has_only_the_time_that_is_left(monkeypatch, tmp_path):
    given = []
    monkeypatch.setattr(Budget, "elapsed", 1.5)
    monkeypatch.setattr(Sizer, "_search", lambda self, _: given.append(self.budget.seconds))
    with pytest.raises(PuzzleError, match="would not fit"):
        list(gridpress.wordsearch(save(tmp_path, ["kingfisher"]), size=(4, 4), timeout=2))
    assert given == [0.5]


def test_cancelling_reaches_a_set_that_workers_are_making(listing):
    cancel = threading.Event()
    cancel.set()
    options = {"style": "american", "size": (150, 150), "count": 2, "jobs": 2, "timeout": 20}
    with pytest.raises(PuzzleError, match="cancelled"):
        list(gridpress.generate(listing, cancel=cancel, **options))


def test_choosing_from_a_long_list_counts_against_the_time(tmp_path, monkeypatch):
    path = save(tmp_path, map("".join, product("ABCDEFGHI", repeat=4)))
    stages = []
    monkeypatch.setattr(Budget, "check", lambda _, stage, done, total: stages.append(stage))
    gridpress.wordsearch(path, size=(6, 6), seed=1, on_note=str)
    assert {"Choosing", "Indexing"} <= set(stages)


def test_a_grid_too_large_to_keep_every_stem_apart_says_so(listing):
    notes = []
    gridpress.fill(lattice(75).encode(), listing, on_note=notes.append, seed=1)
    assert "shared-stem" in [note.code for note in notes]
