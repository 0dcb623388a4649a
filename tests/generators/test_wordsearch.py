import json
import re
import threading
from collections import Counter
from itertools import pairwise, product
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError, UsageError
from gridpress.generators.common_words import rude_words
from tests.support.finder import Search, letters_of

PETS = ["gerbil", "guinea pig", "hamster", "kitten", "parrot", "puppy", "rabbit", "tortoise"]
seeds = st.integers(0, 10**6)
levels = st.sampled_from(["easy", "medium", "hard"])


@pytest.fixture(scope="module")
def make(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "words.txt"

    def run(words=(), **options):
        path.write_text("\n".join(words), "utf-8")
        notes = []
        options = {"seed": 1, "on_note": notes.append} | options
        search = Search(*gridpress.wordsearch([path] if words else [], **options))
        search.notes = list(map(str, notes))
        return search

    return run


@given(seeds, st.integers(4, 16), st.integers(4, 16), levels)
def test_the_letters_left_over_spell_a_final_word(make, seed, width, height, level):
    search = make(seed=seed, size=(width, height), level=level, final_word=True)
    search.assert_sound()
    assert len(search.grid) == width * height
    assert 3 <= len(search.leftovers) <= 9
    assert search.document["message"]["text"] not in search.words


@given(seeds, st.sampled_from(["Hi", "Hello, kitten!", "Class is over: see you in 2027"]), levels)
def test_a_message_takes_every_cell_that_the_words_leave(make, seed, message, level):
    search = make(PETS, seed=seed, message=message, level=level)
    search.assert_sound()
    assert search.document["message"]["text"] == message
    assert search.words.keys() >= set(map(str.upper, PETS))


@given(
    seeds, st.lists(st.text("ABCD", min_size=4, max_size=7), min_size=1, max_size=8, unique=True)
)
def test_words_of_few_letters_are_each_there_once(make, seed, words):
    assume(not any(a in b or a[::-1] in b for a in words for b in words if a != b))
    search = make(words, seed=seed)
    search.assert_sound()
    assert search.words.keys() == set(words)


@settings(max_examples=12)
@given(seeds, st.booleans())
def test_nothing_offensive_appears_by_accident(make, seed, final_word):
    search = make(seed=seed, size=(20, 20), final_word=final_word)
    assert [word for word in rude_words() if search.find(word)] == []


def test_a_least_score_above_every_built_in_word_suits_a_long_list(save_list):
    path = save_list(*(f"{''.join(each)};99" for each in product("BDGHLM", repeat=4)))
    (puzzle,) = gridpress.wordsearch(path, min_score=95, size=(6, 6), seed=1, on_note=str)
    listed = {clue.text.plain for _, clue in puzzle.each_clue()}
    assert listed and listed <= {"".join(each) for each in product("BDGHLM", repeat=4)}


def test_a_listed_word_may_hold_an_offensive_one(make):
    search = make(["class", "grass"])
    search.assert_sound()
    assert len(search.find("ass")) == 2


def test_a_palindrome_counts_once_and_a_nested_word_is_reported(make):
    search = make(["level", "cat", "catalogue", "stop", "pots"])
    search.assert_sound()
    assert [note.partition(",")[0] for note in search.notes] == [
        "warning: POTS is inside STOP",
        "warning: CAT is inside CATALOGUE",
    ]


@pytest.mark.parametrize(
    "words",
    [
        ["кошка", "собака", "белый медведь"],
        ["ΓΑΤΑ", "ΣΚΥΛΟΣ", "ΑΛΟΓΟ"],
        ["किताब", "हाथी", "कमल", "नदियाँ"],
        ["さくら", "ひまわり", "あさがお"],
        ["שלום", "ספרים", "תלמיד"],
    ],
)
def test_any_script_gets_filler_of_its_own(make, words):
    search = make(words)
    search.assert_sound()
    assert search.words.keys() == set(map(str.upper, words))
    assert not any(map(str.isascii, search.grid.values()))


def test_an_easy_puzzle_runs_the_way_its_script_is_read(make):
    assert set(make(["שלום", "ספרים", "תלמיד"], level="easy").steps) == {(0, -1), (1, 0)}


def test_the_list_keeps_the_accents_that_the_grid_drops(make):
    search = make(["école", "élève"], language="fr")
    assert list(search.words) == ["ÉCOLE", "ÉLÈVE"] and search.find("ecole")


def test_filler_follows_the_language(make):
    def share(language, letters):
        counts = Counter(make(["solo"], size=(40, 40), language=language).grid.values())
        return sum(counts[each] for each in letters) / counts.total()

    assert share("it", "KWY") < 0.01 < share("en", "KWY") < share("en", "E")


@pytest.mark.parametrize(
    ("options", "count"), [({"level": "easy"}, 2), ({"level": "medium"}, 4), ({}, 8)]
)
def test_words_cross_and_spread_over_the_directions(make, options, count):
    search = make(pick=24, **options)
    steps, paths = Counter(search.steps), search.words.values()
    assert len(paths) == 24 and len(steps) == count and min(steps.values()) >= 12 / count
    assert sum(map(len, paths)) - (len(search.grid) - len(search.leftovers)) >= 8


def test_named_directions(make):
    assert set(make(PETS, directions="NW,down").steps) == {(-1, -1), (1, 0)}


@pytest.mark.parametrize("shape", ["circle", "heart", "diamond"])
def test_a_shape(make, shape):
    search = make(shape=shape, final_word=True)
    search.assert_sound()
    assert (0, 0) not in search.grid and all((r, 14 - c) in search.grid for r, c in search.grid)


def test_a_drawn_shape(make, tmp_path):
    (path := tmp_path / "tee.txt").write_text("\n" + "  ########\r\n" * 3 + "  ..####\r\n" * 4)
    search = make(["oak", "willow"], shape=path)
    search.assert_sound()
    assert len(search.grid) == 40 and (6, 2) in search.grid and (6, 1) not in search.grid


def test_the_final_length_is_bounded(make):
    assert {len(make(final_length=(7, 8), seed=n).leftovers) for n in range(8)} == {7, 8}


def test_words_that_do_not_fit_are_named_with_a_size_that_does(make):
    with pytest.raises(PuzzleError, match=r"GUINEA PIG.*would not fit in the 6x6 grid") as error:
        make(PETS, size=(6, 6))
    size = tuple(map(int, re.search(r"--size (\d+)x(\d+)", str(error.value)).groups()))
    assert len(make(PETS, size=size).words) == len(PETS)


def test_only_my_words_explains_the_arithmetic_and_finds_a_size(make):
    options = {"message": "Feed them", "only_my_words": True}
    sums = "53 letters and the message 8, 61 in all, but the 12x12 grid has 144 cells.*83"
    with pytest.raises(PuzzleError, match=sums):
        make(PETS, size=(12, 12), **options)
    search = make(PETS, **options)
    search.assert_sound()
    assert search.words.keys() == set(map(str.upper, PETS))


def test_clues_stand_in_for_words(make):
    search = make(["word,clue", "ice cream,Cold treat", "cake,Birthday bake"], clues=True)
    search.assert_sound()
    shown = [(c["text"], c["enumeration"]) for c in search.document["clue_lists"][0]["clues"]]
    assert shown == [("Birthday bake", "4"), ("Cold treat", "3,5")]


def test_an_excluded_word_is_not_used(make):
    first = make()
    assert first.words.keys().isdisjoint(make(exclude=list(first.words)).words)


@pytest.mark.parametrize(
    "options",
    [
        {"final_word": True, "message": "both"},
        {"only_my_words": True},
        {"directions": "sideways"},
        {"shape": "blob"},
        {"message": "?!"},
        {"final_length": (20, 30)},
        {"size": (2, 2)},
    ],
)
def test_a_request_that_makes_no_sense(make, options):
    with pytest.raises(UsageError):
        make(**options)


def test_it_can_be_cancelled(make):
    (cancel := threading.Event()).set()
    with pytest.raises(PuzzleError, match="cancelled"):
        make(cancel=cancel)


def test_a_seed_gives_the_same_set_of_different_puzzles(cli):
    for folder in ("a", "b"):
        cli("wordsearch", "--final-word", "--seed", 7, "--count", 3, "-o", folder)
    a, b = ([path.read_text("utf-8") for path in sorted(Path(each).iterdir())] for each in "ab")
    assert a == b and len(set(a)) == 3
    document = json.loads(a[0])
    assert document["kind"] == "wordsearch"
    assert len(letters_of(document["message"]["text"])) == len(document["message"]["cells"])


def test_a_page_is_our_own_player_and_a_crossword_format_refuses(cli):
    assert cli("wordsearch", "-o", "a.html").exit_code == 0
    assert 'id="letters"' in Path("a.html").read_text("utf-8")
    for name in ("puz", "exolve", "html", "jpz", "xd", "csv", "crosswords-js"):
        result = cli("wordsearch", "--to", name, "-o", "out/")
        assert result.exit_code == 1 and "cannot hold a word search" in result.stderr
    assert not Path("out").exists()


def test_a_message_is_scattered(make):
    cells = [
        cell for seed in range(5) for cell in make(message="Happy birthday", seed=seed).leftovers
    ]
    assert sum(b == (a[0], a[1] + 1) for a, b in pairwise(cells)) < len(cells) / 4


def test_a_long_message_may_spell_its_own_words_backwards(make):
    make(message="the quick brown fox jumps over the lazy dog " * 3).assert_sound()


def test_a_cover_too_large_for_the_built_in_words_is_refused_at_once(make):
    with pytest.raises(PuzzleError, match="at most 75x75"):
        make(size=(100, 100), final_word=True)


@pytest.mark.parametrize(
    "text",
    [
        "cat,dog,horse\ncow,sheep,goat",
        "cat,dog\ncow,sheep\npig,hen",
        "cat, dog, great white shark, cow",
        "cat, dog",
        "United States of America\nCanada\nCosta Rica",
        "shopping list\nbasket\ntrolley",
        "ice cream\nword\nthird",
        "老虎",
    ],
)
def test_no_word_of_a_list_goes_missing(make, text):
    search = make([text])
    assert search.words.keys() == {each.strip().upper() for each in re.split("[,\n]", text)}
    assert search.notes == []


def test_a_word_needs_no_clue_and_a_doubtful_heading_is_reported(make):
    assert list(make(["Word,Clue", "root,Draws water", "stem,Stalk", "leaf,"]).words) == [
        "LEAF",
        "ROOT",
        "STEM",
    ]
    assert "taken as a heading" in make(["word", "sentence", "letter"]).notes[0]


def test_the_list_spells_out_an_ampersand_as_the_grid_does(make):
    search = make(["B&B", "hotel"])
    search.assert_sound()
    assert set(search.words) == {"B AND B", "HOTEL"}


def test_turkish_capitals(make):
    assert set(make(["ışık", "iğne"], language="tr").words) == {"IŞIK", "İĞNE"}


def test_a_few_picked_words_can_cover_a_grid_alone(make):
    search = make(PETS, pick=5, final_word=True, only_my_words=True)
    search.assert_sound()
    assert len(search.words) == 5


def test_sets_from_two_lists_share_a_folder(cli):
    for name in ("pets", "zoo"):
        Path(f"{name}.txt").write_text("\n".join(PETS))
        cli("wordsearch", f"{name}.txt", "--count", 2, "--seed", 1, "-o", "set/")
    assert sorted(path.stem for path in Path("set").iterdir())[1:3] == [
        "pets-wordsearch-002",
        "zoo-wordsearch-001",
    ]


def test_a_teacher_hears_what_was_added(cli):
    Path("pets.txt").write_text("\n".join(PETS))
    said = cli("wordsearch", "pets.txt", "--final-word", "--seed", 1, "-o", "a.json").stderr
    puzzle = gridpress.read("a.json")
    assert f"Added {len(puzzle.clue_lists[0].clues) - len(PETS)} to your words" in said
    assert f"The final word is {puzzle.message.text}" in said
    assert "Added" not in cli("wordsearch", "pets.txt", "-o", "b.json").stderr


def test_a_german_sheet_says_how_umlauts_are_hidden_and_that_its_final_word_is_english(cli):
    Path("tiere.txt").write_text("Bär\nLöwe\nTiger\nHund\nKatze\nPferd\n", "utf-8")
    options = ("--language", "de", "--final-word", "--seed", 1, "-o", "a.json")
    assert "the final word is English" in cli("wordsearch", "tiere.txt", *options).stderr
    message = ("--language", "de", "--message", "Schöne Grüße", "--seed", 1)
    cli("wordsearch", "tiere.txt", *message, "--to", "standalone", "-o", "a.html")
    page = Path("a.html").read_text("utf-8")
    assert re.search(r"\w\. \(Ä=AE, Ö=OE, Ü=UE, ß=SS\)", page) and "(7,7)" in page
