import io
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image

import gridpress
from gridpress import RichText, UsageError
from gridpress.model.grid import update_cells
from gridpress.renderers.fonts import font_file
from gridpress.renderers.pdf.engine import load_weasyprint
from tests.support.pdfs import MM, Printed, printed
from tests.support.puzzles import CLUES, PIXEL, SAMPLES, ipuz_text, read, ring, spec, write

AMERICAN = gridpress.read(SAMPLES / "pushing-ahead.puz")
ANNOTATED = ring(
    "exolve-explanations: Farmyard",
    "exolve-nina: a3 b3",
    clues=CLUES.replace("Mouser (3)", "Mouser (3) Purrs"),
)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_15x15_fits_one_page_in_comfort(paper):
    sheet = printed(AMERICAN, paper=paper)
    left, _, right, _ = sheet.grid()
    assert (len(sheet.pages), sheet.faults(AMERICAN, least=9)) == (1, [])
    assert (right - left) / 15 >= 7.5 * MM


@pytest.mark.parametrize(
    ("options", "size", "least"),
    [
        ({"paper": "A5", "min_font": 11}, (420, 595), 11),
        ({"paper": "6x9", "margin": "0.75in"}, (432, 648), 8),
        ({"paper": "legal", "landscape": True}, (1008, 612), 8),
        ({"large_print": True}, (595, 842), 18),
    ],
)
def test_what_does_not_fit_continues(options, size, least):
    sheet, margin = printed(AMERICAN, **options), 54 if "margin" in options else 8 * MM
    assert (round(sheet.pages[0].width), round(sheet.pages[0].height)) == size
    assert sheet.faults(AMERICAN, margin, least) == []


def test_the_grid_can_be_on_the_left():
    assert (
        printed(AMERICAN, grid="left").grid()[0] < 15 * MM < 60 * MM < printed(AMERICAN).grid()[0]
    )


def test_no_title_preamble_or_clue_is_too_long():
    long = RichText("Endless words " * 500 + "W" * 300 + f'<img src="{PIXEL}" width="9000">')
    puzzle = ring(clues=CLUES.replace("Mouser", long))
    puzzle = replace(puzzle, title=RichText(long[:900]), preamble=long, copyright=long)
    sheet = printed(puzzle, paper="A5")
    assert sheet.faults() == []
    assert sheet.text.count("Endless") >= 1500


@pytest.mark.parametrize(
    ("solution", "pages", "has_clues", "has_key"),
    [
        ("none", 1, True, False),
        ("page", 2, True, True),
        ("inline", 1, True, True),
        ("only", 1, False, True),
    ],
)
def test_where_the_solution_goes(solution, pages, has_clues, has_key):
    sheet = printed(ANNOTATED, solution=solution)
    assert (len(sheet.pages), sheet.has("Mouser")) == (pages, has_clues)
    assert {sheet.has(each) for each in ("CAT – Purrs", "Farmyard", "in the grid: CA")} == {has_key}


def test_a_manuscript_has_the_filled_grid_then_clues_with_answers():
    sheet = printed(ring(), manuscript=True)
    assert "Mouser" not in sheet.texts[0] and "W" in sheet.texts[0]
    first, second = sheet.char_at("Mouser"), sheet.char_at("Come first")
    assert second["top"] - first["top"] == pytest.approx(24)
    assert sheet.has("Mouser (3) CAT")
    assert "Tern" in printed(ring("exolve-setter: Tern"), manuscript=True).texts[1]


def test_progress_is_printed_on_request_and_otherwise_a_loss():
    puzzle, _ = read(ipuz_text(saved=[list("Q  "), list(" # "), list("   ")]))
    data, notes = write(puzzle, "pdf")
    assert not Printed(data).has("Q") and "--show-progress" in notes["saved-letters"]
    assert printed(puzzle, show_progress=True).has("Q")


def test_a_diagramless_grid_does_not_give_its_blocks_away():
    def drawing(grid):
        return write(ring(grid=grid), "svg")[0]

    assert drawing("C*A*T*\nO*.*O*\nW*I*N*") == drawing("C*A*T*\nO*X*O*\nW*.*N*")


