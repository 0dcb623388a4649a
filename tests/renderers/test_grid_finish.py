"""Word breaks, freeform grids, saving ink and the keys of word searches."""

import json
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import Image

import gridpress
from gridpress.model.clues import Clue, ClueList
from gridpress.model.colours import BLACK, WHITE
from gridpress.model.grid import BLOCK, Cell, each_cell
from gridpress.renderers.drawing.fills import Palette, cell_fills
from gridpress.renderers.drawing.grid import draw_grid
from gridpress.renderers.drawing.svg import UNIT, Look, Text
from gridpress.renderers.kinds.wordsearch.drawing import draw_wordsearch
from tests.support.puzzles import CLUES, SAMPLES, ring, write

FREEFORM = """
ABCDEF....
G.H..I....
JKL..M....
..NOPQ....
..........
"""


def test_a_word_break_covers_little_of_its_line_and_can_be_left_off():
    puzzle = ring(clues=CLUES.replace("Mouser (3)", "Mouser (1,2)").replace("r (3)", "r (2-1)"))
    plain = draw_grid(puzzle, look=Look(marks_word_breaks=False)).parts
    assert plain == draw_grid(ring()).parts
    diamond, hyphen = (part for part in draw_grid(puzzle).parts if part not in plain)
    x, y, reach = map(float, re.search(r'd="M(\S+) (\S+)l(\S+) ', diamond).groups())
    assert (x + reach, y) == (UNIT, UNIT / 2) and 2 * reach < UNIT / 4
    assert f'fill="{WHITE}"' in diamond
    assert 'd="M20 75v10"' in hyphen
    assert write(puzzle, "svg", no_word_breaks=True)[0] == write(ring(), "svg")[0]


def test_a_freeform_grid_shows_only_a_lone_enclosed_block():
    puzzle = ring(grid=FREEFORM.strip(), width=10, clues="")
    fills = cell_fills(dict(each_cell(puzzle.grid)), saves_ink=False)
    assert {at: fill for at, fill in fills.items() if not puzzle.cell(at).is_light} == {
        (1, 1): BLACK
    }
    page = write(puzzle, "standalone")[0].decode()
    data = json.loads(
        re.search(r'<script[^>]*application/json"[^>]*>(.*?)</script>', page, re.S)[1]
    )
    kinds = [cell.get("type") for cell in data["puzzle"]["cells"]]
    assert kinds.count("block") == 1 and kinds[11] == "block"


def grey(colour):
    return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0)) / 255


@pytest.mark.parametrize(
    "shades",
    [
        ["#ffff00"],
        ["#c3c8fa", "#5765f7"],
        ["#ff0000", "#008200"],
        ["#ffffbf", "#ffb929", "#000000"],
        ["#ff0000", "#00ff00", "#0000ff", "#ffff00"],
    ],
)
def test_saving_ink_keeps_shades_and_blocks_apart_in_black_and_white(shades):
    cells = [Cell(), *(Cell(colour=each) for each in shades), BLOCK]
    palette = Palette(cells, saves_ink=True)
    greys = sorted(grey(palette.fill(cell)) for cell in cells)
    assert min(b - a for a, b in pairwise(greys)) > 0.08
    assert greys[0] == grey(palette.block) > 0.35 and greys[1] - greys[0] > 0.17


SEA = gridpress.read(SAMPLES / "beside-the-sea.ipuz")


def key_with(*words, look=None):
    clues = tuple(Clue(cells=tuple(each)) for each in words)
    puzzle = replace(SEA, message=None, clue_lists=(ClueList(clues=clues),))
    return draw_wordsearch(puzzle, look or Look(), is_solved=True)


def rows_of_words():
    return [[(row, column) for column in range(SEA.width)] for row in range(SEA.height)]


def test_a_crowded_key_has_pale_solid_bands_behind_its_letters():
    diagonal, down = [(n, n) for n in range(5)], [(n, 2) for n in range(5)]
    parts = key_with(*rows_of_words(), diagonal, down, look=Look(is_opaque=True)).parts
    shapes = "".join(part for part in parts if isinstance(part, str) and "<rect" not in part)
    greys = [grey(each) for each in re.findall(r'stroke="(#\w+)"', shapes)]
    assert len(set(greys)) == 3 and all(0.65 < each < 0.9 for each in greys)
    assert "opacity" not in shapes and shapes.count("M") == SEA.height + 2
    letters = sum(bool(cell.solution) for _, cell in each_cell(SEA.grid))
    assert all(isinstance(part, Text) and part.colour == BLACK for part in parts[-letters:])


def test_a_word_that_overlaps_another_in_its_line_keeps_its_own_ends():
    svg = key_with(*rows_of_words(), [(0, 3), (0, 2), (0, 1)]).svg()
    assert re.findall(rf'stroke="{WHITE}"[^>]* d="([^"]*)"', svg) == ["M140 20L60 20"]


def test_a_sparse_key_keeps_its_rings():
    svg = key_with([(0, 0), (0, 1), (0, 2)]).svg()
    assert svg.count("A14 14") == 2 and "linecap" not in svg
