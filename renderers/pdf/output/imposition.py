"""Puts the small pages of a finished PDF on sheets of paper, to be cut apart or folded.

Nothing is scaled: `page_size` in `renderers/paper.py` gives the size to lay the pages out at.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name

_PAGES_ON_A_FOLDED_SHEET = 4
# Grey, as every standard allows it whatever the output intent is.
_CUTTING_STYLE = "0.7 G 0.3 w [3 4] 0 d"
_WHAT_POINTS_AT_PAGES = ("/Outlines", "/Dests", "/OpenAction", "/PageLabels", "/PageMode")


class _Piece(NamedTuple):
    """One of the small pages."""

    form: pikepdf.Object
    box: pikepdf.Rectangle
    web_links: list[pikepdf.Object]


class _Division(NamedTuple):
    """How a sheet is divided, and the size of each part."""

    columns: int
    rows: int
    width: float
    height: float

    @property
    def size(self) -> tuple[float, float]:
        return self.columns * self.width, self.rows * self.height

    def corner(self, index: int) -> tuple[float, float]:
        """The lower left one of a part, counting in reading order."""
        row, column = divmod(index, self.columns)
        return column * self.width, (self.rows - 1 - row) * self.height


def impose(pdf: pikepdf.Pdf, per_page: int, booklet: bool, *, copies: bool = False) -> None:
    """With `copies`, each page gets a sheet that is filled with it. A booklet takes no copies."""
    if per_page == 1 and not booklet:
        return
    pieces = [_piece(pdf, page) for page in pdf.pages]
    division = _division(pieces[0].box, 2 if booklet else per_page)
    sides = _folded_order(pieces) if booklet else _cut_order(pieces, per_page, copies)
    for side in sides:
        _add_sheet(pdf, side, division, has_cutting_marks=not booklet)
    del pdf.pages[: len(pieces)]
    _drop_destinations(pdf)
    if booklet:
        _prefer_two_sides(pdf)


def _piece(pdf: pikepdf.Pdf, page: pikepdf.Page) -> _Piece:
    """pikepdf's own `as_form_xobject` reads the page lazily, and keeps its transparency group."""
    page.contents_coalesce()
    form = pdf.make_stream(
        page.obj.Contents.read_bytes() if Name.Contents in page.obj else b"",
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=page.trimbox,
        Resources=page.resources,
    )
    links = [
        each
        for each in page.obj.get(Name.Annots, Array()).as_list()
        if Name.A in each and each.A.get(Name.S) == Name.URI
    ]
    return _Piece(form, pikepdf.Rectangle(page.trimbox), links)


def _division(page: pikepdf.Rectangle, count: int) -> _Division:
    if count == 4:
        columns, rows = 2, 2
    else:
        columns, rows = (2, 1) if page.width < page.height else (1, 2)
    return _Division(columns, rows, page.width, page.height)


def _cut_order(pieces: list[_Piece], per_page: int, copies: bool) -> list[Sequence[_Piece | None]]:
    if copies:
        return [[each] * per_page for each in pieces]
    return [pieces[start : start + per_page] for start in range(0, len(pieces), per_page)]


def _folded_order(pieces: list[_Piece]) -> list[Sequence[_Piece | None]]:
    """Each sheet's front and then its back, from the outermost in. None is a blank page."""
    padded = [*pieces, *[None] * (-len(pieces) % _PAGES_ON_A_FOLDED_SHEET)]
    sides: list[Sequence[_Piece | None]] = []
    for first in range(0, len(padded) // 2, 2):
        sides += [(padded[-1 - first], padded[first]), (padded[first + 1], padded[-2 - first])]
    return sides


def _add_sheet(
    pdf: pikepdf.Pdf, side: Sequence[_Piece | None], division: _Division, *, has_cutting_marks: bool
) -> None:
    forms, drawing, links = Dictionary(), [], []
    for index, piece in enumerate(side):
        if piece is None:
            continue
        left, bottom = division.corner(index)
        x, y, name = left - piece.box.llx, bottom - piece.box.lly, f"/Page{index}"
        forms[name] = piece.form
        drawing.append(f"q 1 0 0 1 {x:.4f} {y:.4f} cm {name} Do Q")
        links += [pdf.make_indirect(_moved(each, x, y)) for each in piece.web_links]
    if has_cutting_marks:
        drawing += _cutting_marks(division)
    box = [0, 0, *division.size]
    sheet = Dictionary(
        Type=Name.Page,
        MediaBox=box,
        TrimBox=box,
        Resources=Dictionary(XObject=forms),
        Contents=pdf.make_stream("\n".join(drawing).encode()),
    )
    if links:
        sheet.Annots = Array(links)
    pdf.pages.append(pikepdf.Page(sheet))


def _moved(link: pikepdf.Object, x: float, y: float) -> Dictionary:
    moved = Dictionary({key: value for key, value in link.items() if key != "/P"})
    edges = zip(link.Rect.as_list(), (x, y, x, y), strict=True)
    moved.Rect = Array([float(edge) + shift for edge, shift in edges])
    return moved


def _cutting_marks(division: _Division) -> Iterator[str]:
    width, height = division.size
    yield _CUTTING_STYLE
    if division.columns > 1:
        yield f"{width / 2:.4f} 0 m {width / 2:.4f} {height:.4f} l S"
    if division.rows > 1:
        yield f"0 {height / 2:.4f} m {width:.4f} {height / 2:.4f} l S"


def _drop_destinations(pdf: pikepdf.Pdf) -> None:
    for key in _WHAT_POINTS_AT_PAGES:
        if key in pdf.Root:
            del pdf.Root[key]
    if Name.Names in pdf.Root and Name.Dests in pdf.Root.Names:
        del pdf.Root.Names[Name.Dests]


def _prefer_two_sides(pdf: pikepdf.Pdf) -> None:
    """The fold is parallel to the short edge, whichever way up the pages are."""
    if Name.ViewerPreferences not in pdf.Root:
        pdf.Root.ViewerPreferences = Dictionary()
    pdf.Root.ViewerPreferences.Duplex = Name.DuplexFlipShortEdge
