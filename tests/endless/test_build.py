"""What `[endless]` does to a site's build."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as tuned
from hypothesis import strategies as st

from gridpress.generators.endless.packing import packed
from gridpress.generators.index import Index
from gridpress.model.bank import Bank, Clued
from gridpress.renderers.locale import load_locale
from tests.endless.banks import bank_text, settings
from tests.site.support import PRIZE_SETTINGS, contents, listed, puzzle, text, write_zip
from tests.support.endless import answers_in, made_by

OWN = {"gridpress.toml": settings(), "clues/bank.csv": bank_text()}


def bank_script():
    return next(Path("public/assets").glob("bank-*.js")).read_text("utf-8")


def test_a_bank_is_not_listed_and_ordinary_pages_do_not_change(build):
    build({"dog.exolve": puzzle("dog")})
    before = contents("public")
    result = build(OWN)
    assert "bank.csv" not in result.output
    assert list(listed()) == ["Dog"]
    assert 'href="new.html#5x5"' in text("index.html")
    assert contents("public")["dog.html"] == before["dog.html"]
    Path("puzzles/gridpress.toml").write_text("")
    Path("puzzles/clues/bank.csv").unlink()
    build({})
    assert contents("public").keys() == before.keys()


def test_another_computer_builds_the_same_bank(build, forget, monkeypatch):
    build(OWN)
    forget()
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    subprocess.run(
        [sys.executable, "-m", "gridpress", "site", "puzzles", "-o", "other"], check=True
    )
    assert contents("other")["new.html"] == contents("public")["new.html"]


def test_the_settings_and_the_bank_may_be_in_a_zip(cli):
    write_zip("all.zip", OWN)
    assert cli("site", "all.zip", "-o", "public").exit_code == 0
    assert "Word number 7" in bank_script()


def test_a_secret_puzzle_lends_no_clues(build):
    files = {f"{name}.exolve": puzzle(name) for name in ("prize", "dog")}
    files["sun.exolve"] = puzzle("sun", "exolve-date: 2999-01-01")
    toml = settings(PRIZE_SETTINGS, '[puzzles."sun.exolve"]', "date = 2999-01-01")
    build(OWN | files | {"gridpress.toml": toml.replace('"clues/"', '"."')})
    assert set(listed()) == {"Prize", "Dog"}
    lenders = [name for name in ("dog", "prize", "sun") if f"{name} Come first" in bank_script()]
    assert lenders == ["dog"]


def test_offensive_words_and_clues_and_words_with_no_clue_are_left_out(build):
    more = "shit,Dung\nmuck,Shit\nmuck,Mire\nnoclue,\nrain,Rainy weather\nrain,Drizzle\n"
    toml = settings().replace('"la"', '"en"')
    build({"gridpress.toml": toml, "clues/bank.csv": bank_text(letters="AKOV") + more})
    found = [
        word in bank_script() for word in ("SHIT", "Shit", "NOCLUE", "Rainy", "Mire", "Drizzle")
    ]
    assert found == [False, False, False, False, True, True]


def test_letters_of_several_code_points_fill_their_cells(build):
    letters = ["कि", "ता", "ब", "मु"]
    build({"gridpress.toml": settings(), "clues/bank.csv": bank_text(letters=letters)})
    (made,) = made_by("public", "5x5", [1])
    assert {cell for row in made["rows"] for cell in row} <= {"", *letters}
    assert len(answers_in(made["rows"])) == len(made["clues"])


def test_a_bank_that_is_too_small_names_the_sizes_that_work_and_changes_nothing(build):
    small = bank_text(letters="AES", lengths=(5,))
    toml = settings(sizes='"5x5", "13x13"').replace("dense", "british")
    result = build({"gridpress.toml": toml, "clues/bank.csv": small}, exit_code=1)
    assert "gridpress.toml: error: endless.sizes: the 243 answers that have clues" in result.output
    assert "too few for 13x13; these sizes would work: 5x5" in result.output
    assert not Path("public").exists()
    working = result.output.partition("would work: ")[2].split("\n")[0].split(", ")
    build({"gridpress.toml": toml.replace('"5x5", "13x13"', str(working)[1:-1])})


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('sizes = ["big"]', 'endless.sizes: "big" is not a size such as "13x9"'),
        ('sizes = "9x9"', 'endless.sizes: should be a list such as ["5x5", "13x9"]'),
        ("sizes = []", "endless.sizes: should be a list"),
        ('sizes = ["99x9"]', "should have from 4 to 30 cells a side"),
        ('sizes = ["8x9"]\nstyle = "british"', "has an even side"),
        ('style = "cryptic"', 'endless.style: should be "dense"'),
        ('clues = ["gone/"]', 'endless.clues: there is no file or folder "gone/"'),
        ('size = ["9x9"]', "sizes"),
        ('language = "it"', "the starter bank is English"),
    ],
)
def test_a_slip_in_the_table_is_named(build, lines, message):
    assert message in build({"gridpress.toml": f"[endless]\n{lines}\n"}, exit_code=1).output


def test_a_bank_that_the_table_forgets_is_named(build):
    result = build(OWN | {"gridpress.toml": "[endless]"}, exit_code=1)
    assert 'add clues = ["clues/bank.csv"]' in result.stderr


def test_the_build_says_what_it_stocked_and_whether_puzzles_will_be_alike(build):
    said = build(OWN).stderr
    assert "Endless crosswords: 5x5 dense, from 1,360 answers" in said and "share" not in said
    few = {"clues/bank.csv": bank_text(letters="AE", lengths=(5,))}
    few["gridpress.toml"] = settings().replace("dense", "british")
    assert "any two 5x5 puzzles will share about" in build(few).stderr


def test_a_puzzle_at_its_address_is_not_replaced(build):
    build({"new.exolve": puzzle("dog")})
    assert (
        "new.exolve: error: [endless] needs the address new.html" in build(OWN, exit_code=1).output
    )
    assert "Clue of dog" in text("new.html")


def test_an_input_that_has_gone_empty_takes_no_page_down_unless_forced(build):
    build(OWN | {"dog.exolve": puzzle("dog")})
    Path("puzzles/dog.exolve").unlink()
    assert "--force" in build({}, exit_code=1).stderr
    assert Path("public/dog.html").exists()
    build({}, "--force")
    assert (listed(), Path("public/new.html").exists()) == ({}, True)


def test_its_words_hide_none_of_the_players():
    locale = load_locale("en")
    assert locale.endless.keys().isdisjoint(locale.script)


@tuned(max_examples=30)
@given(
    st.lists(st.text(st.characters(exclude_categories=["Cs"]), min_size=1), min_size=1, max_size=4)
)
def test_any_clues_come_apart_again(texts):
    bank = Bank("en")
    bank.add("ICECAP", 50, [Clued(each, "3,3") for each in texts])
    words = Index.of(bank, [], "en").words()._replace(offensive={})
    made = packed(words, 9)
    after_entry, between_parts, before_enumeration = made["separators"]
    entry, _ = made["entries"].split(after_entry)
    clues = [tuple(each.split(before_enumeration)) for each in entry.split(between_parts)[1:]]
    assert clues == [(each.text, "3,3") for each in words.clues["ICECAP"]]
