"""Replacing words in a filled grid, and suggesting them for one entry."""

from itertools import product
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError, UsageError
from tests.support.editor import answers, clued, words_in
from tests.support.puzzles import CLUES, SAMPLES, clues, ring, rows

# No English word is made of these, so no two share a stem.
LETTERS = "JQZ"
SHAPE = "???\n???"
SOME_WORDS = st.sets(st.text(LETTERS, min_size=2, max_size=3), min_size=12)
EVERY_GRID = [(SHAPE.replace("?", "%s") % each).split() for each in product(LETTERS, repeat=6)]
SOUND_GRIDS = [lines for lines in EVERY_GRID if len(set(words_in(lines))) == 5]


@given(words=SOME_WORDS, lines=st.sampled_from(SOUND_GRIDS), entry=st.integers(0, 4))
def test_no_other_grid_changes_fewer_entries(save_list, words, lines, entry):
    before = words_in(lines)

    def changes(after):
        return [new for old, new in zip(before, after, strict=True) if new != old]

    rivals = [
        len(changes(after))
        for after in map(words_in, SOUND_GRIDS)
        if before[entry] not in after and words.issuperset(changes(after))
    ]
    grid, path = "\n".join(lines).encode(), save_list(*sorted(words))
    try:
        after = answers(gridpress.fill(grid, path, exclude=[before[entry]], on_note=str, seed=1))
    except PuzzleError as error:
        assert (error.code, rivals) == ("impossible", [])
    else:
        assert before[entry] not in after and words.issuperset(changes(after))
        assert len(changes(after)) == min(rivals)


@pytest.mark.parametrize("name", ["3A", "3 across", "3-Across", "win"])
def test_a_replaced_answer_loses_its_clue_and_the_rest_keep_theirs(save_list, name):
    notes = []
    puzzle = gridpress.fill(ring(), save_list("WON"), refill=[name], on_note=notes.append)
    assert rows(puzzle) == ["CAT", "O.O", "WON"]
    assert [x.text for x in clues(puzzle).values()] == ["Mouser", "", "Milk giver", "Heavy weight"]
    assert [(note.code, '"Come first"' in note.message) for note in notes] == [("refilled", True)]


def test_kept_entries_and_theme_answers_stay(save_list):
    path = save_list("WAR", "TOR")
    assert rows(gridpress.fill(ring(), path, refill=["3A"], on_note=str))[2] == "WAR"
    with pytest.raises(PuzzleError, match=r"3 Across: impossible.*2 Down"):
        gridpress.fill(ring(), path, refill=["3A"], keep=["ton"])
    grid, path = b"MOONSHINE\nA########\nP########", save_list("SAP", "SOONSHINE")
    assert (
        rows(
            gridpress.fill(
                grid,
                save_list("MAP", "SAP", "MOONSHINE", "SOONSHINE"),
                refill=["1D"],
                allow_shared_stems=True,
            )
        )[0][0]
        == "S"
    )
    with pytest.raises(PuzzleError, match=r"1 Down: impossible.*1 Across"):
        gridpress.fill(grid, path, refill=["1D"])


def test_in_a_grid_with_gaps_only_a_named_word_goes(save_list):
    grid, path = b"CAT\n.#.\n...", save_list("CAT", "CUT", "COW", "TON", "WIN")
    assert rows(gridpress.fill(grid, path, exclude=["cat"]))[0] == "CAT"
    assert set(answers(gridpress.fill(grid, path, refill=["cat"]))) == {"CUT", "COW", "TON", "WIN"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"refill": ["9A"]}, "no entry"),
        ({"refill": ["1"]}, "1 Across or 1 Down"),
        ({"refill": ["1A"], "keep": ["cat"]}, "both"),
    ],
)
def test_an_unclear_entry_is_refused(save_list, options, message):
    with pytest.raises(UsageError, match=message):
        gridpress.fill(ring(), save_list("WON"), **options)


def test_the_command_lists_its_changes_and_its_weakest_entries(cli):
    Path("grid.txt").write_text("CAT\nO#O\nWIN")
    Path("list.txt").write_text("CAT;60\nCOW;70\nTON;40\nWIN;90\nWON;55")
    said = cli("fill", "grid.txt", "--words", "list.txt", "--exclude", "win", "-o", "a.json").stderr
    assert "Changed 3 Across WIN to WON\n" in said
    assert "Weakest entries: 2 Down TON (40); 3 Across WON (55); 1 Across CAT (60)" in said


