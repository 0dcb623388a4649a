import io
import zipfile

import pytest

from gridpress import PuzzleError
from tests.support.puzzles import PIXEL, clues, labels, read, rows, write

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


VOID_CELL = '<cell x="2" y="2" type="void"/>'
PICTURE = (
    '<background-picture format="PNG" rebus="true">'
    f"<encoded-image>{PIXEL.partition(',')[2]}</encoded-image></background-picture>"
)
PICTURED = XML.replace('"#FFCC00"/>', f'"#FFCC00">{PICTURE}</cell>')
PENCILLED = XML.replace('solve-state="A"', 'solve-state="E" solve-status="pencil"')


@pytest.mark.parametrize("stray", ["<:nameless/>", "<app:state></app:state>"])
def test_a_name_that_namespaces_forbid_is_a_warning(stray):
    puzzle, notes = read(XML.replace("</metadata>", f"{stray}</metadata>"))
    assert puzzle == read(XML)[0]
    assert "line 4" in notes["stray-text"]


def test_a_stray_name_lets_no_entity_in():
    text = XML.replace("<crossword-compiler ", '<!DOCTYPE a [<!ENTITY e "x">]><crossword-compiler ')
    with pytest.raises(PuzzleError, match="entities"):
        read(text.replace("</metadata>", "<:nameless/></metadata>"))


def test_a_rebus_picture_belongs_to_the_solution():
    puzzle, notes = read(PICTURED)
    cell = puzzle.cell((0, 1))
    assert (cell.image, cell.solution_image, notes) == ("", PIXEL, {})
    assert PIXEL.encode() not in write(puzzle, "svg")[0]
    assert PIXEL.encode() in write(puzzle, "svg", solution="only")[0]
    assert "solution-images" in write(puzzle, "exolve")[1]


@pytest.mark.parametrize("target", ["json", "ipuz", "jpz-xml", "standalone"])
def test_a_rebus_picture_is_withheld_with_the_solution(target):
    puzzle, encoded = read(PICTURED)[0], PIXEL.partition(",")[2].encode()
    assert encoded in write(puzzle, target)[0]
    assert encoded not in write(puzzle, target, no_solution=True)[0]


def test_a_words_solution_is_its_clues_answer():
    puzzle, _ = read(XML.replace('<word id="1"', '<word id="1" solution="At t"'))
    assert clues(puzzle)["1 Across"].answer == "At t"
    assert read(write(puzzle, "jpz")[0])[0].clue_lists == puzzle.clue_lists
    assert b"At t" not in write(puzzle, "jpz-xml", no_solution=True)[0]


@pytest.mark.parametrize("target", ["json", "jpz"])
def test_a_pencilled_letter_stays_so(target):
    (saved,) = read(write(read(PENCILLED)[0], target)[0])[0].saved
    assert (saved.entry, saved.pencilled) == ("E", True)


@pytest.mark.parametrize(("target", "options"), [("ipuz", {}), ("svg", {"show_progress": True})])
def test_other_formats_report_the_pencil(target, options):
    assert "row 1, column 1" in write(read(PENCILLED)[0], target, **options)[1]["pencil"]


def test_a_cell_may_stand_for_a_range():
    cells = (
        '<cell x="3-4" y="1-2" solution="O" number="7" left-bar="true"/>'
        '<cell x="5" y="2-1" type="block"/>'
    )
    puzzle, notes = read(
        XML.replace('width="2"', 'width="5"').replace("</grid>", f"{cells}</grid>")
    )
    assert (rows(puzzle), labels(puzzle)) == (["A[TT]OO.", "M_OO."], ["1 - 7 - -", "- - - - -"])
    assert [("right" in row[1].bars, row[2].bars) for row in puzzle.grid] == [(True, ())] * 2
    assert "row 1, column 3" in notes["grid"]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ('<cell x="1-3" y="1"/>', "off the 2x2 grid"),
        ('<cell x="1-2" y="1-2"/>' * 3, "several times"),
    ],
)
def test_ranges_that_do_not_fit(cells, message):
    with pytest.raises(PuzzleError, match=message):
        read(XML.replace(VOID_CELL, cells))


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        ('<word id="1" x="1-2" y="1"/>', "", "unplaced", "1 Across"),
        ('<word id="1" x="1-2" y="1"/>', '<word id="1"/>', "unplaced", "1 Across"),
        ('<word id="1" x="1-2" y="1"/>', '<word id="1" x="1-2" y="2"/>', "clue-cells", 'word "1"'),
        ("</grid>", '</grid><word id="1" x="1" y="1"/>', "clues", 'word "1"'),
        ("</grid>", '</grid><word id="9" x="2-1" y="1"/>', "free-paths", 'word "9"'),
        ('<word id="2"', '<word id="2" hidden="true"', "unknown-field", 'word "2"'),
        ("</grid>", '<picture x="1"/></grid>', "unknown-field", '"picture" in <grid>'),
        (VOID_CELL, VOID_CELL + '<cell x="2" y="2" type="block"/>', "grid", "row 2, column 2"),
        (VOID_CELL, '<cell x="2" y="2" type="block" solution="K"/>', "letters", "row 2, column 2"),
        ('solve-state="A"', 'solve-state="A" solve-status="x"', "saved-letters", "row 1, column 1"),
    ],
)
def test_nothing_is_dropped_without_a_note(old, new, code, place):
    notes = read(XML.replace(old, new))[1]
    assert list(notes) == [code]
    assert place in notes[code]


def test_the_nexus_solvers_flags_come_back():
    puzzle, _ = read(XML.replace("</metadata>", "<realwords/></metadata>"))
    assert b"<realwords/>" in write(puzzle, "jpz-xml")[0]


def test_a_declaration_out_of_place_with_an_unknown_encoding_is_an_error():
    with pytest.raises(PuzzleError, match="not valid XML"):
        read('<?x\x01ml version="1.0" encoding="U"?>a', format="jpz")
