"""One puzzle's sheet as a picture of the whole page."""

import io
import math
from contextlib import closing
from itertools import islice
from threading import Lock

import pypdfium2
from msgspec.structs import replace
from PIL import Image, ImageChops

from gridpress.model.codes import Code
from gridpress.model.notes import Notes, PuzzleError, UsageError
from gridpress.model.puzzle import Puzzle
from gridpress.renderers.paper import INCH
from gridpress.renderers.pdf import writer as pdf_writer
from gridpress.renderers.print_options import PrintOptions

# A4 or Letter at 600 dpi, or A3 at 400. It takes about 8 bytes a pixel to make.
_MOST_PIXELS = 40_000_000
# PDFium is not safe to call from two threads at once.
_PDFIUM = Lock()


def write(
    puzzle: Puzzle, notes: Notes, options: PrintOptions, dpi: int, previous: Puzzle | None
) -> bytes:
    # A standard for PDF says nothing of a picture, and PDF/X would turn its black into ink's.
    pdf = pdf_writer.write(
        puzzle, notes, replace(options, pdf_variant=None, colour_profile=""), previous
    )
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        if len(document) > 1:
            raise _too_many_pages(len(document), options)
        _check_size(document[0].get_size(), dpi)
        picture = document[0].render(scale=dpi / INCH).to_pil()
    if _is_grey(picture):
        picture = picture.getchannel("G")
    picture.save(buffer := io.BytesIO(), "PNG", dpi=(dpi, dpi))
    return buffer.getvalue()


def page_pictures(pdf: bytes, most: int, longer_side: int) -> tuple[list[bytes], int]:
    """PNGs of its first pages, to show on a screen, and how many pages it has."""
    pictures = []
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in islice(document, most):
            picture = page.render(scale=longer_side / max(page.get_size())).to_pil()
            picture.save(buffer := io.BytesIO(), "PNG", compress_level=1)
            pictures.append(buffer.getvalue())
        return pictures, len(document)


def _too_many_pages(count: int, options: PrintOptions) -> PuzzleError:
    if options.booklet:
        advice = "print a --booklet from a PDF"
    elif options.solution == "page":
        advice = "use --solution inline, or make the key a second PNG with --solution only"
    else:
        advice = "use --fit, a larger --paper, or a PDF"
    cause = f"a PNG is one page, and this sheet takes {count}; {advice}"
    return PuzzleError(cause, code=Code.PAGE_COUNT)


def _check_size(page: tuple[float, float], dpi: int) -> None:
    square_inches = page[0] * page[1] / INCH**2
    most = int(math.sqrt(_MOST_PIXELS / square_inches))
    if dpi > most:
        limit = f"the limit is {_MOST_PIXELS // 1_000_000} million pixels"
        raise UsageError(f"--dpi should be at most {most} on this paper, as {limit}")


def _is_grey(picture: Image.Image) -> bool:
    green = picture.getchannel("G")
    return not any(ImageChops.difference(green, picture.getchannel(x)).getbbox() for x in "RB")
