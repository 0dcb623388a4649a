"""Plain text, which is stamped and not laid out as HTML, and very large grids and long clues."""

import re

import pytest

from gridpress import Code
from gridpress.renderers.drawing.svg import paths
from gridpress.renderers.pdf.output import stamps
from tests.support.pdfs import MM, Printed
from tests.support.puzzles import CLUES, read, ring, write

FORMATTED = ring(
    clues=CLUES.replace("Mouser", "A <b>bold</b> <i>sly</i> café 1066 " + "mouser, " * 20).replace(
        "Milk giver", "Milk<sup>2</sup> giver"
    )
)


def strip(width):
    """One word across the whole grid."""
    word = "A" * width
    return read(f"row,column,direction,answer,clue\n1,1,across,{word},A long scream\n")[0]


def places(data):
    found = [
        (c["page_number"], c["text"], *c["matrix"][4:], c["size"]) for c in Printed(data).chars
    ]
    return [(page, text, pytest.approx(rest, abs=0.3)) for page, text, *rest in found]


@pytest.fixture
def stamped(monkeypatch):
    """The text of every stamp that is made."""
    texts, shape = [], stamps.Stamper._shape

    def record(self, sample, stream):
        texts.append(sample[0])
        return shape(self, sample, stream)

    monkeypatch.setattr(stamps.Stamper, "_shape", record)
    return texts


@pytest.mark.parametrize(
    "options",
    [{"solution": "page"}, {"solution": "inline"}, {"manuscript": True}, {"bleed": "3mm"}],
)
def test_stamped_text_lies_where_html_would_put_it(tmp_path, stamped, options):
    (tmp_path / "empty.css").touch()
    expected = places(write(FORMATTED, "pdf", css=tmp_path / "empty.css", **options)[0])
    assert not stamped
    found = [(p, t, rest.expected) for p, t, rest in places(write(FORMATTED, "pdf", **options)[0])]
    assert {"bold", "sly", "1"} <= set(stamped)
    assert len(found) == len(expected)
    assert [each for each in found if each not in expected] == []


def test_copied_text_keeps_its_spaces():
    assert "A bold sly café 1066 mouser" in Printed(write(FORMATTED, "pdf")[0]).texts[0]


def test_a_word_is_shaped_once_however_often_it_comes(stamped):
    puzzle = ring(clues=CLUES.replace("Mouser", "purr " * 2500))
    assert Printed(write(puzzle, "pdf")[0]).text.count("purr") == 2500
    assert stamped.count("purr ") == 1


def test_a_clue_of_very_many_lines_keeps_them_in_order():
    lines = [f"n{number}." for number in range(1600)]
    sheet = Printed(write(ring(clues=CLUES.replace("Mouser", "<br>".join(lines))), "pdf")[0])
    assert re.findall(r"n\d+\.", sheet.text) == lines


def test_a_tagged_pdf_keeps_all_its_text_in_its_structure(stamped):
    assert Printed(write(ring(), "pdf", pdf_variant="pdf/ua-1")[0]).has("Mouser")
    assert not stamped


def test_a_long_path_is_split_and_loses_nothing():
    shapes = [f"M{n} 0h1" for n in range(2500)]
    parts = [re.search(' d="(.*)"', each)[1] for each in paths('fill="none"', shapes)]
    assert (len(parts), "".join(parts)) == (3, "".join(shapes))


@pytest.mark.parametrize(("width", "paper"), [(45, "A3"), (120, "600x300mm")])
def test_small_cells_name_a_paper_that_will_do(width, paper):
    assert (
        f"too small to write in; --paper {paper} " in write(strip(width), "pdf")[1]["small-cells"]
    )
    data, notes = write(strip(width), "pdf", paper=paper)
    left, _, right, _ = Printed(data).grid()
    assert not notes
    assert (right - left) / width >= 4.5 * MM


def test_a_key_has_only_to_be_read():
    assert not write(strip(45), "pdf", solution="only")[1]
    assert "too small to read" in write(strip(70), "pdf", solution="only")[1][Code.SMALL_CELLS]
