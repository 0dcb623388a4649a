"""Input past a limit is refused as that, whatever its format."""

import json
import zipfile
from pathlib import Path

import pytest

from tests.support.files import report
from tests.support.puzzles import CLUES, ipuz_text, spec

DEEP = "[" * 5000 + "]" * 5000
PAST_A_LIMIT = {
    "wide.exolve": spec(width=100_000),
    "wide.ipuz": ipuz_text(dimensions={"width": 99_999, "height": 3}),
    "wide.csv": "row,column,direction,answer,clue\n1,999999,across,AB,x",
    "wide.xd": "Title: x\n\n\n" + "A" * 5000 + "\n\n\nA1. x ~ A\nA2. y ~ B",
    "wide.yml": "width: 99999\nheight: 1\nacrossClues: []\ndownClues: []",
    "wide.json": json.dumps({"format": "gridpress", "version": 1, "grid": [[{}] * 300]}),
    "long.csv": "row,column,direction,answer,clue\n1,1,across,AB," + "word " * 300_000,
    "deep.ipuz": ipuz_text(x=0).replace('"x": 0', f'"x": {DEEP}'),
    "deep.yml": f"acrossClues: {DEEP}",
    "deep.jpz": "<rectangular-puzzle>" + "<a>" * 5000 + "</a>" * 5000 + "</rectangular-puzzle>",
    "deep.exolve": spec(clues=CLUES.replace("Mouser", "<b>" * 5000)),
    "tall.exolve": spec(grid="CAT\n" * 300_000),
    "long.exolve": spec(clues=CLUES.replace("Mouser", "word " * 30_000)),
    "signs.ipuz": ipuz_text().replace("Mouser", "&" * 1_000_000),
    "title.ipuz": ipuz_text(title="<b>x</b>" + "©" * 1_000_000),
    "long.ipuz": ipuz_text().replace('"Mouser"', json.dumps("(1 " * 50_000)),
}


def assert_refused(cli, name):
    assert cli("convert", name, "-o", "out/", "--report", "report.json").exit_code == 1
    assert [each["notes"][0]["code"] for each in report().values()] == ["limit"]


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file(cli, name):
    Path(name).write_text(PAST_A_LIMIT[name])
    assert_refused(cli, name)


def test_a_zip_member_is_counted_as_it_unpacks(cli):
    with zipfile.ZipFile("in.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.puz", bytes(30_000_000))
    assert_refused(cli, "in.zip")
