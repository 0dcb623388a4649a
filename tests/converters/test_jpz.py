import io
import zipfile

import pytest

from gridpress import PuzzleError
from tests.support.puzzles import clues, read, rows, write

XML = """<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title>Corner</title><creator>Tern</creator><rights>All</rights></metadata>
<crossword><grid width="2" height="2">
<cell x="1" y="1" solution="A" number="1" background-shape="circle" solve-state="A"/>
<cell x="2" y="1" solution="TT" bottom-bar="true" background-color="#FFCC00"/>
<cell x="1" y="2" solution="M" hint="true" solve-state="M"/>
<cell x="2" y="2" type="void"/>
</grid>
<word id="1" x="1-2" y="1"/>
<word id="2"><cells x="1" y="2"/><cells x="1" y="1"/></word>
<clues><title><b>Across</b></title>
<clue word="1" number="1" format="3">Some <i>clue</i></clue></clues>
<clues><title>Up</title><clue word="2" number="2" citation="AM, reversed">Mum</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>"""


def zipped(text):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("corner.xml", text)
    return data.getvalue()


def test_cells_and_words_are_read():
    puzzle, notes = read(XML)
    assert (rows(puzzle), puzzle.title, puzzle.author, notes) == (
        ["A[TT]", "M_"],
        "Corner",
        "Tern",
        {},
    )
    first, second = puzzle.grid[0]
    assert (first.circle, second.bars, second.colour) == (True, ("below",), "#ffcc00")
    assert puzzle.cell((1, 0)).given
    assert [(each.cell, each.entry) for each in puzzle.saved] == [((0, 0), "A")]
    across, up = clues(puzzle).values()
    assert (across.text, across.enumeration) == ("Some <i>clue</i>", "3")
    assert (up.cells, up.annotation) == (((1, 0), (0, 0)), "AM, reversed")


def test_a_zipped_file_reads_as_the_plain_one():
    assert read(zipped(XML)) == read(XML)


@pytest.mark.parametrize(("target", "start"), [("jpz", b"PK"), ("jpz-xml", b"<?")])
def test_it_comes_back_whole_with_its_own_metadata(target, start):
    puzzle, _ = read(XML)
    data, notes = write(puzzle, target)
    back = read(data)[0]
    assert (data[:2], notes) == (start, {})
    assert (back.grid, back.clue_lists) == (puzzle.grid, puzzle.clue_lists)
    assert back.extensions["jpz"]["metadata"] == {"rights": "All"}


def test_entities_can_neither_read_files_nor_multiply(tmp_path):
    (tmp_path / "secret").write_text("hidden")
    doctype = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{(tmp_path / "secret").as_uri()}">]>\n<crossword-c'
    with pytest.raises(PuzzleError, match="entit"):
        read(XML.replace("\n<crossword-c", doctype, 1).replace("Corner", "&e;"))


def test_a_member_past_the_limit_is_refused():
    with pytest.raises(PuzzleError, match="20 MB"):
        read(zipped(XML + " " * 21_000_000))


def test_a_truncated_file_names_the_line():
    with pytest.raises(PuzzleError, match="line 12"):
        read(XML[: XML.index('<cells x="1" y="1"')])
