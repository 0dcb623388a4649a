"""The sheet as a picture."""

import io
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

import gridpress
from tests.support.puzzles import SAMPLES

MINI = SAMPLES / "first-light.puz"


def picture(puzzle, **options):
    return Image.open(io.BytesIO(gridpress.to_bytes(puzzle, "png", **options)))


@pytest.mark.parametrize(("flags", "dpi"), [((), 300), (("--dpi", 96), 96)])
def test_it_is_the_page_at_its_true_size(cli, flags, dpi):
    assert (
        cli(
            "convert", MINI, "--paper", "5x7in", "--margin", "2mm", *flags, "-o", "box.png"
        ).exit_code
        == 0
    )
    with Image.open("box.png") as box:
        assert box.size == pytest.approx((5 * dpi, 7 * dpi), abs=1)
        assert box.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
        assert (box.mode, box.getextrema()) == ("L", (0, 255))


def test_colour_is_kept():
    puzzle = gridpress.read(MINI)
    grid = [[replace(x, colour="#ff8000") if x.is_light else x for x in row] for row in puzzle.grid]
    colours = picture(replace(puzzle, grid=grid), dpi=50).getcolors(1 << 24)
    assert (255, 128, 0) in [colour for _, colour in sorted(colours)[-3:]]


def test_a_second_page_is_never_dropped(cli):
    result = cli("convert", MINI, "--solution", "page", "-o", "box.png")
    assert (result.exit_code, Path("box.png").exists()) == (1, False)
    assert "this sheet takes 2" in result.stderr and "--solution only" in result.stderr


def test_too_many_pixels_are_refused_with_what_would_do():
    with pytest.raises(gridpress.UsageError, match="at most 643 on this paper"):
        picture(gridpress.read(MINI), dpi=2400)
