"""What makes a book look like one book, read back from its pages."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import gridpress
from gridpress import RichText
from gridpress.renderers.fonts import font_file
from tests.support.files import make
from tests.support.pdfs import Printed, pages_with
from tests.support.puzzles import CLUES, SAMPLES, ring

AMERICAN = gridpress.read(SAMPLES / "pushing-ahead.puz")
SECTIONS = """
title = "Evenings"
subtitle = "For winding down"
copyright = "2027 Tern Press"
isbn = "978-0-00-000000-2"
front = ["front.md"]
back = ["back.md"]
[[sections]]
title = "Gentle"
puzzles = ["in/1.json"]
[[sections]]
title = "Tough"
puzzles = ["in/2.json"]
"""


def reworded(puzzle, **fields):
    """Each field of each clue is a template, which may use the clue's own {text}."""

    def changed(clue):
        return replace(clue, **{k: RichText(v.format(text=clue.text)) for k, v in fields.items()})

    lists = (replace(each, clues=tuple(map(changed, each.clues))) for each in puzzle.clue_lists)
    return replace(puzzle, clue_lists=tuple(lists))


@pytest.fixture
def bind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def bind(*puzzles, source="in", **options):
        for number, puzzle in enumerate(puzzles, 1):
            gridpress.write(puzzle, f"in/{number}.json")
        report = gridpress.build_book(source, "book.pdf", **options)
        printed = Printed(Path("book.pdf").read_bytes())
        printed.codes = {note.code for each in report.files for note in each.notes}
        return printed

    return bind


def test_the_parts_of_a_book_come_in_order_and_its_notices_once(bind):
    make({"book.toml": SECTIONS, "front.md": "# Welcome\nPencils", "back.md": "# Thanks\nErasers"})
    puzzle = ring("exolve-copyright: 2020 Old Hand")
    book = bind(puzzle, puzzle, source="book.toml")
    assert pages_with(book, "For winding down") == [1]
    for notice in ("2027 Tern Press", "2020 Old Hand", "ISBN 978-0-00-000000-2"):
        assert pages_with(book, notice) == [2] and book.texts[1].count(notice) == 1
    listed = dict(re.findall(r"^([A-Z]\w+)[ .]+(\d+)$", book.pages[2].extract_text(), re.MULTILINE))
    assert list(listed) == ["Welcome", "Gentle", "Tough", "Solutions", "Thanks"]
    assert all(name in book.texts[int(page) - 1] for name, page in listed.items())
    assert all(int(listed[opener]) % 2 for opener in ("Gentle", "Tough", "Solutions"))
    assert book.faults() == []


def test_a_book_is_padded_with_ruled_pages(bind):
    book = bind(ring(), pages=24)
    assert len(book.pages) == 24 and book.texts.count("") <= 2
    assert "Notes" in book.texts[-1] and len(book.pages[-1].rects) > 15


def test_puzzles_of_one_size_share_a_cell_and_a_type_size(bind):
    terse, wordy = (reworded(AMERICAN, text=each) for each in ("Terse", "Wordy {text}"))
    book = bind(terse, wordy, solution="none")
    (first,), (second,) = pages_with(book, "Terse"), pages_with(book, "Wordy")
    (left, _, right, _), (other_left, _, other_right, _) = map(book.grid, (first - 1, second - 1))
    assert right - left == pytest.approx(other_right - other_left, abs=0.05)
    assert book.char_at("Terse")["size"] == pytest.approx(book.char_at("Wordy")["size"])


@pytest.mark.parametrize(
    ("text", "is_run_in"), [("Zed", False), ("Zed and a few words more", True)]
)
def test_in_large_print_every_clue_faces_its_grid(bind, text, is_run_in):
    book = bind(reworded(AMERICAN, text=text), large_print=True, paper="Letter", solution="none")
    pages = pages_with(book, "Zed")
    assert len({number // 2 for number in pages}) == 1
    assert book.text.count("Zed") == len(list(AMERICAN.each_clue()))
    assert book.char_at("Zed")["size"] >= 17.99
    assert ("large-print" in book.codes) == is_run_in


def test_a_large_print_search_of_twenty_words_takes_one_page(bind):
    words = [
        f"{a}{b}"
        for a in ("SUN", "MOON", "STAR", "RAIN")
        for b in ("LIT", "DOG", "BEAM", "FALL", "CAP")
    ]
    make({"words.txt": "\n".join(words)})
    (puzzle,) = gridpress.wordsearch("words.txt", size=(15, 15), seed=1)
    book = bind(puzzle, large_print=True, paper="8x10in", solution="none")
    (page,) = {number for word in words for number in pages_with(book, word)}
    assert len(book.pages[page - 1].chars) > 15 * 15 + len("".join(words))


def test_keys_share_a_page_and_a_short_row_is_centred(bind):
    book = bind(AMERICAN, AMERICAN, solution="only")
    page = pages_with(book, "2. Pushing Ahead")[-1] - 1
    left, _, right, _ = book.grid(page)
    assert book.texts[page].count("Pushing Ahead") == 2
    assert left == pytest.approx(book.pages[page].width - right, abs=12)


def test_a_long_key_repeats_its_puzzles_number(bind):
    puzzle = ring(
        "exolve-title: Ring", clues=CLUES.replace("Mouser (3)", "Mouser (3) " + "Purr " * 3000)
    )
    book = bind(puzzle, paper="A5")
    first, *later = pages_with(book, "Purr")
    assert later and all("1. Ring (continued)" in book.texts[number - 1] for number in later)
    assert "1. Ring" in book.texts[first - 1] and book.text.count("Purr") == 3000


def test_a_books_language_is_that_of_its_labels(bind):
    assert bind(ring(), language="de").has("Lösungen")


@pytest.mark.parametrize("paper", ["8x10in", "Letter"])
def test_large_print_keys_go_two_to_a_page_beside_a_larger_one(bind, paper):
    large = ring(grid="\n".join(["A" * 21] * 21), width=21, clues="")
    book = bind(AMERICAN, AMERICAN, large, large_print=True, paper=paper, solution="only")
    assert pages_with(book, "1. Pushing Ahead")[-1] == pages_with(book, "2. Pushing Ahead")[-1]


def test_the_cover_and_the_title_page_have_the_same_marks(bind):
    book = bind(ring(), title='L\'été "chaud" -- 2', language="fr", cover="cover.pdf")
    for text in (book.texts[0], Printed(Path("cover.pdf").read_bytes()).texts[0]):
        assert "L’été" in text and "«\xa0chaud\xa0»" in text and "--" not in text


@pytest.mark.parametrize(("font", "name"), [("", "Heavy"), ("SourceSansPro-Light.ttf", "chosen")])
def test_a_covers_title_is_in_heavy_type_or_in_the_users_font(bind, font, name):
    bind(ring(), title="Zebra", cover="cover.pdf", font=font and font_file().with_name(font))
    assert name in Printed(Path("cover.pdf").read_bytes()).char_at("Zebra")["fontname"]
