import base64
import re

import pytest

import gridpress
from gridpress.model.notes import Notes
from gridpress.renderers.kinds import renderer_for
from gridpress.renderers.locale import load_locale
from gridpress.renderers.pdf.design import make_design
from gridpress.renderers.pdf.layout.typesetter import Figure
from gridpress.renderers.pdf.output.markup import Leaf, mark_up
from gridpress.renderers.print_options import PrintOptions
from tests.support.pdfs import Printed
from tests.support.puzzles import SAMPLES, write

SEA = SAMPLES / "beside-the-sea.ipuz"


def test_the_sheet_has_columns_and_blanks_and_only_the_key_has_the_message():
    puzzle = gridpress.read(SEA)
    printed = Printed(write(puzzle, "pdf", solution="page")[0])
    sheet, key = printed.texts
    assert printed.faults(puzzle) == []
    assert sheet.count("_") == 15 and "Wish" not in sheet and "Wish you were here" in key
    assert printed.char_at("ANCHORBARNACLE")["x0"] < printed.char_at("TIDEWAVE")["x0"] - 100
    bands = [each for each in printed.pages[1].lines if each["linewidth"] > 3]
    assert len(bands) == len(list(puzzle.each_clue())) == 27


def test_large_print_has_nothing_under_18_points():
    printed = Printed(write(gridpress.read(SEA), "pdf", large_print=True)[0])
    assert min(char["size"] for char in printed.chars) >= 17.99


@pytest.mark.parametrize("size", [(4, 4), (30, 8), (8, 30), (30, 30)])
def test_any_size_fits(size):
    (puzzle,) = gridpress.wordsearch(size=size, final_word=True, seed=1)
    printed = Printed(write(puzzle, "pdf")[0])
    assert printed.faults() == [] and all(printed.has(c.text) for _, c in puzzle.each_clue())


def test_a_book_mixes_both_kinds(tmp_path):
    report = gridpress.build_book([SAMPLES / "first-light.puz", SEA], tmp_path / "book.pdf")
    printed = Printed((tmp_path / "book.pdf").read_bytes())
    assert report.ok and printed.has("Across") and printed.has("ICE CREAM")
    assert printed.text.index("Solutions", 200) < printed.text.index("Wishyouwerehere")


def test_large_print_says_when_the_grid_is_too_wide():
    assert "large-print" in write(*gridpress.wordsearch(size=(30, 8)), "pdf", large_print=True)[1]


def test_a_letter_of_several_parts_is_left_whole_for_the_text_shaper(tmp_path):
    (tmp_path / "words.txt").write_text("किताब\nहाथी", "utf-8")
    (puzzle,) = gridpress.wordsearch(tmp_path / "words.txt")
    design, locale = make_design(PrintOptions()), load_locale("en")
    sheet = renderer_for(puzzle.kind).printed(puzzle, design, locale, puzzle.title).sheet(Notes())
    marked = mark_up([Figure("grid", 0, 0, 300, 300, sheet.grid.draw(30))], design)
    page = Leaf(marked, 0, 0).html()
    svg = base64.b64decode(re.search('base64,([^"]*)', page)[1]).decode()
    assert ">कि<" in page and ">कि<" not in svg
    assert [("ब", False, False)] in [each.samples for each in marked.lettering]