def test_svg_is_the_grid_alone_and_saves_ink_without_losing_shading():
    puzzle = replace(ring(), grid=update_cells(ring().grid, {(0, 0): {"colour": "#fefeff"}}))
    root = ElementTree.fromstring(write(puzzle, "svg", solution="only", ink_saver=True)[0])
    assert "".join(root.itertext()) == "1CA2TOO3WIN"
    assert {each.get("fill") for each in root.iterfind("{*}path")} == {
        "#ffffff",
        "#e0e0fc",
        "#999999",
        "none",
    }


def test_the_same_input_gives_the_same_bytes(cli):
    assert cli("convert", SAMPLES / "first-light.puz", "-o", "a.pdf").exit_code == 0
    assert (
        Path("a.pdf").read_bytes() == write(gridpress.read(SAMPLES / "first-light.puz"), "pdf")[0]
    )


def test_greek_prints_and_a_missing_glyph_is_a_warning():
    data, notes = write(ring(clues=CLUES.replace("Mouser", "Γάτα \U0010fffd")), "pdf")
    assert Printed(data).has("Γάτα") and "U+10FFFD" in notes["missing-glyph"]


def test_a_font_a_stylesheet_and_a_template_of_ones_own(tmp_path):
    (tmp_path / "mine.css").write_text(".heading { color: red }")
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/en.toml").write_text('[page]\nuntitled = "Riddle"')
    font = font_file().with_name("SourceSansPro-Black.ttf")
    sheet = printed(AMERICAN, font=font, css=tmp_path / "mine.css")
    assert sheet.faults(AMERICAN) == []
    assert "chosen" in sheet.char_at("Canyon")["fontname"]
    assert sheet.char_at("Across")["non_stroking_color"] == (1, 0, 0)
    assert printed(ring(), templates=tmp_path).has("Riddle")


def test_a_qr_code_needs_an_address(cli):
    Path("a.exolve").write_text(spec())
    assert "no address" in cli("convert", "--qr", "a.exolve", "-o", "a.pdf").output
    assert cli("convert", "a.exolve", "--qr", "https://example.org/a", "-o", "b.pdf").output == ""
    plain, coded = (Printed(Path(name).read_bytes()).pages[0] for name in ("a.pdf", "b.pdf"))
    assert len(coded.lines) > len(plain.lines) + 100


def test_bleed_and_crop_marks_lie_outside_the_trim():
    boxes = printed(ring(), bleed="3mm").pages[0].page_obj.attrs
    assert boxes["TrimBox"][2] == pytest.approx(210 * MM, abs=0.01)
    assert boxes["BleedBox"][0] == pytest.approx(-3 * MM)
    assert boxes["MediaBox"][0] < -6 * MM


@pytest.mark.parametrize(("variant", "mark"), [("pdf/a-3b", "pdfaid"), ("pdf/ua-1", "pdfuaid")])
def test_a_variant_says_what_it_is(variant, mark):
    catalog = printed(ring(), pdf_variant=variant).pdf.doc.catalog
    assert mark.encode() in catalog["Metadata"].resolve().get_data()


def test_pdf_x_is_in_black_ink_alone():
    chars = printed(ring(), pdf_variant="pdf/x-1a").chars
    assert {char["non_stroking_color"] for char in chars} == {(0, 0, 0, 1)}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"paper": "A44"}, "is not a paper"),
        ({"margin": "wide"}, "is not a length"),
        ({"margin": "10cm"}, "too small"),
        ({"solution": "back"}, "one of none, page"),
        ({"font": "No Such Face"}, "neither an installed font"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(UsageError, match=message):
        write(ring(), "pdf", **options)


def test_threads_that_load_the_engine_leave_the_standard_streams_alone():
    streams, interval = (sys.stdout, sys.stderr), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: [load_weasyprint() for _ in range(3000)], range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert (sys.stdout, sys.stderr) == streams


def test_a_photo_stored_on_its_side_keeps_its_shape():
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (96, 48)).save(photo := io.BytesIO(), "JPEG", exif=exif)
    tag = f'<img src="data:image/jpeg;base64,{b64encode(photo.getvalue()).decode()}">'
    (image,) = printed(replace(ring(), preamble=RichText(tag))).pages[0].images
    assert image["height"] == pytest.approx(2 * image["width"], rel=0.01)


def test_a_numbered_list_may_start_at_zero():
    steps = RichText('<ol start="0"><li>Read</li><li>Solve</li></ol>')
    assert printed(replace(ring(), preamble=steps)).has("0. Read 1. Solve")
