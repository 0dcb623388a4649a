"""The wrap-round cover, read back from its PDF."""

import io
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image

import gridpress
from gridpress.jobs.book.gathering import gather
from gridpress.jobs.book.planning import plan_book
from gridpress.model.notes import Notes
from gridpress.renderers.cover.artwork import draw_artwork
from gridpress.renderers.cover.palette import palette_for
from gridpress.renderers.cover.settings import CoverSettings
from gridpress.renderers.cover.writer import Cover
from gridpress.renderers.pdf.design import make_design
from gridpress.renderers.print_options import PrintOptions
from tests.support.books import make_book
from tests.support.files import make
from tests.support.pdfs import Printed
from tests.support.puzzles import SAMPLES, read, write

KINDS = ["first-light.puz", "beside-the-sea.ipuz", "by-the-numbers.ipuz", "this-way.ipuz"]
KINDS += ["night-watch.apz"]

pytestmark = pytest.mark.usefixtures("cli")


def cover(table="", pages=120, puzzles="in", **keywords):
    """The PDF of a 6x9 in book's cover, and its notes."""
    make_book(f"title = 'Evenings'\npaper = '6x9in'\npuzzles = '{puzzles}'\n[cover]\n{table}")
    plan, notes = plan_book(["book.toml"], keywords), Notes()
    design = make_design(plan.options.of(PrintOptions))
    data = Cover(gather(plan).book, plan.cover, design, notes).write(pages)
    return data, " ".join(map(str, notes))


def bitmap(data):
    """A pixel to a point."""
    return pypdfium2.PdfDocument(data)[0].render().to_pil().convert("RGB")


def transparency(data):
    def within(value):
        if isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
            for key, each in value.items():
                if key in ("/Group", "/SMask") or (key in ("/ca", "/CA") and each != 1):
                    yield key
                elif isinstance(each, pikepdf.Dictionary) and not each.is_indirect:
                    yield from within(each)

    with pikepdf.open(io.BytesIO(data)) as pdf:
        return [key for each in pdf.objects for key in within(each)]


@pytest.mark.parametrize(
    ("table", "pages", "inches"),
    [
        ("", 100, 0.2252),
        ("stock = 'cream'", 99, 0.25),
        ("stock = 'premium-colour'", 200, 0.4694),
        ("page_thickness = '0.003in'", 100, 0.3),
        ("spine_width = '12.7mm'", 100, 0.5),
    ],
)
def test_the_size_follows_the_pages_and_the_paper(table, pages, inches):
    with pikepdf.open(io.BytesIO(cover(table, pages)[0])) as pdf:
        (page,), width = pdf.pages, (12.25 + inches) * 72
        assert list(map(float, page.MediaBox)) == pytest.approx([0, 0, width, 666])
        assert list(map(float, page.TrimBox)) == pytest.approx([9, 9, width - 9, 657])
        assert page.BleedBox == page.MediaBox


def test_the_command_measures_the_inside_that_it_made(cli):
    make_book()
    result = cli(
        "book", "in", "--paper", "6x9in", "--pages", "40", "-o", "a.pdf", "--cover", "c.pdf"
    )
    assert "c.pdf is 12.340 x 9.250 in" in result.output and "0.090 in (2.3 mm)" in result.output
    assert Printed(Path("c.pdf").read_bytes()).pages[0].width == pytest.approx(12.34 * 72, abs=0.01)


def test_the_spine_has_text_only_with_enough_pages_and_room():
    def on_spine(pages, inches):
        data, notes = cover(f"spine_width = '{inches}in'", pages, author="Ada")
        left, right = 441 + 4.5, 441 + inches * 72 - 4.5
        chars = [c for c in Printed(data).chars if abs(c["matrix"][0]) < 0.01]
        # A letter's box is its em, which lies lower than its ink.
        assert all(left - 0.15 * c["width"] < c["x0"] and c["x1"] < right for c in chars)
        return "".join(each["text"] for each in chars), "spine is blank" in notes

    assert on_spine(80, 0.4) == ("EveningsAda", False)
    assert on_spine(78, 0.4) == ("", False)
    assert on_spine(80, 0.18) == ("", True)


@pytest.mark.parametrize(
    ("paper", "title"),
    [("5x8in", "A Very Long Title " * 5), ("A4", "Donaudampfschifffahrtsrätsel"), ("A5", "Вечер")],
)
def test_text_keeps_inside_the_margins_and_the_blurb_on_its_card(paper, title):
    words = {"subtitle": "A <b> & more", "author": "Ada Tern", "publisher": "Tern Press"}
    blurb = "## Head\n\n" + "Some words here. " * 12 + "\n\n- one\n- two\n\n> The end§"
    data, _ = cover(
        f'blurb = """{blurb}"""', 24, paper=paper, title=title, large_print=True, **words
    )
    printed, picture = Printed(data), bitmap(data)
    assert all(map(printed.has, (title, "LARGE PRINT", "The end§", *words.values())))
    width, height = printed.pages[0].width, printed.pages[0].height
    for char in (each for each in printed.chars if each["matrix"][1] == 0):
        assert 27 <= char["x0"] < char["x1"] <= width - 27 and "+" in char["fontname"]
        assert 27 <= char["top"] < char["bottom"] <= height - 27 + 0.15 * char["size"]
        assert abs(char["x0"] - width / 2) > 18
    last = printed.char_at("§")
    assert picture.getpixel((last["x1"] + 3, last["bottom"] + 3)) == (255, 255, 255)
    right, bottom = int(width / 2 - 2 - 18), int(height - 27)
    barcode = picture.crop((right - 142, bottom - 84, right - 1, bottom - 1))
    assert barcode.getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_is_opaque_and_gives_nothing_away(name):
    data, notes = cover(puzzles=SAMPLES / name)
    assert (transparency(data), notes) == ([], "")
    puzzle, palette = gridpress.read(SAMPLES / name), palette_for(CoverSettings())
    unsolved, _ = read(write(puzzle, "json", no_solution=True)[0])
    assert draw_artwork(puzzle, palette) == draw_artwork(unsolved, palette)


