import re
import shutil
from pathlib import Path

import pytest

import gridpress
from tests.support.pdfs import Printed, pages_with
from tests.support.puzzles import CLUES, SAMPLES, ipuz_text, spec


@pytest.fixture
def book(cli):
    Path("in").mkdir()
    for name, date in (("10", "01/01/2020"), ("2", "01/01/2022"), ("9", "01/01/2021")):
        Path(f"in/{name}.ipuz").write_text(ipuz_text(title=f"Ring{name}x", date=date))

    def make(*options, exit_code=0):
        result = cli("book", "in", "-o", "book.pdf", "--title", "Rings", *options)
        assert result.exit_code == exit_code, result.output
        return Printed(Path("book.pdf").read_bytes())

    return make


def test_contents_and_keys_refer_to_the_right_pages(book):
    printed = book()
    assert printed.texts[0] == "Rings" and printed.faults() == []
    assert pages_with(printed, "Ring2x") == [3, 5, 7]
    assert re.search(r"2 Ring2x[ .]*5\n.*\nSolutions[ .]*7", printed.pages[2].extract_text())
    assert "Solution on page 7" in printed.texts[4]
    assert re.search(r"2\. Ring2x.*\n.*Puzzle on page 5", printed.pages[6].extract_text())
    assert printed.pages[2].annots


@pytest.mark.parametrize(
    ("order", "names"), [("name", "2 9 10"), ("date", "10 9 2"), ("given", "10 2 9")]
)
def test_order(book, order, names):
    assert re.findall(r"Ring(\d+)x", book("--order", order).texts[2]) == names.split()


def test_a_two_page_puzzle_faces_itself_and_margins_mirror(book):
    shutil.copy(SAMPLES / "pushing-ahead.puz", "in/11.puz")
    printed = book("--paper", "A5", "--solution", "none")
    assert pages_with(printed, "Pushing Ahead") == [3, 6, 7]
    left, right = (min(char["x0"] for char in printed.pages[n].chars) for n in (5, 6))
    assert right > left + 8 and not printed.has("Solution")


def test_a_long_book_is_the_same_when_laid_out_in_batches(book, monkeypatch):
    whole = book()
    monkeypatch.setattr("gridpress.renderers.pdf.output.assembly._PAGES_IN_A_BATCH", 3)
    batched = book()
    assert batched.texts == whole.texts
    assert len(batched.pages[2].annots) == len(whole.pages[2].annots) > 0


def test_print_on_demand(book):
    printed = book("--print-on-demand", "--paper", "6x9in")
    assert "Outlines" not in printed.pdf.doc.catalog
    assert not any(page.annots for page in printed.pages)
    assert min(char["size"] for char in printed.chars) >= 6.99
    assert printed.faults(margin=18) == [] and len(printed.pages) % 2 == 0


def test_a_bad_file_is_reported_and_the_rest_are_bound(book):
    Path("in/bad.ipuz").write_text("{")
    assert book(exit_code=1).has("Ring9x")


def test_progress_is_told(tmp_path):
    heard = []
    gridpress.build_book(
        SAMPLES / "first-light.puz",
        tmp_path / "a.pdf",
        on_progress=lambda *each: heard.append(each),
    )
    assert (heard[0], heard[-1]) == (("Fitting", 1, 1), ("Drawing", 6, 6))


def test_workers_leave_this_process_its_fonts(book):
    gridpress.convert("in/2.ipuz", "sheet.pdf")
    book("--jobs", "2")
    assert gridpress.build_book("in", "inside.pdf", cover="cover.pdf").ok


def test_a_missing_glyph_is_a_note_on_the_clue_that_has_it(tmp_path):
    (tmp_path / "a.exolve").write_text(spec())
    (tmp_path / "b.exolve").write_text(spec(clues=CLUES.replace("Mouser", "\U0010fffd")), "utf-8")
    first, second = gridpress.build_book(tmp_path, tmp_path / "book.pdf").files
    note, _same_grid = second.notes
    assert (first.notes, note.code, note.places[1].clue) == ((), "missing-glyph", (0, 0))
