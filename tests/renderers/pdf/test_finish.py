"""Worksheets, tables, right-to-left sheets and fonts, read back from the page."""

from pathlib import Path

import pytest

from gridpress.renderers.fonts import font_file
from tests.support.pdfs import Printed, printed
from tests.support.puzzles import CLUES, PIXEL, ring, spec, write

HEBREW = """
exolve-language: he Hebrew 1
exolve-across: מאוזן
  1 אחת שתיים
  3 אחת שתיים
exolve-down: טטטט
  1 ככככ
  2 ככככ
"""


def test_a_worksheet_has_lines_for_a_name_and_a_date_and_its_key_has_none():
    sheet, key = printed(ring(), worksheet=True, solution="page").texts
    assert "Name" in sheet and "Date" in sheet and "Name" not in key


def test_a_word_bank_is_in_alphabetical_order_with_its_word_breaks():
    sheet = printed(ring(clues=CLUES.replace("first (3)", "first (1,2)")), word_bank=True)
    assert sheet.has("CAT COW TON WIN") and "W\xa0IN" in sheet.texts[0]


def test_a_puzzle_with_no_answers_has_no_word_bank():
    _, notes = write(ring(grid="000\n0.0\n000"), "pdf", word_bank=True)
    assert "no word bank" in notes["no-solution"]


def test_a_table_keeps_its_rows_and_columns():
    table = "<table><tr><th>Sign<th>Meaning<tr><td>Hexagonal<td>Halt<tr><td>Up<td>Onward</table>"
    sheet = printed(ring(f"exolve-preamble: {table}"))
    halt, onward, up = map(sheet.char_at, ("Halt", "Onward", "Up"))
    assert halt["x0"] == pytest.approx(onward["x0"]) and halt["top"] < onward["top"]
    assert up["top"] == pytest.approx(onward["top"]) and sheet.faults() == []


@pytest.mark.parametrize("paper", ["A4", "A5", "Letter"])
def test_right_to_left_clues_stay_under_their_own_headings(paper):
    sheet = printed(ring(grid="אבג\nד.ה\nוצל", clues=HEBREW), paper=paper)
    ends = {
        letter: max((char for char in sheet.chars if char["text"] == letter), key=lambda c: c["x1"])
        for letter in "מאטכ"
    }
    across, down, down_clue = ends["מ"], ends["ט"], ends["כ"]
    assert 0 < down["x1"] - down_clue["x1"] < 40 and 0 < down_clue["top"] - down["top"] < 45
    assert (-round(across["x1"]), across["top"]) < (-round(down["x1"]), down["top"])


def test_a_font_reaches_the_grid():
    sheet = printed(ring(), solution="page", font=font_file().with_name("SourceSansPro-Black.ttf"))
    assert all("chosen" in char["fontname"] for char in sheet.chars)


def test_a_language_can_be_given_to_a_file_that_has_none(cli):
    Path("a.exolve").write_text(spec(clues=CLUES.replace("Mouser", 'Sagt "miau"')))
    assert cli("convert", "a.exolve", "--language", "de", "-o", "a.pdf").exit_code == 0
    (text,) = Printed(Path("a.pdf").read_bytes()).texts
    assert "Senkrecht" in text and "Sagt „miau“" in text


def test_a_clue_that_runs_against_its_sheet_keeps_its_own_order():
    sheet = printed(ring(grid="אבג\nד.ה\nוצל", clues=HEBREW.replace("2 ככככ", "2 Is it 12?")))
    line = [char for char in sheet.chars if abs(char["top"] - sheet.char_at("Is")["top"]) < 1]
    assert "Isit12?2" in "".join(char["text"] for char in sorted(line, key=lambda c: c["x0"]))


def test_a_length_follows_the_words_and_not_the_picture_under_them():
    clue = f'Mouser<br><img src="{PIXEL}" width="60" height="60">'
    sheet = printed(ring(clues=CLUES.replace("Mouser", clue)))
    assert "Mouser\xa0(3)" in sheet.texts[0]


def test_boxes_for_missing_characters_stay_inside_the_margins():
    sheet = printed(ring(clues=CLUES.replace("Mouser", "\U0010fffd\U0010fffc word " * 60)))
    assert sheet.faults() == [] and sheet.text.count("word") >= 60


def test_a_key_with_gaps_is_a_warning():
    _, notes = write(ring(grid="CAT\n0.0\n000"), "pdf", solution="page")
    assert "no letter for 5 of 8 cells" in notes["no-solution"]
