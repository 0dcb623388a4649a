"""Picture clues and linked images, which come from --assets and from nowhere else."""

import base64
import io
import json
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import gridpress
from gridpress.model.entries import Entries
from tests.support.pdfs import Printed

COLOURS = {"GATO": (200, 0, 0), "TORO": (0, 160, 0), "OSOPOLAR": (0, 0, 200)}
RED, GREEN, BLUE = COLOURS.values()
SHEET = "number,direction,row,column,answer,"


@pytest.fixture(autouse=True)
def folder(cli):
    Path("pics").mkdir()
    for name, colour in zip(("gato", "toro", "oso polar"), COLOURS.values(), strict=True):
        Image.new("RGB", (40, 30), colour).save(f"pics/{name}.png")
    Image.new("RGB", (9, 9), "yellow").save("secret.png")


def opened(text):
    (data,) = re.findall(r"base64,([\w+/=]+)", text)
    return Image.open(io.BytesIO(base64.b64decode(data)))


def colour(text):
    return opened(text).convert("RGB").getpixel((2, 2))


def made(text, make=gridpress.generate, name="list.txt", **options):
    """Each answer's clue, and the notes."""
    if text:
        Path(name).write_text(text, "utf-8")
    notes = []
    (puzzle,) = make(name, seed=1, on_note=notes.append, **{"assets": "pics"} | options)
    entries = Entries(puzzle)
    return {entries.letters(ref): clue for ref, clue in puzzle.each_clue()}, notes


def ipuz(clue="Greeting", style=None, **more):
    return json.dumps({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 2, "height": 1}, "solution": [["H", "I"]],
        "puzzle": [[{"cell": 1, "style": style or {}}, 0]],
        "clues": {"Across": [{"number": 1, "clue": clue, **more}]},
    })  # fmt: skip


def read(text, assets="pics"):
    notes = []
    puzzle = gridpress.read(text.encode(), assets=assets, on_note=notes.append)
    return puzzle, [each for each in notes if each.level == "loss"]


def linked(link, assets="pics"):
    puzzle, notes = read(ipuz(f'<img alt="A pet" src="{link}">'), assets)
    return puzzle.clue_lists[0].clues[0].text, notes


LISTS = [
    "gato,gato.png\ntoro,toro.png\noso polar,oso polar.png",
    "gato.png,gato\ntoro.png,toro\noso polar.png,oso polar",
    "Animales\n\n1. gato - gato.png\n2. toro - TORO.PNG\n3. oso polar - oso polar.png",
    "gato gato.png\ntoro.png toro\noso polar: pics/oso polar.png",
    "gato, gato.png\ntoro, toro.png\noso polar, oso polar.png",
    "Palabra;Imagen\ngato;gato.png\ntoro;toro\noso polar;oso polar",
    "Bild\tWort\ngato.png\tgato\ntoro.png\ttoro\noso polar.png\toso polar",
    "Foto,Animal\ngato.png,gato\ntoro.png,toro\noso polar.png,oso polar",
    "word,clue\ngato,gato.png\ntoro,toro.png\noso polar,https://example.org/a/oso%20polar.png?w=9",
]


@pytest.mark.parametrize("text", LISTS)
def test_a_list_as_a_teacher_types_it(text):
    for make, options in ((gridpress.generate, {}), (gridpress.wordsearch, {"clues": True})):
        clues, notes = made(text, make, **options)
        assert {answer: colour(clue.text) for answer, clue in clues.items()} == COLOURS
        assert {clue.text.line for clue in clues.values()} == {"[image]"}
        assert {note.code for note in notes} <= {"title", "heading"}


@pytest.mark.parametrize("text", LISTS)
def test_a_search_for_the_bare_words_needs_no_pictures(text):
    clues, notes = made(text, gridpress.wordsearch, assets=None)
    assert clues.keys() == COLOURS.keys()
    assert {note.code for note in notes} <= {"title", "heading"}


@pytest.mark.parametrize("header", ["word,clue,picture\n", ""])
def test_a_picture_beside_a_text_clue(header):
    clues, notes = made(f"{header}gato,Miau <3,gato.png\ntoro,Muge,\noso polar,,oso polar.png")
    assert (clues["GATO"].text.plain, colour(clues["GATO"].text)) == ("Miau <3\n[image]", RED)
    assert (clues["TORO"].text, clues["OSOPOLAR"].enumeration, notes) == ("Muge", "3,5", [])


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("lost.png", "is not in pics"),
        ("phone.HEIC", "save it as PNG or JPEG"),
        ("cut.png", "is damaged or cut short"),
        ("twin", 'may be "twin.gif" or "twin.png"'),
    ],
)
def test_a_picture_that_cannot_be_had_is_named_with_its_row(name, reason, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)  # as WeasyPrint leaves it
    for each in ("phone.HEIC", "twin.gif", "twin.png"):
        Path("pics", each).write_bytes(b"no picture")
    Path("pics/cut.png").write_bytes(Path("pics/gato.png").read_bytes()[:60])
    clues, notes = made(f"word,clue,image\ngato,,gato.png\ntoro,Muge,{name}\nrata,,{name}")
    assert (clues.keys(), clues["TORO"].text) == ({"GATO", "TORO"}, "Muge")
    assert [(each.level, each.places[0].line) for each in notes] == [("loss", 3), ("loss", 4)]
    assert all(reason in each.message and name in each.message for each in notes)