@given(words=SOME_WORDS, kept=st.sampled_from(["...", "J..", ".Q.", "Z.J"]))
def test_suggestions_have_all_that_could_fill_and_no_plain_dead_end(save_list, words, kept):
    assume(any(len(word) == 2 for word in words))
    scores = {word: 50 + 7 * n % 11 for n, word in enumerate(sorted(words))}
    path = save_list(*(f"{word};{score}" for word, score in scores.items()))
    found = gridpress.suggest(f"{kept}\n...".encode(), "1 Across", path, limit=0)
    fits = [x for x in SOUND_GRIDS if all(a in (".", b) for a, b in zip(kept, x[0], strict=True))]
    assert {x.answer for x in found} >= {x[0] for x in fits if words.issuperset(words_in(x))}
    assert {x.answer for x in found} <= {x[0] for x in fits}
    assert [x.score for x in found] == sorted((scores[x.answer] for x in found), reverse=True)
    for each in found:
        for letter in each.answer:
            crossing = [word for word in words if len(word) == 2 and word[0] == letter]
            assert len(crossing) >= each.room >= 1


def test_suggestions_for_a_whole_entry_keep_its_crossings_and_the_rules(save_list):
    path = save_list("WIN;50", "WON;60", "WAN;70", "TON;99", "WEN;10", "WAR;99")

    def suggested(**options):
        return [each.answer for each in gridpress.suggest(ring(), "3a", path, **options)]

    assert suggested() == ["WAN", "WON", "WIN", "WEN"]
    assert suggested(limit=1, exclude=["wan"]) == ["WON"]
    assert [x.answer for x in gridpress.suggest(b"WINS\n####\nW.N#", "2A", path, min_score=50)] == [
        "WAN"
    ]
    path.write_text("WYN")
    assert suggested() == ["WYN"]


def test_a_fill_takes_clued_words_first_and_the_starter_banks_clues(save_list):
    mixed = [save_list("OWL;99", "EMU;99"), save_list("jay - Blue bird")]
    assert list(clued(gridpress.fill(b"...", mixed))) == ["JAY"]
    mini = gridpress.fill(b"#....\n.....\n.....\n.....\n....#", seed=1)
    assert all(clue.text for clue in clued(mini).values())


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (gridpress.read(SAMPLES / "by-the-numbers.ipuz"), "a codeword cannot be refilled"),
        (ring(grid="???\n?.?\n???"), "1 Across: has no answer to replace"),
        (ring("exolve-nina: a3 b3 c3"), "ninas never change"),
        (ring(grid="CA@T\nO.O\nWIN"), "circles"),
        (ring(clues="exolve-across:\n1, 3 Both (6)\n3 See 1"), "is linked to another entry"),
    ],
)
def test_what_a_refill_would_spoil_is_refused(save_list, puzzle, message):
    with pytest.raises(PuzzleError, match=message):
        gridpress.fill(puzzle, save_list("CUT", "CUTWIN"), refill=["1A"], on_note=str)


def test_clues_that_may_no_longer_fit_are_named(save_list):
    def doubted(puzzle, **options):
        notes = []
        gridpress.fill(puzzle, save_list("CUT"), on_note=notes.append, **options)
        return {place.name for note in notes if note.code == "refilled" for place in note.places}

    assert doubted(ring(grid="C?T\nO.O\nWIN")) == {"1 Across"}
    linked = ring(clues=CLUES.replace("Heavy weight", "Weight of 1 Across"))
    assert doubted(linked, refill=["1A"]) == {"1 Across", "2 Down"}


def test_a_limit_only_shortens_the_suggestions():
    mini = b"#....\n.....\n..A..\n.....\n....#"
    few, many = (gridpress.suggest(mini, "6A", limit=limit) for limit in (5, None))
    assert few == many[:5] and len(many) == 100
    assert many == sorted(many, key=lambda each: (-each.score, -each.room))


def test_an_american_grid_hides_its_phrases_lengths_and_does_not_call_them_weak(cli):
    options = ("--style", "american", "--size", "11x11", "--include", "ice cream", "--seed", 1)
    assert cli("generate", *options, "-o", "a.json").exit_code == 0
    first = next(x.label for _, x in gridpress.read("a.json").each_clue() if len(x.cells) < 7)
    said = cli("fill", "a.json", "--refill", f"{first}A", "--seed", 1, "-o", "b.json").stderr
    assert "Weakest" in said and "ICECREAM" not in said
    for name in ("a.json", "b.json"):
        clues = [clue for _, clue in gridpress.read(name).each_clue()]
        assert "3,5" in [clue.enumeration for clue in clues]
        assert not any(clue.shown_enumeration for clue in clues)
