"""Options are declared once, and checked in the same way wherever they come from."""

import datetime
import inspect
from pathlib import Path
from typing import Annotated, get_args

import click
import pytest

import gridpress
from gridpress import UsageError
from gridpress.api import keywords
from gridpress.cli import main
from gridpress.model.options import Option, Options, OptionSet
from gridpress.pipeline.edit import EditOptions
from scripts import write_keywords
from tests.support.puzzles import read, ring, spec, write


def test_the_typed_keywords_are_those_of_the_structs():
    fresh = {}
    exec(write_keywords.source(), fresh)
    for name in write_keywords.KEYWORDS:
        assert getattr(keywords, name).__annotations__ == fresh[name].__annotations__


@pytest.mark.parametrize("key", [1234, 0, True])
def test_a_lock_that_the_format_would_ignore_is_refused_everywhere(cli, key):
    Path("a.exolve").write_text(spec())
    for attempt in (
        lambda: gridpress.to_bytes(ring(), "ipuz", lock=key),
        lambda: gridpress.write(ring(), "a.ipuz", lock=key),
        lambda: gridpress.convert("a.exolve", "a.ipuz", lock=key),
    ):
        with pytest.raises(UsageError, match="can be locked"):
            attempt()
    assert cli("wordsearch", "--lock", "-o", "a.ipuz").exit_code == 2
    assert not Path("a.ipuz").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"solution": "back"}, "should be one of none, page"),
        ({"min_font": 2}, "at least 4"),
        ({"min_font": float("nan")}, "at least 4"),
        ({"paper": "napkin"}, "not a paper"),
        ({"margin": "wide"}, "not a length"),
        ({"title": 7}, "title cannot be 7"),
        ({"date": "soon"}, "date cannot be 'soon'"),
    ],
)
def test_a_bad_value_is_wrong_usage_before_any_work(options, cause):
    with pytest.raises(UsageError, match=cause):
        gridpress.iter_convert("absent", "out/", **options)


def test_values_are_taken_as_programs_give_them(tmp_path):
    data, _ = write(ring("exolve-title: Old"), "json", date="2027-01-31", title="", author=None)
    puzzle, _ = read(data)
    assert (puzzle.date, puzzle.title) == (datetime.date(2027, 1, 31), "")
    sheet = "1,across,1,1,CAT,Mouser\n1,down,1,1,COW,Milk giver"
    names = ["number", "direction", "row", "column", "answer", "clue"]
    assert read(sheet, columns=iter(names))[0] == read(sheet, columns=",".join(names))[0]


def test_values_that_python_takes_for_one_another_are_taken():
    moment = datetime.datetime(2027, 1, 31, 9, 30)
    puzzle, _ = read(write(ring(), "json", date=moment, no_solution="yes")[0], columns="")
    assert (puzzle.date, puzzle.cell((0, 0)).solution) == (moment.date(), "")
    assert gridpress.fill(b"CA.", seed=1, optimize=False, min_score=0.5).width == 3
    assert str(gridpress.PuzzleError("a cause", None)) == "a cause"


def test_a_seed_is_anything_that_random_takes():
    def made(seed):
        return str(gridpress.wordsearch(size=(6, 6), seed=seed, pick=0)[0].grid)

    seeds = [12, "12", "2027-01-31", 0.5, b"x"]
    assert len({made(seed) for seed in seeds * 2}) == len(seeds)


def test_two_groups_cannot_declare_one_name():
    class Rival(Options, frozen=True):
        title: "Annotated[str, Option('Of the tally.')]" = ""

    assert OptionSet.from_keywords([Rival], {"title": "Mine"}).of(Rival).title == "Mine"
    with pytest.raises(TypeError, match="EditOptions and Rival both declare 'title'"):
        OptionSet.from_keywords([EditOptions, Rival], {})


FUNCTIONS = {
    "convert": [gridpress.convert],
    "site": [gridpress.build_site],
    "book": [gridpress.build_book],
    "bank": [gridpress.build_bank],
    "index": [gridpress.index],
    "stats": [gridpress.stats],
    "fill": [gridpress.fill, gridpress.write],
    "generate": [gridpress.generate, gridpress.write],
    "wordsearch": [gridpress.wordsearch, gridpress.write],
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_flag_has_its_keyword(name):
    offered = set()
    for function in FUNCTIONS[name]:
        parameters = inspect.signature(function).parameters
        (typed,) = get_args(parameters["options"].annotation)
        offered |= {*parameters, *typed.__annotations__}
    flags = {
        each.name for each in main.get_command(None, name).params if isinstance(each, click.Option)
    }
    assert flags - offered - {"output", "to"} == set()


@pytest.mark.parametrize("function", ["convert", "build_site", "build_book", "index"])
def test_a_report_is_written_as_the_command_writes_it(cli, function):
    Path("a.exolve").write_text(spec())
    output = {"build_book": "book.pdf", "index": "library.db"}.get(function, "out/")
    report = getattr(gridpress, function)("a.exolve", output, report="report.json")
    assert Path("report.json").read_bytes() == report.to_json()
    with pytest.raises(UsageError, match="--report"):
        getattr(gridpress, function)("a.exolve", output, report="a.exolve")


def test_strict_writes_nothing_that_loses_anything(cli):
    shaded = gridpress.read(spec("exolve-colour: pink a1").encode())
    notes = []
    with pytest.raises(gridpress.PuzzleError, match="allows no loss"):
        gridpress.write(shaded, "a.puz", strict=True, on_note=notes.append)
    assert [note.level for note in notes] == ["loss"]
    assert not Path("a.puz").exists()
    gridpress.write(shaded, "a.json", strict=True)
    assert gridpress.read("a.json") == shaded
