"""Small pages on sheets of paper, read back by where their text lands."""

import io

import pdfplumber
import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pikepdf import Dictionary, Name

import gridpress
from gridpress.renderers.paper import MM, page_size, parse_paper
from gridpress.renderers.pdf.output.imposition import impose
from tests.support.puzzles import SAMPLES

A4 = parse_paper("A4")


def numbered(count, size):
    """Each page has its number on it."""
    pdf = pikepdf.new()
    font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    for number in range(1, count + 1):
        page = pdf.add_blank_page(page_size=size)
        page.Resources = Dictionary(Font=Dictionary(F=font))
        page.Contents = pdf.make_stream(b"BT /F 12 Tf 30 40 Td (%d) Tj ET" % number)
    return pdf


def saved(pdf):
    pdf.save(buffer := io.BytesIO(), deterministic_id=True)
    return buffer.getvalue()


def sheets(count, per_page=1, booklet=False, paper=A4, **more):
    """Each sheet's numbers, by the row and the column that they are in."""
    width, height = page_size(paper, per_page, booklet)
    impose(pdf := numbered(count, (width, height)), per_page, booklet, **more)
    found = []
    for page in pdfplumber.open(io.BytesIO(saved(pdf))).pages:
        assert sorted((page.width, page.height)) == pytest.approx(sorted(paper), abs=0.01)
        words = page.extract_words()
        assert all(word["x0"] % width == pytest.approx(30, abs=0.01) for word in words)
        assert all(char["size"] == pytest.approx(12) for char in page.chars)
        found.append({(w["top"] // height, w["x0"] // width): int(w["text"]) for w in words})
    return found


@pytest.mark.parametrize(
    ("paper", "per_page", "booklet", "millimetres"),
    [
        (A4, 1, False, (210, 297)),
        (A4, 2, False, (148.5, 210)),
        (A4, 1, True, (148.5, 210)),
        (A4, 4, False, (105, 148.5)),
        (A4[::-1], 2, False, (210, 148.5)),
        (A4[::-1], 4, False, (148.5, 105)),
    ],
)
def test_the_size_of_a_page(paper, per_page, booklet, millimetres):
    assert [side / MM for side in page_size(paper, per_page, booklet)] == pytest.approx(millimetres)


@pytest.mark.parametrize("asked", [(A4, 3, False), (A4, 4, True), ((300, 900), 2, False)])
def test_what_cannot_share_a_sheet_is_refused(asked):
    with pytest.raises(gridpress.UsageError):
        page_size(*asked)


def test_pages_go_in_reading_order():
    assert sheets(3, 2) == [{(0, 0): 1, (0, 1): 2}, {(0, 0): 3}]
    assert sheets(2, 2, paper=A4[::-1]) == [{(0, 0): 1, (1, 0): 2}]
    assert sheets(5, 4) == [{(0, 0): 1, (0, 1): 2, (1, 0): 3, (1, 1): 4}, {(0, 0): 5}]


def test_copies_fill_a_sheet():
    assert [list(each.values()) for each in sheets(2, 4, copies=True)] == [[1] * 4, [2] * 4]


@given(st.integers(1, 21), st.booleans())
def test_a_folded_booklet_reads_in_order(count, is_landscape):
    sides = sheets(count, booklet=True, paper=A4[::-1] if is_landscape else A4)
    first, second = (0, 0), (1, 0) if is_landscape else (0, 1)
    leaves = list(zip(sides[::2], sides[1::2], strict=True))
    inwards = [n for front, back in leaves for n in (front.get(second), back.get(first))]
    outwards = [n for front, back in leaves[::-1] for n in (back.get(second), front.get(first))]
    assert inwards + outwards == [*range(1, count + 1), *[None] * (-count % 4)]


@pytest.mark.parametrize(
    ("per_page", "booklet", "cuts"), [(2, False, 1), (4, False, 2), (1, True, 0)]
)
def test_marks_are_for_cutting_and_two_sides_for_folding(per_page, booklet, cuts):
    impose(pdf := numbered(4, page_size(A4, per_page, booklet)), per_page, booklet)
    assert len(pdfplumber.open(io.BytesIO(saved(pdf))).pages[0].lines) == cuts
    duplex = pdf.Root.get("/ViewerPreferences", {}).get("/Duplex")
    assert duplex == (Name.DuplexFlipShortEdge if booklet else None)


def test_a_link_to_the_web_moves_with_its_page():
    pdf = numbered(2, (400, 500))
    web = Dictionary(Subtype=Name.Link, Rect=[1, 2, 3, 4], A=Dictionary(S=Name.URI, URI="x:y"))
    inner = Dictionary(Subtype=Name.Link, Rect=[1, 2, 3, 4], Dest=[pdf.pages[0].obj, Name.Fit])
    pdf.pages[1].Annots = [web, inner]
    impose(pdf, 2, False)
    assert [list(each.Rect) for each in pdf.pages[0].Annots] == [[401, 2, 403, 4]]


def test_a_tagged_pdf_is_refused_rather_than_left_with_false_tags():
    puzzle = gridpress.read(SAMPLES / "first-light.puz")
    with pytest.raises(gridpress.UsageError, match="tagged"):
        gridpress.to_bytes(puzzle, "pdf", per_page=2, pdf_variant="pdf/ua-1")


def test_a_book_keeps_its_metadata_and_points_at_no_lost_page(tmp_path):
    book = tmp_path / "book.pdf"
    inputs = [SAMPLES / "first-light.puz"] * 2
    gridpress.build_book(inputs, book, title="Folded", paper="A5", pdf_variant="pdf/a-2b")

    def groups(pdf):
        return sum("/Group" in x for x in pdf.objects if isinstance(x, Dictionary | pikepdf.Stream))

    def imposed():
        with pikepdf.open(book) as pdf:
            impose(pdf, 1, True)
            return saved(pdf)

    with pikepdf.open(book) as before, pikepdf.open(io.BytesIO(imposed())) as after:
        assert "/Outlines" in before.Root and "/Outlines" not in after.Root
        assert "/Dests" not in after.Root.get("/Names", {})
        assert not any("/Annots" in page for page in after.pages)
        assert (after.open_metadata()["dc:title"], len(after.Root.OutputIntents)) == ("Folded", 1)
        assert groups(after) <= groups(before)
    assert imposed() == imposed()