def test_colours_reach_the_bleed():
    data, _ = cover("colour = '#7a1f3d'\naccent = 'lime'\nflash = 'New'")
    picture = bitmap(data)
    assert picture.getpixel((1, 1)) == pytest.approx((0x7A, 0x1F, 0x3D), abs=9)
    assert picture.getpixel((picture.width - 2, 1)) == (0, 255, 0)
    assert Printed(data).has("NEW") and not Printed(data).has("LARGE")


def test_a_picture_fills_the_front_and_is_flattened():
    Image.new("RGBA", (1838, 2775), (255, 0, 0, 128)).save("a.png")
    data, notes = cover("picture = 'a.png'\ntitle_on_picture = false", 24)
    assert (transparency(data), notes) == ([], "")
    picture = bitmap(data)
    front = picture.crop((447, 0, picture.width - 1, picture.height - 1))
    assert front.getextrema() == ((255, 255), (127, 127), (127, 127))
    assert Printed(cover("picture = 'a.png'", 24)[0]).text.count("Evenings") == 2


def test_a_picture_of_16_bit_greys_keeps_its_tone():
    Image.new("I;16", (40, 60), 0x4080).save("a.png")
    data, _ = cover("picture = 'a.png'\ntitle_on_picture = false")
    assert bitmap(data).getpixel((700, 300)) == (0x40, 0x40, 0x40)


def test_a_poor_picture_gets_a_warning():
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.new("RGB", (925, 613)).save("a.jpg", exif=turned)
    notes = cover("picture = 'a.jpg'")[1]
    assert "prints at 100 dpi" in notes and "1838x2775" in notes and "cut off" not in notes
    Image.new("RGB", (925, 613)).save("a.jpg")
    assert "56% of the cover's picture is cut off" in cover("picture = 'a.jpg'")[1]


def test_a_character_that_no_font_has_gets_a_warning():
    assert "U+10FFFD" in cover(subtitle="\U0010fffd")[1]


def test_the_template_can_be_overridden():
    make({"mine/cover/cover.html": "<p>{{ words.title }} by me, {{ wrap.spine_width }}"})
    assert Printed(cover("spine_width = '1in'", templates="mine")[0]).text == "Eveningsbyme,72.0"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (f"blurb = '{'Many words. ' * 600}'", "cover.blurb: it is too long for the back"),
        (f"blurb = '{'m' * 90}'", "cover.blurb: a word or a table in it is too wide"),
        ("puzzle = 2", "cover.puzzle: should be from 1 to 1"),
    ],
    ids=["long", "wide", "puzzle"],
)
def test_a_cover_that_cannot_be_made_stops_the_run_before_the_inside(table, message):
    make_book(f"puzzles = 'in'\npaper = 'A5'\n[cover]\n{table}")
    heard = []
    with pytest.raises(gridpress.PuzzleError, match=f"book.toml: {message}"):
        gridpress.build_book(
            "book.toml", "a.pdf", cover="c.pdf", on_progress=lambda *each: heard.append(each)
        )
    assert not heard and not list(Path().glob("*.pdf"))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--cover", "mine.pdf"], "mine.pdf is already there"),
        (["--cover", "./a.pdf"], "is also the inside"),
        (["--cover", "c.pdf", "--report", "c.pdf"], "is also the report"),
        (["--cover", "art.png"], "should end in .pdf"),
        (["--cover", "c.pdf", "--booklet"], "is for a bound book"),
    ],
)
def test_a_wrong_name_for_the_cover_writes_nothing(cli, flags, message):
    make_book(**{"mine.pdf": "Mine"})
    result = cli("book", "in", "-o", "a.pdf", *flags)
    assert result.exit_code and message in result.output
    assert [each.read_text("utf-8") for each in Path().glob("*.pdf")] == ["Mine"]


def test_if_the_inside_cannot_be_saved_the_cover_stays_as_it_was(cli):
    make_book()
    unwritable = ("book", "in", "-o", "book.toml/a.pdf", "--cover", "c.pdf", "--pages", "40")
    assert cli(*unwritable).exit_code == 1 and not Path("c.pdf").exists()
    assert cli("book", "in", "-o", "a.pdf", "--cover", "c.pdf").exit_code == 0
    before = Path("c.pdf").read_bytes()
    assert cli(*unwritable).exit_code == 1 and Path("c.pdf").read_bytes() == before
    assert cli("book", "in", "-o", "a.pdf", "--cover", "c.pdf", "--pages", "40").exit_code == 0