def test_a_typed_line_may_have_a_clue_and_then_a_picture():
    Path("pics/toro.png").rename("pics/Foto - 2.png")
    clues, notes = made("gato - Miau - gato.png\ntoro - Foto - 2.png")
    shown = {answer: (clue.text.line, colour(clue.text)) for answer, clue in clues.items()}
    assert (shown, notes) == ({"GATO": ("Miau [image]", RED), "TORO": ("[image]", GREEN)}, [])


def test_without_the_folder_the_flag_is_named():
    with pytest.raises(gridpress.PuzzleError, match=r'"gato.png" needs --assets.*line 1'):
        made(LISTS[0], assets=None)
    text, (note,) = linked("gato.png", assets=None)
    assert (text, note.code, "--assets" in note.message) == ("A pet", "linked-image", True)
    with pytest.raises(gridpress.UsageError, match="should be a folder"):
        linked("gato.png", assets="lost")


def test_a_clue_about_a_file_is_still_text():
    clues, notes = made('gif,Rival of .png\nfile,Open cat.png\nname,As in "a.png"', assets=None)
    assert ({x.text.plain for x in clues.values()}, notes) == (
        {"Rival of .png", "Open cat.png", 'As in "a.png"'},
        [],
    )


def test_a_bank_holds_its_pictures_but_not_their_names():
    Path("a.csv").write_text("word,clue,image\ngato,Miau,gato\ntoro,Muge,\noso polar,,oso polar")
    gridpress.build_bank("a.csv", "bank.json", assets="pics")
    assert ".png" not in Path("bank.json").read_text("utf-8")
    assert made("", name="bank.json", assets=None) == made("", name="a.csv")
    gridpress.build_bank("bank.json", "again.json")
    assert Path("again.json").read_bytes() == Path("bank.json").read_bytes()


def test_a_bank_takes_only_embedded_pictures():
    with pytest.raises(gridpress.PuzzleError, match="must be a PNG"):
        made('[["CAT", {"picture": "../secret.png", "width": 9, "height": 9}]]')


@pytest.mark.parametrize(
    ("rest", "shown"),
    [
        ("clue\n%sgato.png", "[image]"),
        ("imagen\n%sgato", "[image]"),
        ("clue,picture\n%sPet (4),gato.png", "Pet [image]"),
    ],
)
def test_a_clue_sheet(rest, shown):
    sheet = SHEET + rest % "1,across,1,1,GATO,"
    puzzle, notes = read(sheet)
    text = puzzle.clue_lists[0].clues[0].text
    assert (text.line, colour(text), notes) == (shown, RED, [])
    puzzle, (note,) = read(sheet, assets=None)
    assert ("gato" in puzzle.clue_lists[0].clues[0].text, note.places[0].line) == (False, 2)


def test_pictures_are_printed_at_one_size_and_a_plain_format_reports_them(cli):
    Image.new("RGB", (900, 3000), RED).save("pics/gato.png")
    Path("a.csv").write_text(LISTS[0])
    result = cli("generate", "a.csv", "--assets", "pics", "--to", "pdf,puz,xd", "-o", "out/")
    assert "clued by a picture" in result.stderr
    assert result.stderr.count("no place for picture clues") == 2
    printed = Printed(next(Path("out").glob("*.pdf")).read_bytes())
    heights = [round(each["height"]) for each in printed.pages[0].images]
    assert heights == [heights[0]] * 3 and 36 <= heights[0] <= 60
    assert not printed.has("png") and not printed.has("image")


def test_a_phone_photo_is_upright_small_and_without_its_metadata():
    photo, exif = Image.new("RGB", (4000, 3000), BLUE), Image.Exif()
    photo.paste(RED, (0, 1500, 4000, 3000))
    exif.update({0x0112: 6, 0x010E: "answer"})
    photo.save(unicodedata.normalize("NFD", "pics/León.JPG"), exif=exif, comment="answer")
    text = made("león,león.jpg\nlobo,Aúlla")[0]["LEON"].text
    assert (opened(text).size, 'width="54" height="72"' in text) == ((270, 360), True)
    assert colour(text) == pytest.approx(RED, abs=4)
    assert b"answer" not in base64.b64decode(re.search(r"base64,([^\"]+)", text)[1])


