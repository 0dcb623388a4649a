"""Every variant that is offered conforms: by veraPDF, or for presses by the rules written here."""

import io
import warnings
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageCms

import gridpress
from gridpress.model.options import fields_of
from gridpress.renderers.fonts import font_file
from gridpress.renderers.pdf.output.colour_profile import press_profile
from gridpress.renderers.print_options import PrintOptions
from tests.support.files import make
from tests.support.puzzles import CLUES, PIXEL, SAMPLES, ring, spec, write
from tests.support.verapdf import find_verapdf, validate

(VARIANTS,) = (each.choices for each in fields_of(PrintOptions) if each.name == "pdf_variant")
FOR_PRESSES = [each for each in VARIANTS if each.startswith("pdf/x")]
# PIXEL is half transparent.
AWKWARD = spec(
    "exolve-title: Ring",
    "exolve-colour: orange a1",
    "exolve-preamble: <table><tr><th>Key</th></tr><tr><td>H<sub>2</sub>O</td></tr></table>",
    grid="C@AT\nO.O\nWIN",
    clues=CLUES.replace("Mouser", f'<img src="{PIXEL}"> Mouser \U0010fffd'),
)
BOOK = f"""
title = "Evenings"
copyright = "2027 Tern Press"
front = ["introduction.md"]
[[sections]]
title = "Gentle"
puzzles = ["ring.exolve", '{SAMPLES}/beside-the-sea.ipuz', '{SAMPLES}/any-other-business.exolve']
"""


@pytest.fixture
def print_all(tmp_path, monkeypatch):
    """A sheet, a book and its cover, in a folder of their own."""
    monkeypatch.chdir(tmp_path)
    make(
        {
            "ring.exolve": AWKWARD,
            "book.toml": BOOK,
            "introduction.md": "# Hello\n\n### A\n\n- b\n\n![Red](inks.jpg)",
        }
    )
    Image.new("CMYK", (8, 8), (0, 255, 255, 0)).save("inks.jpg")

    def print_all(**options):
        assert gridpress.build_book(
            "book.toml", "out/book.pdf", cover="out/cover.pdf", **options
        ).ok
        options.pop("print_on_demand", None)
        assert gridpress.convert("ring.exolve", "out/sheet.pdf", solution="page", **options).ok
        return Path("out")

    return print_all


@pytest.fixture
def verapdf():
    if not find_verapdf():
        warnings.warn("PDF/A and PDF/UA are untested: run `sh scripts/need verapdf`", stacklevel=1)
        pytest.skip("needs veraPDF")
    return validate


@pytest.mark.parametrize("variant", [each for each in VARIANTS if each not in FOR_PRESSES])
def test_an_archival_or_accessible_variant_conforms(verapdf, print_all, variant):
    folder = print_all(pdf_variant=variant)
    (folder / "untitled.pdf").write_bytes(write(ring(), "pdf", pdf_variant=variant)[0])
    verdicts = verapdf(folder)
    assert verdicts.keys() == {"book", "cover", "sheet", "untitled"}
    for claimed, broken in verdicts.values():
        assert claimed.lower().startswith(variant.replace("a-4u", "a-4") + " ")
        assert broken == []


def test_the_validator_tells_a_file_that_does_not_conform(verapdf, tmp_path):
    (tmp_path / "plain.pdf").write_bytes(write(ring(), "pdf")[0])
    assert verapdf(tmp_path)["plain"][1]


def test_shared_sheets_in_an_open_type_font_conform_too(verapdf, tmp_path):
    font = font_file().with_name("SourceSansPro-Black.otf")
    for variant in ("a-1b", "a-2u", "a-4"):
        data, _ = write(ring(), "pdf", pdf_variant=f"pdf/{variant}", per_page=4, font=font)
        (tmp_path / f"{variant}.pdf").write_bytes(data)
    assert [broken for _, broken in verapdf(tmp_path).values()] == [[], [], []]


def dictionaries(pdf):
    return [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]


def transparency(pdf):
    found = [key for each in dictionaries(pdf) for key in ("/Group", "/SMask") if key in each]
    states = [s for each in dictionaries(pdf) for s in each.get("/ExtGState", {}).values()]
    return found + [s for s in states if s.get("/ca", 1) != 1 or s.get("/CA", 1) != 1]


def operators(pdf):
    forms = [each for each in dictionaries(pdf) if each.get("/Subtype") == "/Form"]
    streams = map(pikepdf.parse_content_stream, [*pdf.pages, *forms])
    return {str(each.operator) for stream in streams for each in stream}


@pytest.mark.parametrize("variant", FOR_PRESSES)
def test_a_press_gets_four_inks_an_intent_and_a_trim(print_all, variant):
    for path in print_all(pdf_variant=variant).iterdir():
        pdf = pikepdf.open(path)
        (intent,) = pdf.Root.OutputIntents
        profile = ImageCms.ImageCmsProfile(
            io.BytesIO(intent.DestOutputProfile.read_bytes())
        ).profile
        assert (intent.S, profile.device_class, profile.xcolor_space) == (
            "/GTS_PDFX",
            "prtr",
            "CMYK",
        )
        claims = pdf.Root.Metadata.read_bytes().decode() + str(pdf.docinfo.get("/GTS_PDFXVersion"))
        assert variant in claims.lower()
        assert pdf.docinfo.Title and pdf.docinfo.CreationDate and pdf.docinfo.Trapped == "/False"
        assert pdf.pdf_version <= ("1.4" if variant in ("pdf/x-1a", "pdf/x-3") else "1.6")
        assert all("/TrimBox" in page and not page.get("/Annots") for page in pdf.pages)
        assert "k" in operators(pdf) and not operators(pdf) & {"rg", "RG", "cs", "CS"}
        pictures = [each for each in dictionaries(pdf) if each.get("/Subtype") == "/Image"]
        assert {str(each.ColorSpace) for each in pictures} <= {"/DeviceCMYK", "/DeviceGray"}
        assert transparency(pdf) == [] and "/ID" in pdf.trailer


def test_print_on_demand_has_no_transparency(print_all):
    folder = print_all(print_on_demand=True)
    assert transparency(pikepdf.open(folder / "sheet.pdf"))
    assert transparency(pikepdf.open(folder / "book.pdf")) == []
    assert transparency(pikepdf.open(folder / "cover.pdf")) == []


@pytest.mark.parametrize("colour", [(255, 255, 255), (0, 0, 0), (128, 128, 128), (200, 60, 40)])
def test_our_profile_shows_a_separated_colour_as_it_was(colour):
    profile = press_profile("")
    inks = profile.separated(Image.new("RGB", (1, 1), colour))
    screen = ImageCms.createProfile("sRGB")
    shown = ImageCms.profileToProfile(inks, io.BytesIO(profile.data), screen, outputMode="RGB")
    assert shown.getpixel((0, 0)) == pytest.approx(colour, abs=12)


def test_a_printers_own_profile_is_embedded_and_any_other_is_refused(tmp_path):
    own, screen = tmp_path / "press.icc", tmp_path / "screen.icc"
    own.write_bytes(press_profile("").data.replace(b"gridpress general", b"The corner press."))
    screen.write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    data, _ = write(ring(), "pdf", pdf_variant="pdf/x-4", colour_profile=own)
    pdf = pikepdf.open(io.BytesIO(data))
    assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == own.read_bytes()
    with pytest.raises(gridpress.SetupError, match="not that of a CMYK press"):
        write(ring(), "pdf", pdf_variant="pdf/x-4", colour_profile=screen)
