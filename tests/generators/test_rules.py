"""Shared stems, offensive words and clues that give their answers away."""

from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridpress
from gridpress import PuzzleError
from gridpress.generators import fill
from gridpress.model.words.offence import offence_in
from gridpress.model.words.roots import Roots
from tests.support.editor import answers, clued

FAMILIES = [
    ["ANT", "ANTS"],
    ["EAT", "ATE", "EATEN", "EATING"],
    ["TOPFLOOR", "TOPBANANA", "TOPS"],
    ["MICE", "MOUSE"],
    ["BAKER", "BAKES"],
    ["RAINBOW", "RAINCOAT"],
    ["HAPPY", "UNHAPPY"],
    ["MENU", "MENUS"],
    ["DYE", "DYED"],
    ["OWL"],
    ["JUMP"],
    ["QUILT"],
]
FAMILY_OF = {word: n for n, family in enumerate(FAMILIES) for word in family}


def apart(*lengths):
    """A pattern of slots that do not cross. A length may be a word that is already there."""
    lines = [each if isinstance(each, str) else "." * each for each in lengths]
    width = max(map(len, lines))
    return f"\n{'#' * width}\n".join(line.ljust(width, "#") for line in lines).encode()


@given(
    words=st.sets(st.sampled_from(sorted(FAMILY_OF)), min_size=3, max_size=8),
    picks=st.permutations(range(3)),
    is_by_areas=st.booleans(),
)
def test_it_fills_exactly_when_unrelated_words_would(save_list, words, picks, is_by_areas):
    lengths = sorted(len(sorted(words)[n]) for n in picks)
    is_possible = any(
        sorted(map(len, trio)) == lengths and len(set(map(FAMILY_OF.get, trio))) == 3
        for trio in combinations(words, 3)
    )
    path, pattern = save_list(*sorted(words)), apart(*lengths)
    with pytest.MonkeyPatch.context() as patch:
        if is_by_areas and is_possible:
            patch.setattr(fill, "MOST_SLOTS_IN_A_SEARCH", 0)
        if is_possible:
            found = answers(gridpress.fill(pattern, path, seed=1, timeout=5))
            assert len(set(map(FAMILY_OF.get, found))) == 3
        else:
            with pytest.raises(PuzzleError, match=r"impossible.*--allow-shared-stems"):
                gridpress.fill(pattern, path, seed=1)
        assert len(set(answers(gridpress.fill(pattern, path, allow_shared_stems=True)))) == 3


def test_a_word_that_is_already_there_keeps_its_relatives_out(save_list):
    path = save_list("ANTS;90", "OWLS;50")
    assert answers(gridpress.fill(apart("ANT", "ANTHILL", 4), path))[-1] == "OWLS"


@pytest.mark.parametrize(
    ("language", "pair"),
    [("it", "gatto gatti"), ("de", "Hund Hunde"), ("es", "libro libros"), ("ru", "книга книгами")],
)
def test_stems_go_by_the_language(save_list, language, pair):
    path, pattern = save_list(*pair.split()), apart(*map(len, pair.split()))
    assert len(answers(gridpress.fill(pattern, path, language="xx"))) == 2
    with pytest.raises(PuzzleError, match="shares no stem"):
        gridpress.fill(pattern, path, language=language)


@given(st.lists(st.sampled_from([*FAMILY_OF, "THE", "ON", "ZQ", "-", " "]), min_size=1, max_size=4))
def test_the_search_sees_every_stem_that_check_does(parts):
    answer, roots = "".join(parts), Roots("en")
    assert roots.likely(answer).issuperset(roots.sure(answer)) or not answer.strip(" -")


@pytest.mark.parametrize(
    "answer",
    ["PORNSITES", "TITS", "NAZI", "HOLYSHIT", "KICKSOMEASS", "BLOW JOB", "SHITTY", "SEXSHOPS"],
)
def test_what_offends(answer):
    assert offence_in("").offends(answer)
    assert offence_in("en-GB").among([answer, "OWL"]) == {answer}


@pytest.mark.parametrize(
    "answer",
    """SCUNTHORPE CLASSIC CLASSICROCK ASSESS ASSOONAS ESSEX GRAPE ARTTHERAPIST COCKTAIL TITLE
    TITFORTAT ANALYSIS SNIGGER MISHIT SMASHHIT MOBYDICK FRANCISOFASSISI SEXTET SPICE""".split(),
)
def test_what_does_not(answer):
    assert not offence_in("").offends(answer)


def test_known_word_breaks_are_believed():
    assert not offence_in("").offends("THE PEN IS MIGHTIER")


def test_offence_goes_by_the_language():
    assert offence_in("it").offends("CAZZATA") and offence_in("sv").offends("FUCKED")
    assert not offence_in("de").offends("DICK") and not offence_in("sv").offends("SLUT")


def test_an_offensive_word_or_clue_is_used_only_when_asked_for(cli):
    Path("grid.txt").write_text(".........")
    Path("list.csv").write_text(
        "answer,clue,score\npornsites,Sites,99\nbeekeeper,Bullshit,90\nclassical,Old,50"
    )

    def filled(*options):
        result = cli("fill", "grid.txt", "--words", "list.csv", *options, "--force", "-o", "a.json")
        return answers(gridpress.read("a.json")), "Left out 2 words" in result.stderr

    assert filled() == (["CLASSICAL"], True)
    assert filled("--allow-offensive", "--min-score", "95") == (["PORNSITES"], False)


def test_the_words_that_a_user_chose_are_theirs(save_list):
    path = save_list("tits - Small birds", "stit - Other", "tit - One")
    (freeform,) = gridpress.generate(path, seed=1, on_note=str)
    (search,) = gridpress.wordsearch(save_list("blue tits", "wren"), seed=1)
    (themed,) = gridpress.generate(include=["blue tit", "bastard"], seed=1, on_note=str)
    assert {"TITS", "TIT"} <= set(answers(freeform))
    assert "BLUETITS" in clued(search) and "BASTARD" in answers(themed)


@pytest.mark.parametrize(
    ("answer", "clues", "shown"),
    [
        ("cat", ["A cat says meow", "Mouser"], "Mouser"),
        ("cat", ["Catlike pet", "Mouser of note"], "Mouser of note"),
        ("cat", ["A CAT says meow to cats"], "A ___ says meow to ___s"),
        ("cat", ["It may scatter mice"], "It may scatter mice"),
        ("ice cream", ["Ice-cream van's ware"], "___ van's ware"),
        ("แมว", ["แมวร้องเหมียว"], "___ร้องเหมียว"),
        ("كتاب", ["نقرأ الكتاب"], "نقرأ ال___"),
        ("pêche", ["La pêche est un fruit"], "La ___ est un fruit"),
    ],
)
def test_no_clue_holds_its_own_answer(save_list, answer, clues, shown):
    path, notes = save_list("answer,clue", *(f"{answer},{clue}" for clue in clues)), []
    for seed in range(4):
        (puzzle,) = gridpress.generate(path, seed=seed, on_note=notes.append)
        assert [clue.text.plain for clue in clued(puzzle).values()] == [shown]
    assert any(note.code == "answer-in-clue" for note in notes) == ("___" in shown)


def test_a_clue_that_is_only_its_answer_counts_as_none(save_list):
    notes = []
    (puzzle,) = gridpress.generate(save_list("answer,clue", "star,Star!"), on_note=notes.append)
    assert clued(puzzle)["STAR"].text == "" and "unclued" in [note.code for note in notes]
