"""What a careful editor would do when a format cannot hold something, and publishers' options."""

import csv
import datetime
import io
import zipfile

import ipuz
import puz
import pytest
from msgspec.structs import replace

from gridpress import PuzzleError
from gridpress.formats.registry import FORMATS
from tests.support.puzzles import CLUES, SAMPLES, clues, ipuz_text, read, ring, rows, write

READ_BACK = [name for name, row in FORMATS.items() if row.read and row.write]


def as_puz(puzzle, **options):
    data, notes = write(puzzle, "puz", **options)
    return puz.load(data), notes


@pytest.mark.parametrize("name", ["first-light.puz", "pushing-ahead.puz", "tea-break.csv"])
def test_the_formats_own_libraries_accept_an_ordinary_crossword(name):
    puzzle, _ = read((SAMPLES / name).read_bytes())
    assert ipuz.read(write(puzzle, "ipuz")[0].decode())["dimensions"]["width"] == puzzle.width
    file, _ = as_puz(puzzle)
    numbering = file.clue_numbering()
    assert len(numbering.across) + len(numbering.down) == len(file.clues) == len(clues(puzzle))


def test_shading_becomes_circles():
    file, notes = as_puz(ring("exolve-colour: pink a3"))
    assert file.markup().get_markup_squares() == [0]
    assert "row 1, column 1" in notes["colours"]


def test_a_superscript_is_typed_with_a_caret():
    file, notes = as_puz(ring(clues=CLUES.replace("Heavy weight", "10<sup>3</sup> kg")))
    assert "10^3 kg (3)" in file.clues
    assert "2 Down" in notes["formatting"]


def test_a_linked_clue_leaves_a_pointer():
    linked = CLUES.replace("1 Mouser (3)", "1, 3 Mouser comes first (3,3)")
    file, notes = as_puz(ring(clues=linked.replace("3 Come first (3)", "")))
    assert file.clues[-1] == "See 1 Across"
    assert list(notes) == ["linked-clues"]


def test_an_unclued_run_keeps_the_numbering_aligned():
    file, notes = as_puz(ring(clues=CLUES.replace("1 Milk giver (3)", "")))
    assert [each["clue"] for each in file.clue_numbering().down] == ["-", "Heavy weight (3)"]
    assert "down from row 1, column 1" in notes["unclued"]


def test_a_barred_grid_is_refused_with_a_format_that_works():
    with pytest.raises(PuzzleError, match=r"\.puz cannot hold bars .* use exolve or ipuz"):
        write(ring(grid="C|AT\nO.O\nWIN", clues=""), "puz")


def test_puz_is_utf_8_only_when_it_has_to_be():
    versions = [as_puz(ring(f"exolve-title: {title}"))[0].version for title in ("Café €", "Ωμέγα")]
    assert versions == [b"1.4", b"2.0"]


def test_a_locked_file_opens_with_its_key_and_stays_locked_when_rewritten():
    locked, _ = write(ring(), "puz", lock=1234)
    withheld, _ = read(locked)
    assert not withheld.has_solution
    file, notes = as_puz(withheld)
    assert (file.is_solution_locked(), notes) == (True, {})
    assert file.unlock_solution(1234)
    assert file.solution == "CATO.OWIN"


def test_a_key_that_could_not_open_a_tiny_grid_again_is_refused():
    with pytest.raises(PuzzleError, match="no digit over 8"):
        write(ring(), "puz", lock=5190)


def test_a_key_that_was_picked_is_told():
    file, notes = as_puz(ring(), lock=True)
    assert file.unlock_solution(int("".join(filter(str.isdigit, notes["locked"]))))


@pytest.mark.parametrize("target", [*READ_BACK, "standalone"])
def test_no_solution_leaves_nothing_in_the_bytes(target):
    secrets = ("exolve-explanations: Zyzzyva", "exolve-nina: a1", "exolve-question: Who? (5) ZILCH")
    puzzle = ring(*secrets, grid="QJQ\nJ.J\nQJQ", clues=CLUES.replace("r (3)", "r (3) Zugzwang"))
    data, _ = write(puzzle, target, no_solution=True)
    if target == "jpz":
        data = b"".join(
            map((archive := zipfile.ZipFile(io.BytesIO(data))).read, archive.namelist())
        )
    for secret in (b"Zyzzyva", b"Zugzwang", b"ZILCH", b"QJQ", b'"Q","J"'):
        assert secret not in data
    if target in READ_BACK:
        back, _ = read(data)
        assert (rows(back), back.ninas) == (["???", "?.?", "???"], ())


def test_no_solution_also_drops_a_locked_solution_and_the_solvers_letters():
    solved, _ = read(ipuz_text(saved=[list("CAT"), list("O#O"), list("WIN")]))
    locked, _ = read(write(solved, "puz", lock=1234)[0])
    file, _ = as_puz(locked, no_solution=True)
    assert (file.solution, file.fill) == ("XXXX.XXXX", "----.----")


def test_progress_is_cleared_and_credits_are_set():
    puzzle, _ = read(ipuz_text(saved=[list("C  "), list(" # "), list("   ")]))
    credits = {"title": "A <b>", "author": "Tern", "copyright": "© T"}
    day = datetime.date(2024, 2, 29)
    back, _ = read(write(puzzle, "ipuz", clear_progress=True, date=day, **credits)[0])
    assert puzzle.saved
    assert (back.saved, back.date) == ((), day)
    assert {name: getattr(back, name).plain for name in credits} == credits


def test_an_ipuz_extension_comes_back_to_ipuz_and_is_a_loss_elsewhere():
    puzzle, _ = read(ipuz_text(**{"org.example:mood": {"calm": True}}))
    data, notes = write(puzzle, "ipuz")
    assert (ipuz.read(data.decode())["org.example:mood"], notes) == ({"calm": True}, {})
    assert "org.example:mood" in write(puzzle, "exolve")[1]["extensions"]


@pytest.mark.parametrize("text", ["=1+1", "+44 code", "-ish", "@home", "'=quoted"])
def test_a_clue_like_a_formula_stays_text_in_a_spreadsheet(text):
    puzzle = ring(clues=CLUES.replace("Mouser", text))
    data, notes = write(puzzle, "csv")
    fields = [field for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for field in row]
    assert not any(field.startswith(tuple("=+-@")) for field in fields)
    assert (clues(read(data)[0])["1 Across"].text, notes) == (text, {})


def test_a_sheet_reports_a_heading_that_loses_its_line_break():
    puzzle = ring(clues="exolve-nodir: Two<br>lines\n #a3 #b3 #c3 [X] Mouser (3)")
    assert "list-titles" in write(puzzle, "csv")[1]


def test_a_kept_puz_section_that_is_not_base64_is_an_error():
    with pytest.raises(PuzzleError, match="base64"):
        write(replace(ring(), extensions={"puz": {"sections": {"ABCD": "é"}}}), "puz")