@pytest.mark.parametrize(
    ("name", "mode", "fill", "seen"),
    [
        ("a.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("a.png", "RGBA", (0, 0, 0, 128), (127, 127, 127)),
        ("a.png", "LA", (255, 128), (180, 180, 180)),
        ("a.png", "I;16", 0x8080, (128, 128, 128)),
        ("a.bmp", "1", 0, (0, 0, 0)),
        ("a.webp", "RGB", BLUE, BLUE),
    ],
)
def test_any_kind_of_colour_comes_out_opaque(name, mode, fill, seen):
    Image.new(mode, (20, 20), fill).save(f"pics/{name}")
    text = made(f"gato,{name}\ntoro,Muge")[0]["GATO"].text
    assert (opened(text).mode, colour(text)) == ("RGB", pytest.approx(seen, abs=4))


@pytest.mark.parametrize(
    "link",
    [
        "gato.png",
        "./gato.png",
        "pics/gato.png",
        "gato.png?v=2",
        "in\\cat.png",
        "in/cat.png",
        "https://example.org/a/gato.png#b",
        "//example.org/gato.png",
    ],
)
def test_a_linked_image_is_embedded(link):
    Path("pics/in").mkdir()
    Path("pics/in/cat.png").symlink_to("../gato.png")
    text, notes = linked(link)
    assert (colour(text), text.plain, notes) == (RED, "A pet", [])


@pytest.mark.parametrize(
    "link",
    [
        "../secret.png",
        "..\\secret.png",
        "%2e%2e/secret.png",
        "secret.png",
        "out.png",
        "out",
        "up/secret.png",
        "HERE/secret.png",
        "file://HERE/secret.png",
        "HERE/pics/gato.png",
        "https://example.org/..%2Fsecret.png",
        "https://example.org/",
        "a%00.png",
    ],
)
def test_nothing_outside_the_folder_is_read(link):
    Path("pics/out.png").symlink_to("../secret.png")
    Path("pics/up").symlink_to("..")
    text, (note,) = linked(link.replace("HERE", str(Path.cwd())))
    assert (text, note.code) == ("A pet", "linked-image")


@given(
    st.lists(st.sampled_from(["..", ".", "", "pics", "%2e%2e", "%2f", "\\", "~", "x:", "http:"]))
)
def test_no_path_leads_out(parts):
    assert linked("/".join([*parts, "secret.png"]))[0] == "A pet"


EXOLVE = """exolve-begin
exolve-width: 2
exolve-height: 1
exolve-cell-decorator: <image href="$1.png" width="31" height="31"/>
exolve-grid:
  H{1:toro}I
exolve-across:
  1 <IMG SRC=gato.png> (2)
exolve-end"""
JPZ = """<crossword-compiler><rectangular-puzzle><crossword><grid width="2" height="1">
<cell x="1" y="1" solution="H" number="1">
<background-picture><file>toro.png</file></background-picture></cell>
<cell x="2" y="1" solution="I"/></grid><word id="1" x="1-2" y="1"/><clues><title>Across</title>
<clue word="1" number="1"><img src="gato.png"/></clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>"""


@pytest.mark.parametrize("text", [ipuz("", {"imagebg": "toro.png"}, image="gato.png"), EXOLVE, JPZ])
def test_linked_pictures_in_cells_and_clues(text):
    puzzle, notes = read(text)
    clue = puzzle.clue_lists[0].clues[0]
    assert (colour(puzzle.cell((0, 0)).image), colour(clue.text), notes) == (GREEN, RED, [])
    puzzle, notes = read(text, assets=None)
    assert (puzzle.cell((0, 0)).image, {x.code for x in notes}) == ("", {"linked-image"})


def test_a_short_file_cannot_become_one_too_large_to_read():
    Image.effect_noise((1000, 1000), 90).save("pics/big.png")
    puzzle, (note,) = read(ipuz('<img src="big.png">' * 60))
    assert "past 15 MB" in note.message
    assert 10_000_000 < len(gridpress.to_bytes(puzzle, "json")) < 20_000_000


def test_a_changed_picture_is_noticed_and_results_beside_it_are_not():
    Path("a.ipuz").write_text(ipuz('<img src="_own/pet.png">'))
    Path("_own").mkdir()
    for each in (RED, BLUE):
        Image.new("RGB", (9, 9), each).save("_own/pet.png")
        gridpress.build_site("a.ipuz", "site", assets="_own/..")
        runs = [gridpress.convert("a.ipuz", "a.json", assets=".") for _ in range(2)]
        assert [run.files[0].status for run in runs] == ["ok", "skipped"]
        assert colour(Path("a.json").read_text("utf-8")) == each
        page = next(x for x in Path("site").rglob("*.html") if "base64" in x.read_text("utf-8"))
        assert colour(re.search(r'<img src="data:[^"]+', page.read_text("utf-8"))[0]) == each


def test_the_cached_index_of_a_large_list_notices_a_changed_picture():
    Path("big.csv").write_text("gato,gato.png\n" + "".join(f"x{n},Clue\n" for n in range(5000)))
    for each in (RED, BLUE, BLUE):
        if colour(linked("gato.png")[0]) != each:
            Image.new("RGB", (9, 9), each).save("pics/gato.png")
        puzzle = gridpress.fill(b"GATO", "big.csv", assets="pics")
        assert colour(puzzle.clue_lists[0].clues[0].text) == each
