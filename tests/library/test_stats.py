"""A library's totals and gaps, as data, a table and a page."""

import datetime
import json
import random
import shutil
from pathlib import Path

import pytest

import gridpress
from gridpress.library.gaps import daily_series
from tests.library.support import LIBRARY, index, save

MONDAY = datetime.date(2024, 1, 1)


def days(*offsets):
    return [MONDAY + datetime.timedelta(each) for each in offsets]


def test_the_totals_count_a_copy_once(archive):
    shutil.copy("in/pets.json", "in/copy.json")
    gridpress.convert("in/undated.json", "in/undated.ipuz")
    index()
    totals = gridpress.stats(LIBRARY, limit=2)
    assert (totals.puzzles, totals.files, totals.copies) == (3, 5, 2)
    assert (totals.entries, totals.different_answers) == (7, 5)
    assert (totals.years, totals.undated) == ({2001: 1, 2010: 1}, 1)
    assert (totals.authors, totals.unsigned) == ({"Auk": 1, "José Tern": 1}, 1)
    assert (totals.sizes, totals.formats) == ({"4x2": 2, "5x3": 1}, {"json": 4, "ipuz": 1})
    assert totals.answers == {"OREO": 3, "CAT": 1}


def test_a_reprint_counts_again_but_an_undated_copy_does_not():
    for name, date in (("a", None), ("b", "2001-01-01"), ("c", "2011-01-01")):
        save(f"in/{name}.json", {"EMU": "Big bird"}, date=date)
    index()
    totals = gridpress.stats(LIBRARY)
    assert (totals.years, totals.undated, totals.copies) == ({2001: 1, 2011: 1}, 0, 1)


def test_each_publisher_has_its_own_series(cli):
    for publisher, dates in (("Gazette", days(0, 1, 2, 5, 6)), ("Herald", days(2, 3, 4))):
        for date in dates:
            save(f"in/{publisher}{date}.json", {"EMU": publisher}, date=date, publisher=publisher)
    index()
    assert cli("stats", LIBRARY).stdout.splitlines()[-5:] == [
        "Gazette: Daily, 2024-01-01 to 2024-01-07, with 2 days missing in 1 gap.",
        "Missing                   Days",
        "2024-01-04 to 2024-01-05     2",
        "",
        "Herald: Daily, 2024-01-03 to 2024-01-05, with no gaps.",
    ]


def test_a_day_off_is_no_gap():
    series = daily_series("", days(*(n for n in range(70) if n % 7 != 6 and n not in (12, 14))))
    assert series.days_off == (6,)
    assert series.gaps == (gridpress.Gap(*days(12, 14), 2),)


@pytest.mark.parametrize("offsets", [(), (0, 1), range(0, 70, 7)])
def test_what_is_no_daily_series(offsets):
    assert daily_series("", days(*offsets)) is None


@pytest.mark.parametrize("seed", range(10))
def test_the_gaps_are_just_the_days_that_were_taken_out(seed):
    missing = random.Random(seed).sample(range(1, 199), 25)
    series = daily_series("", days(*set(range(200)) - set(missing)))
    listed = [gap.first + datetime.timedelta(n) for gap in series.gaps for n in range(gap.days)]
    assert listed == sorted(days(*missing))


def test_the_table_says_what_it_leaves_out(cli, library):
    text = cli("stats", LIBRARY, "--limit", 1).stdout
    assert text.startswith("3 puzzles in 3 files, with 7 entries and 5 different answers.\n")
    for remark in ("1 more author, with 1 puzzle", "1 puzzle with no date", "no daily series"):
        assert remark in text


def test_the_suffix_picks_the_format(cli, library):
    for name in ("s.json", "s.txt", "s.html"):
        assert cli("stats", LIBRARY, "-o", name).exit_code == 0
    assert json.loads(Path("s.json").read_bytes())["years"] == {"2001": 1, "2010": 1}
    assert Path("s.txt").read_text("utf-8") == cli("stats", LIBRARY).stdout
    assert Path("s.html").read_text("utf-8") == cli("stats", LIBRARY, "--to", "html").stdout
    assert cli("stats", LIBRARY, "-o", "s.pdf").exit_code == 2


def test_a_file_of_the_users_is_not_replaced(cli, library):
    Path("s.html").write_text("Mine")
    assert cli("stats", LIBRARY, "-o", "s.html").exit_code == 1
    assert Path("s.html").read_text("utf-8") == "Mine"


@pytest.mark.parametrize("to", ["table", "html", "json"])
def test_a_library_that_has_been_emptied(cli, library, to):
    shutil.rmtree("in")
    Path("in").mkdir()
    index()
    result = cli("stats", LIBRARY, "--to", to)
    assert result.exit_code == 0
    assert "Pets" not in result.stdout


def test_markup_in_a_name_stays_text_on_the_page(cli):
    markup = '"><script>alert(1)</script>'
    for date in [datetime.date.min, *days(0, 1, 2, 3, 4), datetime.date.max]:
        save(f"in/{date}.json", {"<B>": str(date)}, author=markup, publisher=markup, date=date)
    index(library="<u>.db")
    page = cli("stats", "<u>.db", "--to", "html").stdout
    assert page.count("&lt;script&gt;") == 2
    assert not any(tag in page for tag in ("<script", "<B>", "<u>"))
    assert len(page) < 20_000
