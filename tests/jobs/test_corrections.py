"""--metadata: a catalogue goes to a spreadsheet, and comes back corrected."""

import csv
import datetime
from pathlib import Path

import openpyxl
import pytest

import gridpress
from tests.support.files import make
from tests.support.puzzles import CLUES, spec


@pytest.fixture
def rows(cli):
    first = spec("exolve-title: <i>One</i>", "exolve-setter: Junk")
    make({"in/a.exolve": first, "in/b.exolve": spec(clues=CLUES.replace("Mouser", "Pet"))})
    cli("convert", "in", "-o", "out/", "--report", "catalogue.csv")
    return list(csv.DictReader(Path("catalogue.csv").read_text("utf-8-sig").splitlines()))


def save(rows, encoding="utf-8-sig", delimiter=","):
    with Path("catalogue.csv").open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def apply(cli, folder="in", catalogue="catalogue.csv"):
    return cli("convert", folder, "-o", "out/", "--metadata", catalogue)


def test_an_unchanged_catalogue_changes_nothing(cli, rows):
    before = Path("out/a.json").read_bytes()
    assert "catalogue" not in apply(cli).stderr and Path("out/a.json").read_bytes() == before


@pytest.mark.parametrize("saving", [(), ("cp1252", ";"), ("utf-16", "\t")])
def test_corrections_are_applied_and_told(cli, rows, saving):
    rows[0] |= {"Author": "-", "Editor": "Zoë <b>", "Date": "2/1/2003"}
    rows[1] |= {"Title": "'=1+1, or so", "Date": "25/1/03"}
    save(rows, *saving)
    assert "changed the author, editor, date" in apply(cli).stderr
    a, b = gridpress.read("out/a.json"), gridpress.read("out/b.json")
    assert (a.title, a.author, a.editor.plain) == ("<i>One</i>", "", "Zoë <b>")
    assert (str(a.date), str(b.date), b.title) == ("2003-01-02", "2003-01-25", "=1+1, or so")


def test_a_workbook_is_read_and_a_second_correction_is_noticed(cli, rows):
    for year in (2003, 2004):
        workbook = openpyxl.Workbook()
        workbook.active.append(["file", "date"])
        workbook.active.append(["a.exolve", datetime.date(year, 1, 2)])
        workbook.save("mine.xlsx")
        assert "b.exolve: warning: mine.xlsx has no row" in apply(cli, catalogue="mine.xlsx").stderr
        assert gridpress.read("out/a.json").date == datetime.date(year, 1, 2)


def test_a_file_that_was_renamed_is_known_by_its_fingerprint(cli, rows):
    save([rows[0], rows[1] | {"Title": "Two"}])
    Path("in/b.exolve").rename("in/c.exolve")
    apply(cli)
    assert gridpress.read("out/c.json").title == "Two"


@pytest.mark.parametrize(
    ("date", "cause"), [("2/1/2003", "day or month first"), ("soon", "not understood")]
)
def test_a_doubtful_date_fails_its_file_alone(cli, rows, date, cause):
    save([rows[0], rows[1] | {"Date": date}])
    result = apply(cli)
    assert "catalogue.csv, line 3" in result.stderr and cause in result.stderr
    assert result.exit_code == 1 and "1 converted, 1 failed" in result.stderr


def test_rows_that_disagree_fail(cli, rows):
    save([rows[0], rows[0] | {"Title": "Other"}])
    assert "line 2 and line 3 of catalogue.csv disagree" in apply(cli).stderr


@pytest.mark.parametrize("text", ["", "Name,Title\na,b", "File,Title\na.exolve,One, two"])
def test_a_file_that_is_no_catalogue_stops_the_run(cli, rows, text):
    make({"mine.csv": text})
    result = apply(cli, catalogue="mine.csv")
    assert result.exit_code == 2 and "mine.csv: " in result.stderr


def test_the_report_never_replaces_the_catalogue_that_is_applied(cli, rows):
    flags = ("--metadata", "catalogue.csv", "--report", "catalogue.csv", "--force")
    assert cli("convert", "in", "-o", "out/", *flags).exit_code == 2


def names():
    return sorted(each.name for each in Path("named").iterdir())


def test_a_result_follows_its_corrected_name(cli, rows):
    command = ("convert", "in/a.exolve", "--name", "{author}", "--to", "json,xd", "-o", "named/")
    cli(*command)
    Path("named/Junk.xd").write_text("edited since")
    rows[0]["Author"] = "Tern"
    save(rows)
    cli(*command, "--metadata", "catalogue.csv", "--dry-run")
    assert names() == ["Junk.json", "Junk.xd"]
    result = cli(*command, "--metadata", "catalogue.csv")
    assert "its old file was removed (named/Junk.json)" in result.stderr
    assert names() == ["Junk.xd", "Tern.json", "Tern.xd"]


def test_a_result_stays_when_another_request_or_puzzle_gives_another_name(cli, rows):
    command = ("convert", "in/a.exolve", "-o", "named/", "--name")
    cli(*command, "{title}")
    cli(*command, "{author}")
    cli(*command, "{author}", "--author", "Auk")
    cli(*command, "{title}")
    make({"in/a.exolve": spec("exolve-title: Two")})
    cli(*command, "{title}")
    assert names() == ["Auk.json", "Junk.json", "One.json", "Two.json"]


def test_a_result_stays_when_only_the_inputs_are_named_differently(cli, rows):
    make({"more/c.exolve": spec("exolve-title: Three")})
    cli("convert", "in", "--name", "{title}", "-o", "named/")
    cli("convert", "in", "more", "--name", "{title}", "-o", "named/")
    assert Path("named/One.json").exists() and Path("named/in/One.json").exists()


def test_force_says_when_it_replaces_another_inputs_result(cli, rows):
    command = ("--title", "Same", "--name", "{title}", "--force", "-o", "named/")
    assert "replaced" not in cli("convert", "in/a.exolve", *command).stderr
    assert "--force replaced it" in cli("convert", "in/b.exolve", *command).stderr
