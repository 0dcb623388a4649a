"""Shapes, decorators and the captions of layers, in PDF, SVG and a site's previews."""

import io
import re
from xml.etree.ElementTree import fromstring

import pytest
from msgspec.structs import replace
from PIL import Image

import gridpress
from gridpress.renderers.site.pictures import PAPER, preview
from tests.support.drawn import ARROWED, BEADS, KITE
from tests.support.pdfs import Printed
from tests.support.puzzles import read, ring, spec, write

WASH = spec(
    'exolve-cell-decorator: <rect width="63" height="20" fill="red" opacity=".5"/>',
    'exolve-cell-decorator: <circle r="4" fill="#0000ff80" stroke="blue" stroke-width=".1"/>',
    grid="C{1} A T\nO . O\nW I N{2}",
)
CUBE = spec("exolve-3d: 2", grid="AB\nCD\nEF\nGH", width=2, clues="")


def printed(text, **options):
    return Printed(write(read(text)[0], "pdf", **options)[0])


def middle(box):
    return (box["x0"] + box["x1"]) / 2, (box["top"] + box["bottom"]) / 2


def test_diamonds_print_as_diamonds_with_their_letters_inside():
    page = printed(KITE, solution="only").pages[0]
    diamonds = [each for each in page.curves if each["fill"] and len(set(each["pts"])) == 4]
    side, (x, y) = diamonds[0]["width"], middle(diamonds[0])
    steps = [((a - x) / side, (b - y) / side) for a, b in map(middle, diamonds)]
    assert [(round(a, 2), round(b, 2)) for a, b in steps] == [
        (0, 0),
        (-0.5, 0.5),
        (0.5, 0.5),
        (0, 1),
    ]
    for diamond, letter in zip(diamonds, "STOP", strict=True):
        x, y = middle(diamond)
        inside = page.crop((x - side / 9, y - side / 9, x + side / 9, y + side / 9))
        assert [char["text"] for char in inside.chars] == [letter]
    assert not [each for each in page.rects if each["height"] > 2], "blocks have no background"


def svg_letters(text):
    root = fromstring(write(read(text)[0], "svg", solution="only")[0])
    places = {
        each.text: (float(each.get("x")), float(each.get("y"))) for each in root.findall("{*}text")
    }
    return places, [float(each) for each in root.get("viewBox").split()]


def test_cells_go_where_the_setter_puts_them():
    places, _ = svg_letters(BEADS)
    # 32 of the setter's units are 40 of the drawing's.
    assert places["O"][0] - places["L"][0] == pytest.approx(90 * 1.25, abs=0.1)
    assert places["O"][1] - places["W"][1] == pytest.approx(50 * 1.25, abs=0.1)


def test_no_cell_is_cut_off_by_bounds_that_are_too_small():
    places, (_, _, width, height) = svg_letters(
        BEADS.replace("130 90", "20 20").replace("45,0", "45,-60")
    )
    assert all(15 < x < width - 15 and 15 < y < height - 15 for x, y in places.values())


def test_a_decorator_is_drawn_over_the_cells_and_under_the_letters():
    svg = write(read(ARROWED)[0], "svg", solution="only")[0].decode()
    assert svg.rindex("stroke-linecap") < svg.index("teal") < svg.index("<text")


def test_a_decorator_cannot_cover_the_clues():
    cover = 'exolve-cell-decorator: <circle r="9000" fill="red"/>'
    page = printed(spec(cover, grid="C{1} A T\nO . O\nW I N")).pages[0]
    picture = page.to_image(resolution=20).original.convert("RGB")
    red = sum(count for count, colour in picture.getcolors(99_999) if colour == (255, 0, 0))
    assert 0 < red < picture.width * picture.height / 10


def test_ink_saver_lightens_a_black_background():
    puzzle = ring("exolve-cell-size: 50 31")
    assert b'<path fill="#000000"' in write(puzzle, "svg")[0]
    assert b'<path fill="#000000"' not in write(puzzle, "svg", ink_saver=True)[0]


def test_a_press_gets_no_transparency_and_no_hairlines(tmp_path):
    (tmp_path / "wash.exolve").write_text(WASH)
    gridpress.build_book(tmp_path / "wash.exolve", tmp_path / "book.pdf", print_on_demand=True)
    book = Printed((tmp_path / "book.pdf").read_bytes())
    document = book.pdf.doc
    objects = " ".join(
        str(document.getobj(n)) for each in document.xrefs for n in each.get_objids()
    )
    assert not re.search(r"'(?:ca|CA)': 0\.|Transparency", objects)
    shapes = [each for page in book.pages for each in page.rects + page.curves]
    fills = {
        tuple(round(n, 1) for n in each["non_stroking_color"]) for each in shapes if each["fill"]
    }
    assert {(1, 0.5, 0.5), (0.5, 0.5, 1)} <= fills
    dots = [each for each in shapes if each["stroking_color"] == (0, 0, 1) and each["stroke"]]
    assert dots and all(each["linewidth"] >= 0.74 for each in dots)


@pytest.mark.parametrize(("language", "word"), [("", "Layer"), ("it", "Livello")])
def test_layers_have_captions(language, word):
    puzzle = replace(read(CUBE)[0], language=language)
    sheet = Printed(write(puzzle, "pdf", solution="only")[0])
    for number, letter in ((1, "C"), (2, "G")):
        caption = sheet.char_at(f"{word} {number}")
        first = next(c for c in sheet.chars if c["text"] == letter and c["top"] > caption["top"])
        assert 0 < first["x0"] - caption["x0"] < first["size"]
        assert f">{word} {number}<" in write(puzzle, "svg")[0].decode()


def test_a_preview_shows_the_shapes():
    picture = Image.open(io.BytesIO(preview(read(KITE)[0], "Kite", "", "Site", "#123456")))
    # The middle of the top diamond, and a corner of the square that it would otherwise be.
    colours = ["#" + bytes(picture.getpixel(at)).hex() for at in ((315, 190), (215, 90))]
    assert colours == ["#ffffff", PAPER]
