"""The site's bitmaps: its icons, and a picture of each puzzle for social media."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont, ImageOps

from gridpress.model.colours import WHITE
from gridpress.model.grid import Cell, CellType, Side, each_cell
from gridpress.model.notes import PuzzleError
from gridpress.model.puzzle import Puzzle
from gridpress.model.shapes import Pair
from gridpress.renderers.drawing.geometry import Geometry
from gridpress.renderers.drawing.placing import Placing, has_box, is_laid_out
from gridpress.renderers.fonts import covers, font_file
from gridpress.renderers.kinds import renderer_for

ICON_SIZES = (192, 512)
PAPER = "#faf8f4"

_INK, _SOFT_INK = "#1d2025", "#5c616a"
_DARK_PAPER = "#17191c"
# Greys, from 0 to 255, that are hard to see on the dark page and on the light one.
_DARK_GREY, _PALE_GREY = 100, 205
_PREVIEW_SIZE, _MARGIN, _GRID_SIDE = (1200, 630), 60, 510
# A launcher may crop an icon to a circle, which spares a square this wide.
_SAFE_SHARE = 0.56


def icon(size: int, accent: str, logo: bytes | None) -> bytes:
    if logo:
        image = Image.new("RGBA", (size, size), logo_backing(logo) or PAPER)
        picture = ImageOps.contain(open_logo(logo).convert("RGBA"), (round(size * 0.7),) * 2)
        image.alpha_composite(picture, ((size - picture.width) // 2, (size - picture.height) // 2))
        return _png(image)
    image = Image.new("RGB", (size, size), accent)
    step = round(size * _SAFE_SHARE / 3)
    gap = max(2, size // 64)
    start = (size - 3 * step + gap) // 2
    for index, colour in enumerate(
        ["#ffd84d", PAPER, PAPER, PAPER, _INK, PAPER, PAPER, PAPER, PAPER]
    ):
        x, y = start + index % 3 * step, start + index // 3 * step
        image.paste(colour, (x, y, x + step - gap, y + step - gap))
    return _png(image)


def logo_backing(logo: bytes) -> str:
    """The page's colour in one theme, if the logo would be lost on the other's. Else empty."""
    picture = open_logo(logo).convert("RGBA")
    picture.thumbnail((128, 128))
    opaque = picture.getchannel("A").point(lambda alpha: 255 if alpha > 127 else 0)
    counts = picture.convert("L").histogram(opaque)
    total, dark, pale = sum(counts), sum(counts[:_DARK_GREY]), sum(counts[_PALE_GREY:])
    if total == picture.width * picture.height:
        # It brings its own background, on which something shows unless it is all dark.
        return PAPER if dark > total * 0.98 else ""
    # Dark lettering beside a bright emblem may be a small part of the whole.
    if dark > total / 5:
        return PAPER
    return _DARK_PAPER if pale > total / 2 else ""


def open_logo(data: bytes) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"])
        ImageOps.exif_transpose(image, in_place=True)
    except (OSError, ValueError, Image.DecompressionBombError):
        raise PuzzleError("not a PNG, JPEG, GIF or WebP picture", "logo") from None
    return image


def preview(puzzle: Puzzle, title: str, byline: str, site_name: str, accent: str) -> bytes:
    """The empty grid beside the title. Text in a script that our font lacks is left to the page."""
    image = Image.new("RGB", _PREVIEW_SIZE, PAPER)
    draw = ImageDraw.Draw(image)
    _draw_grid(draw, renderer_for(puzzle.kind).thumbnail(puzzle))
    left = 2 * _MARGIN + _GRID_SIDE
    width = _PREVIEW_SIZE[0] - left - _MARGIN
    blocks = (
        (site_name, 30, True, accent, 1),
        (title, 66, True, _INK, 4),
        (byline, 32, False, _SOFT_INK, 2),
    )
    lines = [
        (line, _font(size, bold), colour, size * 1.12 + (0 if number else 18))
        for text, size, bold, colour, most in blocks
        if covers(text)
        for number, line in enumerate(_wrap(text, _font(size, bold), width, most))
    ]
    y = (_PREVIEW_SIZE[1] - sum(height for *_, height in lines)) / 2 - 20
    for line, font, colour, height in lines:
        y += height
        draw.text((left, y), line, colour, font, anchor="ls")
    return _png(image)


def _draw_grid(draw: ImageDraw.ImageDraw, puzzle: Puzzle) -> None:
    placing = Placing(puzzle) if is_laid_out(puzzle) else None
    geometry = placing or Geometry.of(puzzle)
    side = int(_GRID_SIDE / max(geometry.width, geometry.height))
    left, top = (
        _MARGIN + (_GRID_SIDE - side * each) / 2 for each in (geometry.width, geometry.height)
    )
    if placing:
        _draw_laid_out(draw, puzzle, placing, (left, top), side)
        return
    line = 2 if side > 24 else 1
    bars = []
    has_boxes = renderer_for(puzzle.kind).has_boxes
    for position, cell in each_cell(puzzle.grid):
        column, row = geometry.corner(position)
        x, y = round(left + column * side), round(top + row * side)
        box = (x, y, x + side + line - 1, y + side + line - 1)
        if not has_boxes:
            letter = cell.solution if covers(cell.solution) else "·"
            font = _font(max(1, round(0.68 * side)), True)
            draw.text((x + side / 2, y + side / 2), letter, _INK, font, anchor="mm")
        elif cell.type is not CellType.VOID:
            draw.rectangle(box, _fill(cell), _INK, line)
        if cell.circle:
            draw.ellipse(box, outline=_SOFT_INK, width=line)
        if Side.RIGHT in cell.bars:
            bars.append((x + side, y, x + side, y + side))
        if Side.BELOW in cell.bars:
            bars.append((x, y + side, x + side, y + side))
    for x0, y0, x1, y1 in bars:
        draw.rectangle((x0 - line, y0 - line, x1 + 2 * line - 1, y1 + 2 * line - 1), _INK)


def _draw_laid_out(
    draw: ImageDraw.ImageDraw, puzzle: Puzzle, placing: Placing, origin: Pair, side: int
) -> None:
    from gridpress.renderers.site.outlines import outlines

    def polygon(corner: Pair, points: list[Pair], fill: str) -> None:
        x, y = (start + side * each for start, each in zip(origin, corner, strict=True))
        # Whatever reaches beyond the grid's square would run into the title.
        least, most = _MARGIN - 2, _MARGIN + _GRID_SIDE + 2
        placed = [(x + side * dx, y + side * dy) for dx, dy in points]
        placed = [(min(max(x, least), most), min(max(y, least), most)) for x, y in placed]
        draw.polygon(placed, fill)
        draw.line([*placed, placed[0]], _INK, 2, "curve")

    def box(width: float, height: float) -> list[Pair]:
        return [(0, 0), (width, 0), (width, height), (0, height)]

    if colour := placing.layout.background:
        polygon(placing.background[:2], box(*placing.background[2:]), colour)
    width, height, inset, scale = placing.cell
    for position, cell in each_cell(puzzle.grid):
        shapes = [
            [(inset + scale * x, inset + scale * y) for x, y in points]
            for points in (outlines(cell.shape.svg) if cell.shape else ())
        ]
        for points in (shapes or [box(width, height)]) if has_box(cell) else ():
            polygon(placing.corner(position), points, _fill(cell))


def _fill(cell: Cell) -> str:
    if cell.is_light:
        return cell.colour or WHITE
    return WHITE if cell.diagramless else _INK


def _wrap(text: str, font: ImageFont.FreeTypeFont, width: int, most: int) -> list[str]:
    lines: list[str] = []
    for word in text[:300].split():
        if lines and (len(lines) == most or font.getlength(f"{lines[-1]} {word}") <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)

    def shortened(line: str) -> str:
        while font.getlength(line) > width:
            line = line[:-2].rstrip() + "…"
        return line

    return [shortened(line[:80]) for line in lines]


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold=bold), size)


def _png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
