"""--tidy, and the fields that name and describe a result."""

import datetime
from pathlib import Path, PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import gridpress
from gridpress import RichText
from gridpress.model.notes import Notes
from gridpress.pipeline.tidy import tidy
from tests.support.files import make, tree
from tests.support.puzzles import ring, spec

RING = ring()


def tidied(path="a.puz", date=None, **texts):
    fields = {name: RichText.from_plain(text) for name, text in texts.items()}
    puzzle = tidy(replace(RING, date=date, **fields), PurePosixPath(path), notes := Notes())
    return puzzle, " ".join(note.message for note in notes)


@pytest.mark.parametrize(
    ("fields", "date"),
    [
        ({"title": "Tern Daily, Sun, Feb 03, 2008 BIRDS"}, "2008-02-03"),
        ({"title": "No. 12, 3rd of March 1999"}, "1999-03-03"),
        ({"title": "Sept. 4th, 2011", "path": "2020-01-01.puz"}, "2011-09-04"),
        ({"title": "Weekly 25/12/2004"}, "2004-12-25"),
        ({"title": "Monday 3/2/2003"}, "2003-02-03"),
        ({"path": "deep/2003/01/02.json"}, "2003-01-02"),
        ({"path": "prize-22089-20001223.ipuz"}, "2000-12-23"),
        ({"path": "tern_Nov0596.puz"}, "1996-11-05"),
        ({"path": "td080904.puz", "copyright": "© 2008"}, "2008-09-04"),
    ],
)
def test_a_date_is_found_and_told(fields, date):
    puzzle, said = tidied(**fields)
    assert str(puzzle.date) == date and date in said


@pytest.mark.parametrize(
    "fields",
    [
        *({"title": each} for each in ("May 2003", "Cryptic 28,283", "Marching 20 2003", "1-2-3")),
        *({"title": each} for each in ("Feb 30, 2003", "Quick #12 March 2004", "v1.10.11")),
        *({"path": each} for each in ("170925.puz", "12345678.puz", "a-15x15-2020.puz")),
    ],
)
def test_what_only_resembles_a_date_is_none(fields):
    assert tidied(**fields)[0].date is None and not tidied(**fields)[1]


def test_a_doubtful_date_is_told_and_left_unset():
    puzzle, said = tidied(path="WK-05-09-2023.ipuz")
    assert puzzle.date is None and "2023-05-09 or 2023-09-05" in said


@given(
    st.dates(datetime.date(1913, 1, 1), datetime.date(2099, 1, 1)),
    st.sampled_from(["%A, %B %d, %Y", "%d %b %Y", "%Y-%m-%d", "%Y_%m_%d", "%d/%m/%Y", "%Y%m%d"]),
)
def test_a_date_that_is_set_is_the_right_one(date, form):
    puzzle, said = tidied(title=f"Tern: {date:{form}}")
    assert puzzle.date == date or (puzzle.date is None and str(date) in said)


@pytest.mark.parametrize(
    ("byline", "author", "editor"),
    [
        ("By Tern / Edited by Auk", "Tern", "Auk"),
        ("Tern & Skua, edited by Auk", "Tern & Skua", "Auk"),
        ("by Tern; Ed. Auk", "Tern", "Auk"),
        ("Tern (edited by Auk)", "Tern", "Auk"),
        ("Tern / Auk, Editor", "Tern", "Auk"),
        ("Tern / Auk", "Tern", "Auk"),
        ("Edited by Auk", "", "Auk"),
        ("By Tern", "Tern", ""),
        *((each, each, "") for each in ("Byron", "Ed Tern", "Tern and Ed Auk", "A / B / C", "A/B")),
    ],
)
def test_a_byline_is_parted_once(byline, author, editor):
    puzzle, said = tidied(author=byline)
    assert (puzzle.author.line, puzzle.editor.line) == (author, editor)
    assert bool(said) == (author != byline)
    assert tidied(author=author, editor=editor)[1] == ""


def test_what_a_puzzle_has_is_kept():
    own = datetime.date(2001, 1, 1)
    puzzle, said = tidied(date=own, title="May 5, 2005", author="Tern / Auk", editor="Skua")
    assert (puzzle.date, puzzle.author, puzzle.editor, said) == (own, "Tern / Auk", "Skua", "")


def test_tidied_fields_name_the_results_and_flags_win(cli):
    byline = "exolve-setter: By Tern / Edited by Auk"
    make({"in/x/2003-01-02.exolve": spec(byline), "in/y/z/2003-01-09.exolve": spec(byline)})
    name = "{publisher}/{year}/{month}/{editor}"
    cli("convert", "in", "--tidy", "--flatten", "--publisher", "Gull", "--name", name, "-o", "out")
    assert tree("out") == ["Gull/2003/01/Auk-2.json", "Gull/2003/01/Auk.json"]
    cli("convert", "in/x", "--tidy", "--editor", "Skua", "-o", "a.json")
    assert (gridpress.read("a.json").author, gridpress.read("a.json").editor) == ("Tern", "Skua")


def test_flattening_keeps_files_of_one_name_apart_in_every_run(cli):
    make({f"in/{each}/p.exolve": spec(f"exolve-title: {each}") for each in "bc"})
    cli("convert", "in", "--flatten", "-o", "out")
    make({"in/a/p.exolve": spec("exolve-title: a")})
    assert cli("convert", "in", "--flatten", "-o", "out").exit_code == 0
    titles = {name: gridpress.read(Path("out", name)).title for name in tree("out")}
    assert titles == {"p.json": "b", "p-exolve.json": "c", "p-exolve-2.json": "a"}
